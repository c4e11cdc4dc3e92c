#include "match/instruction_assembler.hpp"

#include "match/compound_writer.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::size_t most_fits = 32;

// Whether the row may be one step of a relaxation.
bool depends_only_on_distances(const Match &match) {
    for (std::size_t slot = match.form->first_operand_slot; slot < match.form->slots.size(); ++slot) {
        if (match.is_late(slot) && !match.form->slots[slot].operand_class->is_relative) {
            return false;
        }
    }
    return true;
}

// As the next, for two combinations of one row's sub-rules, whose slots are numbered differently. So the `#1` of
// `mov #1, &later` keeps its short form.
bool combines_alike(const Match &earlier, const Match &later) {
    const auto asks_the_same = [&](std::size_t one, std::size_t other) {
        return earlier.operands[one] == later.operands[other] &&
               earlier.form->slots[one].operand_class->name.data() ==
                   later.form->slots[other].operand_class->name.data();
    };
    std::uint32_t one = earlier.late_slots;
    std::uint32_t other = later.late_slots;
    while (one != 0 && other != 0 &&
           asks_the_same(static_cast<std::size_t>(std::countr_zero(one)),
                         static_cast<std::size_t>(std::countr_zero(other)))) {
        one &= one - 1;
        other &= other - 1;
    }
    return (one | other) == 0;
}

// Whether `earlier` will fit at layout wherever `later` would, as they ask the same of the late operands.
bool decides_alike(const Match &earlier, const Match &later) {
    const Form &form = *earlier.form;
    const auto is_late = [&](const Condition &condition) {
        return (condition.formula.reads() & earlier.late_variables) != 0;
    };
    const bool are_combinations = form.line.text.data() == later.form->line.text.data() && form.patterns[0][0].is_loose;
    if ((earlier.late_slots != later.late_slots && !are_combinations) || !form.expansion.empty() ||
        !form.refusal.empty() || std::any_of(form.conditions.begin(), form.conditions.end(), is_late)) {
        return false;
    }
    if (are_combinations) [[unlikely]] {
        return combines_alike(earlier, later);
    }
    for (std::size_t slot = form.first_operand_slot; slot < form.slots.size(); ++slot) {
        if (earlier.is_late(slot) && (form.slots[slot].operand_class != later.form->slots[slot].operand_class ||
                                      earlier.operands[slot] != later.operands[slot])) {
            return false;
        }
    }
    return true;
}

} // namespace

InstructionAssembler::InstructionAssembler(TargetState &state, const Object &object, ExpressionParser &expressions,
                                           InstructionWriter &writer, Diagnostics &diagnostics, const Trace &trace)
    : target_(state.target), state_(state), object_(object), expressions_(expressions), writer_(writer),
      diagnostics_(diagnostics), trace_(trace), reader_(state, expressions, object), matcher_(state, reader_),
      precedence_(state, reader_, matcher_), shadowed_symbols_(state, object, expressions, reader_, matcher_),
      nameless_rows_(state), explainer_(state, matcher_, object) {}

InstructionAssembler::~InstructionAssembler() = default;

void InstructionAssembler::assemble(const Token *statement, StatementRecord *record) {
    const Mode &mode = state_.mode(); // an action may change it
    const std::string_view mnemonic = text_of(*statement);
    expressions_.symbols_read = {};
    latest_.statement = nullptr;
    const std::span<Match> fits = choose(statement, mode, false);
    if (record != nullptr) {
        describe(fits[0], *record);
    }
    if (fits[0].form->is_compound) {
        write_compound(fits, mnemonic, mode);
        return;
    }
    latest_.statement = statement;
    latest_.mnemonic = mnemonic.data();
    latest_.mode = &mode;
    latest_.fits = fits;
    writer_.write(fits, mnemonic, mode);
}

[[gnu::always_inline]] inline std::span<Match> InstructionAssembler::choose(const Token *statement, const Mode &mode,
                                                                            bool in_expansion) {
    reader_.start_statement(in_expansion);
    find_fits(statement, mode);
    if (fits_.empty()) [[unlikely]] {
        statement = try_nameless_rows(statement, mode, in_expansion);
        if (fits_.empty() && !in_expansion && shadowed_symbols_.may_be_in(statement)) {
            statement = shadowed_symbols_.replace_in(statement);
            reader_.start_statement(false);
            find_fits(statement, mode);
        }
        if (fits_.empty()) {
            refuse(statement);
        }
    }
    first_reading_->requirement.note_features_used(mode.features, features_used_);
    if (fits_.size() > 1 && drop_needless_fits()) [[unlikely]] {
        review_fits(statement, mode);
    }
    const Form &form = *fits_[0].form;
    if (trace_) [[unlikely]] {
        trace_(format_text(
            "'{}' matches {}:{}: {}{}", text_of(*statement), form.line.file, form.line.number, form.line.text,
            fits_.size() > 1 ? format_text(" (and {} more, for layout to choose from)", fits_.size() - 1) : ""));
    }
    if (!form.refusal.empty()) [[unlikely]] {
        state_.instance.notify(target_.plugin.hooks.refused_instruction);
        throw Error(text_of(*statement), std::string(form.refusal));
    }
    latest_.has_warned = false;
    if (!form.warnings.empty()) {
        warn(fits_[0], mode);
    }
    return {fits_.data(), fits_.size()};
}

