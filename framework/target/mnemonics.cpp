#include "target/mnemonics.hpp"

#include "target/form_compiler.hpp"

namespace xasm {
namespace {

bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) {
    return equal_ignoring_case(text.substr(0, prefix.size()), prefix);
}

// Finds every way in which a spelling fits a form's mnemonic.
class MnemonicReader {
public:
    explicit MnemonicReader(const Form &form) : form_(form) {}

    std::vector<Reading> read(std::string_view spelling) {
        read_from(0, spelling);
        return std::move(readings_);
    }

private:
    void read_from(std::size_t index, std::string_view rest) {
        constexpr unsigned most_steps = 100000; // tables of nothing but empty keywords could go on for years
        if (++steps_ > most_steps) {
            throw form_.line.error("this mnemonic can be read in too many ways");
        }
        if (index == form_.mnemonic.size()) {
            if (rest.empty()) {
                add_reading();
            }
            return;
        }
        const MnemonicPart &part = form_.mnemonic[index];
        if (part.kind == MnemonicPart::Kind::optional) {
            read_from(index + 1, rest);
            read_from(part.index, rest);
        } else if (part.kind == MnemonicPart::Kind::slot) {
            for (const Keyword &keyword : form_.slots[part.index].operand_class->keywords->entries) {
                if (starts_with_ignoring_case(rest, keyword.text)) {
                    chosen_[part.index] = &keyword;
                    read_from(index + 1, rest.substr(keyword.text.size()));
                }
            }
            chosen_[part.index] = nullptr;
        } else if (starts_with_ignoring_case(rest, part.text)) {
            read_from(index + 1, rest.substr(part.text.size()));
        }
    }

    void add_reading() {
        Reading reading{&form_, form_.mnemonic_defaults, {}, {}, {}};
        for (std::size_t index = 0; index < form_.first_operand_slot; ++index) {
            const Keyword *keyword = chosen_[index];
            if (keyword == nullptr) {
                continue;
            }
            const Slot &slot = form_.slots[index];
            Operand operand{};
            operand.value.number = slot.operand_class->keywords->numbers[keyword->first_field];
            operand.payload[0] = keyword->first_field;
            const FlagValues no_flags;
            xasm_problem problem{};
            if (slot.operand_class->test(operand, {nullptr, &no_flags}, &reading.variables[slot.first_variable],
                                         problem) != XASM_MATCH) {
                return;
            }
            if (keyword->requirement != nullptr) {
                reading.requirement.add(*keyword->requirement);
            }
        }
        readings_.push_back(std::move(reading));
    }

    const Form &form_;
    std::array<const Keyword *, max_slots> chosen_{};
    std::vector<Reading> readings_;
    unsigned steps_ = 0;
};

// Where the mnemonic of a row that is still folded ends: a fragment's arguments may hold blanks too.
std::size_t folded_mnemonic_size(std::string_view row) {
    std::size_t size = 0;
    for (int depth = 0; size < row.size() && (depth > 0 || (!is_row_blank(row[size]) && row[size] != '=')); ++size) {
        depth += row[size] == '{' || row[size] == '(' ? 1 : row[size] == '}' || row[size] == ')' ? -1 : 0;
    }
    return size;
}

// Whether two readings of one row's mnemonic give its slots the same values, in whatever order.
bool mean_the_same(const Reading &left, const Reading &right) {
    const auto agrees = [&](const Slot &own) {
        return std::any_of(right.form->slots.begin(), right.form->slots.end(), [&](const Slot &other) {
            const std::int64_t *fields = &left.variables[own.first_variable];
            return other.name == own.name && other.field_count == own.field_count &&
                   std::equal(fields, fields + own.field_count, &right.variables[other.first_variable]);
        });
    };
    return left.form->slots.size() == right.form->slots.size() &&
           std::all_of(left.form->slots.begin(), left.form->slots.end(), agrees);
}

// A null mode allows all that some mode could.
bool allows(const Mode *mode, const Requirement &requirement) {
    return mode == nullptr ? (requirement.state_set & requirement.state_clear) == 0 : requirement.is_met(*mode);
}

// Decides the conditions that need no operand. Returns whether those hold.
bool settle_conditions(Reading &reading, const Mode *mode) {
    const std::uint64_t known = low_bits(reading.variables.size()) & ~(std::uint64_t{1} << address_variable);
    for (const Condition &condition : reading.form->conditions) {
        if (mode == nullptr || (condition.formula.reads() & ~known) != 0) {
            reading.conditions.push_back(&condition);
        } else if (condition.formula.evaluate(reading.variables.data(), *mode) == 0) {
            return false;
        }
    }
    return true;
}

} // namespace

