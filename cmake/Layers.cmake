# glassvm_layer(NAME [USES layer...] [LIBRARIES target...]) makes the folder NAME the library glassvm_NAME.
#
# A layer's headers are reached through a link in an include folder of its own, so including a layer that is not
# among USES, directly or through them, does not compile.
function(glassvm_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;LIBRARIES")
    set(includes ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${includes}/${name} SYMBOLIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(TRANSFORM ARG_USES PREPEND glassvm_)
    add_library(glassvm_${name} STATIC ${sources} ${PROJECT_SOURCE_DIR}/vmcore/base/Check.h)
    set_target_properties(glassvm_${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(glassvm_${name} PUBLIC ${includes})
    target_link_libraries(glassvm_${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES})
endfunction()
