// For the disassembler: the architecture that a file and its mapping symbols name, and the directives that do so again.
#include "riscv.hpp"

namespace riscv {

void Riscv::read_object(const xasm::ObjectInfo *object) {
    host.turn_off(relax); // the disassembler turns it on for each instruction that has the marker
    follows_mappings = !file_architecture;
    if (object != nullptr) {
        stored = xasm::StoredAttributes(xasm::view(object->attributes), false, vendor, parts_of);
        elf_flags = object->elf_flags & (ef_rvc | ef_tso);
        abi = abi_name(object->address_size == 4 ? 32 : 64, object->elf_flags);
    }
    if (file_architecture) {
        return;
    }
    stored.expect_sound();
    if (const auto found = stored.entries().find(arch); found != stored.entries().end()) {
        file_architecture = Architecture(found->second.text);
        return;
    }
    file_architecture = Architecture(object != nullptr && object->address_size == 4 ? "rv32i" : "rv64i");
    file_architecture->extensions["all_rows"];
    // The later features are those of --forms files. The vendors that the target knows share their encodings.
    const xasm::FeatureCatalog known(host);
    for (const auto &feature : known.entries().subspan(host.find(XASM_FIND_FEATURE, "all_rows"))) {
        if (feature.name.starts_with('x')) {
            file_architecture->add(feature.name);
        }
    }
}

// A plain `$x` stands for the file's architecture.
bool Riscv::read_mapping(std::string_view mapping) {
    const bool has_string = mapping.starts_with("$xrv");
    use_architecture(has_string && follows_mappings ? Architecture(mapping.substr(2))
                                                    : file_architecture.value_or(options.architecture));
    return has_string;
}

// The low bits give the length. Those of more than 64 bits have no `.insn`, and are taken two bytes at a time.
xasm::RawInstruction Riscv::skip(xasm::DecodingState & /*state*/, std::uint64_t first_unit) {
    const int ones = std::countr_one(first_unit);
    return ones > 6 ? xasm::RawInstruction{2}
                    : xasm::RawInstruction{ones < 2    ? 2U
                                           : ones < 5  ? 4U
                                           : ones == 5 ? 6U
                                                       : 8U,
                                           ".insn"};
}

void Riscv::write_preamble(xasm::Statements out) {
    read_mapping({});
    written_architecture = options.architecture.text();
    written_state = relax;
    if (!abi.empty()) {
        out.add("-mabi=" + abi);
    }
    out.add(".attribute arch, \"" + written_architecture + '"');
    for (const auto &[tag, entry] : stored.entries()) {
        if (tag != arch) {
            out.add(".attribute " + xasm::StoredAttributes::operands(tag, entry));
        }
    }
    out.add(".option push"); // so that no later `.option arch` changes the attribute
    write_state(0, out);
}

void Riscv::write_state(std::uint64_t state, xasm::Statements out) {
    for (const auto &[bit, word] : {std::pair(relax, "relax"), {exact, "exact"}}) {
        if (((state ^ written_state) & bit) != 0) {
            out.add(std::string((state & bit) != 0 ? ".option " : ".option no") + word);
        }
    }
    written_state = state;
}

void Riscv::write_mapping(std::string_view mapping, xasm::Statements out) {
    read_mapping(mapping);
    if (const std::string text = options.architecture.text(); std::exchange(written_architecture, text) != text) {
        out.add(".option arch, " + text);
    }
}

void Riscv::write_marks(std::string_view name, std::uint8_t /*marks*/, xasm::Statements out) {
    out.add(".variant_cc " + std::string(name));
}

} // namespace riscv
