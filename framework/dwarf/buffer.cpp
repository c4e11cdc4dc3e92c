#include "dwarf/buffer.hpp"

#include <xasm/elf.hpp>

namespace xasm {

void DwarfBuffer::add_hole(Kind kind, Value value, std::size_t size, std::string_view range) {
    holes_.push_back({bytes_.size(), size, kind, 0, value, range});
    bytes_.append(size, 0);
}

void DwarfBuffer::value(Value value, std::size_t size, std::string_view range) {
    add_hole(Kind::value, value, size, range);
}

void DwarfBuffer::distance_to(Value value, std::size_t size, std::string_view range) {
    add_hole(Kind::distance, value, size, range);
}

void DwarfBuffer::opcode_with_distance(std::uint8_t opcode, Symbol start, Symbol end) {
    holes_.push_back({bytes_.size(), 0, Kind::six_bits, start, address_of(end), {}});
    byte(opcode);
}

void DwarfBuffer::label(Symbol symbol, std::string_view range) { add_hole(Kind::label, address_of(symbol), 0, range); }

void DwarfBuffer::append(const DwarfBuffer &other, std::size_t from, std::size_t to) {
    const auto end_of_hole = [](const Hole &hole) { return hole.offset + hole.size; };
    auto hole = std::partition_point(other.holes_.begin(), other.holes_.end(),
                                     [&](const Hole &each) { return from != 0 && end_of_hole(each) <= from; });
    for (; hole != other.holes_.end() && end_of_hole(*hole) <= to; ++hole) {
        holes_.emplace_back(*hole).offset += size() - from;
    }
    bytes_.append({other.bytes_.data() + from, to - from});
}

std::size_t DwarfBuffer::begin_length() {
    integer(0, dwarf_offset_size);
    return size() - dwarf_offset_size;
}

void DwarfBuffer::end_length(std::size_t at) {
    store_integer(&bytes_[at], size() - at - dwarf_offset_size, dwarf_offset_size, big_endian_);
}

void DwarfBuffer::emit(const DwarfContext &context, Section &section) const {
    Emitter &emitter = context.emitter;
    Object &object = context.object;
    emitter.switch_to(section.subsections.rbegin()->second);
    const std::string_view text(reinterpret_cast<const char *>(bytes_.data()), bytes_.size());
    std::size_t done = 0;
    for (const Hole &hole : holes_) {
        emitter.bytes(text.substr(done, hole.offset - done));
        done = hole.offset + hole.size;
        if (hole.kind == Kind::value) {
            emitter.value(hole.value, hole.size, hole.range);
        } else if (hole.kind == Kind::distance) {
            const Value here = address_of(object.symbols.make_label(emitter.here()));
            Value distance = object.expressions.combine(Operator::subtract, hole.value, here);
            distance.modifier = hole.value.modifier;
            emitter.value(distance, hole.size, hole.range);
        } else if (hole.kind == Kind::six_bits) {
            const Shrinking::Difference &difference = context.state.target.modes.shrinking.in_six_bits;
            const Value here = address_of(object.symbols.make_label(emitter.here()));
            object.deferred.relocations.push_back({here, hole.value, difference.of_end->number, {}});
            object.deferred.relocations.push_back({here, address_of(hole.start), difference.of_start->number, {}});
        } else if (const Symbol symbol = context.definitions.claim(hole.value.term, hole.range); symbol != 0) {
            object.symbols.place(symbol, emitter.here());
        }
    }
    emitter.bytes(text.substr(done));
}

Value distance_between(Object &object, Symbol start, Symbol end) {
    return object.expressions.combine(Operator::subtract, address_of(end), address_of(start));
}

Section &debug_section(Object &object, std::string_view name, std::uint64_t flags) {
    return object.sections.find_or_add({.name = std::string(name)}, SHT_PROGBITS, flags);
}

bool source_fills(Object &object, std::string_view name) {
    const Section *section = object.sections.find({.name = std::string(name)});
    return section != nullptr && section->size != 0;
}

// An offset from the section's start counts bytes, where a label would count addresses.
Value end_of(Object &object, Section &section, std::size_t plus) {
    return {static_cast<std::int64_t>(section.size + plus), object.symbols.start_of(section), 0, 0};
}

} // namespace xasm
