// Orphans are the input sections that no pattern matches. GNU ld's rules for them are these:
//
// 1. One that has the name of an output section goes to the end of that, if both are loaded or neither is.
// 2. Any other gets an output section of its name. That follows its *anchor*: `.text` for code, `.rodata` for constants
//    and so on, or else the last section that is most like it. It takes the anchor's regions.
// 3. It comes after the assignments that follow the anchor, so that symbols such as `_etext` do not cover it. But it
//    comes before an assignment to `.`, which is taken to set up the next section.
#include "placement/plan.hpp"
#include "support/text.hpp"

#include <array>
#include <list>

namespace xasm::placement {
namespace {

// Thread-local zeros do not move the location counter, so two sections of them would lie on top of each other.
std::string_view output_name(const Placeable &orphan) {
    const bool is_thread_local_zeros = (orphan.flags & SHF_TLS) != 0 && orphan.type == SHT_NOBITS;
    return orphan.name == "COMMON" ? ".bss" : is_thread_local_zeros ? ".tbss" : orphan.name;
}

bool names_commons(const PlannedSection &section) {
    return !section.is_discard() &&
           std::ranges::any_of(section.statement->commands, [](const script::SectionCommand &command) {
               const auto *description = std::get_if<script::InputSections>(&command);
               return description != nullptr &&
                      std::ranges::count(description->sections, "COMMON", &script::SectionPattern::name) != 0;
           });
}

class Orphans {
public:
    explicit Orphans(Plan &plan) : plan_(plan), steps_(plan.steps.begin(), plan.steps.end()) {
        for (auto step = steps_.begin(); step != steps_.end(); ++step) {
            if (step->section != nullptr) {
                note(step);
                commons_ =
                    commons_ == nullptr && names_commons(planned(*step->section)) ? &planned(*step->section) : commons_;
            }
        }
    }

    void place(Placeable &orphan) {
        const std::string_view name = output_name(orphan);
        PlannedSection *section =
            orphan.name == "COMMON" && commons_ != nullptr ? commons_ : namesake_for(name, orphan);
        if (section == nullptr) {
            section = &plan_.add_section(name, nullptr);
            note(steps_.insert(position_for(*section, orphan), {section, {}}));
            if (last_of_kind_ != nullptr) {
                *last_of_kind_ = section;
            }
        }
        section->add(orphan);
        section->describe();
    }

    void finish() { plan_.steps.assign(steps_.begin(), steps_.end()); }

private:
    using Position = std::list<Placement::Step>::iterator;

    struct Kind {
        std::string_view usual_anchor;
        Traits usual_traits;
        const PlannedSection *anchor = nullptr;
        const PlannedSection *last = nullptr; // the latest orphan
    };

    static constexpr Traits stored = with_contents | allocated | loaded;

    void note(Position step) {
        positions_.emplace(step->section, step);
        namesakes_[step->section->name].push_back(&planned(*step->section));
    }

    PlannedSection *namesake_for(std::string_view name, const Placeable &orphan) {
        PlannedSection *unused = nullptr;
        for (PlannedSection *section : namesakes_[name]) {
            const bool is_used = section->has_inputs || section->has_commands;
            if (section->is_discard()) {
                continue;
            }
            if (is_used && (section->traits == 0 || orphan.name == "COMMON" ||
                            ((section->traits ^ traits_of(orphan)) & (allocated | loaded)) == 0)) {
                return section;
            }
            unused = is_used ? unused : section;
        }
        return unused;
    }

    Kind &kind_of(const Placeable &orphan) {
        const Traits traits = traits_of(orphan);
        return kinds_[(traits & loaded) != 0 && orphan.type == SHT_NOTE ? 0
                      : (traits & thread_local_storage) != 0            ? 1
                      : (traits & with_contents) == 0                   ? 2
                      : (traits & read_only) == 0                       ? 3
                      : (traits & code) == 0                            ? 4
                                                                        : 5];
    }

    // Also gives the section its regions.
    Position position_for(PlannedSection &section, const Placeable &orphan) {
        last_of_kind_ = nullptr;
        const Traits traits = traits_of(orphan);
        const Region *memory = memory_meant_for(plan_, section.name, traits, orphan.type);
        // One with an address of its own must not draw others after it.
        if ((traits & allocated) == 0 || section.start) {
            return steps_.end();
        }
        if (memory != nullptr && section.name.substr(0, section.name.find('.')) == memory->name) {
            section.named_region = memory;
            return steps_.end();
        }
        Kind &kind = kind_of(orphan);
        const PlannedSection *usual = plan_.find_section(kind.usual_anchor);
        usual = usual == &section || (usual != nullptr && is_apart(*usual)) ? nullptr : usual;
        // Thread-local data must come before thread-local zeros, in whatever order they are met.
        const bool is_tls = (traits & thread_local_storage) != 0;
        if (is_tls) {
            kind.anchor = most_like(orphan);
            const bool has_sibling = kind.anchor != nullptr && (kind.anchor->traits & thread_local_storage) != 0;
            kind.anchor = has_sibling || usual == nullptr ? kind.anchor : usual;
        } else if (kind.anchor == nullptr) {
            kind.anchor = usual != nullptr ? usual : most_like(orphan);
        }
        if (section.anchor = kind.anchor; kind.anchor != nullptr) {
            section.named_region = kind.anchor->named_region;
            section.named_load_region = kind.anchor->named_load_region;
        }
        last_of_kind_ = &kind.last;
        return kind.last != nullptr && !is_tls ? std::next(positions_.at(kind.last)) : position_after(kind.anchor);
    }

