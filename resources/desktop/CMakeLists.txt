# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it. All art, levels, sound and
# translations are inside the programs.
include(GNUInstallDirs)
set(id org.fracas.Fracas)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(docs ${share}/doc/fracas)

# A manual page is made from its program's --help, so that it cannot fall behind.
function(fracas_install_program program summary)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz)
    install(TARGETS ${program})
    install(CODE "execute_process(
        COMMAND help2man --no-info --section 6 --name \"${summary}\" --source \"Fracas ${PROJECT_VERSION}\"
            --include \"${CMAKE_CURRENT_SOURCE_DIR}/manual.h2m\" \"$<TARGET_FILE:${program}>\"
        COMMAND gzip -9n OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endfunction()

fracas_install_program(fracas "an arcade for LAN parties")
fracas_install_program(fracas-server "host Fracas matches without a display")
fracas_install_program(fracas-tool "query servers, simulate matches and check content for Fracas")
install(TARGETS fracas_assets DESTINATION ${CMAKE_INSTALL_BINDIR}/${FRACAS_MODULES_FROM_PROGRAMS})
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ../ui/icons/fracas.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY ../../docs DESTINATION ${docs})
install(FILES ../../server/console/server.conf ../../server/console/fracas-server.service DESTINATION ${docs}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fracas)
set(CPACK_PACKAGE_CONTACT "The Fracas maintainers <maintainers@fracas.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade for LAN parties and classrooms")
set(CPACK_PACKAGE_DESCRIPTION "Tanks, infantry, a shooting gallery, light cycles and a space campaign for up
to 64 players, with bots, replays, editors and a stand-alone server.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not among the libraries that the programs link.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri, fonts-play, \
fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-color-emoji")
include(CPack)
