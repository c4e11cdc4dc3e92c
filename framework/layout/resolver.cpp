#include "layout/resolver.hpp"

#include "support/text.hpp"

namespace xasm {

using Kind = Resolution::Kind;
using Obstacle = Resolution::Obstacle;

Resolution Resolver::decide_afresh(const OperandClass &operand_class, const Value &value, const Site &site) {
    Resolution resolution;
    const std::optional<Relocatable> simple = simplify(operand_class, value, site, resolution.of_difference);
    if (!simple) {
        return value.modifier != 0 ? decide_nested(operand_class, value, site) : resolution;
    }
    resolution.symbol = simple->plus;
    resolution.number = simple->number;
    const SymbolRecord &symbol = object_.symbols[resolution.symbol];
    if (resolution.symbol != 0 && !is_label(resolution.symbol) &&
        (symbol.is_anonymous || (in_image() && symbol.binding != STB_WEAK))) {
        resolution.obstacle = Obstacle::undefined;
    } else if (in_image() && is_label(resolution.symbol) && object_.sections.section_of(symbol.place()).is_left_out) {
        resolution.obstacle = Obstacle::left_out;
    } else {
        choose_supplier(operand_class, value.modifier, site, resolution);
    }
    if (resolution.kind == Kind::relocated && (resolution.type == nullptr || in_image())) {
        resolution.kind = Kind::refused;
        resolution.obstacle = in_image() ? Obstacle::only_for_linker : Obstacle::no_relocation;
    }
    return resolution;
}

// Reduces the value to a symbol and an addend. A subtracted place in the site's own section becomes part of the
// addend, since a pc-relative relocation subtracts the site's address.
std::optional<Relocatable> Resolver::simplify(const OperandClass &operand_class, const Value &value, const Site &site,
                                              bool &of_difference) {
    const auto has_relocation = [&](bool for_difference) {
        const OperandClass::RelocationChoice *choice = operand_class.relocation_for(value.modifier, for_difference);
        return choice != nullptr && choice->type != nullptr;
    };
    Expressions &expressions = object_.expressions;
    std::optional<Relocatable> simple = expressions.resolve(value, true);
    // A weak constant is left to the linker where the class has a relocation. Anywhere else it is a number.
    if (simple && simple->minus == 0 && (!object_.symbols[simple->plus].is_constant() || has_relocation(false))) {
        return simple;
    }
    if (simple && is_in(simple->minus, site.section) && has_relocation(true) &&
        !(target_.modes.shrinking.is_declared && is_left_to_difference(operand_class, value, *simple, site))) {
        of_difference = true;
        const std::int64_t apart =
            wrapping_subtract(address_at(site.section, site.field_offset), address_of_label(simple->minus));
        return Relocatable{wrapping_add(simple->number, apart), simple->plus};
    }
    if (const std::optional<std::int64_t> number = expressions.constant_of(value)) {
        return Relocatable{*number};
    }
    simple = expressions.resolve(value);
    return simple && simple->minus == 0 ? simple : std::nullopt;
}

// Whether the relocations of a `difference` line are to be used, and not a pc-relative one. That is no choice where the
// linker may move the subtracted place away from the site. In .eh_frame, linkers look for the pc-relative one.
bool Resolver::is_left_to_difference(const OperandClass &operand_class, const Value &value, const Relocatable &simple,
                                     const Site &site) const {
    const Section &section = object_.sections[site.section];
    if (in_image()) {
        return false;
    }
    if (is_in(simple.plus, site.section) ||
        section.may_shrink_between(site.field_offset,
                                   object_.sections.offset_of(object_.symbols[simple.minus].place()))) {
        return true;
    }
    for (std::size_t size = 1; size < target_.data_classes.size() && value.modifier == 0; ++size) {
        if (&operand_class == &target_.data_class(size)) {
            return target_.modes.shrinking.in_bytes[size].is_pair() && section.name != ".eh_frame";
        }
    }
    return false;
}

// The assembler cannot compute the value. If that is a symbol within several modifiers, as in `lo8(-(x))`, the class
// may have a relocation for just these.
Resolution Resolver::decide_nested(const OperandClass &operand_class, const Value &value, const Site &site) {
    const Expressions::Nesting nesting = object_.expressions.nesting_of(value);
    const std::optional<Relocatable> core = object_.expressions.resolve(nesting.core);
    if (nesting.modifiers.size() == 1 || !core || core->minus != 0) {
        return {};
    }
    Resolution resolution{.obstacle = Obstacle::no_nested_relocation, .symbol = core->plus, .number = core->number};
    const SymbolRecord &symbol = object_.symbols[core->plus];
    if (core->plus != 0 && !is_label(core->plus) && (symbol.is_anonymous || in_image())) {
        resolution.obstacle = Obstacle::undefined;
        return resolution;
    }
    if (in_image()) {
        return {};
    }
    for (const OperandClass::NestedRelocation &nested : operand_class.nested_relocations) {
        if (resolution.type == nullptr && std::ranges::equal(nested.modifiers, nesting.modifiers)) {
            resolution.kind = Kind::relocated;
            resolution.type = nested.type;
            resolution.names_symbol = nested.type->names_symbol;
        }
    }
    if (resolution.type != nullptr && operand_class.linkage != nullptr) {
        consult(*operand_class.linkage, value.modifier, site, false, resolution);
        if (resolution.kind == Kind::relocated && resolution.type == nullptr) {
            resolution.kind = Kind::refused;
        }
    }
    return resolution;
}

void Resolver::choose_supplier(const OperandClass &operand_class, std::uint16_t modifier, const Site &site,
                               Resolution &resolution) {
    const SymbolRecord &symbol = object_.symbols[resolution.symbol];
    const bool is_number = resolution.symbol == 0 && !resolution.of_difference;
    const bool is_distance = operand_class.is_relative || resolution.of_difference;
    const bool is_reachable =
        knows_addresses(resolution.symbol, site) || (is_number ? !is_distance || operand_class.takes_distance
                                                               : is_distance && is_in(resolution.symbol, site.section));
    const bool is_computable = modifier == 0 || target_.modifiers[modifier].compute ||
                               (in_image() && target_.modifiers.placed_formula(modifier) != nullptr);

    const OperandClass::RelocationChoice *choice = operand_class.relocation_for(modifier, resolution.of_difference);
    resolution.type = choice != nullptr ? choice->type : nullptr;
    resolution.names_symbol = resolution.type != nullptr && resolution.type->names_symbol;
    const bool may_be_replaced =
        symbol.binding == STB_WEAK || symbol.type == STT_GNU_IFUNC ||
        (symbol.binding != STB_LOCAL && !resolution.of_difference && !target_.settings.resolve_globals);
    const bool resolves = is_reachable && is_computable &&
                          (in_image() || resolution.type == nullptr ||
                           !(may_be_replaced || (resolution.type->is_always_written && !is_number)));
    resolution.kind = resolves ? Kind::resolved : Kind::relocated;
    if (operand_class.linkage != nullptr && !(is_number && resolves && !is_distance)) {
        consult(*operand_class.linkage, modifier, site, is_reachable, resolution);
    }
}

// Shows the decision to the plugin, which may change it.
void Resolver::consult(const xasm_linkage &linkage, std::uint16_t modifier, const Site &site, bool is_reachable,
                       Resolution &resolution) {
    const xasm_symbol_info symbol = object_.symbols.describe(resolution.symbol);
    const std::uint32_t proposed = resolution.type != nullptr ? resolution.type->number : XASM_NO_RELOCATION;
    xasm_reference reference{.size = sizeof(xasm_reference),
                             .modifier = modifier,
                             .reachable = is_reachable,
                             .in_image = knows_addresses(resolution.symbol, site),
                             .symbol = &symbol,
                             .state = site.state,
                             .addend = resolution.number,
                             .decision = static_cast<std::uint32_t>(resolution.kind),
                             .relocation = proposed,
                             .names_symbol = resolution.names_symbol,
                             .message = {}};
    PluginInstance &instance = instance_for(site.section);
    linkage.decide(instance.self(), linkage.context, &reference);
    instance.rethrow();
    if (reference.decision > XASM_REFUSE || (reference.decision == XASM_RESOLVE && !is_reachable)) {
        target_.plugin.blame(
            format_text("its linkage '{}' made a decision that cannot be carried out", view(linkage.name)));
    }
    resolution.kind = static_cast<Kind>(reference.decision);
    resolution.obstacle = Obstacle::plugin;
    resolution.message = view(reference.message);
    resolution.number = reference.addend;
    resolution.names_symbol = reference.names_symbol != 0;
    if (reference.relocation != proposed) {
        resolution.type = reference.relocation == XASM_NO_RELOCATION ? nullptr : type_of(reference.relocation);
        resolution.names_symbol |= resolution.type != nullptr && resolution.type->names_symbol;
    }
}

const RelocationType *Resolver::type_of(std::uint32_t number) {
    const RelocationType *declared = target_.find_relocation(number);
    return declared != nullptr ? declared : &(undeclared_types_[number] = {.name = {}, .number = number, .addend = {}});
}

// A linkage may resolve a value whose modifier has no formula. It then stays as it is.
std::int64_t Resolver::apply_modifier(std::uint16_t modifier, Symbol symbol, std::int64_t number, const Site &site) {
    if (in_image() || target_.modifiers.placed_formula(modifier) != nullptr) {
        return image_modifiers_.apply(modifier, symbol, number, address_at(site.section, site.field_offset));
    }
    const Modifier &own = target_.modifiers[modifier];
    return own.compute ? own.compute(number) : number;
}

// A local label is named by its section and an offset, unless the linker needs to know which label it is, or may move
// it within the section.
void Resolver::choose_relocation_target(Resolution &resolution) const {
    if (!is_label(resolution.symbol)) {
        if (resolution.symbol == 0 && resolution.names_symbol && !resolution.of_difference) {
            resolution.absolute = std::exchange(resolution.number, 0);
        }
        resolution.names_symbol = true;
        return;
    }
    const SymbolRecord &symbol = object_.symbols[resolution.symbol];
    const Section &section = object_.sections.section_of(symbol.place());
    const std::uint64_t flags = section.flags;
    resolution.names_symbol |= section.may_shrink || symbol.binding != STB_LOCAL || symbol.type == STT_GNU_IFUNC ||
                               (flags & SHF_TLS) != 0 ||
                               ((flags & SHF_MERGE) != 0 && (resolution.number != 0 || resolution.of_difference));
    if (!resolution.names_symbol) {
        const std::int64_t offset =
            object_.sections.in_addresses(object_.sections.offset_of(symbol.place()), symbol.place());
        resolution.number = wrapping_add(resolution.number, offset);
    }
}

Resolution Resolver::resolve_explicit(std::uint32_t type, Value value) {
    const std::optional<Relocatable> simple = object_.expressions.resolve(value);
    if (!simple || simple->minus != 0 || value.modifier != 0) {
        return {};
    }
    if (simple->plus != 0 && object_.symbols[simple->plus].is_anonymous && !is_label(simple->plus)) {
        return {.obstacle = Obstacle::undefined, .symbol = simple->plus};
    }
    Resolution resolution{
        .kind = Kind::relocated, .symbol = simple->plus, .number = simple->number, .type = type_of(type)};
    // With REL there is no place for the label's offset, so the relocation names the label itself.
    resolution.names_symbol = simple->plus != 0 && (resolution.type->names_symbol || !target_.settings.rela);
    choose_relocation_target(resolution);
    return resolution;
}

std::uint64_t Resolver::marked_value(Symbol symbol, std::uint64_t value) const {
    const auto hook = target_.plugin.hooks.symbol_value;
    if (hook == nullptr || object_.symbols[symbol].marks == 0) {
        return value;
    }
    const xasm_symbol_info info = object_.symbols.describe(symbol);
    const PluginInstance &instance = is_label(symbol) ? instance_for(section_of(symbol)) : *instances_.back();
    return hook(instance.self(), &info, value);
}

} // namespace xasm
