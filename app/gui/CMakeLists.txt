# Each folder uses only those before it.
add_library(incmap_gui STATIC)
incmap_add_sources(incmap_gui look documents canvas timeline reader panels project publish editing
    window)
set_target_properties(incmap_gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(incmap_gui PUBLIC ..)
target_link_libraries(incmap_gui PUBLIC incmap_core Qt6::Widgets Qt6::Svg Qt6::Xml)
target_precompile_headers(incmap_gui PRIVATE
    <QApplication> <QBoxLayout> <QGraphicsItem> <QGraphicsView> <QKeyEvent> <QLabel> <QLineEdit>
    <QMenu> <QPainter> <QPushButton> <QTreeView> <map> <memory> <span> <tl/expected.hpp>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(incmap_gui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

qt_add_resources(incmap_gui report PREFIX /report BASE ${PROJECT_SOURCE_DIR}/resources/report
    FILES ${PROJECT_SOURCE_DIR}/resources/report/report.css ${PROJECT_SOURCE_DIR}/resources/report/report.js)

add_executable(incmap WIN32 main.cpp)
target_link_libraries(incmap PRIVATE incmap_gui)
add_dependencies(incmap sample)
