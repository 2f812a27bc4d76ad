# The programs look for the sample in ../share/incmap, in the build tree as when installed.
set(sample ${PROJECT_BINARY_DIR}/share/incmap/sample)
add_custom_command(OUTPUT sample.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${sample}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${sample}
    COMMAND ${CMAKE_COMMAND} -E chdir ${sample}
            ${CMAKE_COMMAND} -E tar xf ${CMAKE_CURRENT_SOURCE_DIR}/sample/docs.tar.xz
    COMMAND ${CMAKE_COMMAND} -E touch sample.stamp
    DEPENDS sample/docs.tar.xz
    COMMENT "Unpacking the sample")
add_custom_target(sample ALL DEPENDS sample.stamp)
