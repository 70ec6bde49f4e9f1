cmake_minimum_required(VERSION 4.4)
project(SolarFlow VERSION 0.1.0 LANGUAGES C CXX)

option(SOLARFLOW_TORCH_ONLY "Build only what needs LibTorch and header-only libraries" OFF)
option(SOLARFLOW_SANITIZE "Build the window with the address sanitizer" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "SolarFlow needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# moc needs nothing that is built, so the window compiles beside the layers under it.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# `./run install` puts the libraries there.
set(CMAKE_INSTALL_RPATH $ORIGIN/../lib/solarflow/lib)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(models)
if(NOT SOLARFLOW_TORCH_ONLY)
    add_subdirectory(ui)
    add_subdirectory(i18n)
    add_subdirectory(packaging/desktop)
endif()
add_subdirectory(app)
if(NOT SOLARFLOW_TORCH_ONLY)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
add_subdirectory(tests/gpu EXCLUDE_FROM_ALL)
