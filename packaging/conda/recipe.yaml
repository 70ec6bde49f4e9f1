# `./run package` builds it with rattler-build, and cpu.yaml or cuda.yaml beside it.
schema_version: 1

package:
  name: solarflow
  version: 0.1.0

source:
  - path: ../..
  - path: ${{ env.get("SOLARFLOW_QCUSTOMPLOT") }}
    target_directory: qcustomplot
    use_gitignore: false

build:
  number: 0
  string: ${{ processor }}_${{ hash }}_0
  script:
    - >-
      cmake -S . -B build -G Ninja $CMAKE_ARGS -DCMAKE_BUILD_TYPE=Release
      -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX"
      -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DSOLARFLOW_QCUSTOMPLOT="$SRC_DIR/qcustomplot"
    - cmake --build build --target install --parallel "$CPU_COUNT"

requirements:
  build:
    - gcc_linux-64 16.*
    - gxx_linux-64 16.*
    - sysroot_linux-64 2.34.*
    - cmake 4.4.*
    - ninja
    - ccache
  host:
    - libtorch ${{ libtorch }}
    - libtorch * ${{ libtorch_build }}
    - vtk ${{ vtk }}
    - qt6-main ${{ qt }}
    - libnetcdf 4.10.*
    - hdf5 ${{ hdf5 }}
    - eccodes 2.*
    - libarchive 3.*
    - libcurl 8.*
    - libhwy 1.*
    - libjpeg-turbo 3.*
    - libpng 1.6.*
    - openmpi 5.*
    - openssl
    - cli11 2.*
    - eigen
    - tomlplusplus 3.*
    - nlohmann_json 3.*
    - if: processor == "cuda"
      then:
        - cuda-version 13.0.*
        - cuda-cudart-dev
        - cuda-crt-dev_linux-64
    # Looked for by VTK's CMake files
    - expat
    - freetype
    - libboost-devel
    - libegl-devel
    - libgl-devel
    - liblzma-devel
    - libopengl-devel
    - libxml2-devel
    - tbb-devel
    - utfcpp
    - xorg-libx11
    - xorg-xorgproto
    - zlib
  run:
    - libtorch * ${{ libtorch_build }}
    - ${{ pin_compatible("eccodes", upper_bound="x") }}
    - ffmpeg * gpl_*
    - mesalib

tests:
  - script:
      - solarflow render simulated:3:1 --out steps.mp4 --width 640
      - solarflow-studio --language de --screenshot window.png
      - test -f "$PREFIX/share/applications/solarflow.desktop"

about:
  summary: Downscale surface solar radiation, and watch the model do it
  license: GPL-3.0-or-later
  license_file: LICENSE
