set(CMAKE_AUTOMOC ON)
add_custom_target(tests DEPENDS solarflow solarflow-studio)
add_custom_target(window_tests DEPENDS solarflow solarflow-studio)

# Tests take far longer to optimise than to run.
function(solarflow_test_options target)
    solarflow_options(${target})
    target_compile_options(${target} PRIVATE -O0)
    target_link_libraries(${target} PRIVATE Qt6::Test)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
solarflow_test_options(test_support)
target_link_libraries(test_support PUBLIC dataset evaluation training
    PRIVATE $<LINK_ONLY:Qt6::Gui> netCDF::netcdf ${HDF5_C_LIBRARY} ${ECCODES_LIBRARY} LibArchive::LibArchive)
target_precompile_headers(test_support PRIVATE <QTest>)
set_source_files_properties(support/Support.cpp PROPERTIES
    COMPILE_DEFINITIONS SOLARFLOW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(test_environment OMP_NUM_THREADS=1 QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8)

# One program for each *Test.cpp or *Benchmark.cpp. Only the tests run under ctest.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*Test.cpp */*Benchmark.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    cmake_path(GET source PARENT_PATH folder)
    add_executable(${name} ${source})
    solarflow_test_options(${name})
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(tests ${name})
    if(folder STREQUAL ui)
        add_dependencies(window_tests ${name})
    endif()

    file(STRINGS ${source} torch_includes REGEX "^#include \"support/Tensors.h\"")
    if(source MATCHES "^(ui|benchmarks)/")
        target_link_libraries(${name} PRIVATE ui)
    elseif(torch_includes)
        target_link_libraries(${name} PRIVATE LibTorch)
        target_compile_definitions(${name} PRIVATE QT_NO_KEYWORDS)
        if(first_torch_test)
            target_precompile_headers(${name} REUSE_FROM ${first_torch_test})
        else()
            set(first_torch_test ${name})
            target_precompile_headers(${name} PRIVATE <QTest> ../core/networks/Torch.h)
        endif()
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()

    if(name MATCHES "Test$")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${folder}
            ENVIRONMENT "${test_environment}")
    endif()
endforeach()

foreach(scale 1.5 2)
    add_test(NAME AccessTestAtScale${scale} COMMAND AccessTest
        everyPageFitsASmallScreenAndNamesItsControls:German aClickPicksTheCellThatIsDrawnUnderIt)
    set_tests_properties(AccessTestAtScale${scale} PROPERTIES TIMEOUT 900
        ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()

# fuzz/run.sh builds it with Clang; this only keeps it compiling.
add_library(fuzzer OBJECT fuzz/Fuzzer.cpp)
solarflow_test_options(fuzzer)
target_link_libraries(fuzzer PRIVATE dataset)
add_dependencies(tests fuzzer)

add_test(NAME TranslationCatalogue COMMAND ${CMAKE_COMMAND}
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> "-DOPTIONS=${SOLARFLOW_LUPDATE_OPTIONS}"
    -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/TranslationCatalogue.cmake)

# ctest hides a passing program's output, so this line is how a skipped check shows.
add_test(NAME RealDataIsAtHand COMMAND sh -c "test -d \"$SOLARFLOW_REAL_DATA\" || exit 77")
set_tests_properties(RealDataIsAtHand PROPERTIES SKIP_RETURN_CODE 77)
