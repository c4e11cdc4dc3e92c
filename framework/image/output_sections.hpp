// Which sections an image holds, and in what order: the part of a linker's work that a script would describe.
#pragma once

#include "formats/options.hpp"
#include "object/object.hpp"
#include "source/diagnostics.hpp"

namespace xasm {

// Sections that are placed one after another: those of one name from all units, and for `.data` and its like also
// the family `.data.*`.
struct OutputSection {
    // In the order of placement. It puts constants behind the code, so that they follow it into ROM. A memory starts
    // with the section of its own name.
    enum class Kind : std::uint8_t { memory_start, before_code, code, constants, data, zeros };

    bool is_writable() const { return kind >= Kind::data; }

    std::string_view name;
    Kind kind;
    std::optional<std::uint64_t> start{}; // where the options say that it runs
    std::optional<std::uint64_t> load{};  // and is stored
    std::vector<Section *> inputs{};      // those of one name are neighbours; all belong to one memory
};

// The output sections whose members have further names.
inline constexpr auto section_families = std::to_array<std::string_view>(
    {".text", ".rodata", ".data", ".bss", ".preinit_array", ".init_array", ".fini_array", ".ctors", ".dtors"});

// Sets `is_left_out` on the sections that are in none of them.
std::vector<OutputSection> group_sections(Object &object, const ImageOptions &options);

// Reports a section whose contents would be lost, and an address for a section that the image lacks.
void check_sections(const Object &object, std::span<const OutputSection> outputs, const ImageOptions &options,
                    Diagnostics &diagnostics);

// The section that one with SHF_LINK_ORDER describes; else null.
const Section *linked_section(const Object &object, const Section &section);

// Where a message about the section should point.
std::string_view source_of(const Object &object, const Section &section);

} // namespace xasm
