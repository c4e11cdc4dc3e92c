// RISC-V: the state of one assembly. All instructions are in rows/. The C++ keeps track of the architecture's string,
// and of what the object's header and attributes say about it.
#pragma once

#include "architecture.hpp"

#include <xasm/plugin.hpp>
#include <xasm/stored_attributes.hpp>

namespace riscv {

// The first three states of rows/1-options.isa.
enum State : std::uint64_t { relax = 1, exact = 2, mixed = 4 };

// The rest is from the psABI.
enum ElfFlag : std::uint32_t { ef_rvc = 1, ef_single = 2, ef_double = 4, ef_quad = 6, ef_rve = 8, ef_tso = 0x10 };
constexpr std::uint32_t ef_abi = ef_quad | ef_rve;
constexpr std::uint8_t sto_variant_cc = 0x80;

enum Tag : std::uint32_t {
    stack_align = 4,
    arch = 5,
    unaligned_access = 6,
    priv_spec = 8,
    priv_spec_minor = 10,
    priv_spec_revision = 12,
    atomic_abi = 14,
    x3_reg_usage = 16
};
constexpr std::string_view vendor = "riscv";
constexpr std::uint32_t parts_of(std::uint32_t tag) {
    return tag % 2 == 1 ? XASM_ATTRIBUTE_TEXT : XASM_ATTRIBUTE_NUMBER;
}

// As -mabi has it: "lp64d".
inline std::string abi_name(unsigned xlen, std::uint32_t flags) {
    constexpr std::array<const char *, 4> floats{"", "f", "d", "q"};
    return std::string(xlen == 32 ? "ilp32" : "lp64") + ((flags & ef_rve) != 0 ? "e" : "") +
           floats[(flags & ef_quad) / 2];
}

// What `.option push` saves.
struct Options {
    Architecture architecture;
    std::string mapping;     // that tells it
    std::uint64_t state = 0; // at the push; the host has the current one
};

struct Riscv {
    explicit Riscv(const xasm::Host &services) : host(services) { host.set_state(relax); }

    void use_architecture(const Architecture &chosen); // from here on
    void set_architecture(const Architecture &chosen); // of the whole file
    void apply_options() const;
    std::uint32_t abi_flags() const;

    void start();
    void finish();

    // For the disassembler, in decoding.cpp, and for the linker, in linking.cpp.
    static constexpr std::uint32_t attributes_type = 0x70000003;
    static constexpr std::uint64_t exact_state = exact;
    static void define_decoding(xasm::Decoding<Riscv> & /*decoding*/) {}
    void read_object(const xasm::ObjectInfo *object);
    bool read_mapping(std::string_view mapping);
    static xasm::RawInstruction skip(xasm::DecodingState &state, std::uint64_t first_unit);
    void write_preamble(xasm::Statements out);
    void write_state(std::uint64_t state, xasm::Statements out);
    void write_mapping(std::string_view mapping, xasm::Statements out);
    static void write_marks(std::string_view name, std::uint8_t marks, xasm::Statements out);
    static std::span<const xasm::LinkOption> link_options();
    static void link(const xasm::LinkJob &job);

    xasm::Host host;
    Options options;
    std::vector<Options> pushed;
    std::optional<Architecture> file_architecture; // from -march or `.attribute arch`
    std::string abi;                               // from -mabi
    Edition edition = Edition::december_2019;
    std::array<unsigned, 3> privileged_version{1, 11, 0};
    bool has_attributes = true;
    std::uint32_t elf_flags = 0; // those that any part of the source has called for
    xasm::AttributeTable attributes{parts_of};

    // Of a disassembly: the file's attributes, whether its mapping symbols count, and what the source has said so far.
    xasm::StoredAttributes stored;
    bool follows_mappings = false;
    std::uint64_t written_state = 0;
    std::string written_architecture;
};

using Plugin = xasm::Plugin<Riscv>;

void define_options(Plugin &plugin);
void define_directives(Plugin &plugin);

} // namespace riscv
