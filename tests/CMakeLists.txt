find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# glassvm_tests(FOLDER target...) makes each FOLDER/*Test.cpp a Qt Test program, linked with the folder's other
# sources and with the targets.
function(glassvm_tests folder)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    file(GLOB support CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER support EXCLUDE REGEX "Test\\.cpp$")
    set(libraries Qt6::Test ${ARGN})
    if(support)
        add_library(${folder}_test_support STATIC ${support})
        target_include_directories(${folder}_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${folder}_test_support PRIVATE ${paths})
        target_link_libraries(${folder}_test_support PUBLIC ${libraries})
        list(APPEND libraries ${folder}_test_support)
    endif()
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${name} PRIVATE ${paths})
        target_compile_options(${name} PRIVATE -O0)
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" TIMEOUT 900)
    endforeach()
endfunction()

set(paths GLASSVM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLASSVM_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

glassvm_tests(base glassvm_base)

glassvm_tests(classfile glassvm_classfile glassvm_host)

glassvm_tests(host glassvm_host)

glassvm_tests(heap glassvm_heap)

glassvm_tests(vm glassvm_session)
target_link_libraries(AssembledTest PRIVATE classfile_test_support)

glassvm_tests(execution ui_test_support)

glassvm_tests(ui glassvm_ui vm_test_support)
add_dependencies(PictureTest glassvm glassvm-window)

# Timings are measured by hand, never by ctest, so benchmarks are built only when asked for by name.
function(glassvm_benchmark name source library)
    add_executable(${name} EXCLUDE_FROM_ALL benchmarks/${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE ${library})
    add_dependencies(${name} glassvm)
endfunction()

glassvm_benchmark(interpreter Interpreter.cpp vm_test_support)
glassvm_benchmark(responsiveness Responsiveness.cpp vm_test_support)
glassvm_benchmark(history History.cpp vm_test_support)
glassvm_benchmark(frames Frames.cpp ui_test_support)
glassvm_benchmark(heap-frames HeapFrames.cpp ui_test_support)
glassvm_benchmark(class-frames ClassFrames.cpp ui_test_support)
