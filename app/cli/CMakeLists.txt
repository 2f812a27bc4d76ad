add_library(incmap_cli STATIC)
incmap_add_sources(incmap_cli .)
target_include_directories(incmap_cli PUBLIC ..)
target_link_libraries(incmap_cli PUBLIC incmap_core)
target_precompile_headers(incmap_cli REUSE_FROM incmap_core)

add_executable(incmap-cli main.cpp)
target_link_libraries(incmap-cli PRIVATE incmap_cli)
