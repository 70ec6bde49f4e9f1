file(GLOB command_sources CONFIGURE_DEPENDS solarflow/*.cpp)
if(SOLARFLOW_TORCH_ONLY)
    list(FILTER command_sources EXCLUDE REGEX "/(Convert|Fetch|Import|Inspect|Predict|Render|Simulate)Command.cpp$")
endif()
add_executable(solarflow ${command_sources})
solarflow_options(solarflow)
target_link_libraries(solarflow PRIVATE evaluation training simulation headers::cli11)
target_precompile_headers(solarflow PRIVATE <CLI/CLI.hpp> <format>)
# CLI11 takes three times as long to compile when fully optimised.
target_compile_options(solarflow PRIVATE -O1)
install(TARGETS solarflow)

if(SOLARFLOW_TORCH_ONLY)
    target_compile_definitions(solarflow PRIVATE SOLARFLOW_TORCH_ONLY)
    return()
endif()
# `evaluate` and `render` draw the window's figures.
target_link_libraries(solarflow PRIVATE dataset ui)

add_executable(solarflow-studio studio/main.cpp)
solarflow_options(solarflow-studio)
target_link_libraries(solarflow-studio PRIVATE ui)
# The window starts it to train.
add_dependencies(solarflow-studio solarflow)
install(TARGETS solarflow-studio)
