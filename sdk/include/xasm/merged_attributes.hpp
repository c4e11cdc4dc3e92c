// Works out a program's build attributes from those of its objects, for the linking extension.
//
// The plugin names a rule for each tag that it knows, and the program gets no others:
//
//     MergedAttributes merged(link, "vendor", parts_of);
//     merged.take_greatest(Tag::fpu_version);
//     merged.take_agreed(Tag::wchar_size, XASM_WARNING, [](unsigned size) { return "has a wchar_t of " + ...; });
//     merged.write();
//
// An object without attributes takes no part. In the others, an attribute that is left out is zero.
#pragma once

#include <xasm/linking.hpp>
#include <xasm/stored_attributes.hpp>

#include <algorithm>

namespace xasm {

class MergedAttributes {
public:
    struct Input : StoredAttributes {
        std::string_view name;
        bool has_code;
    };

    // Throws Error where an object's attributes are damaged.
    MergedAttributes(const LinkJob &link, std::string_view vendor, AttributeTable::PartsOf parts_of)
        : link_(link), vendor_(vendor), table_(parts_of) {
        for (const LinkedObject &each : link.inputs()) {
            Input input{
                {view(each.attributes), link.is_big_endian(), vendor, parts_of}, view(each.name), each.has_code != 0};
            if (input.is_damaged()) {
                throw Error({}, "the build attributes of '" + std::string(input.name) + "' are damaged");
            }
            if (!input.entries().empty()) {
                inputs_.push_back(std::move(input));
            }
        }
    }

    const std::vector<Input> &inputs() const { return inputs_; }

    // The program's, for a rule of the plugin's own. `Tag` is a number or an enumeration.
    template <class Tag> AttributeTable::Entry &operator[](Tag tag) { return table_.derived(tag); }

    // For what an object needs.
    template <class Tag> void take_greatest(Tag tag) {
        combine(tag, [](std::uint32_t one, std::uint32_t other) { return std::max(one, other); });
    }
    // For what an object promises.
    template <class Tag> void take_least(Tag tag) {
        combine(tag, [](std::uint32_t one, std::uint32_t other) { return std::min(one, other); });
    }
    // For a set of bits.
    template <class Tag> void take_union(Tag tag) {
        combine(tag, [](std::uint32_t one, std::uint32_t other) { return one | other; });
    }

    // `both` takes two numbers, and gives the one that stands for both.
    template <class Tag, class Both> void combine(Tag tag, Both both) {
        std::optional<std::uint32_t> number;
        for (const Input &input : inputs_) {
            number = number ? both(*number, input.number(tag)) : input.number(tag);
        }
        (*this)[tag].number = number.value_or(0);
    }

    // For what merely informs: the program has it if all objects that state it are of one mind.
    template <class Tag> void take_common(Tag tag) {
        const StoredAttributes::Entry *first = nullptr;
        for (const Input &input : inputs_) {
            const auto found = input.entries().find(static_cast<std::uint32_t>(tag));
            if (found == input.entries().end()) {
                continue;
            }
            first = first != nullptr ? first : &found->second;
            if (first->number != found->second.number || first->text != found->second.text) {
                return;
            }
        }
        if (first != nullptr) {
            (*this)[tag] = {first->number, first->text};
        }
    }

    // For a choice that all objects must share, but for those that `cares` is false of. `describe` says of a number
    // what its object does: "passes floats in VFP registers". The first conflict is reported.
    template <class Tag, class Describe, class Cares>
    void take_agreed(Tag tag, std::uint32_t severity, Describe describe, Cares cares, std::string_view note = {}) {
        const Input *first = nullptr;
        for (const Input &input : inputs_) {
            if (!cares(input)) {
                continue;
            }
            first = first != nullptr ? first : &input;
            (*this)[tag].number = first->number(tag);
            if (input.number(tag) != first->number(tag)) {
                link_.conflict(
                    contrast(input.name, describe(input.number(tag)), first->name, describe(first->number(tag))), note,
                    severity);
                return;
            }
        }
    }
    // Where zero means that an object has made no choice.
    template <class Tag, class Describe> void take_agreed(Tag tag, std::uint32_t severity, Describe describe) {
        take_agreed(tag, severity, describe, [tag](const Input &input) { return input.number(tag) != 0; });
    }

    // "'a.o' does this, but 'b.o' does that"
    static std::string contrast(std::string_view one, std::string_view does, std::string_view other,
                                std::string_view other_does) {
        return std::string("'").append(one).append("' ").append(does) +
               std::string(", but '").append(other).append("' ").append(other_does);
    }

    void write() const {
        if (const std::vector<Attribute> attributes = table_.list(); !attributes.empty()) {
            link_.set_attributes(vendor_, attributes);
        }
    }

private:
    const LinkJob &link_;
    std::string_view vendor_;
    std::vector<Input> inputs_;
    AttributeTable table_;
};

} // namespace xasm
