# Run by CPack on the staged files: adds what Debian policy asks for beyond `cmake --install`.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${share}/doc/incmap/changelog @ONLY)
file(RENAME ${share}/doc/incmap/LICENSE ${share}/doc/incmap/copyright)
file(GLOB manuals ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${manuals} ${share}/doc/incmap/changelog COMMAND_ERROR_IS_FATAL ANY)
