# As in environment-cpu.yml.
processor: [cpu]
libtorch: ["2.14.*"]
libtorch_build: ["cpu_mkl*"]
vtk: ["9.7.*"]
qt: ["6.12.*"]
hdf5: ["2.2.*"]
