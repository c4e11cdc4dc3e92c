// The base protocol: each message is a header that gives its length, an empty line, and that many bytes.
#pragma once

#include <functional>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

namespace xasm::lsp {

class Connection {
public:
    static constexpr std::size_t longest_message = 64 << 20;
    static constexpr std::size_t longest_header = 8 << 10;

    struct Received {
        std::string content;
        std::string mistake; // empty if there is none
    };

    Connection(std::streambuf &input, std::function<void(std::string_view)> write)
        : input_(input), write_(std::move(write)) {}

    // Nothing at the end of the input. After a broken header, it goes on at the next `Content-Length:`.
    std::optional<Received> receive();
    // Whether some of the next message has come already.
    bool has_more() { return input_.in_avail() > 0; }

    void send(std::string_view content);

private:
    std::optional<std::string> read_header();

    std::streambuf &input_;
    std::function<void(std::string_view)> write_;
    bool is_lost_ = false; // it is not known where the next message starts
};

} // namespace xasm::lsp
