// The way that a request for a class took, drawn over the loader tree: up the left as each loader asks its parent, and
// down the right as each answers. The hops are numbered, and appear in order as the animation advances.
#pragma once

#include "ui/classes/LoaderLayout.h"

namespace glass {

int requestMillis(const RequestView& request);
// Where the animation rests to show one hop, and the hop that it shows; none once it is over.
qreal progressAt(const RequestView& request, size_t hop);
std::optional<size_t> hopAt(const RequestView& request, qreal progress);
void paintRequest(Painter& painter, const LoaderLayout& layout, const RequestView& request, Tone tone, qreal progress);

} // namespace glass
