#include "csky.hpp"

#include <algorithm>
#include <limits>

namespace csky {
namespace {

constexpr std::uint64_t longest_span = 1020;
constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t shortest_instruction = 2;

// These end the pool of the section that they leave. The others that leave one expect to come back.
constexpr auto closing_directives = std::to_array<std::string_view>({".text", ".data", ".bss", ".section"});
constexpr auto suspending_directives =
    std::to_array<std::string_view>({".pushsection", ".popsection", ".previous", ".subsection"});

// The span counts the data of these, and only in .text itself. A load that other data puts out of reach grows to 32
// bits, or is an error.
constexpr auto counted_directives = std::to_array<std::string_view>(
    {".byte", ".short", ".hword", ".long", ".int",   ".word",   ".quad",   ".octa",  ".dc",    ".dc.b",
     ".dc.w", ".dc.l",  ".dc.s",  ".dc.d", ".float", ".single", ".double", ".ascii", ".asciz", ".string"});

bool is_among(std::string_view name, std::span<const std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

} // namespace

void PoolPlacement::set_policy(bool extended_lrw, bool after_functions, bool after_branches) {
    due_after_return_ = extended_lrw ? 904 : 400;
    due_after_jump_ = extended_lrw ? 992 : 488;
    if (!after_branches) {
        due_after_return_ = due_after_jump_ = never;
    }
    if (after_functions) {
        due_after_return_ = 0;
    }
}

void PoolPlacement::after_instruction(std::uint32_t longest) {
    const Flow flow = std::exchange(flow_, Flow::continues);
    const std::uint32_t estimate = std::exchange(estimate_, 0);
    if (placing_) {
        return;
    }
    kept_together_ -= kept_together_ != 0 ? 1 : 0;
    if (!extend_span(estimate != 0 ? estimate : longest)) {
        return;
    }
    if (is_due_after(flow)) {
        place();
    } else if (span_ >= longest_span && kept_together_ == 0) {
        place_behind_branch();
    }
}

void PoolPlacement::before_directive(std::string_view name) {
    if (is_among(name, closing_directives)) {
        place();
        changed_subsection_ = true;
    } else if (is_among(name, suspending_directives)) {
        if (extend_span(0)) {
            spans_elsewhere_[current_subsection()] = span_;
        }
        changed_subsection_ = true;
    }
}

// GNU as may also place a pool after a string or a .fill. That can split a table, or land among instructions.
void PoolPlacement::after_directive(std::string_view name, std::uint64_t size) {
    if (is_among(name, counted_directives) && xasm::view(host_.current_section().name) == ".text") {
        extend_span(size);
    }
}

void PoolPlacement::place() {
    if (extend_span(0)) {
        host_.pool_flush();
        span_ = 0;
    }
}

void PoolPlacement::before_alignment(std::uint64_t alignment) {
    if (extend_span(alignment - 1) && span_ >= longest_span) {
        place_behind_branch();
    }
}

void PoolPlacement::keep_together(std::uint32_t instructions) {
    if (extend_span(0) && span_ + shortest_instruction * instructions >= longest_span) {
        place_behind_branch();
    }
    kept_together_ = instructions;
}

PoolPlacement::Subsection PoolPlacement::current_subsection() const {
    const xasm::SectionInfo section = host_.current_section();
    return {section.id, section.subsection};
}

// Returns whether a pool is waiting.
inline bool PoolPlacement::extend_span(std::uint64_t bytes) {
    if (changed_subsection_) [[unlikely]] {
        resume_span();
    }
    const bool waiting = host_.pool_size() != 0;
    span_ = waiting ? span_ + bytes : 0;
    return waiting;
}

[[gnu::noinline]] void PoolPlacement::resume_span() {
    const auto suspended = spans_elsewhere_.extract(current_subsection());
    span_ = suspended ? suspended.mapped() : 0;
    changed_subsection_ = false;
}

bool PoolPlacement::is_due_after(Flow flow) const {
    return (flow == Flow::returns && span_ > due_after_return_) || (flow == Flow::jumps && span_ > due_after_jump_);
}

// The nop is never run. It lets a disassembler that has read the pool as code fall into step again.
void PoolPlacement::place_behind_branch() {
    const std::string end = ".Lpool$end$" + std::to_string(++branches_made_);
    placing_ = true;
    host_.assemble("br " + end);
    place();
    host_.assemble("nop");
    host_.place_label(host_.symbol(end));
    placing_ = false;
}

void define_pool_actions(Plugin &plugin) {
    using xasm::Arguments;
    using xasm::Instruction;
    plugin.action("jumps", 0,
                  [](Csky &csky, Instruction &, Arguments) { csky.pools.set_flow(PoolPlacement::Flow::jumps); });
    plugin.action("returns", 0,
                  [](Csky &csky, Instruction &, Arguments) { csky.pools.set_flow(PoolPlacement::Flow::returns); });
    plugin.action("spans", 1, [](Csky &csky, Instruction &, Arguments bytes) {
        csky.pools.set_estimate(static_cast<std::uint32_t>(bytes[0]));
    });
}

} // namespace csky
