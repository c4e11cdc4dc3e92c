#include "image/image.hpp"

#include "image/banks.hpp"
#include "image/bounds.hpp"
#include "image/checks.hpp"
#include "image/debug_sections.hpp"
#include "image/image_script.hpp"
#include "image/map.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// The contents of its inputs, with zeros where one is aligned.
Bytes joined_contents(const PlacedSection &section) {
    Bytes bytes;
    for (const Section *input : section.inputs) {
        if (input->size != 0) {
            bytes.append(to_size(input->address_unit.to_bytes(input->address - section.address)) - bytes.size(), 0);
            bytes.append({input->contents.data(), input->contents.size()});
        }
    }
    return bytes;
}

} // namespace

Image::Image(Object &object, const Settings &settings, const ImageOptions &options, Diagnostics &diagnostics)
    : object_(object), settings_(settings), options_(options), diagnostics_(diagnostics) {
    const bool has_origin_alias =
        std::ranges::any_of(settings.directive_aliases, [](const auto &alias) { return alias.second == ".origin"; });
    const bool has_origin = options.origin != 0 || is_patch();
    object.sections.image = {options.starts, has_origin ? std::optional(options.origin) : std::nullopt, is_patch(),
                             has_origin_alias};
}

Image::~Image() = default;

void Image::resolve() {
    discard_duplicate_groups(object_);
    undefined_ = resolve_symbols(object_, diagnostics_);
    if (!undefined_->empty()) { // a size may depend on the distance between two bounds
        define_bounds(object_, group_sections(object_, options_), *undefined_);
    }
}

bool Image::has_absolute_sections() const {
    return std::ranges::any_of(object_.sections.all(), [](const auto &section) { return section->is_pinned(); });
}

void Image::try_placement() {
    if (!trial_ && place_sole_section()) {
        return;
    }
    if (!trial_) {
        outputs_ = group_sections(object_, options_);
        trial_ = std::make_unique<ImageScript>(object_, outputs_, options_, diagnostics_);
    }
    trial_->try_placement();
}

// Nearly every patch is a few instructions at the address that `.text` has had from the start. Where anything is more
// than that, or is amiss, the general way deals with it.
bool Image::place_sole_section() {
    const auto &all = object_.sections.all();
    if (!is_patch() || all.empty() || !undefined_->empty() || !options_.starts.empty() || !options_.loads.empty() ||
        options_.format->name != "binary" || options_.word_size != 0 || options_.pad_to || options_.lanes != 0) {
        return false;
    }
    const Section &text = *all.front();
    const AddressUnit unit = text.address_unit;
    const std::uint64_t last = last_code_address(object_, settings_);
    if (text.name != ".text" || !text.has_fixed_address || text.address != options_.origin || !unit.packs_bytes() ||
        !unit.is_whole(text.size) || text.address > last || unit.extent(text.size) > last - text.address ||
        text.address % std::max<std::uint64_t>(unit.to_addresses(settings_.text_alignment), 1) != 0) {
        return false;
    }
    const auto others = std::span(all).subspan(1);
    const auto takes_part = [](const auto &section) {
        const bool is_for_tools = (section->flags & SHF_ALLOC) == 0 && section->type >= SHT_LOPROC;
        return section->origin || (!section->holds_nothing() && !is_for_tools);
    };
    if (std::ranges::any_of(others, takes_part)) {
        return false;
    }
    for (Symbol symbol = 1; symbol < object_.symbols.end() && !others.empty(); ++symbol) {
        if (const SymbolRecord &record = object_.symbols[symbol];
            record.definition == Definition::label && &object_.sections.section_of(record.place()) != &text) {
            return false;
        }
    }
    for (const auto &section : others) {
        section->is_left_out = true;
    }
    object_.expressions.phase = Phase::placed;
    return true;
}

void Image::place() {
    trial_.reset();
    if (place_sole_section()) {
        sole_section_ = object_.sections.all().front().get();
    } else {
        place_all();
    }
    define_bank_numbers(object_, diagnostics_);
}

void Image::place_all() {
    const std::size_t errors = diagnostics_.error_count();
    outputs_ = group_sections(object_, options_);
    check_sections(object_, outputs_, options_, diagnostics_);
    placed_ = ImageScript(object_, outputs_, options_, diagnostics_).place();
    if (undefined_ && !undefined_->empty()) {
        define_bounds(object_, outputs_, *undefined_);
        define_load_addresses(object_, placed_, *undefined_);
    }
    if (options_.format->has_sections) {
        place_debug_sections(object_);
    }
    if (diagnostics_.error_count() == errors) {
        check_placement(object_, placed_, settings_, *options_.format, diagnostics_);
    }
    if (diagnostics_.error_count() == errors && is_patch()) {
        check_start_of_patch();
    }
}

// Whoever asked for the bytes will put them at the origin.
void Image::check_start_of_patch() {
    const PlacedSection *first = nullptr;
    for (const PlacedSection &section : placed_) {
        if (section.size != 0 && section.first().has_contents() && (first == nullptr || section.load < first->load)) {
            first = &section;
        }
    }
    if (first != nullptr && first->load != options_.origin) {
        diagnostics_.error(
            source_of(object_, first->first()),
            format_text("these bytes were asked for at {:#x}, but start at {:#x}", options_.origin, first->load));
    }
}

void Image::finish() {
    for (const auto &section : object_.sections.all()) {
        const std::vector<Mapping> &mappings = section->mappings;
        for (std::size_t index = 0; index < mappings.size() && section->has_contents(); ++index) {
            const auto reversed = reversed_code_.find(mappings[index].name);
            if (reversed == reversed_code_.end()) {
                continue;
            }
            const std::size_t unit = reversed->second;
            const std::uint64_t end = index + 1 < mappings.size() ? mappings[index + 1].offset : section->size;
            for (std::uint64_t offset = mappings[index].offset; offset + unit <= end; offset += unit) {
                std::reverse(section->contents.data() + offset, section->contents.data() + offset + unit);
            }
        }
    }
}

std::vector<MemoryImage> Image::memories() {
    if (sole_section_ != nullptr && placed_.empty()) {
        place_all();
    }
    const auto make = [](std::string_view name, std::string_view space, AddressUnit unit) {
        return MemoryImage{.name = name, .space = space, .word_bits = unit.bits(), .bytes_per_word = unit.bytes()};
    };
    std::vector<MemoryImage> images;
    for (const Memory &memory : object_.sections.memories().all()) {
        MemoryImage &image = images.emplace_back(make(memory.name, memory.space, memory.address_unit));
        image.is_stored = memory.has_contents;
        if (!is_patch()) {
            image.extent = {memory.load, memory.size.value_or(0)};
            image.fill = memory.fill;
        }
    }
    images.push_back(make({}, {}, settings_.address_unit));
    for (const PlacedSection &section : by_address(placed_)) {
        const Bytes &bytes = section.inputs.size() == 1 || !section.first().has_contents()
                                 ? section.first().contents
                                 : joined_.emplace_back(joined_contents(section));
        (section.store != 0 ? images[section.store - 1] : images.back())
            .sections.push_back({section.first().name,
                                 section.inputs,
                                 section.address,
                                 section.load,
                                 section.size,
                                 {bytes.data(), bytes.size()}});
    }
    if (images.size() > 1 && images.back().sections.empty()) {
        images.pop_back();
    }
    return images;
}

std::string Image::map() const { return make_map(object_, placed_, object_.address_size); }

} // namespace xasm
