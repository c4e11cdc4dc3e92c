#include "placement/memory_counters.hpp"

#include "object/memories.hpp"

namespace xasm::placement {
namespace {

std::uint64_t load_offset_of(const Region *memory) {
    return memory != nullptr ? memory->load_origin - memory->origin : 0;
}

} // namespace

const Region *MemoryCounters::home() const {
    const MemoryId id = plan_.options.memories != nullptr ? plan_.options.memories->home() : 0;
    return id != 0 ? &plan_.regions[id - 1] : nullptr;
}

std::uint64_t MemoryCounters::start_of(const Region *memory) const {
    if (plan_.options.image != nullptr && (memory == nullptr || memory == home())) {
        return plan_.options.image->code_origin;
    }
    return memory != nullptr ? memory->origin : 0;
}

void MemoryCounters::reset() {
    for (const Region &region : plan_.regions) {
        if (region.is_memory) {
            plan_.state_of(&region).next = jump_to(start_of(&region), {}, &region);
        }
    }
    if (plan_.options.image != nullptr) {
        plan_.state_of(nullptr).next = jump_to(start_of(nullptr), {}, nullptr);
    }
}

// An address that is given outright decides the memory, within the space of `near`.
RegionCounter MemoryCounters::jump_to(std::uint64_t address, RegionCounter from, const Region *near) const {
    const ImageSource *image = plan_.options.image;
    const bool has_none = image != nullptr && image->is_patch && (near == nullptr || near->space.empty());
    const auto near_id = static_cast<MemoryId>(near != nullptr ? plan_.index_of(*near) + 1 : 0);
    const MemoryId id = has_none ? 0 : plan_.options.memories->at(address, near_id);
    const Region *memory = id != 0 ? &plan_.regions[id - 1] : nullptr;
    return {address, memory == from.memory ? from.load_offset : load_offset_of(memory), memory};
}

bool MemoryCounters::stands_apart(const PlannedSection &section) const {
    const std::string_view name = section.name;
    if (!section.start || name == ".text" || name == ".rodata" || name == ".data" || name == ".bss") {
        return false;
    }
    // Such as a vector table, which the code follows.
    const bool is_before_code = kind_ == 0 && *section.start <= plan_.start_of(".text").value_or(start_of(home()));
    return current_.memory != before_.memory || (has_begun_ && !is_before_code);
}

RegionCounter MemoryCounters::begin(const PlannedSection &section, const Region *memory,
                                    std::optional<std::uint64_t> address) {
    ImageSource *image = plan_.options.image;
    if (!section.is_piece) {
        const PlannedRegion &state = plan_.state_of(memory);
        kind_ = (section.flags & SHF_WRITE) != 0 ? 1 : 0;
        has_begun_ = state.has_begun[kind_];
        has_placed_bytes_ = false;
        before_ = state.next;
        current_ = section.start ? jump_to(*section.start, {}, memory) : before_;
        current_.address = address.value_or(current_.address);
        is_apart_ = stands_apart(section);
        has_begun_ |= section.start.has_value();
        const bool opens_memory = (memory != nullptr && memory->name == section.name) ||
                                  (memory == home() && current_.address == start_of(memory));
        is_pinned_ = image != nullptr && (section.start || opens_memory);
    }
    if (image != nullptr && section.parts.front().input().has_origin) {
        const auto [origin, continued] = image->origin_of(section.parts.front().input(), current_.address);
        // `. + 2` only skips room, so it stays in the memory that it is in, even if that is full.
        if (const Region *same = continued != nullptr ? continued->output->region : nullptr) {
            current_ = {origin, same == current_.memory ? current_.load_offset : load_offset_of(same), same};
        } else {
            current_ = jump_to(origin, current_, memory);
        }
        is_pinned_ = true;
    }
    return current_;
}

void MemoryCounters::end(const PlannedSection &section, const Region *memory, std::uint64_t load_offset) {
    current_.address = section.size != 0 && section.takes_room() ? section.address + section.size : current_.address;
    current_.load_offset = load_offset;
    has_placed_bytes_ |= section.size != 0;
    PlannedRegion &state = plan_.state_of(memory);
    state.has_begun[kind_] = has_begun_ || current_.address != before_.address;
    state.next = is_apart_ ? before_ : current_;
}

} // namespace xasm::placement
