find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)

glassvm_layer(base LIBRARIES fmt::fmt PkgConfig::xxhash)

glassvm_layer(events USES base)

glassvm_layer(classfile USES base)

glassvm_layer(host USES base LIBRARIES ZLIB::ZLIB PkgConfig::minizip)

glassvm_layer(heap USES events)

glassvm_layer(runtime USES heap classfile host)

glassvm_layer(natives USES runtime)

glassvm_layer(engine USES runtime)

glassvm_layer(inspect USES engine LIBRARIES nlohmann_json::nlohmann_json)

glassvm_layer(timeline USES inspect)

glassvm_layer(session USES timeline natives)
