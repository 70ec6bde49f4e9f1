# What `./run lint` needs. clang-22 has the built-in headers that clang-tidy reads.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-22
  - clang-format=22
  - clang-tools=22
  - shellcheck
