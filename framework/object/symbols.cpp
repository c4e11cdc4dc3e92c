#include "object/symbols.hpp"
#include "source/diagnostics.hpp"
#include "support/prefetch.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

constexpr std::size_t first_bucket_count = 64;
constexpr std::size_t most_records_in_cache = 1 << 15;

// The last eight characters or, of a shorter name, all of them, with the last one highest.
inline std::uint64_t name_end_of(std::string_view name) {
    const std::size_t size = name.size();
    if (size >= 8) {
        return load_word(&name[size - 8]);
    }
    if (size >= 4) {
        return std::uint64_t{load<std::uint32_t>(&name[size - 4])} << 32 |
               std::uint64_t{load<std::uint32_t>(name.data())} << (64 - 8 * size);
    }
    std::uint64_t name_end = 0;
    for (const char character : name) {
        name_end = name_end >> 8 | std::uint64_t{static_cast<unsigned char>(character)} << 56;
    }
    return name_end;
}

// Compilers number their labels, and use them nearly in order. The last three characters are added
// as if they were digits, so that such names fall into neighbouring buckets, which are in the cache.
inline std::uint32_t hash_name(std::string_view name, std::uint64_t name_end) {
    constexpr std::uint64_t multiplier = 0x9e3779b97f4a7c15;
    std::uint64_t hash = name_end << 24 | name.size();
    for (std::size_t at = 0; at + sizeof name_end < name.size(); at += sizeof name_end) {
        const std::size_t count = name.size() - sizeof name_end - at;
        hash = std::rotl(hash * multiplier, 29) ^ (load_word(&name[at]) & low_bits(8 * count));
    }
    const std::uint64_t counter = (name_end >> 40 & 0xff) * 100 + (name_end >> 48 & 0xff) * 10 + (name_end >> 56);
    return static_cast<std::uint32_t>((hash * multiplier >> 32) + counter);
}

std::uint32_t hash_of(const SymbolRecord &record) { return hash_name(record.name(), record.name_end); }

bool is_temporary_name(std::string_view name) { return name.size() >= 2 && name[0] == '.' && name[1] == 'L'; }

[[noreturn]] void refuse_name(std::string_view name) {
    throw FatalError(name.substr(0, 1),
                     format_text("this name is over the limit of {} bytes", with_commas(SymbolRecord::longest_name)));
}

inline void set_name(SymbolRecord &record, std::string_view name) {
    if (name.size() > SymbolRecord::longest_name) {
        refuse_name(name);
    }
    record.name_text = name.data();
    record.name_size = name.size() & SymbolRecord::longest_name;
    record.is_temporary = is_temporary_name(name);
}

} // namespace

std::uint32_t &SymbolSizes::number_of(Symbol symbol) {
    if (symbol >= numbers_.size()) {
        numbers_.append(symbol + 1 - numbers_.size(), 0);
    }
    return numbers_[symbol];
}

