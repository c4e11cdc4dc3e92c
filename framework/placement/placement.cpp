#include "placement/placement.hpp"

#include "placement/addresses.hpp"
#include "placement/arrangement.hpp"
#include "placement/script_symbols.hpp"

namespace xasm::placement {

struct Placement::State {
    // What waits to be put around a section.
    struct Insertions {
        std::vector<Placeable *> before;
        std::vector<Placeable *> after;
    };

    State(const script::Script &script, PlacementOptions options, InputSymbols &symbols, Diagnostics &diagnostics)
        : plan{script, std::move(options), diagnostics}, inputs(symbols), addresses(plan, symbols) {}

    Insertions &insertions_at(const Placeable &arranged, Placeable &added) {
        PlannedSection &section = planned(*arranged.output);
        section.absorb(added);
        section.describe();
        growing.insert(&section);
        return insertions[&arranged];
    }

    void append_with_insertions(Placeable &input, std::vector<Part> &parts) const {
        const auto found = insertions.find(&input);
        const auto append = [&](Placeable *added) { append_with_insertions(*added, parts); };
        if (found != insertions.end()) {
            std::ranges::for_each(found->second.before, append);
        }
        parts.push_back({.kind = Part::Kind::input, .node = &input});
        if (found != insertions.end()) {
            std::ranges::for_each(found->second.after, append);
        }
    }

    void apply_insertions() {
        for (PlannedSection *section : growing) {
            for (const Part &part : std::exchange(section->parts, {})) {
                if (part.kind == Part::Kind::input) {
                    append_with_insertions(part.input(), section->parts);
                } else {
                    section->parts.push_back(part);
                }
            }
        }
        for (const auto &[arranged, added] : insertions) {
            if (!added.after.empty()) {
                last_after[arranged] = added.after.back();
            }
        }
        growing.clear();
        insertions.clear();
    }

    void list_sections() {
        sections.clear();
        const OutputSection *last = nullptr;
        for (const Step &step : plan.steps) {
            if (step.section != nullptr && !step.section->is_removed) {
                step.section->index = static_cast<std::uint32_t>(sections.size());
                sections.push_back(step.section);
                last = step.section->is_allocated() ? step.section : last;
            } else if (step.section != nullptr) {
                step.section->stand_in = last;
            }
        }
        for (ScriptSymbol &symbol : addresses.evaluator.symbols) {
            symbol.section =
                symbol.section != nullptr && symbol.section->is_removed ? symbol.section->stand_in : symbol.section;
        }
    }

    Plan plan;
    InputSymbols &inputs;
    Addresses addresses;
    std::optional<Matching> matching;
    Matching::Lists assigned;
    std::vector<OutputSection *> sections;
    std::vector<Segment> segments;

    std::unordered_map<const Placeable *, Insertions> insertions;
    std::unordered_map<const Placeable *, const Placeable *> last_after; // that is in the parts by now
    std::unordered_set<PlannedSection *> growing;
};

Placement::Placement(const script::Script &script, PlacementOptions options, InputSymbols &symbols,
                     Diagnostics &diagnostics)
    : state_(std::make_unique<State>(script, std::move(options), symbols, diagnostics)) {}

Placement::~Placement() = default;

void Placement::match(std::span<Placeable *const> sections) {
    if (!state_->matching) {
        state_->matching.emplace(state_->plan.script);
    }
    state_->matching->match(sections);
}

void Placement::assign(const script::InputSections &description, std::span<Placeable *const> sections) {
    std::vector<Match> &matches = state_->assigned[&description];
    for (Placeable *section : sections) {
        matches.push_back({section, description.sections.data()});
    }
}

std::vector<std::string_view> Placement::used_symbols() {
    return find_symbol_use(state_->plan.script, state_->inputs).used;
}

void Placement::arrange() {
    State &state = *state_;
    const Matching *matching = state.matching ? &*state.matching : nullptr;
    arrange_plan(state.plan, matching != nullptr ? matching->lists() : std::move(state.assigned), matching,
                 state.inputs, state.addresses.evaluator);
    state.list_sections();
}

void Placement::insert_after(const Placeable &arranged, Placeable &added) {
    const auto earlier = state_->last_after.find(&arranged);
    if (earlier == state_->last_after.end()) {
        state_->insertions_at(arranged, added).after.push_back(&added);
    } else {
        state_->insertions_at(*std::exchange(earlier->second, &added), added).after.push_back(&added);
    }
}

void Placement::insert_before(const Placeable &arranged, Placeable &added) {
    state_->insertions_at(arranged, added).before.push_back(&added);
}

bool Placement::place() {
    state_->apply_insertions();
    const bool has_addresses = state_->addresses.assign();
    state_->list_sections();
    return has_addresses;
}

void Placement::check() {
    std::vector<Error> errors = state_->addresses.errors();
    const bool has_addresses = state_->addresses.has_addresses();
    if (has_addresses) {
        state_->segments = make_segments(state_->plan, state_->addresses.program_headers, errors);
    }
    for (const Error &error : errors) {
        state_->plan.diagnostics.error(error);
    }
    if (has_addresses) {
        check_sections(state_->plan);
    }
}

std::span<OutputSection *const> Placement::sections() const { return state_->sections; }
std::span<const ScriptSymbol> Placement::symbols() const { return state_->addresses.evaluator.symbols; }
std::span<const Region> Placement::regions() const { return state_->plan.regions; }
std::span<const Placement::Step> Placement::steps() const { return state_->plan.steps; }
std::vector<Segment> Placement::segments() const { return state_->segments; }

} // namespace xasm::placement
