#include "xasmls/connection.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace xasm::lsp {
namespace {

constexpr std::string_view length_field = "Content-Length:";

// `header` is in lower case.
std::optional<std::string_view> find_field(std::string_view header, std::string_view name) {
    while (!header.empty()) {
        const std::string_view line = header.substr(0, header.find('\n'));
        if (line.starts_with(name)) {
            return trim(line.substr(name.size()));
        }
        header.remove_prefix(std::min(line.size() + 1, header.size()));
    }
    return std::nullopt;
}

bool is_utf8(std::string_view content_type) {
    constexpr std::string_view parameter = "charset=";
    const std::size_t found = content_type.find(parameter);
    const std::string_view charset = found == std::string_view::npos ? "utf-8" : content_type.substr(found);
    return charset.find("utf-8") != std::string_view::npos || charset.find("utf8") != std::string_view::npos;
}

} // namespace

// With its empty line, or cut just past the limit.
std::optional<std::string> Connection::read_header() {
    std::string header;
    while (is_lost_ || (!header.ends_with("\n\r\n") && !header.ends_with("\n\n") && header.size() <= longest_header)) {
        const int next = input_.sbumpc();
        if (next == std::streambuf::traits_type::eof()) {
            return std::nullopt;
        }
        header += static_cast<char>(next);
        if (is_lost_) {
            header.erase(0, header.size() > length_field.size() ? 1 : 0);
            is_lost_ = header != length_field;
        }
    }
    return header;
}

std::optional<Connection::Received> Connection::receive() {
    const std::optional<std::string> written = read_header();
    if (!written) {
        return std::nullopt;
    }
    const std::string header = lower_case(*written);
    const std::string_view digits = find_field(header, lower_case(length_field)).value_or("");
    std::uint64_t length = 0;
    const auto [end, status] = std::from_chars(digits.data(), digits.data() + digits.size(), length);
    is_lost_ = true;
    if (header.size() > longest_header) {
        return Received{{}, format_text("a header is over the limit of {} bytes", with_commas(longest_header))};
    }
    if (status != std::errc() || end != digits.data() + digits.size()) {
        return Received{{}, "a header needs a Content-Length, which is a number"};
    }
    if (length > longest_message) {
        return Received{{}, format_text("a message is over the limit of {} bytes", with_commas(longest_message))};
    }
    is_lost_ = false;

    // The room grows with what comes, and not with what the header promises.
    constexpr std::uint64_t chunk_size = 1 << 20;
    Received received;
    for (std::string &content = received.content; content.size() < length;) {
        const std::size_t filled = content.size();
        content.resize(static_cast<std::size_t>(std::min(length, filled + chunk_size)));
        const auto wanted = static_cast<std::streamsize>(content.size() - filled);
        if (input_.sgetn(&content[filled], wanted) != wanted) {
            return std::nullopt;
        }
    }
    if (!is_utf8(find_field(header, "content-type:").value_or(""))) {
        received.mistake = "a message must be in UTF-8";
    }
    return received;
}

void Connection::send(std::string_view content) {
    write_(format_text("{} {}\r\n\r\n", length_field, content.size()).append(content));
}

} // namespace xasm::lsp
