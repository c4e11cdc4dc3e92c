#include "image/image_script.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

std::uint64_t extent_of(const Section &section) { return section.address_unit.extent(section.size); }

std::uint64_t alignment_of(const Section &section) {
    return std::max<std::uint64_t>(section.address_unit.to_addresses(section.alignment), 1);
}

// Code in functions with a `.size` does not run on, even if it ends in a call that never returns.
void close_functions(Object &object) {
    for (const SymbolSizes::Entry &entry : object.symbols.sizes.entries()) {
        if (const SymbolRecord &symbol = object.symbols[entry.symbol]; symbol.definition == Definition::label) {
            object.sections.section_of(symbol.place()).open_end.reset();
        }
    }
}

// A unit's call frames still describe its own copy of an inline function, so that copy stands for the kept one.
void place_discarded(Object &object) {
    std::map<std::pair<std::string_view, std::string_view>, const Section *> kept;
    for (const auto &section : object.sections.all()) {
        if (!section->comdat) {
            continue;
        }
        const Section &twin =
            *kept.try_emplace({object.symbols[section->group].name(), section->name}, section.get()).first->second;
        if (section->is_discarded && !twin.is_left_out && twin.size == section->size) {
            section->address = twin.address;
            section->is_left_out = false;
        }
    }
}

} // namespace

ImageScript::ImageScript(Object &object, std::span<OutputSection> outputs, const ImageOptions &options,
                         Diagnostics &diagnostics)
    : object_(object), memories_(object.sections.memories()), diagnostics_(diagnostics),
      inputs_(object.sections.all().size() + 1) {
    code_origin = object.sections.code_origin();
    is_patch = object.sections.image->is_patch;
    script_.statements.reserve(outputs.size() + 1);
    for (const OutputSection &output : outputs) {
        // Placement gives an option's address to the first section of the name, so its namesakes go without a name.
        const bool is_namesake = !output.start && output.kind != OutputSection::Kind::memory_start &&
                                 options.starts.contains(std::string(output.name));
        add_statement(is_namesake ? std::string_view() : output.name, output.inputs.front()->memory, output.load);
    }
    add_statement({}, memories_.home(), std::nullopt);

    placement::PlacementOptions settings;
    for (const auto &[name, address] : options.starts) {
        settings.starts.push_back({name, address});
    }
    settings.memories = &memories_;
    settings.image = this;
    placement::InputSymbols &symbols = *this;
    placement_.emplace(script_, std::move(settings), symbols, diagnostics);
    inputs_.front().flags = SHF_ALLOC;
    for (std::size_t index = 0; index <= outputs.size(); ++index) {
        const auto &statement = std::get<script::OutputSection>(script_.statements[index]);
        placement_->assign(std::get<script::InputSections>(statement.commands.front()),
                           index < outputs.size() ? describe_inputs(outputs[index])
                                                  : std::vector<placement::Placeable *>{inputs_.data()});
    }
    placement_->arrange();
}

void ImageScript::add_statement(std::string_view name, MemoryId memory, std::optional<std::uint64_t> load) {
    auto &statement =
        std::get<script::OutputSection>(script_.statements.emplace_back(std::in_place_type<script::OutputSection>));
    statement.name = name;
    statement.region = memory != 0 ? std::string_view(memories_[memory].name) : std::string_view();
    if (load) {
        statement.load_address.emplace().number = *load;
    }
    script::InputSections all;
    all.sections.emplace_back().name = "*";
    statement.commands.emplace_back(std::move(all));
}

std::vector<placement::Placeable *> ImageScript::describe_inputs(OutputSection &output) {
    static const placement::Placeable nowhere;
    const bool is_ordered = (output.inputs.front()->flags & SHF_LINK_ORDER) != 0;
    std::vector<placement::Placeable *> described;
    described.reserve(output.inputs.size());
    for (Section *section : output.inputs) {
        Input &input = inputs_[section->index];
        input.section = section;
        input.group = &output;
        input.name = section->name;
        input.type = section->has_contents() ? SHT_PROGBITS : SHT_NOBITS;
        input.flags = SHF_ALLOC | (output.is_writable() ? SHF_WRITE : 0) | (is_ordered ? SHF_LINK_ORDER : 0);
        input.unit = section->address_unit;
        input.has_origin = section->origin.has_value();
        input.has_fixed_address = section->has_fixed_address;
        if (is_ordered) {
            const Section *linked = linked_section(object_, *section);
            input.linked_to = linked != nullptr ? &inputs_[linked->index] : &nowhere;
        }
        described.push_back(&input);
    }
    return described;
}

void ImageScript::try_placement() {
    for (Input &input : inputs_) {
        if (Section *section = input.section) {
            input.size = section->size;
            input.alignment = section->alignment;
            input.address = section->address;
            // An origin may depend only on addresses that come before it, so the others must not count as numbers yet.
            section->is_left_out = !section->has_fixed_address;
        }
    }
    placement_->place();
    place_discarded(object_);
}

std::vector<PlacedSection> ImageScript::place() {
    object_.expressions.phase = Phase::placed;
    is_final_ = true;
    close_functions(object_);
    try_placement();
    store_behind_code();
    return std::move(placed_);
}

MemoryId ImageScript::id_of(const placement::Region *region) const {
    return region != nullptr ? static_cast<MemoryId>(region - placement_->regions().data() + 1) : 0;
}

std::uint64_t ImageScript::evaluate_origin(const Section &piece, std::uint64_t otherwise) {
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
        if (is_final_) {
            diagnostics_.error(piece.declared_at, error.message, error.note);
        }
        return otherwise;
    }
}

