# No Qt here: loading it would take longer than running a small program does. The window is a program of its own.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(glassvm ${sources})
target_compile_definitions(glassvm PRIVATE GLASSVM_VERSION="${PROJECT_VERSION}")
target_link_libraries(glassvm PRIVATE glassvm_session)
