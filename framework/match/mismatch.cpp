#include "match/mismatch.hpp"

#include "lex/literals.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

using Kind = Miss::Kind;

// An empty text is the mnemonic of a nameless row.
std::string quote(std::string_view text) {
    constexpr std::size_t longest = 48;
    if (text.empty()) {
        return "this instruction";
    }
    std::size_t size = std::min(text.size(), longest);
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) {
        --size; // to the start of a UTF-8 character
    }
    return format_text("'{}{}'", text.substr(0, size), size < text.size() ? "..." : "");
}

// How many tokens lie before the flaw.
std::ptrdiff_t progress(const Miss &miss, const Token *statement) {
    const Token *at = miss.at != nullptr ? miss.at : statement;
    while (at->kind != XASM_TOKEN_END && (miss.range.data() == nullptr || at->text + at->size <= miss.range.data())) {
        ++at;
    }
    return at - statement;
}

// How many of its choices no feature meets.
unsigned count_unmet(const Requirement &requirement, const FeatureBits &features) {
    unsigned count = 0;
    bool is_met = false;
    for (const Requirement::Need &need : requirement.needs) {
        is_met |= features.has(need.feature) == need.wanted;
        count += need.ends_choice && !std::exchange(is_met, false) ? 1U : 0U;
    }
    return count;
}

// The whole operand that starts at a token.
std::string_view operand_at(const Token *at) {
    const Cursor start(at);
    Cursor cursor = start;
    int depth = 0;
    do {
        depth += cursor.is('(') || cursor.is('[') || cursor.is('{')   ? 1
                 : cursor.is(')') || cursor.is(']') || cursor.is('}') ? -1
                                                                      : 0;
        const Token &token = cursor.next();
        if (cursor.peek().text < token.text || cursor.peek().text > token.text + token.size + 8) {
            break; // what follows comes from another text, or is far off
        }
    } while (!cursor.at_end() &&
             (depth > 0 || !(cursor.is(',') || cursor.is(')') || cursor.is(']') || cursor.is('}'))));
    return cursor.since(start);
}

} // namespace

std::string does_not_fit(const OperandClass &operand_class, std::string_view operand, std::string_view mnemonic) {
    return format_text("{}{}{} does not fit {}", operand_class.noun, operand_class.noun.empty() ? "" : " ", operand,
                       quote(mnemonic));
}

MismatchExplainer::Candidate MismatchExplainer::assess(const Reading &reading, const Steps &steps,
                                                       const Token *statement) {
    // A row that lacks only a feature is nearer than one with an operand out of range; a row of
    // another state is farther than that, but nearer than one whose syntax differs.
    constexpr unsigned lacks_feature = 1;
    constexpr unsigned is_of_other_state = 5;
    constexpr unsigned has_other_syntax = 12;
    constexpr unsigned is_far_off = 100;
    constexpr unsigned weight_of_one_flaw = 2;
    Miss miss = matcher_.explain(reading, steps.data(), statement + 1);
    const Mode &mode = state_.mode();
    const Requirement &requirement = reading.requirement;
    const bool fits = miss.kind == Kind::none;
    const bool is_allowed = requirement.is_met(mode);
    const bool is_excluded = !requirement.state_is_met(mode.state) || !requirement.could_be_met(mode.features);
    const bool breaks_stated_rule = (miss.kind == Kind::condition && !miss.message.empty()) ||
                                    (miss.kind == Kind::lack && miss.weight == weight_of_one_flaw);
    unsigned cost = miss.stopped() ? has_other_syntax : breaks_stated_rule ? 1 : miss.weight;
    if (is_excluded || !reading.form->refusal.empty()) {
        cost += fits ? is_of_other_state : is_far_off;
    } else if (!is_allowed) {
        cost += fits ? lacks_feature : miss.stopped() ? is_far_off / 2 : 3;
    }
    // Of equally near rows, one that has something to say is better.
    const bool is_vague = (miss.kind == Kind::condition && miss.message.empty()) || miss.kind == Kind::not_tied;
    const unsigned vagueness =
        4 * miss.weight + (is_vague ? 3 : 0) + (miss.kind != Kind::malformed && miss.kind != Kind::lack ? 1 : 0);
    const std::ptrdiff_t behind = -progress(miss, statement);
    // So is the one that lacks the fewest features.
    const unsigned lacking = is_allowed ? 0 : std::max(count_unmet(requirement, mode.features), 1U);
    return {&reading, std::move(miss), is_allowed, {2 * cost + (is_vague ? 1 : 0), behind, lacking, vagueness}};
}

