// Reads from DWARF 2 to 5 which source line an address of code or data comes from. No link depends on that, so damage
// is no error: it keeps what it has read by then.
#pragma once

#include "read/input.hpp"

#include <map>
#include <optional>

namespace xasm {

// With their relocations applied. They must outlive the reader.
struct DwarfSections {
    ByteSpan line{};
    ByteSpan info{};
    ByteSpan abbreviations{};
    ByteSpan strings{};
    ByteSpan line_strings{};
    ByteSpan addresses{};
    bool big_endian = false;
};

struct DebugLine {
    std::string path;
    std::uint32_t line = 0;
    std::uint32_t column = 0; // zero where it is not known
};

class DebugLines {
public:
    // Parts of DWARF may be shared, so that few bytes stand for much work. It stops after so many steps for each byte.
    static constexpr std::uint64_t most_steps_per_byte = 32;

    explicit DebugLines(const DwarfSections &sections);

    std::optional<DebugLine> of_code(std::uint64_t address) const;
    // Where the variable that starts there is declared.
    std::optional<DebugLine> of_variable(std::uint64_t address) const;

    // The sequences of the line tables whose address is all ones, which stands for code that was dropped.
    std::span<const ByteSpan> dead_sequences() const { return dead_sequences_; }

private:
    class Reader;

    struct File {
        std::string_view name;
        std::uint64_t folder = 0;
    };
    struct Unit {
        std::vector<std::string_view> folders; // the first is the compiler's own
        std::vector<File> files;
    };
    struct Place {
        std::uint64_t unit = 0; // the offset of its line table
        std::uint32_t file = 0;
        std::uint32_t line = 0;
        std::uint32_t column = 0;
    };
    struct Range {
        std::uint64_t start;
        std::uint64_t end;
        Place place;
    };

    std::optional<DebugLine> line_at(const Place &place) const;

    std::map<std::uint64_t, Unit> units_;
    std::vector<Range> ranges_; // by their start
    std::map<std::uint64_t, Place> variables_;
    std::vector<ByteSpan> dead_sequences_;
};

// Overwrites the dead sequences with instructions that add no row. gdb would count on from their address, wrap around
// to zero, and take their lines for those of the code there.
void erase_dead_sequences(std::span<std::uint8_t> line_tables, bool big_endian);

} // namespace xasm
