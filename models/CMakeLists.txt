# The programs look for models and studies in ../share/solarflow, in the build tree as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/solarflow)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/solarflow/models SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/studies ${PROJECT_BINARY_DIR}/share/solarflow/studies
    SYMBOLIC)
install(DIRECTORY ../resources/studies DESTINATION share/solarflow)
install(DIRECTORY ./ DESTINATION share/solarflow/models PATTERN CMakeLists.txt EXCLUDE)
