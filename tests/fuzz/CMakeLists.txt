target_sources(xasm_tests PRIVATE targets.cpp disassembly.cpp language_server.cpp linking.cpp readers.cpp replay.cpp)
target_link_libraries(xasm_tests PRIVATE xasmld_driver xasmls_driver)

if(XASM_SANITIZE MATCHES "fuzzer")
    add_executable(xasm_fuzz entry.cpp targets.cpp disassembly.cpp language_server.cpp linking.cpp readers.cpp)
    target_include_directories(xasm_fuzz PRIVATE ..)
    target_link_libraries(xasm_fuzz PRIVATE xasm_driver xasmld_driver xasmls_driver)
    target_link_options(xasm_fuzz PRIVATE -fsanitize=fuzzer)
endif()
