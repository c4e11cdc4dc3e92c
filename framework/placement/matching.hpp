// Gives each input section to the first input section description of the script that fits it.
#pragma once

#include "placement/sections.hpp"
#include "placement/wildcards.hpp"

#include <unordered_map>
#include <unordered_set>

namespace xasm::placement {

struct Match {
    Placeable *section;
    const script::SectionPattern *pattern;
};

// The script's patterns, indexed first by file and then by section.
class PatternIndex {
public:
    struct Rule {
        const script::OutputSection *output;
        const script::InputSections *description;
        const script::SectionPattern *pattern;
    };
    using Statements = std::unordered_set<const script::OutputSection *>;

    explicit PatternIndex(const script::Script &script);

    // Null for an orphan. It is quickest where a file's sections come one after another.
    const Rule *find(const Placeable &section, const Statements &disabled);

private:
    // The rules that have one file pattern.
    struct FileRules {
        const script::FilePattern *pattern;
        WildcardIndex sections;
    };

    void enter_file(const PlaceableFile &file);

    std::vector<Rule> rules_; // in the order of the script
    std::vector<FileRules> by_file_;
    WildcardIndex files_;
    const PlaceableFile *file_ = nullptr;
    std::vector<std::uint32_t> file_rules_; // those of `by_file_` that fit `file_`
    std::vector<std::uint32_t> candidates_;
};

class Matching {
public:
    explicit Matching(const script::Script &script) : script_(script), index_(script) {}

    void match(std::span<Placeable *const> sections);

    // Whether ONLY_IF_RO or ONLY_IF_RW has ruled it out.
    bool is_disabled(const script::OutputSection &output) const { return disabled_.contains(&output); }

    // The live sections, in the order of the files. Orphans are under null.
    using Lists = std::unordered_map<const script::InputSections *, std::vector<Match>>;
    Lists lists() const;

private:
    struct Entry {
        Placeable *section;
        const PatternIndex::Rule *rule;
    };

    void apply_constraints(std::span<Entry> entries);

    const script::Script &script_;
    PatternIndex index_;
    PatternIndex::Statements disabled_;
    std::vector<Entry> entries_;
};

} // namespace xasm::placement
