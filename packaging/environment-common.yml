# What every SolarFlow build needs. `./run` merges it with environment-cpu.yml or
# environment-cuda.yml, which pin the packages whose versions differ between the two.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - gcc_linux-64=16
  - gxx_linux-64=16
  - cmake=4.4
  - ninja
  - ccache
  - mold
  - patch
  # Libraries
  - eccodes=2
  - libarchive=3
  - libcurl=8
  - libhwy=1
  - libjpeg-turbo=3
  - libpng=1.6
  - cli11=2
  - eigen
  - tomlplusplus=3
  - nlohmann_json=3
  - openmpi=5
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
