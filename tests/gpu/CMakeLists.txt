# It needs no Qt, so that it also builds on a cluster's node.
add_executable(GpuCheck GpuCheck.cpp)
solarflow_options(GpuCheck)
target_compile_options(GpuCheck PRIVATE -O0)
target_link_libraries(GpuCheck PRIVATE training simulation LibTorch $<TARGET_NAME_IF_EXISTS:dataset>)

if(TARGET tests)
    add_dependencies(tests GpuCheck)
    add_test(NAME GpuCheck COMMAND GpuCheck)
    set_tests_properties(GpuCheck PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77)
endif()
