foreach(program IN ITEMS xasmhost xasmdis xasmld xasmls)
    configure_file(${program}.1.in ${program}.1 @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.1" DESTINATION share/man/man1)
endforeach()
# One script completes these three, and bash looks for it by the program's name.
foreach(program IN ITEMS xasmhost xasmdis xasmld)
    install(FILES xasmhost.bash RENAME ${program} DESTINATION share/bash-completion/completions)
endforeach()
install(DIRECTORY ../editors DESTINATION share/xasm)

set(docs "${PROJECT_SOURCE_DIR}/docs")
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE "${docs}" "${docs}/*.md")
foreach(page IN LISTS pages)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/docs/${page}")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DDOCS=${docs}" "-DPAGE=${page}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_page.cmake"
        DEPENDS "${docs}/${page}" installed_page.cmake
        VERBATIM)
    list(APPEND installed_pages "${output}")
    cmake_path(GET page PARENT_PATH folder)
    install(FILES "${output}" DESTINATION "share/doc/xasm/${folder}")
endforeach()
add_custom_target(xasm_docs ALL DEPENDS ${installed_pages})
install(DIRECTORY ../examples DESTINATION share/doc/xasm)
install(DIRECTORY ../sdk/examples DESTINATION share/doc/xasm/sdk)

# A variant of a CPU may include an example, so they are also where targets are looked for.
file(GLOB example_rows CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/sdk/examples/*/*.isa"
    "${PROJECT_SOURCE_DIR}/sdk/examples/*/*.inc")
install(FILES ${example_rows} DESTINATION lib/xasm/examples)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/xasm/examples")
foreach(file IN LISTS example_rows)
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK "${file}" "${PROJECT_BINARY_DIR}/lib/xasm/examples/${name}" SYMBOLIC)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The xasm maintainers")
set(CPACK_PACKAGE_VENDOR "The xasm maintainers")
set(CPACK_PACKAGE_FILE_NAME "xasm-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "xasmhost reads the language of GNU as, and writes ELF objects and memory images.\n"
    "The package holds the linker xasmld, the disassembler xasmdis, the language server xasmls, the plugins,\n"
    "libxasm with its Python package, and the SDK for writing further targets.")
list(JOIN CPACK_DEBIAN_PACKAGE_DESCRIPTION "" CPACK_DEBIAN_PACKAGE_DESCRIPTION)
include(CPack)
