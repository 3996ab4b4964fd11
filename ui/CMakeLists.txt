find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/ui/main\\.cpp$")
add_library(glassvm_ui STATIC ${sources})
target_include_directories(glassvm_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(glassvm_ui PUBLIC glassvm_session Qt6::Widgets Qt6::Svg)
target_compile_definitions(glassvm_ui PUBLIC QT_NO_KEYWORDS)
target_compile_options(glassvm_ui PRIVATE -O1 "SHELL:-Xclang -fno-pch-timestamp")
target_precompile_headers(glassvm_ui PRIVATE
    <QCoreApplication> <QPainter> <QPainterPath> <QWidget> <QtEvents>
    <algorithm> <functional> <map> <memory> <optional> <span> <variant> <vector>)
if(CCACHE)
    # A precompiled header holds absolute paths, so these objects are cached for this build folder only.
    set_target_properties(glassvm_ui PROPERTIES CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND};-E;env;CCACHE_SLOPPINESS=pch_defines,time_macros;${CCACHE}")
endif()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/resources/*.json
    ${PROJECT_SOURCE_DIR}/samples/*.json ${PROJECT_SOURCE_DIR}/samples/*.java)
list(TRANSFORM resources PREPEND ${PROJECT_SOURCE_DIR}/)
qt_add_resources(glassvm_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${resources})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_lrelease(glassvm_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(glassvm_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(glassvm-window main.cpp)
target_link_libraries(glassvm-window PRIVATE glassvm_ui)
