// The way that a request for a class took, drawn over the loader tree: up the left as each loader asks its parent, and
// down the right as each answers. The hops are numbered, and appear in order as the animation advances.
#pragma once

#include "ui/classes/LoaderLayout.h"

namespace glass {

int requestMillis(const RequestView& request);
void paintRequest(Painter& painter, const LoaderLayout& layout, const RequestView& request, Tone tone, qreal progress);

} // namespace glass
