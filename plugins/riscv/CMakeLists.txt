file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB rows CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rows/*.isa)
xasm_add_plugin(riscv SOURCES ${sources} ROWS ${rows})
