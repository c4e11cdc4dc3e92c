#include "link/relaxation.hpp"

#include "link/relaxation_sites.hpp"
#include "relocate/target_linking.hpp"
#include "rows/row_target.hpp"

namespace xasm {

class LinkRelaxation::Passes {
public:
    explicit Passes(Link &link);

    bool run();

private:
    using Rule = RelaxationRule;
    using Site = RelaxationSite;
    using RuleVariables = std::array<std::int64_t, Rule::variable_count>;

    static constexpr std::size_t passes_that_shrink = 16;
    static constexpr std::size_t passes_that_take_back = 32;

    std::uint64_t in_other_order(std::uint64_t code, std::size_t size) const {
        return code_in_memory_order(code, size, padding_.unit_size, link_.identity.big_endian);
    }
    RuleVariables variables_of(const Site &site) const;
    std::uint64_t new_code(const Rule &rule, const RuleVariables &variables) const;
    bool fits(const Site &site, std::uint32_t type, std::uint64_t code, std::size_t size) const;
    bool applies(const Rule &rule, const Site &site) const;
    bool is_out_of_reach(const Site &site) const;
    void choose(Site &site, const Rule *rule) const;
    bool try_group(RelaxationGroup &group, std::size_t number);
    void judge(RelaxationGroup &group);
    void judge(Site &site);
    void fall_back();
    void write();