SymbolSize &SymbolSizes::operator[](Symbol symbol) {
    std::uint32_t &number = number_of(symbol);
    if (number == 0) {
        entries_.push_back({symbol, {}});
        number = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[number - 1].size;
}

void SymbolSizes::move(Symbol from, Symbol to) {
    if (find(from) != nullptr) {
        const std::uint32_t number = std::exchange(numbers_[from], 0);
        number_of(to) = number;
        entries_[number - 1].symbol = to;
    }
}

Symbols::Symbols() {
    make_anonymous(); // so that zero is no symbol
    rehash(first_bucket_count);
}

void Symbols::reserve_for_text(std::size_t bytes) {
    constexpr std::size_t bytes_per_symbol = 96;
    if (const std::size_t wanted = std::bit_floor(bytes / bytes_per_symbol); wanted > buckets_.size()) {
        rehash(wanted);
    }
}

[[gnu::always_inline]] inline Symbols::Lookup Symbols::look_up(std::string_view name) const {
    const std::uint64_t name_end = name_end_of(name);
    const std::uint32_t hash = hash_name(name, name_end);
    const bool is_temporary = is_temporary_name(name);
    const bool end_says_all = name.size() <= sizeof name_end + (is_temporary ? 2 : 0);
    const auto bears_name = [&](const SymbolRecord &record) {
        return record.name_end == name_end && record.name_size == name.size() &&
               (end_says_all ? record.is_temporary == is_temporary : record.name() == name);
    };
    const Bucket &own = buckets_[hash & (buckets_.size() - 1)];
    Symbol symbol = (own.hashes & Bucket::bit_for(hash)) != 0 ? own.first : 0;
    for (; symbol != 0; symbol = records_[symbol].next_in_bucket) {
        // Debug information names the labels of the code again, nearly in order, long after they have left the cache.
        if (records_.size() > most_records_in_cache) {
            prefetch<2>(&own, cache_line);
            prefetch<16>(&records_[symbol], cache_line);
        }
        if (bears_name(records_[symbol])) {
            break;
        }
    }
    return {symbol, hash, name_end};
}

Symbol Symbols::find(std::string_view name) const {
    const Symbol known = look_up(name).symbol;
    if (known != 0 || !naming_) {
        return known;
    }
    const auto found = naming_->by_key.find(key_for(full_name(name)));
    return found == naming_->by_key.end() ? 0 : found->second;
}

Symbol Symbols::intern(std::string_view name) {
    const auto [known, hash, name_end] = look_up(name);
    if (known != 0) {
        return known;
    }
    if (naming_) [[unlikely]] {
        return intern_by_naming(name);
    }
    if (const std::size_t count = records_.size() - first_named_; count > 2 * buckets_.size()) {
        rehash(2 * std::bit_floor(count));
    }
    const Symbol symbol = add(name);
    records_[symbol].name_end = name_end;
    link(symbol, hash);
    return symbol;
}

inline void Symbols::link(Symbol symbol, std::uint32_t hash) {
    Bucket &own = bucket(hash);
    records_[symbol].next_in_bucket = std::exchange(own.first, symbol);
    own.hashes |= Bucket::bit_for(hash);
}

inline Symbol Symbols::add(std::string_view name) {
    set_name(records_.add() = {}, name);
    return end() - 1;
}

void Symbols::rehash(std::size_t bucket_count) {
    const PodVector<Bucket> old = std::exchange(buckets_, {});
    buckets_.append(bucket_count, {});
    for (const Bucket &each : old) {
        for (Symbol symbol = each.first; symbol != 0;) {
            const SymbolRecord &record = records_[symbol];
            link(std::exchange(symbol, record.next_in_bucket), hash_of(record));
        }
    }
}

void Symbols::forget_names() {
    buckets_.clear();
    buckets_.append(first_bucket_count, {});
    numeric_labels_.clear();
    naming_.reset();
    first_named_ = end();
}

void Symbols::rename(Symbol symbol, std::string_view name) {
    set_name(records_[symbol], name);
    records_[symbol].name_end = name_end_of(name);
}

std::span<const Symbol> Symbols::aliases() {
    std::sort(aliases_.begin(), aliases_.end());
    aliases_.truncate(static_cast<std::size_t>(std::unique(aliases_.begin(), aliases_.end()) - aliases_.begin()));
    return aliases_;
}

Symbol Symbols::make_anonymous(std::string_view range) {
    const Symbol symbol = add(range);
    records_[symbol].is_anonymous = true;
    return symbol;
}

Symbol Symbols::make_label(Place where) {
    const Symbol symbol = make_anonymous();
    place(symbol, where);
    return symbol;
}

Symbol Symbols::start_of(Section &section) {
    if (section.start_label == 0) {
        section.start_label = make_label(section.start());
    }
    return section.start_label;
}

Symbol Symbols::replace(Symbol symbol) {
    const Symbol successor = end();
    records_.push_back(records_[symbol]);
    records_[successor].definition = Definition::none;
    records_[successor].referenced = false;
    records_[symbol].is_anonymous = true;
    records_[symbol].binding = STB_LOCAL;
    Symbol *mention = &bucket(hash_of(records_[symbol])).first;
    while (*mention != 0 && *mention != symbol) {
        mention = &records_[*mention].next_in_bucket;
    }
    if (*mention == symbol) {
        *mention = successor;
    } else if (naming_) {
        naming_->by_key[key_for(records_[symbol].name())] = successor;
    }
    sizes.move(symbol, successor);
    return successor;
}

Symbol Symbols::previous_numeric(std::uint64_t number, std::string_view range) {
    return watched(range, numeric_labels_[number].previous);
}

Symbol Symbols::next_numeric(std::uint64_t number, std::string_view range) {
    Symbol &next = numeric_labels_[number].next;
    if (next == 0) {
        next = make_anonymous(range);
    }
    return watched(range, next);
}

Symbol Symbols::advance_numeric(std::uint64_t number, std::string_view range) {
    NumericLabel &label = numeric_labels_[number];
    label.previous = label.next != 0 ? label.next : make_anonymous();
    label.next = 0;
    return watched(range, label.previous);
}

} // namespace xasm
