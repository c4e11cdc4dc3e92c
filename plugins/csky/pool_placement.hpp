// Decides where literal pools go.
//
// Compilers leave that to the assembler, so equal code needs GNU as's policy. It keeps a span: an estimate of the bytes
// since a pool's first load, taken before layout. A pool is due once the span nears the reach of a 16-bit lrw, and then
// goes behind the next return or jump. If none comes in time, it goes in place, with a branch around it.
#pragma once

#include <xasm/plugin.hpp>

#include <map>

namespace csky {

class PoolPlacement {
public:
    // What follows an instruction.
    enum class Flow : std::uint8_t { continues, jumps, returns };

    explicit PoolPlacement(const xasm::Host &host) : host_(host) {}

    void set_policy(bool extended_lrw, bool after_functions, bool after_branches);

    // About the instruction that is being emitted.
    void set_flow(Flow flow) { flow_ = flow; }
    void set_estimate(std::uint32_t bytes) { estimate_ = bytes; }

    void after_instruction(std::uint32_t longest);
    void before_directive(std::string_view name);
    void after_directive(std::string_view name, std::uint64_t size);
    void before_alignment(std::uint64_t alignment);

    void place();

    // Keeps a pool from coming between the next instructions.
    void keep_together(std::uint32_t instructions);

private:
    using Subsection = std::pair<std::uint32_t, std::uint32_t>;

    Subsection current_subsection() const;
    bool extend_span(std::uint64_t bytes);
    void resume_span();
    bool is_due_after(Flow flow) const;
    void place_behind_branch();

    xasm::Host host_;
    std::uint64_t due_after_return_ = 0;
    std::uint64_t due_after_jump_ = 0;

    std::uint64_t span_ = 0;
    std::map<Subsection, std::uint64_t> spans_elsewhere_;
    bool changed_subsection_ = false;

    Flow flow_ = Flow::continues;
    std::uint32_t estimate_ = 0;
    std::uint32_t kept_together_ = 0;
    std::uint32_t branches_made_ = 0;
    bool placing_ = false;
};

} // namespace csky
