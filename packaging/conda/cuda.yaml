# As in environment-cuda.yml.
processor: [cuda]
libtorch: ["2.10.*"]
libtorch_build: ["cuda130_mkl*"]
vtk: ["9.6.*"]
qt: ["6.11.*"]
hdf5: ["1.14.*"]
