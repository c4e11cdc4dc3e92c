#include "options/assembly_options.hpp"

namespace xasm {

void define_symbol(AssemblyOptions &options, const std::string &value) {
    auto [name, number] = read_pair(value, "NAME=VALUE");
    std::erase_if(options.symbols, [&earlier = name](const auto &symbol) { return symbol.first == earlier; });
    options.symbols.emplace_back(std::move(name), read_signed_number(number));
}

void set_cie_version(AssemblyOptions &options, const std::string &value) {
    read_choice(value, {"1", "3", "4"});
    options.dwarf.cie_version = static_cast<unsigned>(read_number(value));
}

void set_compression(AssemblyOptions &options, const std::string &value) {
    options.elf.compress_debug_sections = value.empty() || read_choice(value, {"none", "zlib", "zlib-gabi"}) > 0;
}

} // namespace xasm
