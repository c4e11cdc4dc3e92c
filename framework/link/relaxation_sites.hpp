#pragma once

#include "link/relaxation_rules.hpp"
#include "link/shrinking_section.hpp"

#include <deque>

namespace xasm {

// The instructions at a relocation for which the target has `relaxation` lines.
struct RelaxationSite {
    static constexpr std::size_t fixed = SIZE_MAX;

    ShrinkingSection *section;
    std::size_t edit; // `fixed` where the bytes must stay as they are, so that the site holds its group back
    LinkRelocation *relocation;
    LinkRelocation original;
    std::span<const RelaxationRule> rules;
    std::optional<std::uint32_t> marker; // the type of the next relocation, if that is at the same place

    // What it refers to. For the low part of an address, that is what its high part refers to.
    LinkSymbol *symbol;
    std::int64_t addend;
    bool is_low_part = false;

    const RelaxationRule *chosen = nullptr;
    std::size_t first_allowed = 0; // of its rules outside of groups: the earlier ones have had to be taken back
};

// The sites that make up one address between them: a high part with its low parts, or else all in a file that name one
// symbol, since nothing says which of those belong together.
struct RelaxationGroup {
    std::vector<RelaxationSite *> sites;
    std::size_t chosen = RelaxationRule::no_group;
    std::size_t first_allowed = 0;
};

// Data that holds the distance between two places, for a `difference` line with one relocation.
struct StoredDistance {
    LinkSection *section;
    const LinkRelocation *relocation;
    std::size_t size;
    const LinkSymbol *start;
    const LinkSymbol *end;
};

// All that relaxation may change in a link. It is collected once the relocations have been read, and nothing in it
// moves in memory.
struct RelaxationSites {
    RelaxationSites(Link &link, const RelaxationRules &rules);

    std::deque<ShrinkingSection> sections;
    std::deque<RelaxationSite> sites;
    std::vector<RelaxationGroup> groups;
    std::vector<StoredDistance> distances;
};

} // namespace xasm
