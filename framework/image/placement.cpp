#include "image/placement.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

std::uint64_t align_up(std::uint64_t address, std::uint64_t alignment) {
    return address + (-address & (alignment - 1));
}

// The sections that the others follow, wherever they are.
bool is_standard(const OutputSection &output) {
    return output.name == ".text" || output.name == ".rodata" || output.name == ".data" || output.name == ".bss";
}

std::uint64_t extent_of(const Section &section) { return section.address_unit.extent(section.size); }

std::uint64_t alignment_of(const Section &section) {
    return std::max<std::uint64_t>(section.address_unit.to_addresses(section.alignment), 1);
}

class Placement {
public:
    // Without diagnostics it is a trial, which only sets addresses.
    Placement(Object &object, Diagnostics *diagnostics)
        : object_(object), memories_(object.sections.memories()), diagnostics_(diagnostics) {
        regions_.reserve(memories_.all().size() + 1);
        for (MemoryId id = 0; id <= memories_.all().size(); ++id) {
            const bool has_code = id == memories_.home();
            const std::uint64_t start = has_code || id == 0 ? object.sections.code_origin() : memories_[id].start;
            regions_.push_back({start, jump_to(start, {0, 0, 0}, id)});
        }
    }

    // Each memory has its own location counter. A section without an address follows the one before, and is stored
    // behind it too. One that is given an address of its own, as code for RAM is, draws nothing after itself, unless
    // it is the first in ROM or in RAM.
    std::vector<PlacedSection> run(std::span<OutputSection> outputs) {
        if (diagnostics_ != nullptr) {
            close_functions();
        }
        hide_open_addresses(outputs);
        for (OutputSection &output : outputs) {
            const MemoryId id = output.inputs.front()->memory;
            Region &region = regions_[id];
            bool &its_kind_has_begun = region.has_begun[output.is_writable() ? 1 : 0];
            const Counter first = output.start ? jump_to(*output.start, {0, 0, 0}, id) : region.next;
            const bool stands_apart = output.start && !is_standard(output) &&
                                      (first.memory != region.next.memory ||
                                       (its_kind_has_begun && output.kind != OutputSection::Kind::before_code));
            const std::size_t count = placed_.size();
            const bool opens_region = output.kind == OutputSection::Kind::memory_start ||
                                      (first.address == region.start && id == memories_.home());
            const Counter after = place(output, first, output.start || opens_region);
            its_kind_has_begun |= output.start || after.address != region.next.address;
            region.next = stands_apart ? region.next : after;
            if (id != 0 && !memories_[id].has_contents && !output.load && output.inputs.front()->has_contents()) {
                copied_.emplace_back(count, placed_.size());
            }
        }
        store_behind_code();
        place_discarded();
        return std::move(placed_);
    }

private:
    // The location counter.
    struct Counter {
        std::uint64_t address;
        std::uint64_t load_offset; // from there to where it is stored
        MemoryId memory;           // that it set out in. It stays there when it runs past the end
    };

    // What is kept for each memory, and for the sections that belong to none.
    struct Region {
        std::uint64_t start;
        Counter next;
        std::array<bool, 2> has_begun{}; // the read-only sections, and the writable ones
    };

    std::uint64_t load_offset_of(MemoryId id) const { return id != 0 ? memories_[id].load - memories_[id].start : 0; }

    // An address that is given outright decides the memory, within the space of `near`.
    Counter jump_to(std::uint64_t address, Counter from, MemoryId near) const {
        const bool has_none = object_.sections.image->is_patch && memories_.space_of(near).empty();
        const MemoryId memory = has_none ? 0 : memories_.at(address, near);
        return {address, memory == from.memory ? from.load_offset : load_offset_of(memory), memory};
    }

    // An origin may depend only on addresses that are settled before it, so the others must not count as numbers yet.
    static void hide_open_addresses(std::span<OutputSection> outputs) {
        for (const OutputSection &output : outputs) {
            for (Section *section : output.inputs) {
                section->is_left_out = !section->has_fixed_address;
            }
        }
    }

    std::uint64_t evaluate_origin(const Section &piece, std::uint64_t otherwise) {
        try {
            const std::optional<std::int64_t> address = object_.expressions.constant_of(piece.origin->address);
            if (!address) {
                const std::string reason = object_.expressions.why_unknown(piece.origin->address);
                throw Error({}, "this address cannot be worked out",
                            reason.ends_with("not defined")
                                ? reason
                                : "an origin may depend only on constants, and on labels that are placed before it");
            }
            if (*address < 0) {
                throw Error({}, format_text("an address cannot be negative, and this is {}", *address));
            }
            return static_cast<std::uint64_t>(*address);
        } catch (const Error &error) {
            if (diagnostics_ != nullptr) {
                diagnostics_->error(piece.declared_at, error.message, error.note);
            }
            return otherwise;
        }
    }

