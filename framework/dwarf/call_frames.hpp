#pragma once

#include "dwarf/frame.hpp"
#include "lex/statement_table.hpp"

#include <deque>

namespace xasm {

// Reads the `.cfi_` directives into frames.
class CallFrames {
public:
    explicit CallFrames(const DwarfContext &context) : context_(context) {}

    void add_directives(StatementTable &statements);

    // At the end of the source: reports the frames that are still open.
    void finish();

    const std::deque<CallFrame> &frames() const { return frames_; }

private:
    // Each subsection may have one open frame, so a function's cold part can be written in the middle of it.
    struct OpenFrame {
        CallFrame *frame;
        std::string_view range;
        std::int64_t cfa_offset = 0;
        std::vector<std::int64_t> remembered_offsets;
    };

    void add_frame_directives(StatementTable &statements);
    void add_address_directives(StatementTable &statements);
    void add_register_directives(StatementTable &statements);
    void add_other_directives(StatementTable &statements);

    void choose_sections(Cursor &cursor);
    void start(Cursor &cursor);
    OpenFrame &open();
    DwarfBuffer &instruction(std::uint8_t opcode);
    DwarfBuffer &instructions_here();

    std::uint64_t parse_register(Cursor &cursor);
    std::int64_t factored(std::int64_t offset) const;
    EncodedPointer parse_pointer(Cursor &cursor);

    void set_cfa(std::optional<std::uint64_t> base, std::int64_t offset);
    void save_register(Cursor &cursor, bool from_cfa_register);
    void restore_register(std::uint64_t number);
    void encoded_address(Cursor &cursor);

    const DwarfContext &context_;
    std::deque<CallFrame> frames_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, OpenFrame> open_; // by section and subsection
    std::uint8_t chosen_sections_ = CallFrame::in_eh_frame;
    std::uint8_t used_sections_ = 0;
};

} // namespace xasm
