#include "placement/arrangement.hpp"

#include "placement/script_symbols.hpp"
#include "placement/sorting.hpp"

namespace xasm::placement {
namespace {

// An assignment to `.` makes even an empty section exist, unless it has one of the forms by which scripts say
// "nothing":
// `. = 0`, `. = . + symbol`, or `. = ALIGN(. != 0 ? 4 : 1)`. Where such a form does take room, the section has a size.
bool forces_section(const script::Expression &value) {
    using Kind = script::Expression::Kind;
    const auto is_nothing = [](const script::Expression &each) {
        return each.kind == Kind::symbol || (each.kind == Kind::number && each.number == 0);
    };
    const auto is_counter_and_nothing = [&](const script::Expression &each, Kind kind) {
        return each.kind == kind && each.operands[0].kind == Kind::location_counter && is_nothing(each.operands[1]);
    };
    return !is_nothing(value) && !is_counter_and_nothing(value, Kind::add) &&
           !(value.kind == Kind::align_counter && value.operands[0].kind == Kind::conditional &&
             is_counter_and_nothing(value.operands[0].operands[0], Kind::not_equal));
}

bool is_c_identifier(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9') ||
               each == '_';
    });
}

class Arrangement {
public:
    Arrangement(Plan &plan, Matching::Lists lists, InputSymbols &inputs, Evaluator &evaluator)
        : plan_(plan), lists_(std::move(lists)), inputs_(inputs), evaluator_(evaluator),
          use_(find_symbol_use(plan.script, inputs)) {}

    void run(const Matching *matching) {
        plan_.steps.reserve(plan_.script.statements.size());
        for (const script::Statement &statement : plan_.script.statements) {
            if (const auto *assignment = std::get_if<script::Assignment>(&statement)) {
                plan_.steps.push_back({nullptr, part_for(*assignment)});
            } else if (const auto *assertion = std::get_if<script::Assertion>(&statement)) {
                plan_.steps.push_back({nullptr, {.kind = Part::Kind::assertion, .node = assertion}});
            } else if (const auto &output = std::get<script::OutputSection>(statement);
                       matching == nullptr || !matching->is_disabled(output)) {
                add_section(output);
            }
        }
        if (const auto orphans = lists_.find(nullptr); orphans != lists_.end()) {
            std::vector<Placeable *> sections(orphans->second.size());
            std::ranges::transform(orphans->second, sections.begin(), &Match::section);
            place_orphans(plan_, sections);
        }
        if (plan_.options.image == nullptr) {
            inherit_load_regions();
            for (PlannedSection &section : plan_.sections) {
                adopt_memory(section);
                offer_bounds(section);
                section.is_removed = !section.is_forced && std::ranges::none_of(section.parts, [](const Part &part) {
                    return part.kind == Part::Kind::input && part.input().size != 0;
                });
            }
        }
    }

private:
    Part part_for(const script::Assignment &assignment) {
        const bool is_ignored = assignment.is_provided && !use_.provided.contains(&assignment);
        if (!is_ignored && !assignment.sets_location_counter()) {
            const std::size_t index = evaluator_.declare(assignment.symbol);
            evaluator_.symbols[index].is_hidden |= assignment.is_hidden;
        }
        return {.kind = Part::Kind::assignment, .is_ignored = is_ignored, .node = &assignment};
    }

    PlannedSection &begin_section(const script::OutputSection &statement) {
        PlannedSection &section = plan_.add_section(statement.name, &statement);
        plan_.steps.push_back({&section, {}});
        section.named_region = region_named(plan_, statement.region);
        section.named_load_region = region_named(plan_, statement.load_region);
        if (section.named_region == nullptr && !statement.address) {
            section.named_region = section.named_load_region;
        }
        return section;
    }

    void add_section(const script::OutputSection &statement) {
        PlannedSection *section = &begin_section(statement);
        for (const script::SectionCommand &command : statement.commands) {
            if (const auto *description = std::get_if<script::InputSections>(&command)) {
                section = add_inputs(section, *description);
            } else if (!statement.is_discard() || std::holds_alternative<script::Assertion>(command)) {
                add_command(*section, command);
            }
        }
        section->describe();
    }

