// Resolution: whether the assembler or the linker supplies a late value. It is decided here alone, for instructions
// and data, during relaxation and after it.
//
// The assembler can supply a number, and the distance to a label of the site's own section. Anything else needs a
// relocation, which the operand's class must name. So does a global or weak label, since another object may replace
// it. A plugin's linkage may overrule either answer. In an image every address is known in the end, and what would
// need a relocation is an error.
#pragma once

#include "isa/target.hpp"
#include "layout/image_modifiers.hpp"
#include "layout/resolution_memo.hpp"
#include "object/object.hpp"
#include "state/plugin_instance.hpp"

namespace xasm {

class Resolver {
public:
    // Each unit has its own instance of the plugin.
    Resolver(Object &object, const Target &target, const std::vector<PluginInstance *> &instances)
        : object_(object), target_(target), instances_(instances), image_modifiers_(object, target) {}

    // Before each stage of layout, since symbols may have changed. `references` sizes the memo.
    void start(const InstructionFixups &instructions, std::size_t references) {
        image_modifiers_.look_at(instructions);
        may_use_memo_ = !in_image() && object_.sections.all().size() <= UINT16_MAX;
        if (may_use_memo_) {
            memo_.reset(references);
        }
    }

    // It changes nothing, so relaxation may call it at will. Throws Error for an expression at fault.
    [[gnu::always_inline]] Resolution resolve(const OperandClass &operand_class, const Value &value, const Site &site) {
        Resolution resolution = decide(operand_class, value, site);
        if (resolution.kind == Resolution::Kind::resolved) {
            resolution.number = compute(resolution, operand_class, value.modifier, site);
        } else if (resolution.kind == Resolution::Kind::relocated) {
            choose_relocation_target(resolution);
        }
        return resolution;
    }

    // The first half of that, which reads no address where the value is a symbol. `number` is still the addend.
    Resolution decide(const OperandClass &operand_class, const Value &value, const Site &site);

    // The second half for a value that the linker supplies: whether the relocation names the symbol or its section.
    void choose_relocation_target(Resolution &resolution) const;

    // For a relocation that was asked for by its number.
    Resolution resolve_explicit(std::uint32_t type, Value value);

    // A symbol's value as the linker sees it, which a plugin may adjust.
    std::uint64_t marked_value(Symbol symbol, std::uint64_t value) const;

    PluginInstance &instance_for(std::uint32_t section) const { return *instances_[object_.sections[section].unit]; }

    bool in_image() const { return object_.expressions.phase == Phase::placed; }

    std::int64_t address_at(std::uint32_t section, std::int64_t offset) const {
        return wrapping_add(static_cast<std::int64_t>(object_.sections[section].address),
                            object_.sections.in_addresses(offset, section));
    }

private:
    std::optional<ResolutionMemo::Key> key_for(const OperandClass &operand_class, const Value &value,
                                               const Site &site) const;
    Resolution decide_afresh(const OperandClass &operand_class, const Value &value, const Site &site);
    std::optional<Relocatable> simplify(const OperandClass &operand_class, const Value &value, const Site &site,
                                        bool &of_difference);
    Resolution decide_nested(const OperandClass &operand_class, const Value &value, const Site &site);
    void choose_supplier(const OperandClass &operand_class, std::uint16_t modifier, const Site &site,
                         Resolution &resolution);
    void consult(const xasm_linkage &linkage, std::uint16_t modifier, const Site &site, bool is_reachable,
                 Resolution &resolution);
    std::int64_t compute(const Resolution &resolution, const OperandClass &operand_class, std::uint16_t modifier,
                         const Site &site);
    std::int64_t apply_modifier(std::uint16_t modifier, Symbol symbol, std::int64_t number, const Site &site);
    bool is_left_to_difference(const OperandClass &operand_class, const Value &value, const Relocatable &simple,
                               const Site &site) const;
    const RelocationType *type_of(std::uint32_t number);

    // In a section whose address is fixed, the distance to an absolute address is known before the image is placed.
    bool knows_addresses(Symbol symbol, const Site &site) const {
        return in_image() || (symbol == 0 && object_.sections[site.section].has_fixed_address);
    }

