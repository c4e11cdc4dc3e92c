#include "link/script_symbols.hpp"

namespace xasm {

const LinkSymbol *ScriptSymbols::files_symbol(std::string_view name) const {
    const LinkSymbol *symbol = link_.globals.find(name);
    return symbol != nullptr && symbol->kind == LinkSymbol::Kind::scripted ? &replaced_.at(symbol) : symbol;
}

// A script calculates with plain addresses, without the marks that a target may keep in a symbol's value.
std::optional<placement::InputSymbols::Definition> ScriptSymbols::find(std::string_view name) {
    const LinkSymbol *symbol = files_symbol(name);
    if (symbol == nullptr || !symbol->is_defined()) {
        return std::nullopt;
    }
    return Definition{symbol->section, link_.relocator->read_marks(symbol->value, symbol->type).address};
}

bool ScriptSymbols::is_wanted(std::string_view name) {
    const LinkSymbol *symbol = files_symbol(name);
    return symbol != nullptr && symbol->is_referenced && !symbol->is_defined();
}

void ScriptSymbols::bind() {
    for (const placement::ScriptSymbol &scripted : link_.placement->symbols()) {
        LinkSymbol &symbol = link_.globals.intern(scripted.name);
        replaced_.emplace(&symbol, symbol);
        symbol.kind = LinkSymbol::Kind::scripted;
        symbol.section = nullptr;
        symbol.file = nullptr;
        symbol.size = 0;
        symbol.binding = STB_GLOBAL;
        symbol.other = scripted.is_hidden ? STV_HIDDEN : scripted.is_section_bound ? STV_PROTECTED : STV_DEFAULT;
        bound_.push_back(&symbol);
    }
}

void ScriptSymbols::update() const {
    const std::span<const placement::ScriptSymbol> scripted = link_.placement->symbols();
    for (std::size_t index = 0; index < bound_.size(); ++index) {
        bound_[index]->value = scripted[index].value;
        bound_[index]->scripted_in = scripted[index].section;
        bound_[index]->type = STT_NOTYPE;
        bound_[index]->is_number = scripted[index].section == nullptr && scripted[index].alias_of.empty();
    }
    // After `handler = reset;` a call of `handler` must switch to the instruction set of `reset`. An alias may name a
    // later one, so this goes on until no type changes.
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (std::size_t index = 0; index < bound_.size(); ++index) {
            LinkSymbol &symbol = *bound_[index];
            const std::string_view name = scripted[index].alias_of;
            const LinkSymbol *model = name.empty()          ? nullptr
                                      : name == symbol.name ? files_symbol(name)
                                                            : link_.globals.find(name);
            if (symbol.type == STT_NOTYPE && model != nullptr && model->is_defined() && model->type != STT_NOTYPE) {
                symbol.type = model->type;
                symbol.value |= model->value ^ link_.relocator->read_marks(model->value, model->type).address;
                has_changed = true;
            }
        }
    }
}

} // namespace xasm
