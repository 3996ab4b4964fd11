// Where compiled programs are kept, so that the user's folders stay clean and reopening a program is instant.
#pragma once

#include "base/Digest.h"

#include <functional>
#include <string>

namespace glass {

// The folder for `key` under $XDG_CACHE_HOME/glassvm. If there is none yet, `fill` fills a new one, which appears whole
// or not at all. Throws InputError if the cache cannot be written.
std::string cachedFolder(const Digest& key, const std::function<void(const std::string& folder)>& fill);

// Makes the folders on the way. Throws InputError.
void writeCacheFile(const std::string& path, std::string_view bytes);

// With links resolved.
std::string homeFolder();

} // namespace glass
