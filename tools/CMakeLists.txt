# What the programs share of the command line.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" cli/*.cpp)
add_library(xasm_cli STATIC ${sources})
precompile_headers(xasm_cli <fmt/core.h> <xasm/operand.hpp>)
target_include_directories(xasm_cli PUBLIC .)
target_include_directories(xasm_cli SYSTEM PRIVATE "$<TARGET_PROPERTY:spdlog::spdlog,INTERFACE_INCLUDE_DIRECTORIES>")
target_link_libraries(xasm_cli PUBLIC xasm_framework PRIVATE Boost::program_options xasm_zlib)
# It defines macros that must come before any header.
set_source_files_properties(cli/trace_log.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# All of xasmhost but `main`, so that the tests can use it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" xasmhost/*.cpp)
list(REMOVE_ITEM sources xasmhost/main.cpp)
add_library(xasm_driver STATIC ${sources})
precompile_headers(xasm_driver ../framework/assembly/assembly.hpp)
target_compile_definitions(xasm_driver PRIVATE XASM_VERSION="${PROJECT_VERSION}")
target_link_libraries(xasm_driver PUBLIC xasm_cli)

add_executable(xasmhost xasmhost/main.cpp)
add_executable(xasm::xasmhost ALIAS xasmhost)
target_link_libraries(xasmhost PRIVATE xasm_driver)
xasm_link_for_quick_start(xasmhost)
if(XASM_STATIC_LIBS AND NOT XASM_SANITIZE)
    # To relocate the static C++ runtime would add a twentieth to the time of a small file.
    xasm_try_link_options(xasmhost XASM_CAN_FIX_ADDRESS -no-pie)
endif()
install(TARGETS xasmhost EXPORT xasm RUNTIME DESTINATION bin)

# add_program(NAME): the program in the folder of that name. All but `main` is the library NAME_driver, for the tests.
function(add_program name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${name}/*.cpp)
    list(REMOVE_ITEM sources ${name}/main.cpp)
    add_library(${name}_driver STATIC ${sources})
    group_by_folder(${name}_driver)
    target_compile_definitions(${name}_driver PUBLIC XASM_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${name}_driver PUBLIC xasm_cli)

    add_executable(${name} ${name}/main.cpp)
    add_executable(xasm::${name} ALIAS ${name})
    target_link_libraries(${name} PRIVATE ${name}_driver)
    xasm_link_for_quick_start(${name})
    install(TARGETS ${name} EXPORT xasm RUNTIME DESTINATION bin)
    add_dependencies(xasm_programs ${name})
endfunction()

add_program(xasmdis)
add_program(xasmld)
add_program(xasmls)
target_link_libraries(xasmls_driver PUBLIC xasm_driver PRIVATE nlohmann_json::nlohmann_json)
