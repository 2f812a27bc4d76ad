cmake_minimum_required(VERSION 3.25)
project(Incmap VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Viewer and editor for the include graphs of C and C++ projects")

option(INCMAP_WINDOW "Build the window, which needs Qt Widgets" ON)
include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests" ON INCMAP_WINDOW OFF)
option(INCMAP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network LinguistTools)
if(INCMAP_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Svg Xml)
endif()
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Native REQUIRED IMPORTED_TARGET gumbo libarchive libgit2 libzstd)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache passes over everything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    INCMAP_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC spends an eighth of a large unit's time on collecting garbage, unless it may use 2 GB.
    add_compile_options(--param=ggc-min-heapsize=2000000)
endif()
if(INCMAP_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Traps compile in three quarters of the time of UBSan's messages, and ASan still prints the stack.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fsanitize-undefined-trap-on-error>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Adds the sources in the given folders, but no main.cpp. In a unity build each folder is one unit.
function(incmap_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(lib)
add_subdirectory(app)
add_subdirectory(resources)
include(packaging/debian/package.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
