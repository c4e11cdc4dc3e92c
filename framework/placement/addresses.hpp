// The walk through a script that gives everything its address.
#pragma once

#include "placement/expressions.hpp"
#include "placement/memory_counters.hpp"

namespace xasm::placement {

class Addresses {
public:
    // A forward reference costs a pass, and so does each further one that it leads to.
    static constexpr unsigned most_passes = 100;

    Addresses(Plan &plan, InputSymbols &inputs) : evaluator(plan, inputs), plan_(plan), memories_(plan) {}

    // Repeats the walk until nothing changes. False if there are no such addresses.
    bool assign();
    bool has_addresses() const { return has_converged_ && evaluator.unknown_count == 0; }

    // The mistakes of the last pass.
    std::vector<Error> errors() const;

    Evaluator evaluator;
    std::vector<ProgramHeaderNumbers> program_headers;

private:
    struct Start {
        std::uint64_t address;
        std::uint64_t skipped;         // to align it
        std::uint64_t alignment;       // that it was aligned to
        std::uint64_t given_alignment; // by ALIGN after the colon
    };

    bool evaluate_regions();
    void try_regions();
    void run_pass();
    void evaluate_program_headers();
    void place_section(PlannedSection &section);
    const Region *region_for(const PlannedSection &section) const;
    std::uint64_t alignment_from(const std::optional<script::Expression> &expression);
    void place_parts(PlannedSection &section, std::uint64_t input_alignment, bool is_pinned);
    void run_command(Part &part, PlannedSection *section);
    void assign_symbol(Part &part);
    void move_counter(Part &part, PlannedSection *section);
    void store_data(Part &part, const PlannedSection &section);
    void set_fill(const script::Fill &fill);
    void skip_to(std::uint64_t address, PlannedSection &section);
    void advance(std::uint64_t size, const PlannedSection &section);
    std::optional<std::uint64_t> given_load(const PlannedSection &section, const Region *region, const Start &start);
    std::uint64_t inherited_load(const PlannedSection &section, const PlannedRegion &state, const Start &start) const;
    void take_room(const PlannedSection &section, const Region *region);
    void define_bounds(const PlannedSection &section);
    void update(std::uint64_t &held, std::uint64_t value);

    Plan &plan_;
    MemoryCounters memories_;
    std::vector<Error> region_errors_;
    std::vector<std::uint8_t> fill_;
    const OutputSection *last_allocated_ = nullptr;
    const OutputSection *last_copied_ = nullptr; // to a load region
    std::uint64_t tls_alignment_ = 1;
    bool has_regions_ = false;
    bool has_changed_ = false;
    bool has_met_tls_ = false;
    bool needs_another_pass_ = false;
    bool has_converged_ = false;
};

} // namespace xasm::placement