Readings &Mnemonics::start_readings(std::string_view spelling, const Mode &mode) {
    Readings &readings = readings_in(spelling, &mode);
    Spelling &known = *cache_.find(spelling);
    known.last_mode = &mode;
    return *(known.last = &readings);
}

Readings &Mnemonics::readings_in(std::string_view spelling, const Mode *mode) {
    Spelling *known = cache_.find(spelling);
    spelling = known != nullptr ? known->all.front()->spelling : spellings_.emplace_back(spelling);
    known = known != nullptr ? known : &cache_[spelling];
    for (Readings *readings : known->all) {
        if (readings->mode == mode) {
            return *readings;
        }
    }
    Readings &readings = readings_.emplace_back(Readings{{}, {}, mode, spelling, index_.entries_for(spelling)});
    std::reverse(readings.entries.begin(), readings.entries.end());
    return *known->all.emplace_back(&readings);
}

const std::vector<Reading> &Mnemonics::all_readings(std::string_view spelling) {
    Readings &readings = readings_in(spelling, nullptr);
    while (find_more(readings)) {
    }
    return readings.found;
}

bool Mnemonics::read_on(Readings &readings) {
    const std::size_t before = readings.found.size();
    for (; !readings.entries.empty() && readings.found.size() == before; readings.entries.pop_back()) {
        read_entry(readings.entries.back(), readings);
    }
    return readings.found.size() != before;
}

void Mnemonics::read_entry(std::uint32_t entry, Readings &readings) {
    if (readings.mode != nullptr && !blocks_allow(index_.row_of(index_.entry(entry)).block, *readings.mode)) {
        return;
    }
    std::vector<std::pair<const Head *, Reading>> taken;
    for (Head &head : heads_of(entry)) {
        if (!allows(readings.mode, head.requirement)) {
            continue;
        }
        for (Reading &reading : MnemonicReader(head.form).read(readings.spelling)) {
            const bool is_twin =
                readings.mode != nullptr && std::any_of(taken.begin(), taken.end(), [&](const auto &other) {
                    return other.first->round == head.round && other.first->overhang == head.overhang &&
                           mean_the_same(other.second, reading);
                });
            if (!is_twin && allows(readings.mode, reading.requirement) && add_readings(head, reading, readings)) {
                taken.emplace_back(&head, std::move(reading));
            }
        }
    }
}

bool Mnemonics::add_readings(Head &head, const Reading &of_mnemonic, Readings &readings) {
    const std::size_t before = readings.found.size();
    for (Body &body : bodies_of(head)) {
        if (!allows(readings.mode, body.requirement)) {
            continue;
        }
        Reading reading = of_mnemonic;
        reading.form = &compile(head, body);
        reading.requirement.add(reading.form->requirement);
        if (allows(readings.mode, reading.requirement) && settle_conditions(reading, readings.mode)) {
            if (readings.mode != nullptr) {
                reading.requirement.features_are_met(readings.mode->features, &reading.features_used);
            }
            for (const Steps &steps : reading.form->patterns) {
                readings.patterns.push_back({{steps, register_prefix}, &steps, readings.found.size()});
            }
            readings.found.push_back(std::move(reading));
        }
    }
    return readings.found.size() != before;
}

