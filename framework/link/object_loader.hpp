// Adds one ELF object to a link: its sections, and its symbols to the global table.
#pragma once

#include "link/resolution.hpp"
#include "relocate/target_linking.hpp"

namespace xasm {

class ObjectLoader {
public:
    ObjectLoader(Link &link, NameResolution &names);

    // The names and the bytes must outlive the link. The first object chooses the target. Throws Error.
    ObjectFile &load(placement::PlaceableFile name, ByteSpan bytes);

    // For -R: defines the global symbols of a program as constants.
    void load_symbols(std::string_view path, ByteSpan bytes);

    // For -b binary: makes a section `.data` of any file, with the symbols `_binary_PATH_start`, `_end` and `_size`.
    void load_bytes(std::string_view path, ByteSpan bytes);
    // Once the target is known: throws an Error if such a section cannot be part of its programs.
    void check_bytes() const;

    // What the sections `.gnu.warning.NAME` say of the use of each symbol.
    const std::unordered_map<const LinkSymbol *, std::string_view> &warnings() const { return warnings_; }

private:
    void check_identity(const InputElf &elf, const std::string &title);
    void choose_target(const InputElf &elf, const std::string &title);
    bool is_linked(const InputSection &section, ObjectFile &file);
    void add_sections(const InputBytes &input, const InputElf &elf, ObjectFile &file);
    void add_groups(const InputElf &elf);
    void drop_duplicate(LinkSection &member, LinkSection &kept);
    void add_dependents(const InputElf &elf, ObjectFile &file);
    void add_symbols(const InputBytes &input, const InputElf &elf, ObjectFile &file);

    Link &link_;
    NameResolution &names_;
    std::optional<TargetLinking> target_linking_;
    LinkSection left_out_;                // stands for the sections that go into no output
    std::vector<LinkSection *> by_index_; // for the file being read
    std::unordered_map<const LinkSymbol *, std::string_view> warnings_;
    const LinkSection *first_bytes_ = nullptr;
};

// For bytes that are no ELF file: throws an Error if they are something else that a compiler gives a linker.
void refuse_bitcode(std::string_view title, ByteSpan bytes);

// An object with nothing but the compiler's own form of the code has this symbol.
inline constexpr std::string_view lto_marker = "__gnu_lto_slim";
inline constexpr std::string_view lto_advice = "compile it without -flto, or add -ffat-lto-objects";

} // namespace xasm
