#pragma once

#include "object/sections.hpp"
#include "support/chunked_vector.hpp"

#include <forward_list>
#include <functional>
#include <memory>
#include <unordered_map>

namespace xasm {

enum class Definition : std::uint8_t {
    none,
    label,  // at fragment `where`, offset `number`
    value,  // term `where`, plus `number`; after layout, a constant or an alias of an undefined symbol
    common, // `number` is its alignment
};

struct SymbolRecord {
    static constexpr unsigned name_size_bits = 22;
    static constexpr std::size_t longest_name = low_bits(name_size_bits);

    std::string_view name() const { return {name_text, name_size}; }
    bool is_defined() const { return definition == Definition::label || definition == Definition::value; }
    bool is_constant() const { return definition == Definition::value && where == 0; }
    Place place() const { return {where, number}; }
    Value value() const { return {number, where, 0, 0}; }

    const char *name_text; // in its definition if it has one, so that the name is a source range too
    std::int64_t number;
    std::uint64_t name_end; // its last eight characters, which tell most names apart without reading their text
    std::uint32_t where;
    Symbol next_in_bucket;
    Definition definition;
    std::uint8_t binding; // STB_LOCAL until declared; an undefined symbol is written as global
    std::uint8_t type;
    std::uint8_t marks; // the plugin's
    std::uint32_t name_size : name_size_bits;
    std::uint8_t visibility : 2;
    bool is_anonymous : 1;   // never in the symbol table: `.`, `1:`, a value that `.set` has replaced
    bool listed : 1;         // in the symbol table even if undefined, or named `.L...`
    bool referenced : 1;     // some expression has held it by name
    bool folded : 1;         // some expression has taken its constant value
    bool redefinable : 1;    // defined by `.set`
    bool declared_local : 1; // by `.local`
    bool lazy : 1;           // defined by `.eqv`
    bool is_temporary : 1;   // named `.L...`
};

// A symbol's `.size`.
struct SymbolSize {
    Value value; // a constant after layout
    std::string_view range;
};

// The sizes of symbols. They are kept apart from SymbolRecord, since most symbols have none.
class SymbolSizes {
public:
    struct Entry {
        Symbol symbol;
        SymbolSize size;
    };

    // Both results are good until a size is added.
    const SymbolSize *find(Symbol symbol) const {
        return symbol < numbers_.size() && numbers_[symbol] != 0 ? &entries_[numbers_[symbol] - 1].size : nullptr;
    }
    SymbolSize &operator[](Symbol symbol);

    // `to` must not have a size yet.
    void move(Symbol from, Symbol to);

    std::span<Entry> entries() { return entries_; }

private:
    std::uint32_t &number_of(Symbol symbol);

    PodVector<std::uint32_t> numbers_; // of each symbol's entry, counting from 1
    PodVector<Entry> entries_;
};

class Symbols {
public:
    Symbols();

    // Reserves room for the symbols that this much source text is likely to have.
    void reserve_for_text(std::size_t bytes);

    // The name must outlive the table: it is source text, or comes from `keep`.
    Symbol intern(std::string_view name);
    Symbol find(std::string_view name) const;
    std::string_view keep(std::string name) { return kept_names_.emplace_front(std::move(name)); }

    // For a dialect. From now on names may differ in case, and one that starts with a local prefix belongs to the
    // label that last opened a scope: after `main`, `.loop` is `main.loop` and `@loop` is `main.@loop`.
    void use_naming(bool ignores_case, std::string_view local_prefixes);
    bool is_local_name(std::string_view name) const;
    void open_scope(std::string_view label);

    // For an editor. From now on it is called with each name or numeric label as it is read, and the symbol meant.
    using Watcher = std::function<void(std::string_view range, Symbol)>;
    void watch(Watcher watcher);

    // Starts the next unit of an image: no name or number finds any of the symbols so far.
    void forget_names();

    // An anonymous symbol, which no name finds. `range` is what messages show for it.
    Symbol make_anonymous(std::string_view range = {});
    Symbol make_label(Place place);
    Symbol start_of(Section &section);

    // Gives the name to a new, undefined symbol with the same attributes, so that earlier uses keep the old value.
    Symbol replace(Symbol symbol);

    // What `Nb` (zero where there is none yet) and `Nf` mean here; and `N:`, which returns the symbol to define.
    Symbol previous_numeric(std::uint64_t number, std::string_view range = {});
    Symbol next_numeric(std::uint64_t number, std::string_view range);
    Symbol advance_numeric(std::uint64_t number, std::string_view range = {});

    void place(Symbol symbol, Place place) {
        SymbolRecord &record = records_[symbol];
        record.definition = Definition::label;
        record.where = place.fragment;
        record.number = place.offset;
    }

    void define(Symbol symbol, Value value) {
        SymbolRecord &record = records_[symbol];
        record.definition = Definition::value;
        record.where = value.term;
        record.number = value.number;
        if (value.term != 0) {
            aliases_.push_back(symbol);
        }
    }

    // Every symbol that was ever defined in terms of another, in order.
    std::span<const Symbol> aliases();

    // For the output, once no name is looked up any more. The name must outlive the table.
    void rename(Symbol symbol, std::string_view name);

    // Symbols count from 1 up to `end()`.
    SymbolRecord &operator[](Symbol symbol) { return records_[symbol]; }
    const SymbolRecord &operator[](Symbol symbol) const { return records_[symbol]; }
    Symbol end() const { return static_cast<Symbol>(records_.size()); }

    xasm_symbol_info describe(Symbol symbol) const {
        const SymbolRecord &record = records_[symbol];
        return {sizeof(xasm_symbol_info), symbol,      abi_string(record.name()), record.is_defined(),
                record.binding,           record.type, record.visibility,         record.marks};
    }

    SymbolSizes sizes;

private:
    struct NumericLabel {
        Symbol previous = 0;
        Symbol next = 0;
    };

    // `hashes` is a small Bloom filter. Most lookups of a new name fail on it, without a cache miss on a record.
    struct Bucket {
        static std::uint32_t bit_for(std::uint32_t hash) { return 1U << (hash >> 27); }

        Symbol first;
        std::uint32_t hashes; // `bit_for` of each name in the chain
    };

    struct Lookup {
        Symbol symbol;
        std::uint32_t hash;
        std::uint64_t name_end;
    };

    // Under these rules no new symbol goes into a bucket. Every lookup then misses, and only a miss asks for the rules.
    struct Naming {
        bool ignores_case;
        std::string_view local_prefixes;
        std::string_view scope;
        std::unordered_map<std::string, Symbol> by_key;
        Watcher watcher;
    };

    // These three are in symbol_naming.cpp.
    std::string full_name(std::string_view name) const;
    std::string key_for(std::string_view full_name) const;
    Symbol intern_by_naming(std::string_view name);

    Symbol watched(std::string_view range, Symbol symbol) const {
        if (naming_ && naming_->watcher) [[unlikely]] {
            naming_->watcher(range, symbol);
        }
        return symbol;
    }

    Lookup look_up(std::string_view name) const;
    Symbol add(std::string_view name);
    Bucket &bucket(std::uint32_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }
    void link(Symbol symbol, std::uint32_t hash);
    void rehash(std::size_t bucket_count);

    ChunkedVector<SymbolRecord> records_;
    PodVector<Bucket> buckets_;
    Symbol first_named_ = 0; // those before it belong to earlier units
    PodVector<Symbol> aliases_;
    std::unordered_map<std::uint64_t, NumericLabel> numeric_labels_;
    std::forward_list<std::string> kept_names_;
    std::unique_ptr<Naming> naming_; // null for most targets
};

} // namespace xasm
