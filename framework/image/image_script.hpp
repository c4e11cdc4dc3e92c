// Gives the sections of an image their addresses, by handing their order to placement/ as a script.
//
// With a memory `rom`, a `noload` memory `ram` and -Ttext=0x100, placement is in effect told:
//
//     .text   0x100 : { start.s(.text) main.s(.text) } > rom
//     .rodata       : { main.s(.rodata) }              > rom
//     .bss          : { main.s(.bss) }                 > ram
#pragma once

#include "image/placed_sections.hpp"
#include "placement/placement.hpp"

namespace xasm {

class ImageScript final : placement::ImageSource, placement::InputSymbols {
public:
    ImageScript(Object &object, std::span<OutputSection> outputs, const ImageOptions &options,
                Diagnostics &diagnostics);

    // Sets the addresses that the present sizes would give, and changes nothing else. The phase must be Phase::placed.
    void try_placement();

    // Once. Sets each section's address, and the phase to Phase::placed. The result points into the outputs.
    std::vector<PlacedSection> place();

private:
    struct Input : placement::Placeable {
        Section *section = nullptr;
        OutputSection *group = nullptr;
    };

    // Where the next word of code would go.
    struct CodeEnd {
        std::uint64_t address;
        std::uint64_t load_offset;
        MemoryId memory;
    };

    void add_statement(std::string_view name, MemoryId memory, std::optional<std::uint64_t> load);
    std::vector<placement::Placeable *> describe_inputs(OutputSection &output);
    MemoryId id_of(const placement::Region *region) const;
    std::uint64_t evaluate_origin(const Section &piece, std::uint64_t otherwise);
    void record(const placement::OutputSection &piece);
    void add_placed(const OutputSection &output, Section *const &section, bool starts_piece, std::uint64_t load_offset);
    void pad_up_to(std::uint64_t address, Section &section, PlacedSection &placed);
    void store_behind_code();

    Origin origin_of(const placement::Placeable &section, std::uint64_t otherwise) override;
    void note_placed(const placement::OutputSection &piece) override;
    std::optional<Definition> find(std::string_view /*name*/) override { return std::nullopt; }
    bool is_wanted(std::string_view /*name*/) override { return false; }

    Object &object_;
    const Memories &memories_;
    Diagnostics &diagnostics_;
    bool is_final_ = false;
    script::Script script_;
    std::vector<Input> inputs_; // by the section's index. The first is an empty one, which finds the end of the code
    std::optional<placement::Placement> placement_;

    CodeEnd code_end_{};
    const OutputSection *last_group_ = nullptr;
    std::size_t next_input_ = 0; // of that group
    std::vector<PlacedSection> placed_;
    std::vector<std::pair<std::size_t, std::size_t>> copied_; // the ranges of those that start-up code copies to RAM
};

} // namespace xasm
