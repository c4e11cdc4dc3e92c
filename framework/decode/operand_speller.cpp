#include "decode/operand_speller.hpp"

#include "decode/narrowing.hpp"
#include "decode/number_text.hpp"
#include "rows/row_target.hpp"

namespace xasm {
namespace {

// A range of the text that ends at its end.
void add_part(OperandText &out, TextPart::Kind kind, const OperandClass &operand_class, std::size_t begin,
              std::int64_t value) {
    out.parts[out.part_count++] = {
        kind,  operand_class.is_branch_target,    0,
        false, static_cast<std::uint16_t>(begin), static_cast<std::uint16_t>(out.text.size()),
        value};
}

// The tokens lie in one text, so this keeps the blanks between them.
std::string_view text_of_all(const std::vector<Token> &tokens) {
    return tokens.empty() ? std::string_view() : std::string_view(tokens.front().text, text_of(tokens.back()).end());
}

bool may_be_address(const OperandClass &operand_class) {
    const OperandClass::RelocationChoice *plain = operand_class.relocation_for(0, false);
    return operand_class.is_branch_target || operand_class.parser == symbol_parser ||
           (plain != nullptr && plain->type != nullptr);
}

} // namespace

// What a plugin's speller writes to.
struct OperandSpeller::Receiver {
    static Receiver &of(void *context) { return *static_cast<Receiver *>(context); }

    static void take_text(void *context, xasm_string text) { of(context).out.text += view(text); }

    static void take_register(void *context, xasm_register written) {
        Receiver &self = of(context);
        self.is_usable &= self.speller.write_register(written.bank, written.number, self.out);
    }

    static void take_value(void *context, xasm_value value) {
        Receiver &self = of(context);
        // A class's own speller writes what the class sees, and that of a parser what the source has.
        const std::optional<std::int64_t> number = self.subject.operand_class.native != nullptr
                                                       ? undo_givens(self.subject.plan, value.number, self.subject.mode)
                                                       : value.number;
        self.is_usable &= number && !std::exchange(self.has_value, true);
        if (self.is_usable) {
            self.speller.write_value(self.subject, {*number, 0, 0, value.flags}, self.out);
        }
    }

    static void take_keyword(void *context, std::uint32_t operand_class, std::int64_t field) {
        Receiver &self = of(context);
        const std::vector<const OperandClass *> &classes = self.speller.assembly_.stages().classes;
        if (const KeywordTable *table =
                operand_class - 1 < classes.size() ? classes[operand_class - 1]->keywords : nullptr) {
            for (const Keyword &keyword : table->entries) {
                if (table->numbers[keyword.first_field] == field &&
                    (keyword.requirement == nullptr || keyword.requirement->is_met(self.subject.mode))) {
                    self.out.text += keyword.text;
                    return;
                }
            }
        }
        self.is_usable = false;
    }

    const OperandSpeller &speller;
    const Subject &subject;
    OperandText &out;
    bool has_value = false;
    bool is_usable = true;
};

OperandSpeller::OperandSpeller(const RowTarget &target, const EmptyAssembly &assembly)
    : assembly_(assembly), syntax_(target.settings.syntax), names_(target) {}

bool OperandSpeller::write_register(std::size_t bank, std::size_t number, OperandText &out) const {
    const std::string_view name = names_.of(bank, number);
    out.text += name;
    return !name.empty();
}

void OperandSpeller::write_value(const Subject &subject, Value value, OperandText &out) const {
    const OperandClass &operand_class = subject.operand_class;
    const std::size_t begin = out.text.size();
    if (subject.relocation != nullptr) {
        write_symbol(subject, value.number, out);
    } else if (operand_class.is_relative) {
        const auto address = static_cast<std::int64_t>(subject.address);
        const std::int64_t offset =
            wrapping_add(wrapping_subtract(program_counter(operand_class, address), address), value.number);
        append_place(out.text, syntax_, offset, assembly_.target.settings.address_unit.to_addresses(subject.size));
        add_part(out, TextPart::Kind::relative, operand_class, begin, offset);
    } else if (may_be_address(operand_class) && !is_negative(value)) {
        append_hexadecimal(out.text, syntax_, static_cast<std::uint64_t>(value.number));
        add_part(out, TextPart::Kind::absolute, operand_class, begin, value.number);
    } else {
        append_number(value.number == 0 && is_negative(value) ? out.text += '-' : out.text, syntax_, value.number);
    }
}

// `number` is what the bits hold. For REL, this undoes what CandidateTester makes of an addend.
void OperandSpeller::write_symbol(const Subject &subject, std::int64_t number, OperandText &out) const {
    const SymbolUse &use = *subject.relocation;
    std::int64_t addend = wrapping_add(number, subject.operand_class.bias);
    if (assembly_.target.settings.rela) {
        addend = 0;
    } else if (const std::optional<NumberRange> &room = use.type->addend) {
        addend = number > room->high ? wrapping_add(wrapping_subtract(number, room->high), room->low - 1) : number;
    }
    // A modifier that only follows belongs to the symbol, as in `x@GOT+4`. One without a pattern is the plugin's to
    // write.
    std::string_view after_symbol;
    std::string closing;
    for (const std::uint16_t modifier : use.modifiers) {
        if (modifier == 0) {
            out.text += "-(";
            closing.insert(0, ")");
        } else if (const auto &spellings = assembly_.target.modifiers[modifier].spellings; spellings.empty()) {
            continue;
        } else if (spellings.front().before.empty()) {
            after_symbol = text_of_all(spellings.front().after);
        } else {
            out.text += text_of_all(spellings.front().before);
            out.text += Lexer::is_name_character(out.text.back()) ? " " : "";
            const std::string_view after = text_of_all(spellings.front().after);
            closing.insert(0, after).insert(0, !after.empty() && Lexer::is_name_character(after.front()) ? " " : "");
        }
    }
    add_part(out, TextPart::Kind::symbol, subject.operand_class, out.text.size(), 0);
    out.text += after_symbol;
    add_part(out, TextPart::Kind::addend, subject.operand_class, out.text.size(), addend);
    out.text += closing;
    out.parts[0].of_difference = out.parts[1].of_difference = use.of_difference;
}

OperandSpeller::Answer OperandSpeller::ask_plugin(const Subject &subject, std::span<const KnownBits> fields,
                                                  std::uint32_t attempt, OperandText &out) const {
    std::array<std::int64_t, XASM_MAX_FIELDS> numbers{};
    std::array<std::uint64_t, XASM_MAX_FIELDS> known{};
    std::ranges::transform(fields, numbers.begin(), &KnownBits::number);
    std::ranges::transform(fields, known.begin(), &KnownBits::known);
    const bool is_late = subject.relocation != nullptr;
    const bool has_modifier = is_late && !subject.relocation->modifiers.empty();
    const xasm_spelling spelling{
        sizeof spelling, attempt, numbers.data(),
        known.data(),    is_late, has_modifier ? subject.relocation->modifiers.front() : std::uint16_t{0}};
    Receiver receiver{*this, subject, out};
    const xasm_operand_writer writer{sizeof writer,        &receiver,
                                     Receiver::take_text,  Receiver::take_register,
                                     Receiver::take_value, Receiver::take_keyword};
    const xasm_speller &speller = *subject.plan.speller;
    const bool has_spelled = speller.spell(assembly_.instance(), speller.context, &spelling, &writer) != 0;
    assembly_.stages().state.instance.rethrow();
    return !has_spelled                                             ? Answer::no_more
           : receiver.is_usable && (receiver.has_value || !is_late) ? Answer::written
                                                                    : Answer::unusable;
}

} // namespace xasm