std::span<Match> InstructionAssembler::choose_in_expansion(const Token *statement) {
    return choose(statement, state_.mode(), true);
}

void InstructionAssembler::write_compound(std::span<Match> fits, std::string_view mnemonic, const Mode &mode) {
    if (!compound_writer_) {
        compound_writer_ = std::make_unique<CompoundWriter>(*this);
    }
    compound_writer_->write_statement(fits, mnemonic, mode);
}

inline void InstructionAssembler::find_fits(const Token *statement, const Mode &mode) {
    try_rows(statement, mode);
    const unsigned ambiguities =
        reader_.ambiguities() | (expressions_.symbols_read.are_none() ? 0U : unsigned{name_or_symbol});
    if (ambiguities != 0) {
        precedence_.make_claims(statement, latest_.outline, ambiguities);
        if (reader_.has_claims()) {
            try_rows(statement, mode);
        }
    }
}

// For a statement that no named row fits. Returns the tokens to go on with.
[[gnu::noinline]] const Token *InstructionAssembler::try_nameless_rows(const Token *statement, const Mode &mode,
                                                                       bool in_expansion) {
    const Token *nameless = nameless_rows_.with_empty_mnemonic(statement);
    if (nameless == nullptr) {
        return statement;
    }
    for (const Token *tokens : {nameless, statement}) {
        reader_.start_statement(in_expansion);
        find_fits(tokens, mode);
        if (!fits_.empty() || !nameless_rows_.has_mnemonic(statement)) {
            if (!in_expansion) {
                diagnostics_.set_statement(text_of_statement(statement));
            }
            return tokens;
        }
    }
    return statement;
}

std::span<Match> InstructionAssembler::find(const Token *statement, bool in_expansion) {
    expressions_.symbols_read = {};
    reader_.start_statement(in_expansion);
    find_fits(statement, state_.mode());
    if (fits_.empty()) {
        try_nameless_rows(statement, state_.mode(), in_expansion);
    }
    if (fits_.size() > 1) {
        drop_needless_fits();
        alternatives_.clear();
    }
    return {fits_.data(), fits_.empty() || !fits_[0].form->refusal.empty() ? 0 : fits_.size()};
}

// Stops at the first row that fits for certain.
void InstructionAssembler::try_rows(const Token *statement, const Mode &mode) {
    Mnemonics &mnemonics = target_.mnemonics;
    Readings &readings = mnemonics.readings(*statement, mode);
    fits_.clear();
    const Outline outline = latest_.outline = reader_.survey(statement + 1);
    Match *match = fits_.room_for(1);
    const Reading *fitted = nullptr; // a reading fits in one way only
    for (std::size_t index = 0; index < readings.patterns.size() || mnemonics.find_more(readings); ++index) {
        const Readings::Pattern &pattern = readings.patterns[index];
        if (!pattern.filter.admits(outline) || pattern.reading == fitted) {
            continue;
        }
        Reading &reading = *pattern.reading;
        if (!mnemonics.is_usable(reading, &mode)) {
            continue;
        }
        if (!matcher_.matches(reading, pattern.steps, statement + 1, *match)) {
            continue;
        }
        fitted = pattern.reading;
        if (fits_.empty()) {
            first_reading_ = &reading;
        } else if (std::any_of(fits_.begin(), fits_.end(),
                               [match](const Match &earlier) { return decides_alike(earlier, *match); })) {
            continue;
        }
        fits_.extend(1);
        if (match->is_final() || fits_.size() == most_fits) {
            return;
        }
        match = fits_.room_for(1);
    }
}

// Of several encodings, a shorter one stays only if relaxation could choose it. If the first fit is an expansion, the
// last such is kept, as the most general, and all fits become the `alternatives_`. With `relax shortest` that holds
// wherever the expansion stands. Returns whether `review_fits` has work to do.
bool InstructionAssembler::drop_needless_fits() {
    const auto drop = [this](auto is_needless) {
        fits_.truncate(
            static_cast<std::size_t>(std::remove_if(fits_.begin(), fits_.end(), is_needless) - fits_.begin()));
    };
    const auto expands = [](const Match &fit) { return !fit.form->expansion.empty(); };
    const auto refuses = [](const Match &fit) { return !fit.form->refusal.empty(); };
    if (std::all_of(fits_.begin(), fits_.end(), refuses)) {
        return false;
    }
    const bool picks_shortest = target_.modes.picks_shortest;
    if (picks_shortest) [[unlikely]] {
        note_refusals();
    }
    drop(refuses);
    std::size_t longest = 0;
    bool has_compound = false;
    for (const Match &fit : fits_) {
        longest = std::max<std::size_t>(longest, fit.form->encoding.size);
        has_compound |= fit.form->is_compound;
    }
    if (has_compound) {
        if (picks_shortest ? std::any_of(fits_.begin(), fits_.end(), expands) : expands(fits_[0])) {
            alternatives_.clear();
            alternatives_.append({fits_.data(), fits_.size()});
            fits_[0] = *std::find_if(std::reverse_iterator(fits_.end()), std::reverse_iterator(fits_.begin()), expands);
            fits_.truncate(1);
            return picks_shortest;
        }
        drop(expands);
    }
    if (!picks_shortest) {
        drop([&](const Match &fit) { return fit.form->encoding.size < longest && !depends_only_on_distances(fit); });
    }
    return has_compound || picks_shortest;
}

