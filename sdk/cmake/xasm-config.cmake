# find_package(xasm) gives xasm_add_plugin(), and the targets xasm::sdk, xasm::library and one for each program.
include("${CMAKE_CURRENT_LIST_DIR}/xasm-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/xasm_add_plugin.cmake")
