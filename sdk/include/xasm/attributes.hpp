// Collects an object's build attributes, for Host::emit_attributes. stored_attributes.hpp reads them back.
#pragma once

#include <xasm/host.hpp>

#include <algorithm>
#include <limits>
#include <map>

namespace xasm {

// What the source states prevails over what the plugin derives, whichever comes first.
class AttributeTable {
public:
    struct Entry {
        std::uint64_t number = 0;
        std::string text{};
        std::string_view text_range{}; // where the source states it
    };

    // Gives XASM_ATTRIBUTE_NUMBER, XASM_ATTRIBUTE_TEXT or both.
    using PartsOf = std::uint32_t (*)(std::uint32_t tag);

    explicit AttributeTable(PartsOf parts_of) : parts_of_(parts_of) {}

    // Reads a tag: its number, or its name in a keyword table of the rows. Those below 4 are the scopes'.
    static std::uint32_t parse_tag(const Host &host, Cursor &cursor, std::string_view table) {
        std::int64_t tag = 0;
        if (!cursor.is_name() || !host.parse_class(cursor, host.operand_class(table), tag)) {
            tag = host.expect_number(cursor, 4, std::numeric_limits<std::int32_t>::max());
        }
        return static_cast<std::uint32_t>(tag);
    }

    // Reads what follows the tag in a directive: a comma before each of its parts.
    const Entry &parse_value(const Host &host, Cursor &cursor, std::uint32_t tag) {
        Entry entry;
        if ((parts_of_(tag) & XASM_ATTRIBUTE_NUMBER) != 0) {
            cursor.expect(',');
            entry.number =
                static_cast<std::uint64_t>(host.expect_number(cursor, 0, std::numeric_limits<std::uint32_t>::max()));
        }
        if ((parts_of_(tag) & XASM_ATTRIBUTE_TEXT) != 0) {
            cursor.expect(',');
            const Cursor start = cursor;
            entry.text = host.expect_string(cursor);
            entry.text_range = cursor.since(start);
            if (entry.text.find('\0') != std::string::npos) {
                throw Error(entry.text_range, "an attribute's text cannot hold a zero byte");
            }
        }
        return stated_[tag] = std::move(entry);
    }

    // `Tag` is a number or an enumeration.
    template <class Tag> Entry &derived(Tag tag) {
        constexpr std::size_t usual_count = 16;
        const auto number = static_cast<std::uint32_t>(tag);
        if (const auto found = std::ranges::find(derived_, number, &Derived::tag); found != derived_.end()) {
            return found->entry;
        }
        if (derived_.empty()) {
            derived_.reserve(usual_count);
        }
        // The vector never grows, so that the entries stay where they are.
        const bool has_room = derived_.size() < derived_.capacity() && more_derived_.empty();
        return has_room ? derived_.emplace_back(Derived{number, {}}).entry : more_derived_[number];
    }
    void forget_derived() {
        derived_.clear();
        more_derived_.clear();
    }

    // In the order of their tags, and valid until the table changes. Those that are zero and empty mean the same
    // as none, so they are left out, but for a tag that means something by being there.
    std::vector<Attribute> list(std::optional<std::uint32_t> kept_tag = std::nullopt) const {
        std::vector<Attribute> attributes;
        attributes.reserve(stated_.size() + derived_.size());
        const auto add = [&](std::uint32_t tag, const Entry &entry) {
            if (entry.number != 0 || !entry.text.empty() || tag == kept_tag) {
                attributes.push_back({tag, parts_of_(tag), entry.number, abi_string(entry.text)});
            }
        };
        for (const auto &[tag, entry] : stated_) {
            add(tag, entry);
        }
        const auto add_unless_stated = [&](const auto &entries) {
            for (const auto &[tag, entry] : entries) {
                if (!stated_.contains(tag)) {
                    add(tag, entry);
                }
            }
        };
        add_unless_stated(derived_);
        add_unless_stated(more_derived_);
        std::ranges::sort(attributes, {}, &Attribute::tag);
        return attributes;
    }

private:
    struct Derived {
        std::uint32_t tag;
        Entry entry;
    };

    PartsOf parts_of_;
    std::map<std::uint32_t, Entry> stated_;
    std::vector<Derived> derived_; // few, and made in every run, so a map would cost more
    std::map<std::uint32_t, Entry> more_derived_;
};

} // namespace xasm
