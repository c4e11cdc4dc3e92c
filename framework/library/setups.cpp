#include "library/setups.hpp"

namespace xasm {

Setups::Setups(Decoder &decoder) {
    for (const std::string &statement : decoder.preamble().statements) {
        start.append(statement) += '\n';
    }
    const xasm_decoding &hooks = decoder.hooks();
    if (hooks.write_state == nullptr) {
        return;
    }
    const auto write_state = [&](std::uint64_t state, std::string &lines) {
        const auto add_line = [](void *context, xasm_string statement) {
            static_cast<std::string *>(context)->append(statement.data, statement.size) += '\n';
        };
        hooks.write_state(decoder.instance(), state, {&lines, add_line});
    };
    // A plugin writes only what differs from the state that it wrote last, so the order matters.
    const std::uint64_t usual = decoder.state_of_code().mode->state;
    write_state(usual, start);
    if (hooks.exact_state != 0) {
        write_state(usual | hooks.exact_state, enter_exact);
        write_state(usual, leave_exact);
    }
}

} // namespace xasm
