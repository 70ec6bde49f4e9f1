channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch=2.14=cpu_mkl*
  - vtk=9.7
  - qt6-main=6.12
  - libnetcdf=4.10
  - hdf5=2.2
