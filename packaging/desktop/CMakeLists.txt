install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/solarflow.svg
    DESTINATION share/icons/hicolor/scalable/apps)
install(FILES solarflow.xml DESTINATION share/mime/packages)
# The prefix is only known when installing. A desktop's PATH seldom has it.
install(CODE "
    file(REAL_PATH \"\${CMAKE_INSTALL_PREFIX}\" prefix)
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/solarflow.desktop.in\"
        \"${CMAKE_CURRENT_BINARY_DIR}/solarflow.desktop\" @ONLY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/solarflow.desktop DESTINATION share/applications)
