# Run by CPack on the staged files: adds what Debian policy asks for beyond `cmake --install`.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(package IN LISTS CPACK_COMPONENTS_ALL)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${package}/usr/share)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${share}/doc/${package}/changelog @ONLY)
    file(RENAME ${share}/doc/${package}/LICENSE ${share}/doc/${package}/copyright)
    execute_process(COMMAND gzip -9n ${share}/man/man1/${package}.1 ${share}/doc/${package}/changelog
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
