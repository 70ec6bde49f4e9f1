solarflow_layer(field PUBLIC Threads::Threads PRIVATE headers::eigen)
set_source_files_properties(field/Version.cpp PROPERTIES
    COMPILE_DEFINITIONS SOLARFLOW_VERSION="${PROJECT_VERSION}")

# `formats` and `dataset` each have a part that needs no file library, for GPU cluster nodes.
set(library_formats "^(Grib|Hdf5|Image|LibraryLock|Netcdf|Published|TileWriter|TorchFile|Zip)")
set(simulation_parts "^(simulation/|Geography|PlainSamples|SolarBenchmark|Splits)")

solarflow_layer(plain_formats FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/formats EXCLUDE ${library_formats}
    PUBLIC field headers::json PRIVATE headers::toml)
solarflow_layer(simulation FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/dataset ONLY ${simulation_parts}
    PUBLIC field PRIVATE headers::eigen)
set(geography ${PROJECT_SOURCE_DIR}/resources/geography.bin)
set_source_files_properties(dataset/Geography.cpp PROPERTIES
    COMPILE_DEFINITIONS SOLARFLOW_GEOGRAPHY="${geography}" OBJECT_DEPENDS ${geography})

if(NOT SOLARFLOW_TORCH_ONLY)
    solarflow_layer(formats ONLY ${library_formats} PUBLIC plain_formats
        PRIVATE netCDF::netcdf ${HDF5_C_LIBRARY} ${ECCODES_LIBRARY} LibArchive::LibArchive
            CURL::libcurl OpenSSL::Crypto PNG::PNG ${TURBOJPEG_LIBRARY})
    solarflow_layer(dataset EXCLUDE ${simulation_parts} PUBLIC formats simulation)
else()
    target_sources(simulation PRIVATE dataset/OpenDataset.cpp)
    target_link_libraries(simulation PRIVATE plain_formats)
    target_compile_definitions(simulation PRIVATE SOLARFLOW_TORCH_ONLY)
endif()

# LibTorch's headers take 10 s a file, so they are compiled once for all layers that use them.
add_library(torch_headers OBJECT networks/Torch.h)
set_target_properties(torch_headers PROPERTIES LINKER_LANGUAGE CXX)
file(CONFIGURE OUTPUT torch_headers.cpp CONTENT "")
target_sources(torch_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/torch_headers.cpp)
target_precompile_headers(torch_headers PRIVATE networks/Torch.h)
target_link_libraries(torch_headers PRIVATE LibTorch)
solarflow_options(torch_headers)

# Highway needs its library only to choose an instruction set at run time. Without it, as on a
# cluster node, the kernels are built for AVX2.
solarflow_layer(kernels FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/networks ONLY ^cpu/
    PRIVATE headers::highway OpenMP::OpenMP_CXX)
if(HIGHWAY_LIBRARY)
    target_link_libraries(kernels PRIVATE ${HIGHWAY_LIBRARY})
    target_compile_definitions(kernels PRIVATE
        "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_SSE2|HWY_EMU128|HWY_SCALAR)")
else()
    target_compile_definitions(kernels PRIVATE HWY_COMPILE_ONLY_STATIC)
    target_compile_options(kernels PRIVATE -march=haswell -maes)
endif()

solarflow_layer(networks EXCLUDE ^cpu/ PUBLIC field PRIVATE LibTorch $<LINK_ONLY:kernels>)
solarflow_layer(methods PUBLIC networks PRIVATE LibTorch)
solarflow_layer(inference PUBLIC methods plain_formats PRIVATE LibTorch)
solarflow_layer(training PUBLIC inference PRIVATE LibTorch)
foreach(layer networks methods inference training)
    target_precompile_headers(${layer} REUSE_FROM torch_headers)
endforeach()
if(TORCH_CUDA_LIBRARY AND CUDA_INCLUDE_DIR)
    target_link_libraries(inference PRIVATE ${TORCH_CUDA_LIBRARY} ${C10_CUDA_LIBRARY} ${CUDA_RUNTIME_LIBRARY})
    set_source_files_properties(inference/CudaGraph.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_DEFINITIONS SOLARFLOW_CUDA COMPILE_OPTIONS "-isystem;${CUDA_INCLUDE_DIR}")
endif()
if(MPI_C_FOUND)
    # MPI's own compiler flags would spoil the precompiled header.
    target_link_libraries(training PRIVATE $<LINK_ONLY:MPI::MPI_C> ${CMAKE_DL_LIBS})
    target_include_directories(training SYSTEM PRIVATE ${MPI_C_INCLUDE_DIRS})
    set_source_files_properties(training/Team.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_DEFINITIONS SOLARFLOW_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()
solarflow_layer(evaluation PUBLIC inference)
