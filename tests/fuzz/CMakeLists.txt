option(INCMAP_FUZZ "Link incmap-fuzz; needs Clang, and is what ./dev fuzz turns on" OFF)

# Every build compiles the targets, and the tests replay their seeds.
add_library(fuzz_targets STATIC targets.cpp targets.h main.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC incmap_core)
target_sources(core_tests PRIVATE seeds_test.cpp)
target_link_libraries(core_tests PRIVATE fuzz_targets)

if(INCMAP_FUZZ)
    add_executable(incmap-fuzz main.cpp targets.cpp)
    target_include_directories(incmap-fuzz PRIVATE ..)
    target_link_libraries(incmap-fuzz PRIVATE incmap_core)
    target_link_options(incmap-fuzz PRIVATE -fsanitize=fuzzer)
endif()
