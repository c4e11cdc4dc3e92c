#include "match/operand_reader.hpp"

#include "support/text.hpp"

namespace xasm {

void check_cursor(const Token *from, const Token *to, const PluginTables &plugin) {
    for (; from != to; ++from) {
        if (from->kind == XASM_TOKEN_END) {
            throw plugin.fault("it moved a cursor out of its statement");
        }
    }
}

OperandReader::OperandReader(TargetState &state, ExpressionParser &expressions, const Object &object)
    : target_(state.target), state_(state), expressions_(expressions), object_(object),
      without_prefix_(target_.settings.syntax.immediate_prefixes.empty() ? 0 : bare_number) {
    for (Parsed &parsed : registers_) {
        parsed.parser = register_parser;
    }
}

OperandReader::Overflow &OperandReader::overflow() {
    if (!overflow_) {
        overflow_ = std::make_unique<Overflow>();
    }
    return *overflow_;
}

inline Parsed &OperandReader::add() {
    Parsed &parsed = count_ < remembered_.size() ? remembered_[count_++] : overflow().parsed.emplace_back();
    parsed.operand = {};
    parsed.is_expression = false;
    parsed.verdict = XASM_NO;
    parsed.problem = {};
    parsed.lack = nullptr;
    return parsed;
}

bool OperandReader::is_left_to_host(const Token *token) const {
    return !overflow_ && std::all_of(remembered_.begin(), remembered_.begin() + count_, [token](const Parsed &parsed) {
        return parsed.parser < keyword_parser || (parsed.verdict == XASM_MATCH && parsed.end < token);
    });
}

const Parsed &OperandReader::make_number(std::int64_t number) {
    Parsed &parsed = add();
    parsed.begin = parsed.end = nullptr;
    parsed.parser = number_parser;
    parsed.operand.kind = XASM_OPERAND_IMMEDIATE;
    parsed.operand.value.number = number;
    return parsed;
}

inline void OperandReader::set_range(Parsed &parsed) const {
    const std::string_view range = spliced_ ? text_of(*parsed.begin) : Cursor(parsed.end).since(Cursor(parsed.begin));
    parsed.operand.text = range.data();
    parsed.operand.size = static_cast<std::uint32_t>(range.size());
}

inline void OperandReader::set_register(Parsed &parsed, Register found) const {
    parsed.operand.value.number = found.number;
    set_payload(parsed.operand, XASM_OPERAND_REGISTER, found);
    parsed.lack = target_.registers.lack(found, state_.mode());
    parsed.verdict = XASM_MATCH;
}

// Parts that no register changes are set once and for all, by the constructor.
template <std::size_t PrefixSize> Outline OperandReader::survey(const Token *operands) {
    const RegisterNames &registers = state_.register_names();
    Outline outline = 0;
    std::size_t index = 0;
    for (; index < outlined_tokens && operands[index].kind != XASM_TOKEN_END; ++index) {
        const Token &token = operands[index];
        registers_[index].verdict = XASM_NO;
        std::uint8_t code = outline_of(token);
        const Register *found = nullptr;
        if (PrefixSize == 0 || (index != 0 && Cursor(&token - 1).is(registers.prefix))) {
            found = token.kind == XASM_TOKEN_NAME ? registers.find(token)
                    : PrefixSize != 0             ? registers.find_numbered(token)
                                                  : nullptr;
        }
        if (found != nullptr) {
            code = RegisterCode::of(found->bank, found->number);
            Parsed &parsed = registers_[index - PrefixSize];
            parsed.begin = &token - PrefixSize;
            parsed.end = &token + 1;
            parsed.operand.text = parsed.begin->text;
            parsed.operand.size = PrefixSize == 0 || spliced_
                                      ? parsed.begin->size
                                      : static_cast<std::uint32_t>(token.text + token.size - parsed.begin->text);
            set_register(parsed, *found);
        }
        outline |= Outline{code} << 8 * index;
    }
    first_surveyed_ = operands;
    end_of_survey_ = operands + (index == outlined_tokens ? index - PrefixSize : index);
    return outline;
}

Outline OperandReader::survey(const Token *operands) {
    return target_.registers.names.prefix == 0 ? survey<0>(operands) : survey<1>(operands);
}

const Parsed &OperandReader::parse(const OperandClass &operand_class, std::uint16_t parser, const Token *at) {
    Parsed &parsed = add();
    parsed.begin = parsed.end = at;
    parsed.parser = parser;
    if (parser == register_parser) {
        parse_register(parsed);
    } else if (parser == keyword_parser) {
        parse_keyword(parsed, *operand_class.keywords);
    } else if (parser < first_plugin_parser) {
        parse_immediate(parsed, operand_class.is_relative && parser == symbol_parser);
    } else if (operand_class.opener == 0 || Cursor(at).is(static_cast<char>(operand_class.opener))) {
        parse_with_plugin(parsed);
    }
    set_range(parsed);
    return parsed;
}

void OperandReader::parse_register(Parsed &parsed) const {
    if (const Register *found = state_.register_names().read(parsed.end)) {
        set_register(parsed, *found);
    }
}

inline void OperandReader::parse_expression(Parsed &parsed, const Token *&at, bool is_branch_target) {
    const auto refuse = [&](Error &error) {
        parsed.problem = {abi_string(error.range),
                          abi_string(overflow().messages.emplace_back(std::move(error.message)))};
    };
    parsed.verdict = expressions_.try_operand(at, parsed.operand.value, refuse, is_branch_target);
}

// The row `[{b}-{m}]` subtracts all of `m`, but `[r2-5+1]` subtracts only the 5. So `m` is `5-1`.
void OperandReader::parse_after_minus(Parsed &parsed) {
    std::vector<Token> tokens(parsed.begin, parsed.end);
    bool has_changed = false;
    int depth = 0;
    bool follows_value = false;
    for (Token &token : tokens) {
        const Cursor cursor(&token);
        const bool closes = cursor.is(')') || cursor.is(']');
        depth += cursor.is('(') || cursor.is('[') ? 1 : closes ? -1 : 0;
        if (depth == 0 && follows_value && (cursor.is('+') || cursor.is('-'))) {
            token.key = cursor.is('+') ? std::uint64_t{'-'} : std::uint64_t{'+'};
            has_changed = true;
        }
        follows_value = closes || token.kind != XASM_TOKEN_PUNCTUATION;
    }
    if (has_changed) {
        tokens.push_back({parsed.end->text, 0, XASM_TOKEN_END, 0, 0, 0});
        const Token *at = tokens.data();
        parse_expression(parsed, at, false);
        parsed.end = parsed.verdict == XASM_MATCH ? parsed.end : parsed.begin;
    }
}

void OperandReader::apply_claims(Parsed &parsed) const {
    const auto is_inside = [&parsed](Claim claim) {
        return claim.kind <= Claim::infix && claim.token >= parsed.begin + (claim.kind == Claim::infix ? 1 : 0) &&
               claim.token < parsed.end;
    };
    if (std::any_of(claims_.begin(), claims_.end(), is_inside)) {
        parsed.verdict = XASM_NO;
        parsed.end = parsed.begin;
    }
}

void OperandReader::claim_literal(const Token *token, bool may_start_one) {
    claims_.push_back({token, may_start_one ? Claim::infix : Claim::literal});
    for (Parsed &parsed : std::span(remembered_).first(count_)) {
        if (parsed.is_expression) {
            apply_claims(parsed);
        }
    }
}

inline void OperandReader::finish_expression(Parsed &parsed) {
    parsed.is_expression = true;
    const Token *first = parsed.begin;
    if (first->kind == XASM_TOKEN_PUNCTUATION) {
        while (Cursor(first).is('-') || Cursor(first).is('+')) {
            ++first;
        }
        if (first->kind == XASM_TOKEN_PUNCTUATION) {
            ambiguities_ |= first->key == '(' ? parenthesis | prefix_operator : prefix_operator;
        }
    }
    if (without_prefix_ != 0 && reads_statements && !Cursor(parsed.begin - 1).is('#')) {
        ambiguities_ |= without_prefix_;
    }
    if (has_claims()) [[unlikely]] {
        apply_claims(parsed);
    }
}

bool OperandReader::take_minus_for_plus() {
    ambiguities_ |= minus_for_plus;
    return std::ranges::count(claims_, Claim::minus, &Claim::kind) == 0;
}

[[gnu::always_inline]] inline void OperandReader::finish_immediate(Parsed &parsed) {
    if (parsed.end - parsed.begin > 2) {
        ambiguities_ |= infix_operator;
        if (reads_statements && parsed.operand.value.modifier == 0 && follows_minus(parsed.begin)) {
            parse_after_minus(parsed);
        }
    }
    if (parsed.verdict == XASM_MATCH) {
        finish_expression(parsed);
    }
}

void OperandReader::parse_immediate(Parsed &parsed, bool is_branch_target) {
    if (starts_immediate(parsed.parser, parsed.begin, is_branch_target)) {
        parsed.operand.kind = XASM_OPERAND_IMMEDIATE;
        parse_expression(parsed, parsed.end, is_branch_target);
        finish_immediate(parsed);
    }
}

// The parser gets a copy of the tokens, which ends where the expression must.
void OperandReader::parse_part(Parsed &parsed, const Part &part, bool is_branch_target) {
    const Token *stop = part.begin;
    while (stop != part.stop && stop->kind != XASM_TOKEN_END) {
        ++stop;
    }
    // `r1 - 6 & 3` subtracts `6 & 3`, where a sign would bind to the 6 alone.
    const auto binds_before_minus = [](const Token &token) {
        return token.kind == XASM_TOKEN_PUNCTUATION &&
               std::string_view("&|^>!").find(*token.text) != std::string_view::npos;
    };
    const std::ptrdiff_t zeros = part.subtracts && std::any_of(part.begin, stop, binds_before_minus) ? 1 : 0;
    std::vector<Token> tokens(static_cast<std::size_t>(zeros), {part.begin->text, 0, XASM_TOKEN_INTEGER, 0, 0, 0});
    tokens.insert(tokens.end(), part.begin, stop);
    tokens.push_back({stop->text, 0, XASM_TOKEN_END, 0, 0, 0});

    const Token *at = tokens.data();
    parsed.operand.kind = XASM_OPERAND_IMMEDIATE;
    parse_expression(parsed, at, is_branch_target);
    if (parsed.verdict == XASM_MATCH) {
        parsed.end = part.begin + (at - tokens.data() - zeros);
        finish_immediate(parsed);
    }
}

const Parsed &OperandReader::read_part(const OperandClass &operand_class, const Part &part) {
    const std::uint16_t parser = part.after_prefix ? std::uint16_t{symbol_parser} : operand_class.parser;
    std::forward_list<ParsedPart> &parts = overflow().parts;
    for (ParsedPart &known : parts) {
        if (known.part == part && known.parser == parser) {
            apply_claims(known.parsed);
            return known.parsed;
        }
    }
    Parsed &parsed = parts.emplace_front(ParsedPart{part, parser, {}}).parsed;
    parsed.begin = parsed.end = part.begin;
    parsed.parser = parser;
    parsed.verdict = XASM_NO;
    // After the row's own sign, a register is one whatever the class.
    if (part.stop != part.begin && starts_immediate(part.subtracts ? std::uint16_t{number_parser} : parser, part.begin,
                                                    operand_class.is_relative)) {
        parse_part(parsed, part, operand_class.is_relative);
    }
    set_range(parsed);
    return parsed;
}

const Token *OperandReader::keep_piece(const Token &piece) {
    std::forward_list<std::array<Token, 3>> &pieces = overflow().pieces;
    // Rows that cut a token alike share its pieces, so that what is parsed of them is remembered.
    for (const std::array<Token, 3> &known : pieces) {
        if (known[1].text == piece.text && known[1].size == piece.size && known[1].kind == piece.kind) {
            return &known[1];
        }
    }
    const Token end{piece.text + piece.size, 0, XASM_TOKEN_END, 0, 0, 0};
    pieces.push_front({end, piece, end});
    return &pieces.front()[1];
}

bool OperandReader::is_piece(const Token *token) const {
    return overflow_ &&
           std::ranges::any_of(overflow_->pieces, [token](const auto &known) { return &known[1] == token; });
}

bool OperandReader::is_only_register(const Token &name) const {
    if (name.kind != XASM_TOKEN_NAME || register_names().prefix != 0 || register_names().find(name) == nullptr) {
        return false;
    }
    const Symbol symbol = object_.symbols.find(text_of(name));
    return symbol == 0 || (object_.symbols[symbol].definition == Definition::none && !object_.symbols[symbol].lazy);
}

void OperandReader::parse_keyword(Parsed &parsed, const KeywordTable &table) const {
    const Token &token = *parsed.begin;
    const std::uint64_t key = token.kind == XASM_TOKEN_NAME ? token.key : word(text_of(token));
    const Keyword *best = nullptr;
    int best_rank = 0; // a keyword that the mode allows, one that it does not, and then the empty one
    for (const Keyword &keyword : table.entries) {
        const bool is_spelled =
            !keyword.text.empty() && keyword.key == key &&
            (target_.registers.names.keeps_case ? keyword.text == text_of(token)
                                                : equal_ignoring_case(keyword.text, text_of(token)));
        if (is_spelled || keyword.text.empty()) {
            const bool is_allowed = keyword.requirement == nullptr || keyword.requirement->is_met(state_.mode());
            if (const int rank = 1 + (is_spelled ? 2 : 0) + (is_allowed ? 1 : 0); rank > best_rank) {
                best = &keyword;
                best_rank = rank;
                parsed.lack = is_allowed ? nullptr : keyword.requirement;
            }
        }
    }
    if (best != nullptr) {
        parsed.operand.value.number = table.numbers[best->first_field];
        parsed.operand.payload[0] = best->first_field;
        parsed.end += best->text.empty() ? 0 : 1;
        parsed.verdict = XASM_MATCH;
    }
}

void OperandReader::parse_with_plugin(Parsed &parsed) {
    const xasm_parser &parser = target_.plugin.parsers[parsed.parser - first_plugin_parser];
    parsed.verdict =
        parser.parse(state_.instance.self(), parser.context, &parsed.end, &parsed.operand, &parsed.problem);
    if (parsed.verdict > XASM_MATCH) {
        throw target_.plugin.fault(
            format_text("its parser '{}' answered {}, which is no verdict", view(parser.name), parsed.verdict));
    }
    if (parsed.verdict == XASM_MATCH) {
        check_cursor(parsed.begin, parsed.end, target_.plugin);
        check_value(parsed.operand.value, object_, target_);
        if (parsed.operand.kind == XASM_OPERAND_IMMEDIATE && parser.opener == 0) {
            finish_expression(parsed);
        }
        return;
    }
    parsed.end = parsed.begin;
    if (keeps_messages && parsed.problem.message.size != 0) {
        parsed.problem.message = abi_string(overflow().messages.emplace_back(view(parsed.problem.message)));
    }
}

std::string OperandReader::print(const Parsed &parsed) const {
    const Operand &operand = parsed.operand;
    const Value &value = operand.value;
    if (parsed.parser == register_parser) {
        const RegisterBank &bank = target_.registers.bank(payload_of<Register>(operand).bank);
        return format_text("register {} bank:{} number:{}",
                           target_.registers.name_of(bank, static_cast<std::size_t>(value.number)), bank.name,
                           value.number);
    }
    if (parsed.parser == keyword_parser) {
        return format_text("token value:{}", value.number);
    }
    if (parsed.parser >= first_plugin_parser) {
        const xasm_parser &parser = target_.plugin.parsers[parsed.parser - first_plugin_parser];
        std::string text = parser.print == nullptr ? std::string(view(parser.name)) : "";
        if (parser.print != nullptr) {
            const auto append = [](void *out, xasm_string piece) {
                static_cast<std::string *>(out)->append(view(piece));
            };
            parser.print(state_.instance.self(), parser.context, &operand, {&text, append});
        }
        return text;
    }
    std::string text = "immediate ";
    if (value.term == 0) {
        text += format_text("value:{}", value.number);
    } else {
        const std::string_view name =
            Expressions::is_symbol(value.term) ? object_.symbols[value.term].name() : "(expression)";
        text += format_text("symbol:{} addend:{}", name.empty() ? "." : name, value.number);
    }
    return value.modifier == 0 ? text : format_text("{} modifier:{}", text, target_.modifiers[value.modifier].name);
}

} // namespace xasm