    // `.origin . + 2` only skips room, so it stays in the memory that it is in, even if that is full.
    Counter go_to_origin(const Section &piece, Counter counter) {
        const std::uint64_t address = piece.has_fixed_address ? piece.address : evaluate_origin(piece, counter.address);
        const Section &before = *piece.origin->before;
        if (const std::uint64_t end = before.address + extent_of(before);
            piece.origin->kind == PieceOrigin::Kind::skip && address < end && diagnostics_ != nullptr) {
            diagnostics_->error(piece.declared_at, format_text("this size is negative (-{})", end - address));
        }
        if (piece.origin->kind != PieceOrigin::Kind::absolute && address >= before.address && before.placed_in != 0) {
            const bool stays = before.placed_in == counter.memory;
            return {address, stays ? counter.load_offset : load_offset_of(before.placed_in), before.placed_in};
        }
        return jump_to(address, counter, piece.memory);
    }

    // Each origin starts a new run of sections. A load address is that of the first run with any contents.
    Counter place(OutputSection &output, Counter counter, bool is_pinned) {
        sort_by_linked_sections(output);
        const auto has_origin = [](const Section *section) { return section->origin.has_value(); };
        std::optional<std::uint64_t> load = output.load;
        for (auto first = output.inputs.begin(); first != output.inputs.end();) {
            const std::span<Section *const> run(first, std::find_if(first + 1, output.inputs.end(), has_origin));
            if (has_origin(run.front())) {
                counter = go_to_origin(*run.front(), counter);
                is_pinned = true;
            }
            const std::uint64_t before = counter.address;
            counter = place_run(output, run, counter, is_pinned, load);
            load = counter.address == before ? load : std::nullopt;
            first += std::ssize(run);
        }
        return counter;
    }

    // Bytes that were asked for at an address are pinned: they are not moved up to align them.
    Counter place_run(const OutputSection &output, std::span<Section *const> run, Counter counter, bool is_pinned,
                      std::optional<std::uint64_t> load) {
        std::uint64_t start = counter.address;
        for (const Section *section : run) {
            start = is_pinned ? start : align_up(start, alignment_of(*section));
        }
        counter.load_offset = load ? *load - start : counter.load_offset;

        std::uint64_t address = start;
        bool is_empty = true;
        Section *previous = nullptr; // that is not empty
        std::size_t previous_index = 0;
        for (Section *const &section : run) {
            const bool stays =
                is_pinned && is_empty && (section->size != 0 || section->has_fixed_address || section->origin);
            set_address(*section, stays ? address : align_up(address, alignment_of(*section)), counter.memory);
            if (previous != nullptr && section->size != 0 && diagnostics_ != nullptr) {
                pad_up_to(section->address, *previous, placed_[previous_index]);
            }
            is_empty &= section->size == 0;
            address = is_empty ? address : section->address + extent_of(*section);
            add(output, section, &section == run.data(), counter);
            if (section->size != 0) {
                previous = section;
                previous_index = placed_.size() - 1;
            }
        }
        return {is_empty ? counter.address : address, counter.load_offset, counter.memory};
    }

    // Variables with a first value, in a memory that is not loaded, are stored behind the code for it to copy.
    void store_behind_code() {
        Counter &code = regions_[memories_.home()].next;
        for (const auto &[first, last] : copied_) {
            std::optional<std::uint64_t> offset;
            for (PlacedSection &section : std::span(placed_).subspan(first, last - first)) {
                const std::uint64_t next = align_up(code.address, alignment_of(section.first()));
                const std::uint64_t stored = offset ? section.address + *offset : next;
                section.load = stored + code.load_offset;
                section.store = code.memory;
                if (section.size != 0) {
                    offset = stored - section.address;
                    code.address = std::max(code.address, stored + section.size);
                }
            }
        }
    }

    // Code in functions with a `.size` does not run on, even if it ends in a call that never returns.
    void close_functions() {
        for (const SymbolSizes::Entry &entry : object_.symbols.sizes.entries()) {
            if (const SymbolRecord &symbol = object_.symbols[entry.symbol]; symbol.definition == Definition::label) {
                object_.sections.section_of(symbol.place()).open_end.reset();
            }
        }
    }