    Link &link_;
    RelaxationRules rules_;
    RelaxationSites all_;
    Padding padding_;
    FlagValues flags_;                      // the states that the plugin has turned on for this link
    std::vector<const Rule *> group_rules_; // for each site of the group that is being tried
    std::size_t pass_ = 0;
};

LinkRelaxation::Passes::Passes(Link &link)
    : link_(link), rules_(*link.target), all_(link, rules_), padding_(link.target->modes.padding_of_any_mode()) {
    for (const std::string &name : link.traits->flags_on) {
        if (const Flags::Position *flag = link.target->flags.find(name); flag != nullptr && flag->is_state) {
            flags_.state |= std::uint64_t{1} << flag->bit;
        }
    }
}

LinkRelaxation::Passes::RuleVariables LinkRelaxation::Passes::variables_of(const Site &site) const {
    const std::size_t address_bits = 8 * std::size_t{link_.identity.address_size};
    const auto as_signed = [address_bits](std::uint64_t number) {
        return sign_extend(static_cast<std::int64_t>(number), address_bits);
    };
    RuleVariables variables{};
    variables[Rule::code] =
        static_cast<std::int64_t>(in_other_order(site.section->original_code(site.edit), site.rules.front().size));
    variables[Rule::flags] = site.section->section.object().elf_flags;
    variables[Rule::value] = as_signed(site.symbol->address() + static_cast<std::uint64_t>(site.addend));
    variables[Rule::address] = as_signed(site.section->address_of(site.edit));
    variables[Rule::absolute] = site.symbol->output() == nullptr ? 1 : 0;
    variables[Rule::addend] = site.addend;
    variables[Rule::address_bits] = static_cast<std::int64_t>(address_bits);
    return variables;
}

// In the order of memory.
std::uint64_t LinkRelaxation::Passes::new_code(const Rule &rule, const RuleVariables &variables) const {
    const auto code = static_cast<std::uint64_t>(rule.new_code.evaluate(variables.data(), flags_));
    return in_other_order(code & low_bits(8 * std::size_t{rule.new_size}), rule.new_size);
}

bool LinkRelaxation::Passes::fits(const Site &site, std::uint32_t type, std::uint64_t code, std::size_t size) const {
    std::array<std::uint8_t, sizeof code> bytes{};
    store_integer(bytes.data(), code, size, false);
    Relocator &relocator = *link_.relocator;
    const std::size_t place = site.rules.front().place;
    return relocator.fits(relocator.rule(type),
                          {std::span(bytes).first(size), place, site.section->address_of(site.edit) + place},
                          site.symbol->for_relocation(), site.addend);
}

// A site whose symbol has no address stays as it is, so that the error is about what the source has.
bool LinkRelaxation::Passes::applies(const Rule &rule, const Site &site) const {
    const LinkSymbol &symbol = *site.symbol;
    if (site.edit == Site::fixed || (rule.marker && rule.marker != site.marker) || symbol.is_dead() ||
        (!symbol.is_defined() && symbol.binding != STB_WEAK)) {
        return false;
    }
    const RuleVariables variables = variables_of(site);
    return (rule.condition.empty() || rule.condition.evaluate(variables.data(), flags_) != 0) &&
           (rule.deletes() || fits(site, rule.new_type, new_code(rule, variables), rule.new_size));
}

// A low part reaches wherever its high part does.
bool LinkRelaxation::Passes::is_out_of_reach(const Site &site) const {
    return site.chosen == nullptr && site.edit != Site::fixed && !site.is_low_part &&
           !fits(site, site.original.type, site.section->original_code(site.edit), site.rules.front().size);
}

// With null, the site is as its file has it again.
void LinkRelaxation::Passes::choose(Site &site, const Rule *rule) const {
    if (std::exchange(site.chosen, rule) == rule) {
        return;
    }
    LinkRelocation &relocation = *site.relocation;
    if (rule == nullptr) {
        site.section->replace(site.edit, site.section->original_code(site.edit), site.rules.front().size);
        relocation = {relocation.offset, site.original.addend, site.original.symbol, site.original.type};
    } else if (rule->deletes()) {
        site.section->replace(site.edit, 0, 0);
        relocation = {relocation.offset, 0, &link_.zero, 0}; // ELF keeps type zero for a relocation that does nothing
    } else {
        site.section->replace(site.edit, new_code(*rule, variables_of(site)), rule->new_size);
        const bool is_low_part = !link_.relocator->rule(rule->new_type).high_parts.empty();
        relocation = is_low_part
                         ? LinkRelocation{relocation.offset, site.original.addend, site.original.symbol, rule->new_type}
                         : LinkRelocation{relocation.offset, site.addend, site.symbol, rule->new_type};
    }
}

// What is deleted has no relocation left that could be tested. It is the other sites that show it to be needless.
bool LinkRelaxation::Passes::try_group(RelaxationGroup &group, std::size_t number) {
    group_rules_.clear();
    for (const Site *site : group.sites) {
        const auto rule = std::ranges::find_if(
            site->rules, [&](const Rule &each) { return each.group == number && applies(each, *site); });
        if (rule == site->rules.end()) {
            return false;
        }
        group_rules_.push_back(&*rule);
    }
    if (std::ranges::all_of(group_rules_, &Rule::deletes)) {
        return false;
    }
    for (std::size_t index = 0; index < group.sites.size(); ++index) {
        choose(*group.sites[index], group_rules_[index]);
    }
    group.chosen = number;
    return true;
}

void LinkRelaxation::Passes::judge(RelaxationGroup &group) {
    const std::size_t before = group.chosen;
    const std::size_t first = pass_ > passes_that_shrink ? before : group.first_allowed;
    for (std::size_t number = first; number < rules_.groups().size() && pass_ <= passes_that_take_back; ++number) {
        if (rules_.groups()[number].is_fallback) {
            continue;
        }
        if (try_group(group, number)) {
            return;
        }
        group.first_allowed = number == before ? number + 1 : group.first_allowed;
    }
    if (std::exchange(group.chosen, Rule::no_group) != Rule::no_group) {
        for (Site *site : group.sites) {
            choose(*site, nullptr);
        }
    }
}

void LinkRelaxation::Passes::judge(Site &site) {
    if (site.chosen != nullptr && site.chosen->group != Rule::no_group) {
        return;
    }
    const std::size_t before =
        site.chosen != nullptr ? static_cast<std::size_t>(site.chosen - site.rules.data()) : site.rules.size();
    const std::size_t first = pass_ > passes_that_shrink ? before : site.first_allowed;
    for (std::size_t index = first; index < site.rules.size() && pass_ <= passes_that_take_back; ++index) {
        const Rule &rule = site.rules[index];
        if (rule.group != Rule::no_group || rule.is_fallback) {
            continue;
        }
        if (applies(rule, site)) {
            choose(site, &rule);
            return;
        }
        site.first_allowed = index == before ? index + 1 : site.first_allowed;
    }
    choose(site, nullptr);
}

// These rules change no size, so the addresses are final.
void LinkRelaxation::Passes::fall_back() {
    const auto is_untouched = [](const Site *site) { return site->chosen == nullptr; };
    for (RelaxationGroup &group : all_.groups) {
        for (std::size_t number = 0; number < rules_.groups().size(); ++number) {
            const auto needs_it = [&](const Site *site) {
                return std::ranges::count(site->rules, number, &Rule::group) != 0 && is_out_of_reach(*site);
            };
            if (rules_.groups()[number].is_fallback && std::ranges::all_of(group.sites, is_untouched) &&
                std::ranges::any_of(group.sites, needs_it)) {
                try_group(group, number);
            }
        }
    }
    for (Site &site : all_.sites) {
        for (const Rule &rule : site.rules) {
            if (rule.is_fallback && rule.group == Rule::no_group && site.chosen == nullptr && applies(rule, site) &&
                is_out_of_reach(site)) {
                choose(site, &rule);
            }
        }
    }
}

void LinkRelaxation::Passes::write() {
    for (ShrinkingSection &section : all_.sections) {
        section.write(padding_, link_);
    }
    for (const StoredDistance &distance : all_.distances) {
        const std::span<std::uint8_t> contents = distance.section->own_contents();
        if (distance.relocation->offset + distance.size <= contents.size()) {
            store_integer(&contents[to_size(distance.relocation->offset)], distance.end->value - distance.start->value,
                          distance.size, link_.identity.big_endian);
        }
    }
}

bool LinkRelaxation::Passes::run() {
    ++pass_;
    if (link_.options.relaxes) {
        for (RelaxationGroup &group : all_.groups) {
            judge(group);
        }
        for (Site &site : all_.sites) {
            judge(site);
        }
    }
    bool has_moved = false;
    for (ShrinkingSection &section : all_.sections) {
        has_moved |= section.lay_out();
    }
    if (!has_moved) {
        fall_back();
        write();
    }
    return has_moved;
}

LinkRelaxation::LinkRelaxation(Link &link) : link_(link) {}
LinkRelaxation::~LinkRelaxation() = default;

bool LinkRelaxation::update() {
    const RowTarget &target = *link_.target;
    if (target.modes.shrinking.alignment == nullptr && target.relaxation_lines.empty()) {
        return false;
    }
    if (!passes_) {
        passes_ = std::make_unique<Passes>(link_);
    }
    return passes_->run();
}

} // namespace xasm
