// The architectures, processors, floating-point units and extensions that can be asked for by name.
#pragma once

#include "features.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace arm {

// The values of Tag_CPU_arch.
enum class ArchitectureTag : std::uint8_t {
    before_v4,
    v4,
    v4t,
    v5t,
    v5te,
    v5tej,
    v6,
    v6kz,
    v6t2,
    v6k,
    v7,
    v6m,
    v6sm,
    v7em,
    v8a,
    v8r,
    v8m_base,
    v8m_main,
    v8_1m_main = 21,
    v9a
};

// The spellings of one entry, with blanks between them.
struct Names : std::string_view {
    // Two bits that stand for a spelling.
    static constexpr std::uint64_t signature_of(std::string_view name) {
        std::uint64_t hash = 0;
        for (const char character : name) {
            hash = (hash + static_cast<unsigned char>(character)) * 0x9e3779b97f4a7c15;
        }
        return std::uint64_t{1} << (hash >> 58) | std::uint64_t{1} << (hash >> 52 & 63);
    }

    constexpr Names(const char *text) : std::string_view(text) {
        for (std::size_t start = 0; start < size();) {
            const std::size_t end = std::min(find(' ', start), size());
            signatures |= signature_of(substr(start, end - start));
            start = end + 1;
        }
    }

    std::uint64_t signatures = 0; // a Bloom filter, so that a search reads the text of few entries
};

struct Architecture {
    Names names;
    ArchitectureTag tag;
    char profile;             // 'A', 'R', 'M', or '-' for none
    std::uint8_t thumb_level; // the value of Tag_THUMB_ISA_use
    Features features;
};

struct Processor {
    Names names;
    std::string_view architecture;
    Features extensions{};
    std::string_view recorded_name{}; // for Tag_CPU_name, where it is not the name in capitals
};

struct FloatingPointUnit {
    Names names;
    Features features;
};

// One meaning of an extension's name: `+fp` is a different unit on each architecture.
struct Extension {
    Names names;
    std::string_view profiles;
    Features foundation; // what the architecture must have
    Features adds;
    Features removes; // after "no"
};

std::span<const Architecture> architectures();
std::span<const Processor> processors();
std::span<const FloatingPointUnit> floating_point_units();
std::span<const Extension> extensions();

// The features that .fpu replaces.
Features floating_point_unit_features();

bool suits(const Extension &extension, const Architecture &architecture);

// The oldest architecture that runs code which needs these features.
const Architecture &oldest_architecture_with(Features used);

// The table's spelling for one of LLVM's, such as `armv8.2a` or `thumbv8m.main`. Any other name stays as it is.
std::string_view architecture_spelled(std::string_view name);

bool is_among(std::string_view name, std::string_view names);
void append_names(std::string_view names, std::vector<std::string_view> &list);

template <class Entry> const Entry *find_named(std::span<const Entry> entries, std::string_view name) {
    const std::uint64_t signature = Names::signature_of(name);
    for (const Entry &entry : entries) {
        if ((entry.names.signatures & signature) == signature && is_among(name, entry.names)) {
            return &entry;
        }
    }
    return nullptr;
}

template <class Entry> std::vector<std::string_view> names_in(std::span<const Entry> entries) {
    std::vector<std::string_view> list;
    for (const Entry &entry : entries) {
        append_names(entry.names, list);
    }
    return list;
}

} // namespace arm
