#include "image/global_symbols.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

// A definition replaces those that are less strong.
enum class Strength : std::uint8_t { undefined, weak, common, strong };

bool takes_part(const SymbolRecord &symbol) {
    return !symbol.is_anonymous && (symbol.binding != STB_LOCAL || !symbol.is_defined());
}

class GlobalSymbols {
public:
    GlobalSymbols(Object &object, Diagnostics &diagnostics)
        : object_(object), symbols_(object.symbols), diagnostics_(diagnostics) {}

    UndefinedNames run() {
        std::vector<Symbol> globals;
        for (Symbol symbol = 1; symbol < symbols_.end(); ++symbol) {
            if (takes_part(symbols_[symbol])) {
                globals.push_back(symbol);
                offer(symbol);
            }
        }
        keep_own_distances();
        UndefinedNames undefined;
        for (const Symbol symbol : globals) {
            const Symbol winner = winner_for(symbol);
            if (winner == 0) {
                undefined[symbols_[symbol].name()].push_back(symbol);
            } else if (winner != symbol) {
                redirect(symbol, winner);
            } else if (symbols_[symbol].definition == Definition::common) {
                allocate_common(symbol);
            } else if (symbols_[symbol].is_constant()) {
                symbols_[symbol].binding = STB_GLOBAL; // if it was weak, it is a plain number from now on
            }
        }
        return undefined;
    }

private:
    Strength strength_of(const SymbolRecord &symbol) const {
        if (symbol.definition == Definition::common) {
            return Strength::common;
        }
        if (!symbol.is_defined() ||
            (symbol.definition == Definition::label && object_.sections.section_of(symbol.place()).is_discarded)) {
            return Strength::undefined;
        }
        return symbol.binding == STB_GLOBAL ? Strength::strong : Strength::weak;
    }

    Symbol winner_for(Symbol symbol) const {
        const auto found = winners_.find(symbols_[symbol].name());
        return found != winners_.end() ? found->second : 0;
    }

    void offer(Symbol symbol) {
        const SymbolRecord &offered = symbols_[symbol];
        const Strength strength = strength_of(offered);
        if (strength == Strength::undefined) {
            return;
        }
        Symbol &winner = winners_[offered.name()];
        SymbolRecord &held = symbols_[winner];
        if (winner == 0 || strength > strength_of(held)) {
            winner = symbol;
        } else if (strength == Strength::common && strength_of(held) == Strength::common) {
            held.number = std::max(held.number, offered.number); // the alignment
            const std::int64_t offered_size = symbols_.sizes[symbol].value.number;
            std::int64_t &size = symbols_.sizes[winner].value.number;
            size = std::max(size, offered_size);
        } else if (strength == Strength::strong &&
                   !(offered.is_constant() && held.is_constant() && offered.number == held.number)) {
            diagnostics_.error(offered.name(), format_text("'{}' is already defined", offered.name()),
                               "the first definition is here", held.name());
        }
    }

    // `. - f` measures this file's own f, also where another f replaces it.
    void keep_own_distances() {
        const auto is_replaced_label = [this](Symbol symbol) {
            const SymbolRecord &record = symbols_[symbol];
            return record.definition == Definition::label && takes_part(record) && winner_for(symbol) != symbol;
        };
        object_.expressions.rewrite_differences([&](Symbol &left, Symbol &right) {
            if (!is_replaced_label(right) || symbols_[left].definition != Definition::label) {
                return;
            }
            right = symbols_.make_label(symbols_[right].place());
            left = is_replaced_label(left) ? symbols_.make_label(symbols_[left].place()) : left;
        });
    }

    // An alias inherits the type and the plugin's marks, so it must have none of its own.
    void redirect(Symbol symbol, Symbol winner) {
        if (const SymbolRecord &own = symbols_[symbol];
            own.folded && !(symbols_[winner].is_constant() && symbols_[winner].number == own.number)) {
            diagnostics_.error(own.name(),
                               format_text("'{}' is replaced by another file's, but its value here is in use; "
                                           "move this definition below its uses",
                                           own.name()),
                               "the other definition is here", symbols_[winner].name());
        }
        symbols_.define(symbol, address_of(winner));
        SymbolRecord &record = symbols_[symbol];
        record.binding = STB_GLOBAL;
        record.type = STT_NOTYPE;
        record.marks = 0;
        record.is_anonymous = true;
    }

    void allocate_common(Symbol symbol) {
        Sections &sections = object_.sections;
        // A section of their own, whose offsets are known without layout.
        Section &section = sections.find_or_add({.name = ".bss", .unique = std::int64_t{UINT32_MAX} + 1}, SHT_NOBITS,
                                                SHF_ALLOC | SHF_WRITE);
        Subsection &room = sections.subsection(section, 0);
        const std::int64_t unit = section.address_unit.bytes();
        const std::int64_t alignment = std::max<std::int64_t>(symbols_[symbol].number, 1) * unit;
        const SymbolSize &size = symbols_.sizes[symbol];
        room.skipped += -room.skipped & (alignment - 1);
        section.alignment = std::max(section.alignment, static_cast<std::uint64_t>(alignment));
        symbols_.place(symbol, {room.fragments.back(), room.skipped});
        if (size.value.number > (largest_section - room.skipped) / unit) {
            diagnostics_.error(size.range, "this makes the section larger than any address space");
        } else {
            room.skipped += size.value.number * unit;
        }
    }

    Object &object_;
    Symbols &symbols_;
    Diagnostics &diagnostics_;
    std::unordered_map<std::string_view, Symbol> winners_;
};

} // namespace

void discard_duplicate_groups(Object &object) {
    std::unordered_map<std::string_view, std::uint32_t> first_units;
    for (const auto &section : object.sections.all()) {
        // Before there were groups, a section's name was its signature.
        if (section->comdat || section->name.starts_with(".gnu.linkonce.")) {
            const std::string_view signature = section->comdat ? object.symbols[section->group].name() : section->name;
            section->is_discarded = first_units.try_emplace(signature, section->unit).first->second != section->unit;
        }
    }
}

UndefinedNames resolve_symbols(Object &object, Diagnostics &diagnostics) {
    return GlobalSymbols(object, diagnostics).run();
}

} // namespace xasm
