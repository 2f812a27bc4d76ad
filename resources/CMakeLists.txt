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

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# Each program is a component, with its manual page and its completion.
function(incmap_install program)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${program})
    install(TARGETS ${program})
    install(FILES man/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${data}/doc/${program})
    # Bash looks for a completion under the name of the command.
    install(FILES completion/incmap DESTINATION ${data}/bash-completion/completions RENAME ${program})
endfunction()

# What both programs need goes with the command line.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME incmap-cli)
incmap_install(incmap-cli)
install(TARGETS network DESTINATION ${CMAKE_INSTALL_BINDIR}/../lib/incmap)
install(DIRECTORY ${sample} DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/incmap)

if(INCMAP_WINDOW)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME incmap)
    incmap_install(incmap)
    install(FILES icons/incmap.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES desktop/incmap.desktop DESTINATION ${data}/applications)
    install(FILES desktop/local.incmap.Incmap.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES desktop/incmap.xml DESTINATION ${data}/mime/packages)
endif()
