#include "link/relaxation_sites.hpp"

#include "rows/row_target.hpp"
#include "support/text.hpp"

#include <set>
#include <unordered_map>

namespace xasm {
namespace {

// Goes through one file after the other.
class RelaxationSiteFinder {
public:
    RelaxationSiteFinder(Link &link, const RelaxationRules &rules, RelaxationSites &found);

    void add_file(ObjectFile &file);

private:
    bool is_alignment(const LinkRelocation &relocation) const {
        return shrinking_.alignment != nullptr && relocation.type == shrinking_.alignment->number;
    }
    ShrinkingSection *shrinking_section_of(const LinkSymbol &symbol) const {
        return symbol.section != nullptr && symbol.section->file == file_
                   ? own_[static_cast<std::size_t>(symbol.section - file_->sections.data())]
                   : nullptr;
    }

    ShrinkingSection *add_section(LinkSection &section);
    void add_site(ShrinkingSection &section, std::size_t index);
    LinkSymbol &add_anchor(const LinkSymbol &symbol, std::int64_t addend);
    void anchor_relocations(LinkSection &section);
    void add_stored_distance(LinkSection &section, const LinkRelocation &relocation, std::size_t size);
    void form_groups(std::size_t first_site);

    Link &link_;
    const RelaxationRules &rules_;
    const Shrinking &shrinking_;
    RelaxationSites &found_;
    std::set<std::uint32_t> high_parts_;                // the types that a low part may refer to
    std::map<std::uint32_t, std::size_t> stored_sizes_; // of the data, for the types that correct a stored distance
    ObjectFile *file_ = nullptr;
    std::vector<ShrinkingSection *> own_; // for each section of that file
};

RelaxationSiteFinder::RelaxationSiteFinder(Link &link, const RelaxationRules &rules, RelaxationSites &found)
    : link_(link), rules_(rules), shrinking_(link.target->modes.shrinking), found_(found) {
    for (const auto &[type, own] : rules.by_type()) {
        const std::vector<std::uint32_t> &high_parts = link.relocator->rule(type).high_parts;
        high_parts_.insert(high_parts.begin(), high_parts.end());
    }
    for (std::size_t size = 1; size < shrinking_.in_bytes.size(); ++size) {
        if (const Shrinking::Difference &difference = shrinking_.in_bytes[size];
            difference.exists() && !difference.is_pair()) {
            stored_sizes_[difference.of_end->number] = size;
        }
    }
}

void RelaxationSiteFinder::add_file(ObjectFile &file) {
    if ((file.elf_flags & shrinking_.elf_flags) != shrinking_.elf_flags) {
        return;
    }
    file_ = &file;
    own_.clear();
    const std::size_t first_section = found_.sections.size();
    const std::size_t first_site = found_.sites.size();
    for (LinkSection &section : file.sections) {
        own_.push_back(add_section(section));
    }
    if (found_.sections.size() == first_section) {
        return;
    }
    bool has_section_symbols = false;
    for (LinkSymbol &symbol : file.locals) {
        if (ShrinkingSection *section = shrinking_section_of(symbol)) {
            section->add_symbol(symbol);
            has_section_symbols |= symbol.type == STT_SECTION;
        }
    }
    for (LinkSymbol *symbol : file.symbols) {
        if (ShrinkingSection *section =
                symbol != nullptr && !symbol->is_local() ? shrinking_section_of(*symbol) : nullptr) {
            section->add_symbol(*symbol);
        }
    }
    for (LinkSection &section : file.sections) {
        if ((has_section_symbols || !stored_sizes_.empty()) && !section.is_dropped()) {
            anchor_relocations(section);
        }
    }
    form_groups(first_site);
}

// Null where it has nothing that relaxation cares about.
ShrinkingSection *RelaxationSiteFinder::add_section(LinkSection &section) {
    std::vector<LinkRelocation> &relocations = section.relocations;
    const auto matters = [this](const LinkRelocation &each) {
        return is_alignment(each) || !rules_.of_type(each.type).empty();
    };
    if (section.is_dropped() || !section.is_allocated() || section.type == SHT_NOBITS || section.pieces != nullptr ||
        std::ranges::none_of(relocations, matters)) {
        return nullptr;
    }
    if (!std::ranges::is_sorted(relocations, {}, &LinkRelocation::offset)) {
        std::ranges::stable_sort(relocations, {}, &LinkRelocation::offset);
    }
    ShrinkingSection &shrinking = found_.sections.emplace_back(section);
    for (std::size_t index = 0; index < relocations.size(); ++index) {
        const LinkRelocation &relocation = relocations[index];
        const auto size = static_cast<std::uint64_t>(relocation.addend);
        if (!is_alignment(relocation)) {
            add_site(shrinking, index);
        } else if (shrinking.has_room(relocation.offset, size)) {
            shrinking.add_padding(relocation.offset, size);
        } else {
            link_.error_at(section, relocation.offset,
                           format_text("the {} bytes of padding that {} marks do not lie by themselves in the section",
                                       relocation.addend, shrinking_.alignment->name));
        }
    }
    return &shrinking;
}

void RelaxationSiteFinder::add_site(ShrinkingSection &section, std::size_t index) {
    const std::span<LinkRelocation> all = section.section.relocations;
    LinkRelocation &relocation = all[index];
    const std::span<const RelaxationRule> rules = rules_.of_type(relocation.type);
    if (rules.empty()) {
        return;
    }
    const bool has_marker = index + 1 < all.size() && all[index + 1].offset == relocation.offset &&
                            link_.relocator->rule(all[index + 1].type).kind == RelocationRule::Kind::nothing;
    // Another relocation of these bytes would patch what is no longer there.
    const std::size_t next = index + (has_marker ? 2 : 1);
    const std::size_t size = rules.front().size;
    const std::uint64_t start = relocation.offset - rules.front().place;
    const auto is_within = [&](const LinkRelocation &other) { return other.offset - start < size; };
    const bool is_shared = (next < all.size() && is_within(all[next])) ||
                           (index > 0 && is_within(all[index - 1]) && !is_alignment(all[index - 1]));
    const bool may_change = section.section.is_code() && !is_shared && section.has_room(start, size);
    found_.sites.push_back({.section = &section,
                            .edit = may_change ? section.add_instructions(start, size) : RelaxationSite::fixed,
                            .relocation = &relocation,
                            .original = relocation,
                            .rules = rules,
                            .marker = has_marker ? std::optional(all[index + 1].type) : std::nullopt,
                            .symbol = relocation.symbol,
                            .addend = relocation.addend});
}

// A symbol for a place in a shrinking section. No symbol table shows it.
LinkSymbol &RelaxationSiteFinder::add_anchor(const LinkSymbol &symbol, std::int64_t addend) {
    LinkSymbol &anchor = link_.arena.keep(symbol);
    anchor.value += static_cast<std::uint64_t>(addend);
    anchor.size = 0;
    shrinking_section_of(symbol)->add_symbol(anchor);
    return anchor;
}

// A section's symbol plus a number stands for a label, which must move as labels do.
void RelaxationSiteFinder::anchor_relocations(LinkSection &section) {
    link_.read_relocations(section);
    for (LinkRelocation &relocation : section.relocations) {
        const LinkSymbol &symbol = *relocation.symbol;
        if (shrinking_section_of(symbol) == nullptr) {
            continue;
        }
        if (const auto stored = stored_sizes_.find(relocation.type); stored != stored_sizes_.end()) {
            add_stored_distance(section, relocation, stored->second);
        } else if (symbol.type == STT_SECTION && relocation.addend > 0 &&
                   static_cast<std::uint64_t>(relocation.addend) <= symbol.section->size) {
            relocation.symbol = &add_anchor(symbol, std::exchange(relocation.addend, 0));
        }
    }
}

void RelaxationSiteFinder::add_stored_distance(LinkSection &section, const LinkRelocation &relocation,
                                               std::size_t size) {
    if (relocation.offset > section.contents.size() || section.contents.size() - relocation.offset < size) {
        link_.error_at(section, relocation.offset, "this distance lies outside its section");
        return;
    }
    const auto distance = static_cast<std::int64_t>(
        load_integer(section.contents.subspan(to_size(relocation.offset), size), link_.identity.big_endian));
    found_.distances.push_back({&section, &relocation, size,
                                &add_anchor(*relocation.symbol, wrapping_subtract(relocation.addend, distance)),
                                &add_anchor(*relocation.symbol, relocation.addend)});
}

void RelaxationSiteFinder::form_groups(std::size_t first_site) {
    std::map<std::pair<const LinkSection *, std::uint64_t>, const RelaxationSite *> high_sites;
    for (std::size_t index = first_site; index < found_.sites.size(); ++index) {
        RelaxationSite &site = found_.sites[index];
        site.original = *site.relocation; // which may have an anchor now
        site.symbol = site.original.symbol;
        site.addend = site.original.addend;
        if (high_parts_.contains(site.original.type)) {
            high_sites[{&site.section->section, site.original.offset}] = &site;
        }
    }
    std::unordered_map<const void *, std::size_t> numbers; // of the groups, by their high part or their symbol
    for (std::size_t index = first_site; index < found_.sites.size(); ++index) {
        RelaxationSite &site = found_.sites[index];
        const void *key = high_parts_.contains(site.original.type) ? static_cast<const void *>(&site) : site.symbol;
        if (!link_.relocator->rule(site.original.type).high_parts.empty()) {
            const auto high = high_sites.find({site.symbol->section, site.symbol->value});
            site.is_low_part = true;
            if (high == high_sites.end()) { // its high part has no rules, and so neither may change
                site.edit = RelaxationSite::fixed;
                continue;
            }
            key = high->second;
            site.symbol = high->second->symbol;
            site.addend = wrapping_add(site.addend, high->second->addend);
        }
        if (std::ranges::any_of(site.rules,
                                [](const RelaxationRule &rule) { return rule.group != RelaxationRule::no_group; })) {
            const auto [number, is_new] = numbers.try_emplace(key, found_.groups.size());
            (is_new ? found_.groups.emplace_back() : found_.groups[number->second]).sites.push_back(&site);
        }
    }
}

} // namespace

RelaxationSites::RelaxationSites(Link &link, const RelaxationRules &rules) {
    RelaxationSiteFinder finder(link, rules, *this);
    for (ObjectFile &file : link.files) {
        finder.add_file(file);
    }
}

} // namespace xasm
