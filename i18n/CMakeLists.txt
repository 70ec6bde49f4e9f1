# Each solarflow_LANGUAGE.ts here is compiled into the window. `./run build update_translations`
# brings them up to date with the sources; the English one holds only plural forms.
file(GLOB catalogues CONFIGURE_DEPENDS solarflow_*.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ../core/*.cpp ../core/*.h ../ui/*.cpp ../ui/*.h ../app/studio/*.cpp)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/solarflow_en.ts)
list(REMOVE_ITEM catalogues ${english})

# core's Text::tr() is Qt-free; this alias lets lupdate see it as the context solarflow::Text.
set(SOLARFLOW_LUPDATE_OPTIONS -locations none -no-obsolete
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=SOLARFLOW_TR_CONTEXT)
set(SOLARFLOW_LUPDATE_OPTIONS ${SOLARFLOW_LUPDATE_OPTIONS} PARENT_SCOPE)

add_library(translations STATIC)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_translations(translations SOURCES ${sources} TS_FILES ${catalogues} PLURALS_TS_FILE ${english}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core
    LUPDATE_OPTIONS ${SOLARFLOW_LUPDATE_OPTIONS} LRELEASE_OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE compiled IMMEDIATE_CALL)
qt_add_resources(translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(ui PRIVATE translations)
