#include "library/externals.hpp"

#include "support/text.hpp"

#include <unordered_map>

namespace xasm {
namespace {

// A `kind` has a label's ELF type in its lowest byte, plus one so that it is never zero. Then come its marks, and the
// characters of its mapping symbol.
constexpr unsigned marks_shift = 8;
constexpr unsigned mapping_shift = 16;
constexpr std::size_t longest_mapping = (64 - mapping_shift) / 8;
constexpr std::uint8_t last_symbol_type = 15;

ExternalSymbol read_external(std::string_view name, const xasm_external &external) {
    ExternalSymbol symbol{std::string(name), external.value, std::nullopt};
    if (external.kind == 0) {
        return symbol;
    }
    OutsideLabel &label = symbol.label.emplace(OutsideLabel{external.address,
                                                            static_cast<std::uint8_t>(external.kind - 1),
                                                            static_cast<std::uint8_t>(external.kind >> marks_shift),
                                                            {}});
    for (std::uint64_t characters = external.kind >> mapping_shift; characters != 0; characters >>= 8) {
        label.mapping += static_cast<char>(characters);
    }
    if (label.type > last_symbol_type) {
        throw Error({}, format_text("the 'kind' of the symbol '{}' comes from no result", name),
                    "leave it zero for a number");
    }
    return symbol;
}

} // namespace

xasm_external make_external(const char *name, std::uint64_t value, const std::optional<OutsideLabel> &label) {
    xasm_external external{name, static_cast<std::int64_t>(value), value, 0};
    if (label) {
        external.address = label->address;
        external.kind = (label->type + 1U) | std::uint64_t{label->marks} << marks_shift;
        for (std::size_t index = 0; index < std::min(label->mapping.size(), longest_mapping); ++index) {
            external.kind |= std::uint64_t{static_cast<std::uint8_t>(label->mapping[index])}
                             << (mapping_shift + 8 * index);
        }
    }
    return external;
}

std::vector<ExternalSymbol> ExternalSearch::find(std::span<const std::string_view> names) {
    std::vector<const std::string *> wanted;
    for (const std::string_view name : names) {
        if (const auto [kept, is_new] = asked_.emplace(name); is_new) {
            wanted.push_back(&*kept);
        }
    }
    std::unordered_map<std::string_view, const xasm_external *> listed;
    if (job_.external_count != 0 && !wanted.empty()) {
        for (const std::string *name : wanted) {
            listed.emplace(*name, nullptr);
        }
        for (const xasm_external &external : std::span(job_.externals, job_.external_count)) {
            if (const auto entry = listed.find(external.name); entry != listed.end()) {
                entry->second = &external;
            }
        }
    }
    std::vector<ExternalSymbol> found;
    for (const std::string *name : wanted) {
        if (const auto entry = listed.find(*name); entry != listed.end() && entry->second != nullptr) {
            found.push_back(read_external(*name, *entry->second));
        } else if (job_.find_symbol != nullptr) {
            xasm_external external{name->c_str(), 0, 0, 0};
            const int answer = job_.find_symbol(job_.context, &external);
            if (answer < 0) {
                throw Error({}, format_text("the search for the symbol '{}' has failed", *name));
            }
            if (answer > 0) {
                found.push_back(read_external(*name, external));
            }
        }
    }
    return found;
}

} // namespace xasm
