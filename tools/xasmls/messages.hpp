// Reading a message of JSON-RPC, and what can be wrong with one.
#pragma once

#include "xasmls/connection.hpp"
#include "xasmls/line_index.hpp"

#include <nlohmann/json.hpp>

namespace xasm::lsp {

using Json = nlohmann::json;

// JSON-RPC's, and the last one the protocol's own.
enum class ErrorCode {
    parse_error = -32700,
    invalid_request = -32600,
    method_not_found = -32601,
    invalid_params = -32602,
    internal_error = -32603,
    not_initialized = -32002
};

struct Refusal : std::runtime_error {
    Refusal(ErrorCode its_code, const std::string &message) : std::runtime_error(message), code(its_code) {}

    ErrorCode code;
};

// Both throw Refusal. The second also throws the library's exception for a missing member.
Json parse_message(const Connection::Received &received);
Position position_in(const Json &position);

// Null where any member on the way is missing.
const Json &member_at(const Json &object, std::initializer_list<std::string_view> names);

} // namespace xasm::lsp
