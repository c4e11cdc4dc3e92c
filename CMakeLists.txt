cmake_minimum_required(VERSION 3.25)
project(xasm VERSION 1.1.0 DESCRIPTION "An assembler whose instruction sets are plugins" LANGUAGES C CXX)

option(XASM_HOST "Build the programs, libxasm and the plugins, not only the SDK" ${PROJECT_IS_TOP_LEVEL})
option(XASM_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(XASM_LTO "Optimise at link time, in a Release build" OFF)
option(XASM_WERROR "Treat compiler warnings as errors" OFF)
set(XASM_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

add_subdirectory(sdk)
if(NOT XASM_HOST)
    return()
endif()

include(cmake/build_settings.cmake)
include(cmake/dependencies.cmake)

# The build tree has the shape of an installed one, so programs find their plugins in the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/xasm")

add_custom_target(xasm_programs)
add_subdirectory(framework)
add_subdirectory(tools)

# Each folder builds the plugin of its own name.
file(GLOB plugins CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/plugins" plugins/*/CMakeLists.txt)
list(TRANSFORM plugins REPLACE "/.*" "")
foreach(plugin IN LISTS plugins)
    add_subdirectory("plugins/${plugin}")
    precompile_headers(${plugin} <xasm/plugin.hpp>)
    # The language server shows a mnemonic's row in a file beside the plugin.
    get_target_property(rows ${plugin} XASM_ROWS)
    foreach(file IN LISTS rows)
        cmake_path(GET file PARENT_PATH folder)
        set(source "${PROJECT_SOURCE_DIR}/plugins/${plugin}/${file}")
        file(MAKE_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${plugin}.rows/${folder}")
        file(CREATE_LINK "${source}" "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${plugin}.rows/${file}" SYMBOLIC)
        install(FILES "${source}" DESTINATION "lib/xasm/${plugin}.rows/${folder}")
    endforeach()

    set(as_folder "libexec/xasm/${plugin}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${as_folder}")
    file(CREATE_LINK ../../../bin/xasmhost "${PROJECT_BINARY_DIR}/${as_folder}/as" SYMBOLIC)
    install(TARGETS ${plugin} LIBRARY DESTINATION lib/xasm)
    # The linker has a folder apart, since a program for an operating system needs that system's own.
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${as_folder}/linker")
    file(CREATE_LINK ../../../../bin/xasmhost "${PROJECT_BINARY_DIR}/${as_folder}/linker/as" SYMBOLIC)
    file(CREATE_LINK ../../../../bin/xasmld "${PROJECT_BINARY_DIR}/${as_folder}/linker/ld" SYMBOLIC)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/${as_folder}" DESTINATION libexec/xasm)
endforeach()

add_custom_target(xasm_plugins DEPENDS ${plugins})
add_dependencies(xasm_programs xasmhost ${plugins})

add_subdirectory(sdk/python)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(packaging)
endif()
if(XASM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
