#pragma once

#include "emit/emitter.hpp"
#include "output/options.hpp"
#include "output/pieces.hpp"
#include "source/diagnostics.hpp"
#include "target/settings.hpp"

namespace xasm {

// A memory image: the allocated sections at their addresses, with no linker to follow.
class Image {
public:
    Image(Object &object, const Settings &settings, const ImageOptions &options, Diagnostics &diagnostics);

    // At the end of the source, just before the first layout: gives common symbols room in .bss,
    // and defines those of `__NAME_start`, `__NAME_end` and `__NAME_load` that the source uses.
    void prepare(Emitter &emitter);

    // After the last layout: sets each section's address, and Phase::placed.
    void place();

    // Once the sections are filled.
    Pieces write() const;
    std::string map() const;

private:
    struct Placed {
        Section *section;
        std::uint64_t load = 0; // where it is stored; it runs at the section's address
        Symbol load_symbol = 0;
    };

    void allocate_common_symbols(Emitter &emitter);
    void choose_sections();
    void check_named_sections(const std::map<std::string, std::uint64_t> &addresses);
    void define_bounds(Placed &placed);
    void assign_addresses();
    bool check_address(const Placed &placed);
    void check_overlaps(bool of_loads);
    void check_gaps();

    // Those that are not empty, in the order of their addresses. `of_loads` also leaves out those without contents.
    std::vector<Placed> in_order(bool of_loads) const;
    std::uint64_t extent_of(const Section &section) const;
    std::string_view source_of(const Section &section) const;

    Object &object_;
    const Settings &settings_;
    const ImageOptions &options_;
    Diagnostics &diagnostics_;
    std::vector<Placed> placed_;
    std::size_t prepared_sections_ = 0; // others, such as .eh_frame, are made after the first layout
};

} // namespace xasm
