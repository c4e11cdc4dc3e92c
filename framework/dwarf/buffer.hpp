#pragma once

#include "dwarf/constants.hpp"
#include "dwarf/context.hpp"

namespace xasm {

// Contents for a debug section. They are collected here first, since a length field comes before the bytes that it
// counts.
class DwarfBuffer {
public:
    explicit DwarfBuffer(bool big_endian) : big_endian_(big_endian) {}

    std::size_t size() const { return bytes_.size(); }

    void byte(std::uint64_t number) { bytes_.push_back(static_cast<std::uint8_t>(number)); }
    void bytes(std::span<const std::uint8_t> data) { bytes_.append(data); }
    void bytes(std::initializer_list<std::uint8_t> data) { bytes_.append(data); }
    void integer(std::uint64_t number, std::size_t size) { append_integer(bytes_, number, size, big_endian_); }
    void uleb(std::uint64_t number) { append_leb128(bytes_, static_cast<std::int64_t>(number), false); }
    void sleb(std::int64_t number) { append_leb128(bytes_, number, true); }
    void string(std::string_view text) {
        append_text(bytes_, text);
        byte(0);
    }
    void pad(std::size_t alignment) { bytes_.append(-size() & (alignment - 1), 0); }

    // A value that may be late, or its distance from where it is stored. `range` is for errors.
    void value(Value value, std::size_t size, std::string_view range = {});
    void distance_to(Value value, std::size_t size, std::string_view range = {});

    // A byte with the opcode, in whose low six bits the linker puts the distance between two labels.
    void opcode_with_distance(std::uint8_t opcode, Symbol start, Symbol end);

    // Defines the symbol here.
    void label(Symbol symbol, std::string_view range);

    // Bytes `from` up to `to` of another buffer. A label exactly at `to` belongs to this part, not the next.
    void append(const DwarfBuffer &other, std::size_t from, std::size_t to);

    // Leaves room for a length, which `end_length` sets to the number of bytes after it.
    std::size_t begin_length();
    void end_length(std::size_t at);

    // Appends it all to the section.
    void emit(const DwarfContext &context, Section &section) const;

private:
    enum class Kind : std::uint8_t { value, distance, six_bits, label };

    struct Hole {
        std::size_t offset;
        std::size_t size;
        Kind kind;
        Symbol start; // of the distance in six bits
        Value value;
        std::string_view range;
    };

    void add_hole(Kind kind, Value value, std::size_t size, std::string_view range);

    Bytes bytes_;
    std::vector<Hole> holes_;
    bool big_endian_;
};

// The distance between two labels of a section. It is late where the linker may shrink the code in between.
Value distance_between(Object &object, Symbol start, Symbol end);

// Finds or creates the section of that name.
Section &debug_section(Object &object, std::string_view name, std::uint64_t flags = 0);

// After layout: whether the source has put anything into such a section.
bool source_fills(Object &object, std::string_view name);

// Where the source's own contents of the section end and the generated ones start, plus so many bytes.
Value end_of(Object &object, Section &section, std::size_t plus = 0);

} // namespace xasm
