#include "xasmls/messages.hpp"

#include "support/text.hpp"

namespace xasm::lsp {
namespace {

// A value takes many times the memory of its text, so they are counted before any is made.
void check_size_of_json(std::string_view text) {
    constexpr std::size_t deepest = 64;
    constexpr std::size_t most_values = 1'000'000;
    std::size_t depth = 0;
    std::size_t values = 0;
    bool is_in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (is_in_string || character == '"') {
            at += character == '\\' ? 1 : 0;
            is_in_string ^= character == '"';
            continue;
        }
        const bool opens = character == '[' || character == '{';
        depth += opens ? 1 : 0;
        depth -= depth > 0 && (character == ']' || character == '}') ? 1 : 0;
        values += opens || character == ',' ? 1 : 0;
        if (depth > deepest || values > most_values) {
            throw Refusal(ErrorCode::parse_error, format_text("a message may have {} values, nested {} deep",
                                                              with_commas(most_values), deepest));
        }
    }
}

std::size_t count_in(const Json &number) {
    if (!number.is_number_unsigned()) {
        throw Refusal(ErrorCode::invalid_params, "a line and a character are whole numbers from 0");
    }
    return static_cast<std::size_t>(std::min<std::uint64_t>(number.get<std::uint64_t>(), UINT32_MAX));
}

} // namespace

Json parse_message(const Connection::Received &received) {
    if (!received.mistake.empty()) {
        throw Refusal(ErrorCode::parse_error, received.mistake);
    }
    check_size_of_json(received.content);
    Json message = Json::parse(received.content, nullptr, false);
    if (message.is_discarded()) {
        throw Refusal(ErrorCode::parse_error, "this message is not JSON");
    }
    return message;
}

Position position_in(const Json &position) {
    return {count_in(position.at("line")), count_in(position.at("character"))};
}

const Json &member_at(const Json &object, std::initializer_list<std::string_view> names) {
    static const Json none;
    const Json *value = &object;
    for (const std::string_view name : names) {
        const auto found = value->find(name);
        value = found != value->end() ? &*found : &none;
    }
    return *value;
}

} // namespace xasm::lsp