ImageScript::Origin ImageScript::origin_of(const placement::Placeable &section, std::uint64_t otherwise) {
    const Section &piece = *static_cast<const Input &>(section).section;
    const std::uint64_t address = piece.has_fixed_address ? piece.address : evaluate_origin(piece, otherwise);
    const Section &before = *piece.origin->before;
    if (const std::uint64_t end = before.address + extent_of(before);
        piece.origin->kind == PieceOrigin::Kind::skip && address < end && is_final_) {
        diagnostics_.error(piece.declared_at, format_text("this size is negative (-{})", end - address));
    }
    const bool skips =
        piece.origin->kind != PieceOrigin::Kind::absolute && address >= before.address && before.placed_in != 0;
    return {address, skips ? &inputs_[before.index] : nullptr};
}

void ImageScript::note_placed(const placement::OutputSection &piece) {
    const MemoryId memory = id_of(piece.region);
    if (&piece.parts.front().input() == inputs_.data()) {
        code_end_ = {piece.address, piece.load - piece.address, memory};
        return;
    }
    for (const placement::Part &part : piece.parts) {
        // The section was laid out for address zero, unless its address is fixed or it follows an origin.
        Section &section = *static_cast<Input &>(part.input()).section;
        const std::uint64_t assumed = section.origin ? part.address : section.has_fixed_address ? section.address : 0;
        if (is_final_ && section.size != 0 && (part.address - assumed) % alignment_of(section) != 0) {
            diagnostics_.error(source_of(object_, section),
                               format_text("section '{}' cannot start at {:#x}", section.name, part.address),
                               format_text("its address must be a multiple of {}", alignment_of(section)));
        }
        section.address = part.address;
        section.placed_in = memory;
        section.is_left_out = false;
    }
    if (is_final_) {
        record(piece);
    }
}

void ImageScript::record(const placement::OutputSection &piece) {
    OutputSection &output = *static_cast<Input &>(piece.parts.front().input()).group;
    const MemoryId memory = output.inputs.front()->memory;
    const bool is_copied =
        memory != 0 && !memories_[memory].has_contents && !output.load && output.inputs.front()->has_contents();
    if (std::exchange(last_group_, &output) != &output) {
        next_input_ = 0;
        if (is_copied) {
            copied_.emplace_back(placed_.size(), 0);
        }
    }
    Section *previous = nullptr; // that is not empty
    std::size_t previous_index = 0;
    for (const placement::Part &part : piece.parts) {
        Section *&section = output.inputs[next_input_++];
        section = static_cast<Input &>(part.input()).section; // placement may have sorted them
        if (previous != nullptr && section->size != 0) {
            pad_up_to(section->address, *previous, placed_[previous_index]);
        }
        add_placed(output, section, &part == piece.parts.data(), piece.load - piece.address);
        if (section->size != 0) {
            previous = section;
            previous_index = placed_.size() - 1;
        }
    }
    if (is_copied) {
        copied_.back().second = placed_.size();
    }
}

// `section` is an item of the output's inputs.
void ImageScript::add_placed(const OutputSection &output, Section *const &section, bool starts_piece,
                             std::uint64_t load_offset) {
    constexpr std::uint64_t widest_filled_gap = 0x10000;
    if (PlacedSection *last = starts_piece ? nullptr : &placed_.back();
        last != nullptr && last->first().name == section->name &&
        section->address - (last->address + last->size) <= widest_filled_gap) {
        last->inputs = {last->inputs.data(), last->inputs.size() + 1};
        last->size = section->size != 0 ? section->address + extent_of(*section) - last->address : last->size;
        return;
    }
    const MemoryId memory = section->placed_in;
    const std::uint64_t load = section->address + (section->has_contents() ? load_offset : 0);
    MemoryId store = memory;
    if (section->has_contents() &&
        load_offset != (memory != 0 ? memories_[memory].load - memories_[memory].start : 0)) {
        const bool is_loaded = store != 0 && memories_[store].has_contents;
        store = memories_.at(load, is_loaded ? store : memories_.home(), &Memory::load);
    }
    placed_.push_back({output.name, {&section, 1}, section->address, load, extent_of(*section), memory, store});
}

// Execution may run from one file's code into the next, as in `.init`, so no-ops fill the gap between them.
void ImageScript::pad_up_to(std::uint64_t address, Section &section, PlacedSection &placed) {
    constexpr std::uint64_t most_padding = 0x10000;
    const std::uint64_t gap = address - (section.address + extent_of(section));
    if (section.open_end && gap <= most_padding) {
        const std::uint64_t bytes = section.address_unit.to_bytes(gap);
        object_.sections.fragment(*section.open_end).variable_size = static_cast<std::int64_t>(bytes);
        section.size += bytes;
        placed.size += gap;
    }
}

// Variables with a first value, in a memory that is not loaded, are stored behind the code for it to copy.
void ImageScript::store_behind_code() {
    for (const auto &[first, last] : copied_) {
        std::optional<std::uint64_t> offset;
        for (PlacedSection &section : std::span(placed_).subspan(first, last - first)) {
            const std::uint64_t next = code_end_.address + (-code_end_.address & (alignment_of(section.first()) - 1));
            const std::uint64_t stored = offset ? section.address + *offset : next;
            section.load = stored + code_end_.load_offset;
            section.store = code_end_.memory;
            if (section.size != 0) {
                offset = stored - section.address;
                code_end_.address = std::max(code_end_.address, stored + section.size);
            }
        }
    }
}

} // namespace xasm
