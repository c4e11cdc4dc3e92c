#pragma once

#include "support/short_text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace xasm {

// A map from names, in any case, for mnemonics, directives, registers and keywords. It is hashed by
// a name's key (see key_of), which a token already has, so a lookup of a short name reads no text.
// The names must outlive the map.
template <class Item> class WordMap {
public:
    // `expected` saves growing.
    explicit WordMap(std::size_t expected = 4) {
        while ((std::size_t{1} << (64 - shift_)) < 2 * expected) {
            --shift_;
        }
        slots_.resize(std::size_t{1} << (64 - shift_));
        entries_.reserve(expected);
    }

    struct Entry {
        std::string_view name;
        Item item;
    };

    // What these return is good until the next insertion.
    Item *find(const Token &token) { return item_at(slot_of(token.key, text_of(token))); }
    Item *find(std::string_view name) { return item_at(slot_of(key_of(name), name)); }
    [[gnu::always_inline]] const Item *find(std::uint64_t key, std::string_view name) const {
        auto &self = const_cast<WordMap &>(*this);
        return self.item_at(self.slot_of(key, name));
    }
    const Item *find(const Token &token) const { return find(token.key, text_of(token)); }
    const Item *find(std::string_view name) const { return find(key_of(name), name); }

    Entry *find_entry(const Token &token) {
        const Slot &slot = slot_of(token.key, text_of(token));
        return slot.entry == 0 ? nullptr : &entries_[slot.entry - 1];
    }

    Item &operator[](std::string_view name) {
        if (2 * entries_.size() >= slots_.size()) {
            grow();
        }
        const std::uint64_t key = key_of(name);
        Slot &slot = slot_of(key, name);
        if (slot.entry == 0) {
            entries_.push_back({name, Item{}});
            slot = {key, static_cast<std::uint32_t>(name.size()), static_cast<std::uint32_t>(entries_.size())};
        }
        return entries_[slot.entry - 1].item;
    }

    // In the order of insertion.
    const std::vector<Entry> &entries() const { return entries_; }

private:
    // Without initialisers, so that a vector of them is cleared in one step.
    struct Slot {
        std::uint64_t key;
        std::uint32_t size;
        std::uint32_t entry; // counts from 1
    };

    Item *item_at(const Slot &slot) { return slot.entry == 0 ? nullptr : &entries_[slot.entry - 1].item; }

    static constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

    [[gnu::always_inline]] Slot &slot_of(std::uint64_t key, std::string_view name) {
        if (name.size() > sizeof key) {
            return slot_of_long(key, name);
        }
        for (auto index = static_cast<std::size_t>(key * golden_ratio >> shift_);;
             index = (index + 1) & (slots_.size() - 1)) {
            if (Slot &slot = slots_[index]; (slot.key == key && slot.size == name.size()) || slot.entry == 0) {
                return slot;
            }
        }
    }

    Slot &slot_of_long(std::uint64_t key, std::string_view name) {
        const auto last = [name](std::size_t back) {
            return static_cast<unsigned char>(name[name.size() - back]) | 0x20U;
        };
        const std::uint64_t hash = key + (name.size() << 24 | last(3) << 16 | last(2) << 8 | last(1));
        for (auto index = static_cast<std::size_t>(hash * golden_ratio >> shift_);;
             index = (index + 1) & (slots_.size() - 1)) {
            Slot &slot = slots_[index];
            if (slot.entry == 0 ||
                (slot.key == key && slot.size == name.size() &&
                 equal_ignoring_case(name.substr(sizeof key), entries_[slot.entry - 1].name.substr(sizeof key)))) {
                return slot;
            }
        }
    }

    void grow() {
        --shift_;
        for (const Slot &slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.entry != 0) {
                slot_of(slot.key, entries_[slot.entry - 1].name) = slot;
            }
        }
    }

    std::vector<Slot> slots_;
    std::vector<Entry> entries_;
    unsigned shift_ = 62;
};

} // namespace xasm
