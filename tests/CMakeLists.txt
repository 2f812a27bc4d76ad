find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests write their strings plainly.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")
add_compile_definitions(
    INCMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}" INCMAP_BINARY_DIR="${PROJECT_BINARY_DIR}")
if(NOT MSVC)
    # Optimising the tests would cost far more than it saves.
    add_compile_options(-O0)
    # In a unity build GCC takes each test file for a header, and objects to file-local fixtures.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

add_library(test_support STATIC)
incmap_add_sources(test_support support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC incmap_cli GTest::gmock Qt6::Network)

add_executable(core_tests main.cpp)
incmap_add_sources(core_tests
    base analysis compare diagram maps tree web doxygen code compiler release history edit report
    cli project)
target_link_libraries(core_tests PRIVATE test_support)
target_precompile_headers(core_tests PRIVATE support/support.h)
add_dependencies(core_tests incmap incmap-cli sample)
add_test(NAME core COMMAND core_tests --gtest_brief=1)
add_subdirectory(fuzz)

add_executable(gui_tests gui/main.cpp)
incmap_add_sources(gui_tests gui)
target_link_libraries(gui_tests PRIVATE test_support incmap_gui Qt6::Test)
target_precompile_headers(gui_tests PRIVATE support/support.h <QApplication> <QGraphicsView> <QTest>)
add_dependencies(gui_tests incmap)
add_test(NAME gui COMMAND gui_tests --gtest_brief=1)

if(NOT INCMAP_SANITIZE)
    add_subdirectory(bench)
endif()

set_tests_properties(core gui PROPERTIES ENVIRONMENT
    "ASAN_OPTIONS=handle_sigill=1;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0")
