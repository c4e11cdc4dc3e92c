#include "query/names.hpp"

#include "support/text.hpp"

namespace xasm::query {

Names::Names(SourceTrace &trace, const Symbols &symbols, bool ignores_case)
    : symbols_(symbols), ignores_case_(ignores_case) {
    using enum Mention::Kind;
    for (const Mention &mention : trace.mentions) {
        if (trace.units.size() > 1 && mention.kind == symbol && mention.is_definition &&
            symbols[mention.symbol].binding == STB_LOCAL) {
            by_private_name_[private_key_for(mention.name, mention.unit)] = 0;
        }
    }
    std::unordered_map<Symbol, std::uint32_t> by_symbol;
    std::unordered_map<const char *, std::uint32_t> by_definition;
    for (Mention &mention : trace.mentions) {
        std::uint32_t &meaning = mention.kind == symbol          ? symbol_meaning(mention)
                                 : mention.kind == numeric_label ? by_symbol[mention.symbol]
                                                                 : by_definition[mention.name.data()];
        if (meaning == 0) {
            meaning = static_cast<std::uint32_t>(origins_.size());
            origins_.push_back(&mention);
        } else if (mention.is_definition && !origins_[meaning]->is_definition) {
            origins_[meaning] = &mention;
        }
        mention.meaning = meaning;
        if (mention.is_definition && mention.kind == text) {
            by_name_[key_for(mention.name)] = meaning;
        } else if (mention.is_definition && (mention.kind == macro || mention.kind == register_alias)) {
            (mention.kind == macro ? macros_ : aliases_)[mention.name] = meaning;
        }
    }
}

std::string Names::key_for(std::string_view name) const { return ignores_case_ ? lower_case(name) : std::string(name); }

std::string Names::private_key_for(std::string_view name, std::uint32_t unit) const {
    return std::to_string(unit).append(" ").append(key_for(name));
}

std::uint32_t &Names::symbol_meaning(const Mention &mention) {
    if (!by_private_name_.empty()) {
        if (const auto own = by_private_name_.find(private_key_for(mention.name, mention.unit));
            own != by_private_name_.end()) {
            return own->second;
        }
    }
    return by_name_[key_for(mention.name)];
}

const Mention *Names::find_macro(std::string_view name) const {
    const std::uint32_t *meaning = macros_.find(name);
    return meaning != nullptr ? origins_[*meaning] : nullptr;
}

const Mention *Names::find_operand(std::string_view name, std::uint32_t unit) const {
    if (const std::uint32_t *meaning = aliases_.find(name)) {
        return origins_[*meaning];
    }
    if (!by_private_name_.empty()) {
        if (const auto own = by_private_name_.find(private_key_for(name, unit)); own != by_private_name_.end()) {
            return origins_[own->second];
        }
    }
    const auto found = by_name_.find(key_for(name));
    return found != by_name_.end() ? origins_[found->second] : nullptr;
}

Role Names::role_of(const Mention &mention) const {
    switch (mention.kind) {
    case Mention::Kind::macro:
    case Mention::Kind::text:
        return Role::macro;
    case Mention::Kind::parameter:
        return Role::parameter;
    case Mention::Kind::register_alias:
        return Role::register_name;
    default:
        return symbols_[origin_of(mention).symbol].is_constant() ? Role::constant : Role::label;
    }
}

} // namespace xasm::query