    // Execution may run from one file's code into the next, as in `.init`, so no-ops fill the gap between them.
    void pad_up_to(std::uint64_t address, Section &section, PlacedSection &placed) {
        constexpr std::uint64_t most_padding = 0x10000;
        const std::uint64_t gap = address - (section.address + extent_of(section));
        if (section.open_end && gap <= most_padding) {
            const std::uint64_t bytes = section.address_unit.to_bytes(gap);
            object_.sections.fragment(*section.open_end).variable_size = static_cast<std::int64_t>(bytes);
            section.size += bytes;
            placed.size += gap;
        }
    }

    // A table such as an index of unwind entries is searched by address.
    void sort_by_linked_sections(OutputSection &output) const {
        if ((output.inputs.front()->flags & SHF_LINK_ORDER) != 0) {
            std::ranges::stable_sort(output.inputs, {}, [this](const Section *section) {
                const Section *described = linked_section(object_, *section);
                return described != nullptr ? described->address : 0;
            });
        }
    }

    // The section was laid out for address zero, unless its address is fixed or it follows an origin.
    void set_address(Section &section, std::uint64_t address, MemoryId memory) {
        const std::uint64_t assumed = section.origin ? address : section.has_fixed_address ? section.address : 0;
        if (diagnostics_ != nullptr && section.size != 0 && (address - assumed) % alignment_of(section) != 0) {
            diagnostics_->error(source_of(object_, section),
                                format_text("section '{}' cannot start at {:#x}", section.name, address),
                                format_text("its address must be a multiple of {}", alignment_of(section)));
        }
        section.address = address;
        section.placed_in = memory;
        section.is_left_out = false;
    }

    // `section` is an item of the output's inputs.
    void add(const OutputSection &output, Section *const &section, bool starts_run, Counter counter) {
        constexpr std::uint64_t widest_filled_gap = 0x10000;
        if (PlacedSection *last = starts_run ? nullptr : &placed_.back();
            last != nullptr && last->first().name == section->name &&
            section->address - (last->address + last->size) <= widest_filled_gap) {
            last->inputs = {last->inputs.data(), last->inputs.size() + 1};
            last->size = section->size != 0 ? section->address + extent_of(*section) - last->address : last->size;
            return;
        }
        const std::uint64_t load = section->address + (section->has_contents() ? counter.load_offset : 0);
        MemoryId store = counter.memory;
        if (section->has_contents() && counter.load_offset != load_offset_of(store)) {
            const bool is_loaded = store != 0 && memories_[store].has_contents;
            store = memories_.at(load, is_loaded ? store : memories_.home(), &Memory::load);
        }
        placed_.push_back(
            {output.name, {&section, 1}, section->address, load, extent_of(*section), counter.memory, store});
    }

    // A unit's call frames still describe its own copy of an inline function, so that copy stands for the kept one.
    void place_discarded() {
        std::map<std::pair<std::string_view, std::string_view>, const Section *> kept;
        for (const auto &section : object_.sections.all()) {
            if (!section->comdat) {
                continue;
            }
            const Section &twin =
                *kept.try_emplace({object_.symbols[section->group].name(), section->name}, section.get()).first->second;
            if (section->is_discarded && !twin.is_left_out && twin.size == section->size) {
                section->address = twin.address;
                section->is_left_out = false;
            }
        }
    }

    Object &object_;
    const Memories &memories_;
    Diagnostics *diagnostics_;
    std::vector<Region> regions_; // by memory
    std::vector<PlacedSection> placed_;
    std::vector<std::pair<std::size_t, std::size_t>> copied_; // the ranges of those that start-up code copies to RAM
};

} // namespace

std::vector<PlacedSection> place_sections(Object &object, std::span<OutputSection> outputs, Diagnostics &diagnostics) {
    object.expressions.phase = Phase::placed;
    return Placement(object, &diagnostics).run(outputs);
}

void try_placing_sections(Object &object, std::span<OutputSection> outputs) { Placement(object, nullptr).run(outputs); }

std::vector<PlacedSection> by_address(std::span<const PlacedSection> sections) {
    std::vector<PlacedSection> chosen;
    std::ranges::copy_if(sections, std::back_inserter(chosen),
                         [](const PlacedSection &each) { return each.size != 0; });
    std::ranges::stable_sort(chosen, {}, &PlacedSection::address);
    return chosen;
}

std::vector<PlacedSection> by_load_address(std::span<const PlacedSection> sections) {
    std::vector<PlacedSection> chosen = by_address(sections);
    std::erase_if(chosen, [](const PlacedSection &each) { return !each.first().has_contents(); });
    std::ranges::stable_sort(chosen, {}, &PlacedSection::load);
    return chosen;
}

} // namespace xasm
