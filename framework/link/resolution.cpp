#include "link/resolution.hpp"

#include "link/source_places.hpp"

namespace xasm {
namespace {

// The strictest of a symbol's visibilities counts. Apart from the default, a lower number is stricter.
std::uint8_t with_strictest_visibility(std::uint8_t other, std::uint8_t further) {
    const unsigned first = other & visibility_mask;
    const unsigned second = further & visibility_mask;
    const unsigned strictest = first == STV_DEFAULT || second == STV_DEFAULT ? first | second : std::min(first, second);
    return static_cast<std::uint8_t>((other ^ first) | strictest);
}

bool is_weak_definition(const LinkSymbol &symbol) {
    return symbol.kind == LinkSymbol::Kind::defined && symbol.binding == STB_WEAK;
}

void take_definition(LinkSymbol &symbol, const LinkSymbol &own) {
    symbol.section = own.section;
    symbol.file = own.file;
    symbol.value = own.value;
    symbol.size = own.size;
    symbol.kind = own.kind;
    symbol.binding = own.binding;
    symbol.type = own.type;
    symbol.other = with_strictest_visibility(own.other, symbol.other);
}

} // namespace

NameResolution::NameResolution(Link &link) : link_(link) {
    for (const std::string &name : link.options.wrapped) {
        wrapped_[name] = link.arena.keep_text("__wrap_" + name);
        wrapped_[link.arena.keep_text("__real_" + name)] = name;
    }
}

void NameResolution::note_reference(LinkSymbol &symbol, std::size_t hash, bool is_weak, ObjectFile *file) {
    symbol.is_referenced = true;
    if (symbol.is_defined() || symbol.binding != STB_WEAK) {
        return;
    }
    symbol.file = file;
    if (!is_weak) {
        symbol.binding = STB_GLOBAL;
        needs_.push_back({&symbol, hash});
    }
}

LinkSymbol &NameResolution::require(std::string_view name) {
    const std::size_t hash = hash_name(name);
    LinkSymbol &symbol = link_.globals.intern(name, hash);
    note_reference(symbol, hash, false, nullptr);
    return symbol;
}

std::string_view NameResolution::wrapped(std::string_view name) const {
    const auto found = wrapped_.empty() ? wrapped_.end() : wrapped_.find(name);
    return found != wrapped_.end() ? found->second : name;
}

LinkSymbol &NameResolution::refer(const LinkSymbol &own) {
    const std::string_view name = wrapped(own.name);
    const std::size_t hash = hash_name(name);
    LinkSymbol &symbol = link_.globals.intern(name, hash);
    symbol.other = with_strictest_visibility(symbol.other, own.other);
    note_reference(symbol, hash, own.binding == STB_WEAK, own.file);
    return symbol;
}

LinkSymbol &NameResolution::define(const LinkSymbol &own) {
    const std::size_t hash = hash_name(own.name);
    LinkSymbol &symbol = link_.globals.intern(own.name, hash);
    symbol.other = with_strictest_visibility(symbol.other, own.other);
    if (own.section != nullptr && own.section->is_duplicate) {
        // The copy of the group that is kept should define it. If not, a use of it must not pass as a weak one.
        note_reference(symbol, hash, false, own.file);
    } else if (own.kind == LinkSymbol::Kind::common) {
        define_common(symbol, hash, own);
    } else if (!symbol.is_defined() || (is_weak_definition(symbol) && own.binding != STB_WEAK)) {
        take_definition(symbol, own);
    } else if (own.binding == STB_WEAK) {
        return symbol;
    } else if (symbol.kind == LinkSymbol::Kind::common) {
        warn_of_common(symbol, own);
        take_definition(symbol, own);
    } else if (const bool is_same = own.section == symbol.section && own.value == symbol.value;
               !is_same && !link_.options.allows_multiple_definitions &&
               (own.binding != STB_GNU_UNIQUE || symbol.binding != STB_GNU_UNIQUE)) {
        duplicates_.emplace_back(&symbol, own);
    }
    return symbol;
}

void NameResolution::define_common(LinkSymbol &symbol, std::size_t hash, const LinkSymbol &own) {
    has_commons_ = true;
    if (!symbol.is_defined() || is_weak_definition(symbol)) {
        take_definition(symbol, own);
        needs_.push_back({&symbol, hash});
        return;
    }
    warn_of_common(symbol, own);
    if (symbol.kind == LinkSymbol::Kind::common) {
        const std::uint64_t alignment = std::max(symbol.value, own.value);
        if (own.size > symbol.size) {
            take_definition(symbol, own);
        }
        symbol.value = alignment;
    }
}

void NameResolution::warn_of_common(const LinkSymbol &symbol, const LinkSymbol &own) const {
    const auto describe = [](const LinkSymbol &each) {
        return format_text("{} of {} bytes in {}",
                           each.kind == LinkSymbol::Kind::common ? "a common symbol" : "a definition", each.size,
                           each.file->title());
    };
    // Code that was compiled for the larger common would write past the end of a smaller definition.
    const bool is_own_common = own.kind == LinkSymbol::Kind::common;
    const LinkSymbol &common = is_own_common ? own : symbol;
    const LinkSymbol &other = is_own_common ? symbol : own;
    const bool is_too_small = other.kind != LinkSymbol::Kind::common && other.size != 0 && other.size < common.size;
    if (link_.options.warns_of_commons || is_too_small) {
        link_.diagnostics.report({Severity::warning,
                                  {},
                                  format_text("'{}' is {}, and {}", symbol.title(), describe(symbol), describe(own)),
                                  {}});
    }
}

LinkSection &NameResolution::claim_group(std::string_view signature, LinkSection &member) {
    return *groups_.try_emplace(signature, &member).first->second;
}

void NameResolution::report_duplicates() const {
    for (const auto &[first, second] : duplicates_) {
        if (link_.diagnostics.gave_up()) {
            return;
        }
        const SourcePlace here = link_.places->of_definition(second);
        const SourcePlace there = link_.places->of_definition(*first);
        link_.diagnostics.report(
            {Severity::error,
             here.location,
             format_text("'{}' is defined twice", link_.title_of(second)),
             {{"this definition is " + here.description, {}}, {"the first is " + there.description, there.location}}});
    }
}

// As in GNU ld, a common symbol goes into the section COMMON of the file that asks for the most room.
void NameResolution::allocate_commons() {
    if (!has_commons_) {
        return;
    }
    std::vector<LinkSymbol *> commons;
    for (ObjectFile &file : link_.files) {
        commons.clear();
        std::ranges::copy_if(file.symbols, std::back_inserter(commons), [&](const LinkSymbol *symbol) {
            return symbol->kind == LinkSymbol::Kind::common && symbol->file == &file;
        });
        if (const LinkOptions::CommonOrder order = link_.options.common_order;
            order != LinkOptions::CommonOrder::as_seen) {
            std::ranges::stable_sort(commons, {}, [order](const LinkSymbol *symbol) {
                return order == LinkOptions::CommonOrder::ascending ? symbol->value : ~symbol->value;
            });
        }
        allocate_commons(file, commons, false);
        allocate_commons(file, commons, true);
    }
}

void NameResolution::allocate_commons(ObjectFile &file, std::span<LinkSymbol *const> commons, bool are_thread_local) {
    LinkSection *section = nullptr;
    for (LinkSymbol *symbol : commons) {
        if (symbol->kind != LinkSymbol::Kind::common || (symbol->type == STT_TLS) != are_thread_local) {
            continue;
        }
        if (section == nullptr) {
            section = &file.sections.emplace_back(); // there is room, so the others do not move
            section->name = are_thread_local ? ".tcommon" : "COMMON";
            section->file = &file;
            section->type = SHT_NOBITS;
            section->flags = SHF_ALLOC | SHF_WRITE | (are_thread_local ? SHF_TLS : 0);
            section->unit = link_.unit_of(*section);
        }
        // A symbol's size and alignment count addresses.
        constexpr std::uint64_t most = std::uint64_t{1} << 56;
        const std::uint64_t start = (section->extent() + symbol->value - 1) & ~(symbol->value - 1);
        if (std::max({symbol->value, symbol->size, start}) >= most) {
            throw Error({}, format_text("the common symbol '{}' of {} is too large", symbol->title(), file.title()));
        }
        section->size = section->unit.to_bytes(start + symbol->size);
        section->alignment = std::max(section->alignment, section->unit.to_bytes(symbol->value));
        symbol->kind = LinkSymbol::Kind::defined;
        symbol->section = section;
        symbol->value = start;
        symbol->type = are_thread_local ? STT_TLS : STT_OBJECT;
    }
}

} // namespace xasm
