# Gives a target the project's compiler options.
function(solarflow_options target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -fno-math-errno)
endfunction()

# solarflow_layer(<name> [FOLDER <dir>] [ONLY|EXCLUDE <regex>] [PUBLIC <libs>] [PRIVATE <libs>])
#
# A static library of the sources under a folder. Its headers are reached as "<folder>/Name.h"
# through a directory that holds nothing but a link to that folder, so a file that includes a
# layer which its target does not link fails to compile.
function(solarflow_layer name)
    cmake_parse_arguments(arg "" "FOLDER;EXCLUDE;ONLY" "PUBLIC;PRIVATE" ${ARGN})
    if(NOT arg_FOLDER)
        set(arg_FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${arg_FOLDER}
        ${arg_FOLDER}/*.cpp ${arg_FOLDER}/*.h)
    if(arg_ONLY)
        list(FILTER sources INCLUDE REGEX ${arg_ONLY})
    endif()
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    list(TRANSFORM sources PREPEND ${arg_FOLDER}/)
    add_library(${name} STATIC ${sources})

    cmake_path(GET arg_FOLDER FILENAME folder_name)
    set(door ${PROJECT_BINARY_DIR}/layers/${folder_name})
    file(MAKE_DIRECTORY ${door})
    file(CREATE_LINK ${arg_FOLDER} ${door}/${folder_name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${door})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    solarflow_options(${name})
endfunction()