    std::uint32_t section_of(Symbol label) const {
        return object_.sections.fragment(object_.symbols[label].where).section;
    }
    std::int64_t address_of_label(Symbol label) const {
        return address_at(section_of(label), object_.sections.offset_of(object_.symbols[label].place()));
    }
    bool is_label(Symbol symbol) const { return object_.symbols[symbol].definition == Definition::label; }
    bool is_in(Symbol symbol, std::uint32_t section) const { return is_label(symbol) && section_of(symbol) == section; }

    Object &object_;
    const Target &target_;
    const std::vector<PluginInstance *> &instances_;
    ImageModifiers image_modifiers_;
    ResolutionMemo memo_;
    bool may_use_memo_ = false; // in an image a decision may depend on addresses
    std::map<std::uint32_t, RelocationType> undeclared_types_;
};

// Nothing where the decision cannot be reused. Temporary labels, such as `.L12` and `1:`, differ in nothing that
// counts here, so they share a key with all that have the same marks and are in, or not in, the site's section.
[[gnu::always_inline]] inline std::optional<ResolutionMemo::Key>
Resolver::key_for(const OperandClass &operand_class, const Value &value, const Site &site) const {
    if (!may_use_memo_ || !Expressions::is_symbol(value.term) ||
        (!target_.plugin.has_pure_linkages() && operand_class.linkage != nullptr)) {
        return std::nullopt;
    }
    const SymbolRecord &symbol = object_.symbols[value.term];
    if (symbol.definition == Definition::value) {
        return std::nullopt;
    }
    std::uint32_t target = value.term;
    if (symbol.definition == Definition::label && (symbol.is_temporary || symbol.is_anonymous) &&
        (symbol.binding | symbol.type | symbol.visibility) == 0) {
        target = ~(std::uint32_t{symbol.marks} << 1 | (section_of(value.term) == site.section ? 1 : 0));
    }
    const std::uint64_t subject = std::uint64_t{value.modifier} << 48 | std::uint64_t{site.section} << 32 | target;
    return ResolutionMemo::Key{&operand_class, site.state, value.number, subject};
}

[[gnu::always_inline]] inline Resolution Resolver::decide(const OperandClass &operand_class, const Value &value,
                                                          const Site &site) {
    const std::optional<ResolutionMemo::Key> key = key_for(operand_class, value, site);
    if (!key) {
        return decide_afresh(operand_class, value, site);
    }
    ResolutionMemo::Entry &entry = memo_.entry_for(*key);
    if (entry.key != *key) [[unlikely]] {
        entry = {*key, decide_afresh(operand_class, value, site)};
    }
    entry.resolution.symbol = value.term;
    return entry.resolution;
}

// The number that the class gets, where the assembler supplies it.
[[gnu::always_inline]] inline std::int64_t Resolver::compute(const Resolution &resolution,
                                                             const OperandClass &operand_class, std::uint16_t modifier,
                                                             const Site &site) {
    std::int64_t address = is_label(resolution.symbol) ? address_of_label(resolution.symbol) : 0;
    if (!operand_class.is_relative && in_image()) {
        address = static_cast<std::int64_t>(marked_value(resolution.symbol, static_cast<std::uint64_t>(address)));
    }
    const std::int64_t target = wrapping_add(address, resolution.number);
    std::int64_t number = target;
    if (resolution.of_difference) {
        number = wrapping_subtract(target, address_at(site.section, site.field_offset));
    } else if (operand_class.is_relative && (resolution.symbol != 0 || !operand_class.takes_distance)) {
        number = wrapping_subtract(target, program_counter(operand_class, address_at(site.section, site.offset)));
        if (knows_addresses(resolution.symbol, site)) {
            // The program counter wraps around, so the top of the address space lies just below address zero.
            const std::size_t address_bits =
                std::min<std::size_t>(8 * std::size_t{object_.address_size}, target_.settings.address_bits);
            const std::int64_t wrapped = sign_extend(number, address_bits);
            number = fits_bits(target, address_bits) && operand_class.range.holds(wrapped) ? wrapped : number;
        }
    }
    return modifier == 0 ? number : apply_modifier(modifier, resolution.symbol, number, site);
}

} // namespace xasm
