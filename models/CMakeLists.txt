# The programs look for models in ../share/solarflow, in the build tree as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/solarflow)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/solarflow/models SYMBOLIC)
install(DIRECTORY ./ DESTINATION share/solarflow/models PATTERN CMakeLists.txt EXCLUDE)