std::vector<MismatchExplainer::Candidate> MismatchExplainer::find_nearest(std::span<const Reading *const> readings,
                                                                          const Token *statement) {
    std::vector<Candidate> nearest;
    for (const Reading *reading : readings) {
        for (const Steps &steps : reading->form->patterns) {
            Candidate candidate = assess(*reading, steps, statement);
            if (!nearest.empty() && candidate.distance < nearest.front().distance) {
                nearest.clear();
            }
            if (nearest.empty() || candidate.distance == nearest.front().distance) {
                nearest.push_back(std::move(candidate));
            }
        }
    }
    return nearest;
}

Mismatch MismatchExplainer::describe_flaw(std::span<const Candidate> nearest, std::string_view mnemonic) const {
    const Miss &miss = nearest.front().miss;
    const bool is_syntax = miss.stopped() || miss.kind == Kind::wrong_kind;
    return {describe(nearest, mnemonic), is_syntax ? Mismatch::Cause::syntax : Mismatch::Cause::value};
}

std::optional<Mismatch> MismatchExplainer::diagnose_within_mode(const Token *statement) {
    std::vector<const Reading *> readings = target_.mnemonics.all_readings(text_of(*statement));
    std::erase_if(readings, [this](const Reading *reading) { return !reading->requirement.is_met(state_.mode()); });
    const std::vector<Candidate> nearest = find_nearest(readings, statement);
    if (nearest.empty() || nearest.front().miss.kind == Kind::none) {
        return std::nullopt;
    }
    return describe_flaw(nearest, text_of(*statement));
}

Mismatch MismatchExplainer::diagnose(const Token *statement) {
    const std::string_view mnemonic = text_of(*statement);
    const std::vector<const Reading *> readings = target_.mnemonics.all_readings(mnemonic);
    const std::vector<Candidate> nearest = find_nearest(readings, statement);
    const bool any_is_allowed = std::ranges::any_of(
        readings, [this](const Reading *reading) { return reading->requirement.is_met(state_.mode()); });
    const Candidate &first = nearest.front();
    if (first.miss.kind != Kind::none && any_is_allowed) {
        return describe_flaw(nearest, mnemonic);
    }
    const Requirement &requirement = first.reading->requirement;
    Error error = complain(requirement, mnemonic);
    if (any_is_allowed) {
        error.message.insert(0, "with these operands, ");
    }
    const std::uint64_t state = state_.mode().state;
    const std::uint64_t states = (requirement.state_set & ~state) | (requirement.state_clear & state);
    return {std::move(error), states != 0 ? Mismatch::Cause::state : Mismatch::Cause::feature, states};
}

UnknownMnemonic MismatchExplainer::unknown_mnemonic(std::string_view mnemonic) const {
    return {mnemonic, format_text("unknown instruction {}", quote(mnemonic))};
}

Error MismatchExplainer::complain(const Requirement &requirement, std::string_view range) const {
    Flags::Complaint complaint = target_.flags.complain(requirement, state_.mode());
    return {range, format_text("{} {}", quote(range), complaint.message), std::move(complaint.remedy)};
}

// What the nearest rows would take at the flaw: the widest few of their classes, and their literals.
std::string MismatchExplainer::expectations(std::span<const Candidate> nearest) const {
    constexpr std::size_t most_classes = 4;
    std::vector<const OperandClass *> classes;
    std::vector<std::string> items;
    const auto add = [&items](std::string item) {
        if (std::find(items.begin(), items.end(), item) == items.end()) {
            items.push_back(std::move(item));
        }
    };
    for (const Candidate &candidate : nearest) {
        const OperandClass *own = candidate.miss.operand_class;
        if (own != nullptr && std::none_of(classes.begin(), classes.end(),
                                           [own](const OperandClass *other) { return other->covers(*own); })) {
            std::erase_if(classes, [own](const OperandClass *other) { return own->covers(*other); });
            classes.push_back(own);
        }
    }
    for (const OperandClass *each : classes) {
        const bool is_wrong_kind =
            nearest.front().miss.kind != Kind::near_miss && each->native != nullptr && each->description.empty();
        add(is_wrong_kind ? xasm::describe(*each->native) : xasm::describe(*each, target_.registers));
    }
    items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(items.size(), most_classes)));
    for (const Candidate &candidate : nearest) {
        if (candidate.miss.kind == Kind::no_literal) {
            add(quote(text_of(candidate.miss.step->token)));
        } else if (candidate.miss.kind == Kind::left_over) {
            add("the end of the instruction");
        }
    }
    const bool has_lists = items.size() > 1 && std::any_of(items.begin(), items.end(), [](const std::string &item) {
                               return item.find(" or ") != std::string::npos || item.find(", ") != std::string::npos;
                           });
    if (!has_lists) {
        return join_words(items, "or");
    }
    std::string text;
    for (const std::string &item : items) {
        text += (text.empty() ? "" : "; or ") + item;
    }
    return text;
}

