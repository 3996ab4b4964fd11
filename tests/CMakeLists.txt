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

# Timings are measured by hand, never by ctest.
add_executable(responsiveness benchmarks/Responsiveness.cpp)
set_target_properties(responsiveness PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_options(responsiveness PRIVATE -O0)
target_link_libraries(responsiveness PRIVATE vm_test_support)
add_executable(history benchmarks/History.cpp)
set_target_properties(history PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(history PRIVATE vm_test_support)
add_dependencies(history glassvm)

glassvm_tests(ui glassvm_ui vm_test_support)
add_dependencies(PictureTest glassvm glassvm-window)
add_executable(frames EXCLUDE_FROM_ALL benchmarks/Frames.cpp)
set_target_properties(frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(frames PRIVATE ui_test_support)
add_executable(heap-frames EXCLUDE_FROM_ALL benchmarks/HeapFrames.cpp)
set_target_properties(heap-frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(heap-frames PRIVATE ui_test_support)
add_executable(class-frames EXCLUDE_FROM_ALL benchmarks/ClassFrames.cpp)
set_target_properties(class-frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(class-frames PRIVATE ui_test_support)
