# Each folder uses only those before it. Nothing here may link QtGui or QtWidgets.
add_library(incmap_core STATIC)
incmap_add_sources(incmap_core
    base graph analysis compare tree maps doxygen/pages doxygen code compiler open release declarations history
    edit trim publish place diagram report report/sections report/data reader)
target_include_directories(incmap_core PUBLIC .)
target_link_libraries(incmap_core PUBLIC Qt6::Core Qt6::Concurrent tl::expected ZLIB::ZLIB PkgConfig::Native)
# toml++ is used as headers only.
target_include_directories(incmap_core SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
target_precompile_headers(incmap_core PRIVATE
    <QCoreApplication> <QHash> <QRectF> <QSet> <QString> <algorithm> <functional> <map> <memory>
    <optional> <span> <tl/expected.hpp> <unordered_map> <vector>)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
set(resource "<RCC><qresource prefix=\"/translations\">")
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND resource "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "${resource}</qresource></RCC>")
qt_add_resources(embedded ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc
    ${PROJECT_SOURCE_DIR}/resources/standard/standard.qrc)
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(incmap_core PRIVATE ${embedded})

# The programs load this from ../lib/incmap, and only when they are given an address.
add_library(network MODULE)
incmap_add_sources(network tree/network)
target_include_directories(network PRIVATE .)
target_link_libraries(network PRIVATE Qt6::Network)
set_target_properties(network PROPERTIES
    PREFIX "" CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/incmap)
add_dependencies(incmap_core network)