// The user of a target in text is often its author.
std::string MismatchExplainer::advise_on_modifier(const Miss &miss) const {
    const OperandClass &own = *miss.operand_class;
    return target_.definition.plugin != nullptr
               ? ""
               : format_text("; the class '{}' ({}:{}) takes it once it has the clause 'reloc {}=none', or a "
                             "relocation in the place of 'none'",
                             own.name, own.line.file, own.line.number,
                             target_.modifiers.all[miss.parsed->operand.value.modifier - 1U].name);
}

Error MismatchExplainer::describe(std::span<const Candidate> nearest, std::string_view mnemonic) const {
    const Miss &miss = nearest.front().miss;
    switch (miss.kind) {
    case Kind::condition:
        return {miss.range, miss.message.empty()
                                ? format_text("no form of {} takes these operands together", quote(mnemonic))
                                : miss.message};
    case Kind::lack:
        return complain(*miss.parsed->lack, miss.range);
    case Kind::not_tied:
        return {miss.range, format_text("{} needs the same operand twice", quote(mnemonic)),
                format_text("it must be {} again", quote(text_of(miss.earlier->operand)))};
    case Kind::modifier:
        return {miss.range,
                format_text("{} does not take the modifier '{}' here", quote(mnemonic),
                            target_.modifiers.all[miss.parsed->operand.value.modifier - 1U].name),
                "it must be " + expectations(nearest) + advise_on_modifier(miss)};
    case Kind::not_known:
        return {miss.range, format_text("{} needs a number that is known here", quote(mnemonic)),
                object_.expressions.why_unknown(miss.parsed->operand.value)};
    case Kind::malformed:
        if (!miss.message.empty()) {
            return {miss.range, miss.message,
                    miss.parsed->parser >= first_plugin_parser ? "it must be " + expectations(nearest) : ""};
        }
        return describe_operand(nearest, mnemonic);
    default:
        return describe_operand(nearest, mnemonic);
    }
}

Error MismatchExplainer::describe_operand(std::span<const Candidate> nearest, std::string_view mnemonic) const {
    const auto has_class = [](const Candidate &candidate) { return candidate.miss.operand_class != nullptr; };
    const auto with_class = std::find_if(nearest.begin(), nearest.end(), has_class);
    const Miss &miss = (with_class != nearest.end() ? *with_class : nearest.front()).miss;
    const std::string expected = expectations(nearest);
    if (miss.at->kind == XASM_TOKEN_END) {
        return {
            text_of(*miss.at),
            format_text("{} is missing {}", quote(mnemonic),
                        miss.operand_class != nullptr || Cursor(&miss.step->token).is(',') ? "an operand" : "its end"),
            "expected " + expected};
    }
    if (miss.operand_class == nullptr) {
        if (miss.kind == Kind::left_over && Cursor(miss.at).is(',')) {
            return {miss.range, format_text("too many operands for {}", quote(mnemonic))};
        }
        return unexpected_token(*miss.at, expected);
    }
    const OperandClass &operand_class = *miss.operand_class;
    std::string note = "it must be " + expected;
    // Where there is no mnemonic, operators part the operands more often than commas do.
    const std::string_view range = miss.kind != Kind::no_operand                                 ? miss.range
                                   : mnemonic.empty() && miss.at->kind != XASM_TOKEN_PUNCTUATION ? text_of(*miss.at)
                                                                                                 : operand_at(miss.at);
    if (miss.kind == Kind::no_operand && operand_class.bank != nullptr && suggestions_left_ > 0) {
        --suggestions_left_;
        const Token &name = miss.at[Cursor(miss.at).is(target_.registers.names.prefix) ? 1 : 0];
        const std::string suggestion =
            name.kind == XASM_TOKEN_NAME
                ? state_.register_names().suggest(text_of(name),
                                                  operand_class.bank != nullptr ? operand_class.bank->id : 0)
                : "";
        note += suggestion.empty() ? "" : "; " + suggestion;
    }
    const Value &value = miss.parsed->operand.value;
    const bool is_number = miss.kind == Kind::near_miss && !is_late(value) && value.modifier == 0 &&
                           (miss.parsed->operand.kind == XASM_OPERAND_IMMEDIATE ||
                            (!operand_class.noun.empty() && !operand_class.in_range(value.number)));
    const bool shows_value = is_number && !(range.starts_with("0x") && miss.parsed->end == miss.parsed->begin + 1);
    const std::string operand = shows_value ? std::to_string(value.number)
                                : is_number ? std::string(range)
                                            : quote(range);
    return {range,
            miss.message.empty() ? does_not_fit(is_number ? operand_class : OperandClass{}, operand, mnemonic)
                                 : miss.message,
            note};
}

} // namespace xasm
