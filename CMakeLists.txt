cmake_minimum_required(VERSION 3.25)

# The interpreter's handlers are guaranteed tail calls with their own calling convention, which needs Clang 19.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
    find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
endif()
project(GlassVM VERSION 0.1.0 LANGUAGES CXX)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19)
    message(FATAL_ERROR "GlassVM needs Clang 19 or later (on Debian: clang-19)")
endif()

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

add_subdirectory(vmcore)
enable_testing()
foreach(part ui app tests)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
