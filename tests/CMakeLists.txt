add_compile_options(-O0) # which builds in half the time

file(GLOB units CONFIGURE_DEPENDS harness/*.cpp unit/*.cpp)
add_executable(xasm_tests ${units})
precompile_headers(xasm_tests <boost/test/unit_test.hpp> harness/test_run.hpp)
target_include_directories(xasm_tests PRIVATE .)
target_link_libraries(xasm_tests PRIVATE xasm_driver Boost::unit_test_framework)
target_compile_definitions(xasm_tests PRIVATE XASM_ASSEMBLY_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/assembly")

add_test(NAME unit COMMAND xasm_tests --run_test=!assembly)
set_tests_properties(unit PROPERTIES LABELS in-process)

# These see only what a user of libxasm does.
find_package(Threads REQUIRED)
file(GLOB library_tests CONFIGURE_DEPENDS library/*.cpp)
add_executable(xasm_library_tests ${library_tests})
# One translation unit, since Boost.Test's headers take most of the time.
set_target_properties(xasm_library_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(xasm_library_tests PRIVATE xasm::library Boost::unit_test_framework Threads::Threads)
add_dependencies(xasm_library_tests xasm_plugins)
add_test(NAME library COMMAND xasm_library_tests)
set_tests_properties(library PROPERTIES LABELS in-process)

add_executable(xasm_library_1_0 library/1.0/program.c)
target_link_libraries(xasm_library_1_0 PRIVATE xasm::library)
set_target_properties(xasm_library_1_0 PROPERTIES LINKER_LANGUAGE CXX)
add_dependencies(xasm_library_1_0 xasm_plugins)
add_test(NAME library-1.0 COMMAND xasm_library_1_0)
set_tests_properties(library-1.0 PROPERTIES LABELS in-process)

add_executable(xasm_library_call benchmark/library_call.c)
target_link_libraries(xasm_library_call PRIVATE xasm::library)
set_target_properties(xasm_library_call PROPERTIES LINKER_LANGUAGE CXX) # a sanitized libxasm needs the C++ runtime

file(GLOB areas CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" assembly/*)
foreach(area IN LISTS areas)
    add_test(NAME "${area}" COMMAND xasm_tests "--run_test=${area}")
    set_tests_properties("${area}" PROPERTIES LABELS in-process)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" scripts/*.sh)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "\\.sh$" "" name "${script}")
    add_test(NAME "${name}" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
    set_tests_properties("${name}" PROPERTIES
        LABELS script SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT "XASM_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

add_subdirectory(fuzz)