    // Gives the section that further parts go to, which is a new one after an origin.
    PlannedSection *add_inputs(PlannedSection *section, const script::InputSections &description) {
        const auto found = lists_.find(&description);
        if (found == lists_.end()) {
            return section;
        }
        // These are pieces of one function, in the order of the files.
        const bool keeps_order = section->name == ".init" || section->name == ".fini";
        sort_matches(found->second, description, keeps_order ? script::Sort::unsorted : plan_.options.sort);
        for (const Match &match : found->second) {
            if (match.section->has_origin && section->has_inputs) {
                section->describe();
                section = &begin_section(*section->statement);
                section->is_piece = true;
            }
            section->add(*match.section);
        }
        return section;
    }

    void add_command(PlannedSection &section, const script::SectionCommand &command) {
        if (const auto *assignment = std::get_if<script::Assignment>(&command)) {
            const Part &part = section.parts.emplace_back(part_for(*assignment));
            section.is_forced |= assignment->sets_location_counter() && forces_section(assignment->value);
            section.defines_symbols |= !assignment->sets_location_counter() && !part.is_ignored;
        } else if (const auto *assertion = std::get_if<script::Assertion>(&command)) {
            section.parts.push_back({.kind = Part::Kind::assertion, .node = assertion});
        } else if (const auto *datum = std::get_if<script::Data>(&command)) {
            section.parts.push_back({.kind = Part::Kind::data, .node = datum});
            const bool is_loaded = section.statement->type != script::OutputSection::Type::not_allocated;
            const bool is_first = !section.has_inputs && !section.has_commands;
            section.traits |= Traits{with_contents} | (is_loaded ? Traits{allocated | loaded} : 0) |
                              (is_first ? Traits{read_only} : 0);
            section.is_forced = true;
        } else {
            section.parts.push_back({.kind = Part::Kind::fill, .node = &std::get<script::Fill>(command)});
            return;
        }
        section.has_commands = true;
    }

    // A section that says nothing of where it goes is stored in the same region as the one before, if it runs in the
    // same.
    void inherit_load_regions() {
        const PlannedSection *before = nullptr;
        for (const Placement::Step &step : plan_.steps) {
            if (step.section == nullptr) {
                continue;
            }
            PlannedSection &section = planned(*step.section);
            if (before != nullptr && section.named_load_region == nullptr && !section.has_address() &&
                (section.statement == nullptr || !section.statement->load_address) &&
                section.named_region == before->named_region) {
                section.named_load_region = before->named_load_region;
            }
            before = &section;
        }
    }

    // The location counter knows one range of addresses, so what is meant for a bank or for another space goes there
    // unasked. An object does not say how wide a section's words are, so the region does.
    void adopt_memory(PlannedSection &section) const {
        if (const Region *memory = memory_meant_for(plan_, section.name, section.traits, section.type);
            section.named_region == nullptr && memory != nullptr && (memory->is_bank || !memory->space.empty())) {
            section.named_region = memory;
        }
        if (section.named_region != nullptr && !section.named_region->space.empty()) {
            section.unit = section.named_region->unit;
            for (const Part &part : section.parts) {
                if (part.kind == Part::Kind::input) {
                    part.input().unit = section.unit;
                }
            }
        }
    }

    void offer_bounds(PlannedSection &section) {
        if (!section.has_inputs || !is_c_identifier(section.name)) {
            return;
        }
        if (used_.empty()) {
            used_.insert(use_.used.begin(), use_.used.end());
        }
        for (const auto &[prefix, held] :
             {std::pair("__start_", &section.start_symbol), {"__stop_", &section.stop_symbol}}) {
            const std::string name = prefix + std::string(section.name);
            if (!evaluator_.is_declared(name) &&
                (inputs_.is_wanted(name) || (used_.contains(name) && !inputs_.find(name)))) {
                *held = name;
                const std::size_t index = evaluator_.declare(*held);
                evaluator_.symbols[index].is_section_bound = true;
            }
        }
    }

    Plan &plan_;
    Matching::Lists lists_;
    InputSymbols &inputs_;
    Evaluator &evaluator_;
    SymbolUse use_;
    std::unordered_set<std::string_view> used_;
};

} // namespace

void arrange_plan(Plan &plan, Matching::Lists lists, const Matching *matching, InputSymbols &inputs,
                  Evaluator &evaluator) {
    plan_regions(plan);
    Arrangement(plan, std::move(lists), inputs, evaluator).run(matching);
}

} // namespace xasm::placement
