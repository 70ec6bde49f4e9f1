set(CMAKE_AUTOMOC ON)
solarflow_layer(ui FOLDER ${CMAKE_CURRENT_SOURCE_DIR}
    PUBLIC dataset evaluation training Qt6::Widgets
    PRIVATE qcustomplot Qt6::Svg VTK::CommonDataModel VTK::RenderingCore VTK::RenderingOpenGL2)
target_precompile_headers(ui PRIVATE <QtCore/QtCore> <QtGui/QPainter> <QtWidgets/QWidget>)
vtk_module_autoinit(TARGETS ui MODULES VTK::RenderingCore VTK::RenderingOpenGL2)

if(SOLARFLOW_SANITIZE)
    target_compile_options(ui PRIVATE -fsanitize=address -O1 -g1)
    target_link_options(ui INTERFACE -fsanitize=address)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(ui resources PREFIX / BASE ${resources} FILES ${resources}/colour-maps.txt ${icons})
