find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)

# Header-only libraries need no package files, so a folder of headers on a cluster will do.
function(solarflow_find_headers name header)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES eigen3 REQUIRED)
    add_library(headers::${name} INTERFACE IMPORTED)
    target_include_directories(headers::${name} INTERFACE ${${name}_INCLUDE_DIR})
endfunction()
solarflow_find_headers(cli11 CLI/CLI.hpp)
solarflow_find_headers(eigen unsupported/Eigen/FFT)
solarflow_find_headers(highway hwy/highway.h)
find_library(HIGHWAY_LIBRARY hwy)
solarflow_find_headers(json nlohmann/json.hpp)
solarflow_find_headers(toml toml++/toml.h)

# LibTorch's own package file demands the whole CUDA toolkit, though we compile no CUDA source.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
add_library(LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch INTERFACE
    ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
find_library(TORCH_C10_LIBRARY c10 REQUIRED)
target_link_libraries(LibTorch INTERFACE ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
cmake_path(GET TORCH_CPU_LIBRARY PARENT_PATH torch_library_dir)
find_library(TORCH_CUDA_LIBRARY torch_cuda PATHS ${torch_library_dir} NO_DEFAULT_PATH)
if(TORCH_CUDA_LIBRARY)
    # No symbol refers to it: it registers its kernels when loaded.
    target_link_options(LibTorch INTERFACE
        "LINKER:--push-state,--no-as-needed,${TORCH_CUDA_LIBRARY},--pop-state")
    # With the runtime's headers, trajectories are replayed as graphs.
    find_path(CUDA_INCLUDE_DIR crt/host_defines.h PATH_SUFFIXES targets/x86_64-linux/include)
    if(CUDA_INCLUDE_DIR)
        find_library(C10_CUDA_LIBRARY c10_cuda PATHS ${torch_library_dir} NO_DEFAULT_PATH REQUIRED)
        find_library(CUDA_RUNTIME_LIBRARY cudart HINTS ${CUDA_INCLUDE_DIR}/../lib REQUIRED)
    endif()
endif()

# Without it, a run has one process.
find_package(MPI COMPONENTS C)

if(SOLARFLOW_TORCH_ONLY)
    return()
endif()

find_package(netCDF CONFIG REQUIRED)
find_package(LibArchive REQUIRED)
find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PNG REQUIRED)
find_library(TURBOJPEG_LIBRARY turbojpeg REQUIRED)
find_library(HDF5_C_LIBRARY hdf5 REQUIRED)
find_library(ECCODES_LIBRARY eccodes REQUIRED)
find_package(Qt6 6.8 REQUIRED COMPONENTS Widgets PrintSupport Svg Test LinguistTools)
find_package(VTK 9.6 REQUIRED COMPONENTS CommonCore CommonDataModel RenderingCore RenderingOpenGL2)

set(SOLARFLOW_QCUSTOMPLOT "" CACHE PATH "The folder with qcustomplot.h and qcustomplot.cpp")
add_library(qcustomplot STATIC
    ${SOLARFLOW_QCUSTOMPLOT}/qcustomplot.cpp ${SOLARFLOW_QCUSTOMPLOT}/qcustomplot.h)
target_include_directories(qcustomplot SYSTEM PUBLIC ${SOLARFLOW_QCUSTOMPLOT})
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
target_compile_options(qcustomplot PRIVATE -w -O1)
set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