// A row with `refuse` counts against the rows after it, so the last fit that is kept is no such row.
void InstructionAssembler::note_refusals() {
    const auto refuses = [](const Match &fit) { return !fit.form->refusal.empty(); };
    std::span<const Match> fits(fits_.data(), fits_.size());
    while (refuses(fits.back())) {
        fits = fits.first(fits.size() - 1);
    }
    with_refusals_.clear();
    if (std::ranges::any_of(fits, refuses)) {
        with_refusals_.append(fits);
    }
}

void InstructionAssembler::review_fits(const Token *statement, const Mode &mode) {
    // The next line needs the mode, so that cannot wait for layout's choice. Nor can layout tell whether to refuse an
    // instruction that it may not choose.
    if (!change_mode_alike({fits_.data(), fits_.size()}) || (warnings_wait_ && !with_refusals_.empty())) {
        alternatives_.clear();
        throw needs_known_number(text_of(*statement), text_of(*statement));
    }
    if (!with_refusals_.empty()) {
        writer_.check_at_layout(writer_.prepare({with_refusals_.data(), with_refusals_.size()}, mode),
                                ExpansionChoice::Purpose::find_refusal, UINT32_MAX);
    }
}

// Where layout chooses the row, it gives the warnings too.
void InstructionAssembler::warn(const Match &match, const Mode &mode) {
    if (warnings_wait_ || (target_.modes.picks_shortest && !match.is_final())) {
        return;
    }
    for (const Condition &warning : match.form->warnings) {
        const bool is_due =
            match.form->expansion.empty() ? match.is_final() : (warning.formula.reads() & match.late_variables) == 0;
        if (is_due && warning.formula.evaluate(match.variables.data(), mode) != 0) {
            diagnostics_.warning(range_read_by(match, warning.formula), warning.message);
            latest_.has_warned = true;
        }
    }
}

void InstructionAssembler::describe(const Match &match, StatementRecord &record) const {
    const Form &form = *match.form;
    record.form = &form;
    for (std::size_t index = form.first_operand_slot; index < form.slots.size(); ++index) {
        const Slot &slot = form.slots[index];
        if (const Parsed &parsed = *match.operands[index]; parsed.begin != parsed.end) {
            OperandRecord &operand = record.operands.emplace_back();
            operand.range = text_of(parsed.operand);
            operand.late = match.is_late(index);
            if (describes_operands) {
                operand.slot = slot.name;
                operand.class_name = slot.operand_class->name;
                operand.description = reader_.print(parsed);
            }
        }
    }
}

void InstructionAssembler::refuse(const Token *statement) {
    state_.instance.rethrow();
    if (target_.mnemonics.all_readings(text_of(*statement)).empty()) {
        state_.instance.notify(target_.plugin.hooks.refused_instruction);
        throw explainer_.unknown_mnemonic(text_of(*statement));
    }
    reader_.restart_statement();
    reader_.keeps_messages = true;
    Error error = explainer_.explain(statement);
    reader_.keeps_messages = false;
    state_.instance.notify(target_.plugin.hooks.refused_instruction);
    throw std::move(error);
}

xasm_verdict InstructionAssembler::parse_class(const OperandClass &operand_class, const Token *&at,
                                               std::int64_t *fields, xasm_problem &problem) {
    if (!plugin_reader_) {
        plugin_reader_ = std::make_unique<OperandReader>(state_, expressions_, object_);
        plugin_reader_->reads_statements = false;
    }
    plugin_reader_->start_statement(false);
    const Parsed &parsed = plugin_reader_->read(operand_class, at, false);
    problem = parsed.problem;
    if (parsed.verdict != XASM_MATCH) {
        return parsed.verdict;
    }
    bool is_late = false;
    const Miss::Kind flaw = matcher_.judge(operand_class, parsed, fields, is_late, problem);
    if (flaw == Miss::Kind::none && !is_late) {
        at = parsed.end;
        return XASM_MATCH;
    }
    problem.range = abi_string(text_of(parsed.operand));
    return flaw == Miss::Kind::wrong_kind ? XASM_NO : XASM_NEAR_MISS;
}

} // namespace xasm
