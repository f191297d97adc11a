cmake_minimum_required(VERSION 3.25)
project(Relscope VERSION 0.2.0 DESCRIPTION "A desktop reader for changelogs" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Dependencies.cmake)
qt_standard_project_setup()
include(cmake/Layers.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
