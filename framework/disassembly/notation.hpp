// How the target's source spells what is no instruction: numbers, names, data and relocated values.
#pragma once

#include "disassembly/walker.hpp"

namespace xasm {

// A symbol as it is to be written, and the number to add to it.
struct NamedValue {
    std::string name;
    std::int64_t addend = 0;
};

using DirectiveNames = std::vector<std::pair<std::string_view, std::string_view>>;

class Notation {
public:
    explicit Notation(const Program &program);

    // What starts a remark.
    std::string_view comment() const { return comment_; }

    // What the names of labels start with that the file has no symbol for.
    std::string_view label_prefix() const;
    // Whether a type may be written as `%function`.
    bool has_type_sign() const;
    // Whether text in double quotes, and a directive, mean what they do in GNU as.
    bool has_strings() const;
    bool has_directive(std::string_view name) const;
    // The target's own name for it, if it has one.
    std::string_view directive(std::string_view name) const;

    void append_number(std::string &out, std::uint64_t number) const;
    // In decimal, if it is small.
    std::string count(std::uint64_t number) const;
    // As in `+4`; nothing for zero.
    void append_addend(std::string &out, std::int64_t addend) const;

    // A name as source has it: in quotes, unless it can only be read as that symbol.
    std::string symbol(std::string_view name) const { return is_plain(name) ? std::string(name) : quoted(name); }
    bool is_plain(std::string_view name) const;
    static std::string quoted(std::string_view text);
    static bool is_plain_character(char character);

    // In bytes, of the data that the target is most at home with.
    std::size_t word_size(const ProgramSection &section) const {
        return section.unit.bits() == 8 ? word_size_ : section.unit.bytes();
    }
    // The size in bytes of the value that data is best shown as, at that offset and with so many bytes left.
    std::size_t value_size(const ProgramSection &section, std::uint64_t offset, std::uint64_t left) const;
    // A directive and the values that the bytes hold, which are all of that size. `is_code` asks for a directive that
    // does not mark them as data, if the target has one.
    void append_values(std::string &out, const ProgramSection &section, ByteSpan bytes, std::size_t size,
                       bool is_code = false) const;

    // For an item of that kind: the plugin's directive for a word of code, or else data.
    void append_unknown_code(std::string &out, const ProgramSection &section, const Item &item) const;

    // The addend of the item's own relocation, as a source would write it.
    std::int64_t addend_of(const ProgramSection &section, const Item &item) const;
    void append_relocated_data(std::string &out, const Item &item, const NamedValue &value) const;
    // What follows that, where the item has a `subtracted` relocation.
    void append_subtracted(std::string &out, const NamedValue &value) const {
        append_addend((out += '-') += value.name, wrapping_subtract(0, value.addend));
    }
    // For the `symbol` or the `addend` part of an instruction's text.
    void append_part(std::string &out, const ProgramSection &section, const Item &item, const TextPart &part,
                     const NamedValue &value) const;

    // The size of the numbers that so many bytes of code are shown as.
    static std::size_t code_unit(const ProgramSection &section, const Mode &mode, std::size_t size);
    // An instruction's bytes as one number, as a row gives it. They are 8 at most.
    std::uint64_t code_word(ByteSpan bytes, const Mode &mode) const;

private:
    bool is_local_prefix(char character) const;

    const Program &program_;
    const Syntax &syntax_;
    DirectiveNames own_directives_;
    std::string comment_;
    std::size_t word_size_ = 1;
    std::array<std::string_view, 9> data_directives_;
    std::array<std::string_view, 9> code_directives_;
};

} // namespace xasm
