#include "placement/plan.hpp"

namespace xasm::placement {

Traits traits_of(const Placeable &section) {
    const bool has_contents = section.type != SHT_NOBITS;
    const bool is_allocated = (section.flags & SHF_ALLOC) != 0;
    const bool is_code = (section.flags & SHF_EXECINSTR) != 0;
    const auto trait_if = [](bool holds, Trait trait) { return holds ? Traits{trait} : 0; };
    return trait_if(has_contents, with_contents) | trait_if(is_allocated, allocated) |
           trait_if(has_contents && is_allocated, loaded) | trait_if((section.flags & SHF_WRITE) == 0, read_only) |
           trait_if(is_code, code) | trait_if(has_contents && is_allocated && !is_code, data) |
           trait_if((section.flags & SHF_TLS) != 0, thread_local_storage);
}

void PlannedSection::add(Placeable &input) {
    parts.push_back({.kind = Part::Kind::input, .node = &input});
    absorb(input);
}

void PlannedSection::absorb(Placeable &input) {
    const Traits own = traits_of(input);
    const bool is_read_only = (own & read_only) != 0 && (!has_inputs || (traits & read_only) != 0);
    traits = ((traits | own) & ~Traits{read_only}) | (is_read_only ? Traits{read_only} : 0);
    input_type = has_inputs ? input_type : input.type;
    has_mixed_types |= input.type != input_type;
    common_flags = has_inputs ? common_flags & input.flags : input.flags;
    unit = has_inputs ? unit : input.unit;
    has_inputs = true;
    has_linked_inputs |= input.linked_to != nullptr;
    input.output = this;
}

void PlannedSection::describe() {
    using Type = script::OutputSection::Type;
    const Type given = statement != nullptr ? statement->type : Type::normal;
    if (given == Type::no_load) {
        traits &= ~Traits{with_contents | loaded};
    } else if (given == Type::not_allocated) {
        traits &= ~Traits{allocated};
    }
    traits |= statement != nullptr && statement->is_read_only ? Traits{read_only} : 0;

    if ((traits & with_contents) == 0 && (has_inputs || (traits & allocated) != 0)) {
        type = SHT_NOBITS;
    } else if (statement == nullptr || !statement->elf_type || type == SHT_NULL || type == SHT_NOBITS) {
        type = has_inputs && !has_mixed_types && input_type != SHT_NOBITS ? input_type : SHT_PROGBITS;
    }
    const auto flag_if = [this](Trait trait, std::uint64_t flag) { return (traits & trait) != 0 ? flag : 0; };
    flags = (common_flags & (SHF_LINK_ORDER | (SHF_MASKPROC & ~SHF_EXCLUDE))) | flag_if(allocated, SHF_ALLOC) |
            flag_if(code, SHF_EXECINSTR) | flag_if(thread_local_storage, SHF_TLS) |
            (flag_if(read_only, SHF_WRITE) ^ SHF_WRITE);
}

PlannedSection &Plan::add_section(std::string_view name, const script::OutputSection *statement) {
    PlannedSection &section = sections.emplace_back();
    section.name = name;
    section.statement = statement;
    section.unit = options.unit;
    if (sections_by_name.try_emplace(name, &section).second) {
        section.start = start_of(name);
    }
    return section;
}

std::optional<std::uint64_t> Plan::start_of(std::string_view name) const {
    const auto found = std::find_if(options.starts.rbegin(), options.starts.rend(),
                                    [name](const auto &start) { return start.name == name; });
    return found != options.starts.rend() ? std::optional(found->address) : std::nullopt;
}

PlannedSection *Plan::find_section(std::string_view name) const {
    const auto found = sections_by_name.find(name);
    return found != sections_by_name.end() ? found->second : nullptr;
}

const Region *Plan::find_region(std::string_view name) const {
    const auto found = regions_by_name.find(name);
    return found != regions_by_name.end() ? &regions[found->second] : nullptr;
}

} // namespace xasm::placement