// A `with` that opens with its requirement spares the compiling of all its rows in other modes.
bool Mnemonics::blocks_allow(const RowBlock *block, const Mode &mode) {
    for (; block != nullptr; block = block->parent) {
        if (block->clauses.empty()) {
            continue;
        }
        auto known = block_requirements_.find(block);
        if (known == block_requirements_.end()) {
            Requirement requirement;
            const std::size_t reference = block->clauses.find('$');
            RowScanner scanner(block->clauses.substr(0, reference), block->line);
            try {
                flags_.read_requirement(scanner, requirement);
            } catch (const TargetError &) {
                requirement = {}; // cut short by a `$`; or wrong, which compiling the row reports
            }
            known = block_requirements_.emplace(block, std::move(requirement)).first;
        }
        if (!known->second.is_met(mode)) {
            return false;
        }
    }
    return true;
}

Requirement Mnemonics::read_conditions(std::string_view text, const RowLine &line) const {
    Requirement requirement;
    RowScanner scanner(text, line);
    flags_.read_requirement(scanner, requirement);
    scanner.expect_end();
    return requirement;
}

std::list<Mnemonics::Head> &Mnemonics::heads_of(std::uint32_t number) {
    if (const auto known = heads_.find(number); known != heads_.end()) {
        return known->second;
    }
    const RowIndex::Entry &entry = index_.entry(number);
    const RowIndex::Row &row = index_.row_of(entry);
    const std::size_t size = folded_mnemonic_size(row.line.text);
    const bool is_whole = entry.round == RowIndex::Entry::all_rounds;
    const std::uint32_t first = is_whole ? 0 : entry.round;
    const std::uint32_t last = is_whole && row.block != nullptr ? row.block->rounds - 1 : first;
    std::list<Head> heads;
    for (std::uint32_t round = first; round <= last; ++round) {
        for (Unfolder::Unfolded &unfolded :
             unfolder_.unfold(row.line.text.substr(0, size), row.line, row.block, round)) {
            Head &head = heads.emplace_back();
            head.row = &row;
            head.round = round;
            head.text = std::move(unfolded.text);
            head.rest = row.line.text.substr(size);
            head.requirement = read_conditions(unfolded.conditions, row.line);
            head.form.line = row.line;
            head.overhang = FormCompiler(head.form, classes_, flags_, plugin_, immediate_prefix_is_optional)
                                .compile_mnemonic(head.text);
        }
    }
    return heads_[number] = std::move(heads);
}

std::vector<Mnemonics::Body> &Mnemonics::bodies_of(Head &head) {
    if (head.bodies.empty()) {
        const RowIndex::Row &row = *head.row;
        std::string text;
        for (const RowBlock *block = row.block; block != nullptr; block = block->parent) {
            text.insert(0, block->clauses).insert(0, " ");
        }
        text.append("\n").append(head.overhang).append(without_comment(head.rest));
        std::vector<Body> bodies;
        for (Unfolder::Unfolded &unfolded : unfolder_.unfold(text, row.line, row.block, head.round)) {
            bodies.push_back({std::move(unfolded.text), read_conditions(unfolded.conditions, row.line), {}});
            bodies.back().requirement.add(head.requirement);
        }
        head.bodies = std::move(bodies);
    }
    return head.bodies;
}

const Form &Mnemonics::compile(const Head &head, Body &body) {
    if (!body.form) {
        const std::string_view text = body.text;
        const std::size_t newline = text.find('\n');
        Form form = head.form;
        FormCompiler(form, classes_, flags_, plugin_, immediate_prefix_is_optional)
            .compile_rest(text.substr(newline + 1), text.substr(0, newline));
        form.requirement.add(body.requirement);
        body.form = std::make_unique<Form>(std::move(form));
    }
    return *body.form;
}

std::vector<const Form *> Mnemonics::forms_of(std::uint32_t entry) {
    std::vector<const Form *> forms;
    for (Head &head : heads_of(entry)) {
        for (Body &body : bodies_of(head)) {
            if (allows(nullptr, body.requirement)) {
                forms.push_back(&compile(head, body));
            }
        }
    }
    return forms;
}

std::vector<const Form *> Mnemonics::mnemonics_of(std::uint32_t entry) {
    std::vector<const Form *> forms;
    for (const Head &head : heads_of(entry)) {
        forms.push_back(&head.form);
    }
    return forms;
}

} // namespace xasm
