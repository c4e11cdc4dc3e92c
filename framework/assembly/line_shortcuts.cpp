#include "assembly/line_shortcuts.hpp"

#include "assembly/last_operand.hpp"
#include "assembly/plain_data.hpp"
#include "lex/names.hpp"

namespace xasm {

[[gnu::always_inline]] inline std::string_view LineShortcuts::begin_instruction(const Line &line,
                                                                                const RecentLine &known) {
    const std::string_view mnemonic(line.start + known.mnemonic_start, known.mnemonic_size);
    parts_.diagnostics.set_statement(mnemonic);
    parts_.dwarf.before_instruction(mnemonic);
    return mnemonic;
}

[[gnu::always_inline]] inline void LineShortcuts::repeat(const Line &line, const RecentLine &known, const Mode &mode) {
    parts_.input.resume_at(line.next());
    parts_.writer.repeat(known, mode, begin_instruction(line, known));
}

[[gnu::always_inline]] inline void LineShortcuts::repeat_with_label(const Line &line, const RecentLine &known,
                                                                    Value label) {
    parts_.input.resume_at(line.next());
    parts_.writer.repeat(known, parts_.target.mode(), begin_instruction(line, known), label, line.start + line.size);
}

[[gnu::noinline]] bool LineShortcuts::take_call(const Line &line, const RecentLine &known) {
    const Symbol label = parts_.writer.label_of(known);
    if (!parts_.parser.still_means_itself(label)) {
        return false;
    }
    repeat_with_label(line, known, address_of(label));
    return true;
}

[[gnu::always_inline]] inline bool LineShortcuts::take_whole(const Line &line, const RecentLine &known) {
    const Mode &mode = parts_.target.mode();
    if (!known.is(line.key, line.size, mode)) {
        return false;
    }
    if (known.size == RecentLine::with_label) {
        return take_call(line, known);
    }
    if (known.actions != RecentLine::data) {
        repeat(line, known, mode);
        return true;
    }
    if (!parts_.emitter.takes_plain_data()) {
        return false;
    }
    parts_.input.resume_at(line.next());
    append_integer(parts_.emitter.subsection().bytes, known.bytes, known.size, false);
    return true;
}

[[gnu::noinline]] bool LineShortcuts::take_label(const Line &line) {
    const char *colon = line.start + line.size - 1;
    if (!parts_.lexer.starts_name(*line.start) || end_of_name(line.start) != colon) {
        return false;
    }
    parts_.input.resume_at(line.next());
    parts_.labels.define({line.start, colon});
    parts_.instance.rethrow();
    return true;
}

// A function is mostly called again, and a long name is slow to look up. A compiler's own labels are neither.
[[gnu::noinline]] bool LineShortcuts::take_new_call(const Line &line, const RecentLine &before, Symbol label) {
    RecentLine whole = parts_.writer.add_label(before, label);
    whole.key = line.key;
    whole.text_size = line.size;
    parts_.recent.remember(whole, parts_.target.mode());
    return take_call(line, whole);
}

[[gnu::always_inline]] inline bool LineShortcuts::take_instruction(const Line &line, const RecentLine &known,
                                                                   const LastOperand &operand) {
    const std::string_view name = operand.name;
    const Symbol label = operand.subtracted.empty() ? parts_.parser.value_of_name(name).value_or(Value{}).term : 0;
    if (label == 0) {
        return false;
    }
    if (name.front() != '.' && operand.addend == 0 && line.size <= LineKey::longest) {
        return take_new_call(line, known, label);
    }
    repeat_with_label(line, known, {operand.addend, label, 0, 0});
    return true;
}

bool LineShortcuts::take_data(const Line &line, const RecentLine &known, const LastOperand &operand) {
    const bool is_difference = !operand.subtracted.empty();
    if (!parts_.emitter.takes_plain_data() ||
        (is_difference && !parts_.lexer.starts_name(operand.subtracted.front()))) {
        return false;
    }
    std::optional<Value> value = parts_.parser.value_of_name(operand.name);
    const std::optional<Value> other =
        value && is_difference ? parts_.parser.value_of_name(operand.subtracted) : constant(operand.addend);
    if (!value || !other) {
        return false;
    }
    parts_.input.resume_at(line.next());
    parts_.diagnostics.set_statement({line.start + known.mnemonic_start, known.mnemonic_size});
    if (is_difference || operand.addend != 0) {
        value = parts_.expressions.combine(is_difference ? Operator::subtract : Operator::add, *value, *other);
    }
    PlainData::emit(DataFormat{known.size}, *value, {operand.name.data(), line.start + line.size}, parts_.emitter);
    return true;
}

[[gnu::noinline]] bool LineShortcuts::take_up_to_name(const Line &line) {
    const LastOperand operand = find_last_operand({line.start, line.size});
    const std::string_view name = operand.name;
    const Registers &registers = parts_.target.registers;
    if (name.empty() || !parts_.lexer.starts_name(name.front()) || name.data() >= line.start + LineKey::longest ||
        (registers.may_be_name(name) && registers.is_name(name_key(name.data(), name.size()), name))) {
        return false;
    }
    const auto before = static_cast<std::size_t>(name.data() - line.start);
    const LineKey key(line.start, before);
    const RecentLine &known = parts_.recent.guess_before_label(key.hash());
    if (!known.is(key, RecentLine::before_label + before, parts_.target.mode())) {
        return false;
    }
    return known.actions == RecentLine::data ? take_data(line, known, operand) : take_instruction(line, known, operand);
}

[[gnu::noinline]] bool LineShortcuts::take_recent(const Line &line, const RecentLine &known) {
    return take_whole(line, known);
}

[[gnu::noinline]] bool LineShortcuts::take_long(const Line &line) {
    const Mode &mode = parts_.target.mode();
    const bool is_directive = *scan_until(line.start, [](Characters text) { return text > ' '; }) == '.';
    const RecentLine *found = is_directive ? nullptr : parts_.recent.find_long({line.start, line.size}, mode);
    if (found == nullptr) {
        return false;
    }
    const RecentLine known = *found; // the plugin may have it forgotten
    repeat(line, known, mode);
    return true;
}

// For a line that was not known when it was measured.
[[gnu::always_inline]] inline bool LineShortcuts::take_unforeseen(const Line &line) {
    if (line.size == 0) {
        parts_.input.resume_at(line.next());
        return true;
    }
    if (line.size == Line::no_shortcut) {
        return false;
    }
    if (line.start[line.size - 1] == ':') {
        return take_label(line);
    }
    if (parts_.recent.may_end_in_label(line.key) && Lexer::is_name_character(line.start[line.size - 1]) &&
        take_up_to_name(line)) {
        return true;
    }
    if (line.size > LineKey::longest) {
        return take_long(line);
    }
    const RecentLine &since = parts_.recent.guess(line.hash);
    return &since != line.guess && take_recent(line, since);
}

void LineShortcuts::take_lines() {
    left_for_tokens_ = nullptr;
    if (!parts_.recent.is_enabled() || !parts_.input.has_more_in_text()) {
        return;
    }
    ahead_.catch_up();
    while (const Line *line = ahead_.next()) {
        if (!(line->guess->text_size == line->size && take_whole(*line, *line->guess)) && !take_unforeseen(*line)) {
            left_for_tokens_ = line;
            return;
        }
    }
}

RecentLine *LineShortcuts::line_to_remember(const Tokens &tokens) {
    const Line *line = left_for_tokens_;
    if (line == nullptr || line->size == Line::no_shortcut || tokens.back().text != line->start + line->stop) {
        return nullptr;
    }
    // The key may lack trailing blanks, so it would not tell `.byte ' ` from a character that looks like a comment.
    if (const Token &last = tokens[tokens.size() - 2]; static_cast<unsigned char>(last.text[last.size - 1]) <= ' ') {
        return nullptr;
    }
    new_line_.key = line->key;
    new_line_.actions = RecentLine::data;
    new_line_.text_size = line->size;
    new_line_.mnemonic_start = static_cast<std::uint8_t>(tokens[0].text - line->start);
    new_line_.mnemonic_size = tokens[0].size & INT8_MAX;
    return &new_line_;
}

} // namespace xasm
