# The build tree has the package where an installed tree does, so it finds libxasm in the same way in both.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" xasm/*.py xasm/py.typed)
foreach(module IN LISTS modules)
    configure_file(${module} "${PROJECT_BINARY_DIR}/share/xasm/python/${module}" COPYONLY)
endforeach()
install(FILES ${modules} DESTINATION share/xasm/python/xasm)

# The wheel's tag names the processor that the library is built for, as Python's sysconfig does. It is not one of the
# manylinux tags, which would promise that the library runs with an older C library than the one it was built with.
set(processor "${CMAKE_SYSTEM_PROCESSOR}")
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    string(REPLACE x86_64 i686 processor "${processor}")
    string(REPLACE aarch64 armv7l processor "${processor}")
endif()
string(MAKE_C_IDENTIFIER "${CMAKE_SYSTEM_NAME}_${processor}" platform)
string(TOLOWER "${platform}" platform)
configure_file(METADATA.in dist-info/METADATA @ONLY)
configure_file(WHEEL.in dist-info/WHEEL @ONLY)

function(xasm_can_pack_wheels result python)
    execute_process(COMMAND "${python}" -c "import wheel" RESULT_VARIABLE status ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(XASM_PYTHON_WITH_WHEEL python3 VALIDATOR xasm_can_pack_wheels)

list(TRANSFORM plugins REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE plugin_files)
configure_file(pack_wheel.cmake.in pack_wheel.cmake.in @ONLY)
file(GENERATE OUTPUT pack_wheel.cmake INPUT "${CMAKE_CURRENT_BINARY_DIR}/pack_wheel.cmake.in")
add_custom_target(xasm_wheel COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_BINARY_DIR}" -P pack_wheel.cmake VERBATIM)
add_dependencies(xasm_wheel xasm_library xasm_plugins)
