# What `./run package` needs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rattler-build
