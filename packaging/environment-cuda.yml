# CUDA 13 needs driver 580 or later and a card of compute capability 7.5 or higher.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch=2.10=cuda130_mkl*
  - cuda-version=13.0
  - cuda-cudart-dev
  - cuda-crt-dev_linux-64
  - vtk=9.6
  - qt6-main=6.11
  - libnetcdf=4.10
  - hdf5=1.14
