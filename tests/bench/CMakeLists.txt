add_executable(bench_generate generate.cpp)
target_link_libraries(bench_generate PRIVATE test_support)

add_executable(bench_window inputs.cpp window.cpp)
target_link_libraries(bench_window PRIVATE incmap_gui Qt6::Test)
add_executable(bench_layout layout.cpp)
target_link_libraries(bench_layout PRIVATE incmap_gui test_support)