    // Without an anchor the orphan comes first, but after the assignment that says where the program starts.
    Position position_after(const PlannedSection *anchor) {
        auto step = anchor != nullptr ? std::next(positions_.at(anchor)) : steps_.begin();
        std::optional<Position> move;
        for (bool skips_one = anchor == nullptr; step != steps_.end() && step->section == nullptr; ++step) {
            if (!move && step->part.kind == Part::Kind::assignment &&
                step->part.as<script::Assignment>().sets_location_counter() && !std::exchange(skips_one, false)) {
                move = step;
            }
        }
        const bool sets_up_next =
            move && step != steps_.end() && (!planned(*step->section).has_inputs || step->section->is_allocated());
        return sets_up_next ? *move : step;
    }

    // An empty `.text` and its like count as what they usually hold.
    Traits apparent_traits(const PlannedSection &section) const {
        const auto usual = std::ranges::find(kinds_, section.name, &Kind::usual_anchor);
        return section.has_inputs || section.has_commands || usual == kinds_.end() ? section.traits
                                                                                   : usual->usual_traits;
    }

    // The last section that has the same of these traits. With `by_type`, it must have the same ELF type too.
    const PlannedSection *last_alike(const Placeable &orphan, Traits compared, bool by_type) const {
        const auto found = std::find_if(steps_.rbegin(), steps_.rend(), [&](const Placement::Step &step) {
            if (step.section == nullptr || is_apart(planned(*step.section))) {
                return false;
            }
            const PlannedSection &section = planned(*step.section);
            return ((apparent_traits(section) ^ traits_of(orphan)) & compared) == 0 &&
                   (!by_type || may_have_type(section, orphan.type));
        });
        return found != steps_.rend() ? &planned(*found->section) : nullptr;
    }

    static bool may_have_type(const PlannedSection &section, std::uint32_t type) {
        const bool is_no_load =
            section.statement != nullptr && section.statement->type == script::OutputSection::Type::no_load;
        return !(section.has_inputs || section.has_commands) || (section.input_type == type && !is_no_load);
    }

    // Its place in the script says nothing of where it lies.
    static bool is_apart(const PlannedSection &section) {
        return section.statement == nullptr && section.anchor == nullptr &&
               (section.start || section.named_region != nullptr);
    }

    const PlannedSection *most_like(const Placeable &orphan) const {
        const Traits traits = traits_of(orphan);
        const Traits all = stored | read_only | code | thread_local_storage;
        const Traits some = (traits & code) != 0            ? all & ~Traits{read_only}
                            : (traits & read_only) != 0     ? stored | read_only
                            : (traits & with_contents) != 0 ? stored | thread_local_storage
                                                            : Traits{allocated};
        for (const bool by_type : {true, false}) {
            const PlannedSection *found = last_alike(orphan, all, by_type);
            if (found == nullptr) {
                found = (traits & thread_local_storage) != 0 ? before_thread_local(traits)
                                                             : last_alike(orphan, some, by_type);
            }
            if (found != nullptr) {
                return found;
            }
        }
        return nullptr;
    }

    // Thread-local sections stay together, and otherwise follow the last one that is loaded.
    const PlannedSection *before_thread_local(Traits traits) const {
        const PlannedSection *found = nullptr;
        for (const Placement::Step &step : steps_) {
            if (step.section == nullptr || is_apart(planned(*step.section))) {
                continue;
            }
            const Traits other = apparent_traits(planned(*step.section));
            const bool is_tls = (other & thread_local_storage) != 0;
            if (is_tls ? (traits & ~other & loaded) != 0
                       : found != nullptr && (found->traits & thread_local_storage) != 0) {
                break;
            }
            found = is_tls || (other & stored) == stored ? &planned(*step.section) : found;
        }
        return found;
    }

    Plan &plan_;
    std::list<Placement::Step> steps_;
    std::unordered_map<const OutputSection *, Position> positions_;
    std::unordered_map<std::string_view, std::vector<PlannedSection *>> namesakes_;
    PlannedSection *commons_ = nullptr;             // the first section that asks for the common symbols of any file
    const PlannedSection **last_of_kind_ = nullptr; // where the orphan that is being placed is to be noted
    std::array<Kind, 6> kinds_{{{".interp", stored | read_only | data},
                                {".tdata", stored | data | thread_local_storage},
                                {".bss", allocated},
                                {".data", stored | data},
                                {".rodata", stored | read_only | data},
                                {".text", stored | read_only | code}}};
};

} // namespace

void place_orphans(Plan &plan, std::span<Placeable *const> orphans) {
    using Handling = PlacementOptions::Orphans;
    const Handling handling = plan.options.orphans;
    Orphans placer(plan);
    for (Placeable *orphan : orphans) {
        if (handling == Handling::discard && orphan->name != "COMMON") {
            orphan->is_discarded = true;
            continue;
        }
        if (handling != Handling::place && orphan->size != 0) {
            const std::string message =
                format_text("the script does not place section '{}'{}", orphan->name,
                            orphan->file != nullptr ? format_text(" of {}", orphan->file->name) : "");
            if (handling == Handling::error) {
                plan.diagnostics.error({}, message);
            } else {
                plan.diagnostics.warning({}, message);
            }
        }
        placer.place(*orphan);
    }
    placer.finish();
}

} // namespace xasm::placement
