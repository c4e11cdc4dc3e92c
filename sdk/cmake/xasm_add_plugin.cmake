include("${CMAKE_CURRENT_LIST_DIR}/xasm_linking.cmake")

# xasm_add_plugin(NAME SOURCES file.cpp... ROWS file.isa...)
#
# Builds libNAME.so from C++ that uses <xasm/plugin.hpp>, with the rows embedded in the order given.
function(xasm_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" "SOURCES;ROWS")
    set(helpers "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(embedded "${CMAKE_CURRENT_BINARY_DIR}/${name}_rows.cpp")
    add_custom_command(
        OUTPUT "${embedded}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${embedded}" "-DROWS=${plugin_ROWS}" -P "${helpers}/embed_rows.cmake"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        DEPENDS ${plugin_ROWS} "${helpers}/embed_rows.cmake"
        COMMENT "Embedding the rows of ${name}"
        VERBATIM)

    set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # rows change more often than code
    add_library(${name} MODULE ${plugin_SOURCES} "${embedded}")
    target_link_libraries(${name} PRIVATE xasm::sdk)
    set_target_properties(${name} PROPERTIES XASM_ROWS "${plugin_ROWS}")
    set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")
    xasm_export_only(${name} "${helpers}/plugin.map")
    xasm_link_for_quick_start(${name})
endfunction()
