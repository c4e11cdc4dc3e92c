#include "disassembly/walker.hpp"

namespace xasm {
namespace {

template <class Entry> std::span<const Entry> from_offset(const std::vector<Entry> &all, std::uint64_t offset) {
    return {std::ranges::lower_bound(all, offset, {}, &Entry::offset), all.end()};
}

bool has_distance(const Decoded &decoded) {
    return decoded.is_instruction() &&
           std::ranges::count(decoded.parts, TextPart::Kind::relative, &TextPart::kind) == 1;
}

} // namespace

Walker::Walker(const Program &program, const DataRelocations &data_relocations, const ProgramSection &section,
               std::uint64_t start, std::uint64_t stop)
    : program_(program), data_relocations_(data_relocations), section_(section), offset_(start),
      stop_(std::min(stop, section.size)), labels_(from_offset(section.labels, start)),
      regions_(std::ranges::upper_bound(section.regions, start, {}, &Region::offset) - 1, section.regions.end()),
      relocations_(from_offset(section.relocations, start)) {}

const Item &Walker::next() {
    item_.offset = offset_;
    item_.labels = {};
    item_.taken = item_.kept = item_.subtracted = nullptr;
    if (offset_ >= boundary_) {
        pass_boundaries();
    }
    if (offset_ >= stop_) {
        item_.kind = Item::Kind::end;
        item_.size = 0;
        item_.relocations = relocations_before(offset_ + 1);
        return item_;
    }
    if (is_in_code_ && offset_ >= literal_end_) {
        read_code();
    } else {
        read_data(is_in_code_ ? literal_end_ : stop_);
    }
    offset_ += item_.size;
    item_.relocations = relocations_before(offset_);
    relocations_ = relocations_.subspan(item_.relocations.size());
    return item_;
}

void Walker::pass_boundaries() {
    std::size_t count = 0;
    while (count < labels_.size() && labels_[count].offset <= offset_) {
        ++count;
    }
    item_.labels = labels_.first(count);
    labels_ = labels_.subspan(count);
    for (; !regions_.empty() && regions_.front().offset <= offset_; regions_ = regions_.subspan(1)) {
        is_in_code_ = regions_.front().is_code && section_.has_contents();
        item_.is_marked_as_code = is_in_code_ && section_.has_mapping_symbols;
        if (is_in_code_) {
            state_ = program_.decoder.state_of_code(regions_.front().mapping);
            item_.region_mode = state_.mode;
            item_.region_mapping = regions_.front().mapping;
        }
    }
    for (; !literals_.empty() && literals_.top().offset <= offset_; literals_.pop()) {
        literal_end_ = std::max(literal_end_, literals_.top().end);
    }
    boundary_ = std::min({labels_.empty() ? section_.size : labels_.front().offset,
                          regions_.empty() ? section_.size : regions_.front().offset,
                          literals_.empty() ? section_.size : literals_.top().offset});
}

std::span<const InputRelocation> Walker::relocations_before(std::uint64_t end) const {
    std::size_t count = 0;
    while (count < relocations_.size() && relocations_[count].offset < end) {
        ++count;
    }
    return relocations_.first(count);
}

void Walker::read_code() {
    const std::uint64_t alignment = std::max<std::uint64_t>(state_.mode->code_alignment, section_.unit.bytes());
    const std::uint64_t past_aligned = (section_.unit.to_bytes(section_.address) + offset_) & (alignment - 1);
    if (past_aligned != 0 || boundary_ - offset_ < alignment) {
        read_data(offset_ + alignment - past_aligned);
        return;
    }
    DecodeRequest &request = item_.request;
    request.bytes = section_.contents.subspan(to_size(offset_), to_size(boundary_ - offset_));
    request.address = section_.address_at(offset_);
    request.state = state_;
    request.least_size = 0;
    if (!relocations_.empty() && relocations_.front().offset < offset_ + longest_item_of_code) {
        decode_near_relocations();
        if (item_.taken == nullptr && relocations_.front().offset == offset_ && !state_.is_in_block() &&
            read_relocated_data()) {
            return;
        }
    } else {
        decode_with(nullptr);
    }
    item_.kind = item_.decoded->is_instruction() ? Item::Kind::instruction : Item::Kind::unknown_code;
    item_.size = std::min<std::uint64_t>(item_.decoded->size, longest_item_of_code);
    item_.next = state_ = item_.decoded->next;
    if (!item_.decoded->parts.empty() && !section_.has_mapping_symbols && item_.taken == nullptr) {
        note_literals();
    }
}

// Where no row has the relocation, the answer is that for the plain bits.
inline void Walker::decode_with(const InputRelocation *relocation) {
    DecodeRequest &request = item_.request;
    request.relocation.reset();
    if (relocation != nullptr && relocation->type != 0 && relocation->symbol != 0) {
        request.relocation = {relocation->type, static_cast<std::uint8_t>(relocation->offset - offset_)};
    }
    item_.decoded = &program_.decoder.decode(request);
    if (item_.decoded->takes_relocation) {
        item_.taken = relocation;
    } else {
        request.relocation.reset();
    }
}

// Bits that wait for a linker may be no instruction without their relocation, so then their size is not known either.
void Walker::decode_near_relocations() {
    constexpr std::size_t most_tries = 4;
    const bool is_at_start = relocations_.front().offset == offset_;
    const bool is_first_kept = is_kept(relocations_.front());
    if (is_first_kept && is_at_start) {
        decode_with_kept(relocations_.front());
        return;
    }
    decode_with(is_at_start ? relocations_.data() : nullptr);
    if (is_first_kept && has_distance(*item_.decoded) && relocations_.front().offset == offset_ + item_.decoded->size) {
        try_longer_row(relocations_.front());
        return;
    }
    const std::uint64_t end = offset_ + (item_.decoded->is_instruction() ? item_.decoded->size : longest_item_of_code);
    for (std::size_t index = is_at_start ? 1 : 0;
         item_.taken == nullptr && index < std::min(relocations_.size(), most_tries) &&
         relocations_[index].offset < end;
         ++index) {
        decode_with(&relocations_[index]);
    }
}

bool Walker::is_kept(const InputRelocation &relocation) const {
    const RelocationType *type =
        program_.target.modes.shrinking.is_declared ? program_.target.find_relocation(relocation.type) : nullptr;
    return type != nullptr && type->is_kept && relocation.symbol != 0;
}

// Where the linker may shrink the code, a branch within a section has both its distance and a relocation.
void Walker::decode_with_kept(const InputRelocation &relocation) {
    const InputSymbol &symbol = program_.symbols()[relocation.symbol];
    const bool is_near = symbol.home == InputSymbol::Home::section && symbol.section == section_.index;
    decode_with(is_near ? nullptr : &relocation);
    item_.kept = item_.taken == nullptr && has_distance(*item_.decoded) ? &relocation : nullptr;
}

// A branch that lacks such a relocation may be the first half of a far branch, whose second half has it.
void Walker::try_longer_row(const InputRelocation &relocation) {
    item_.request.least_size = static_cast<std::uint8_t>(item_.decoded->size + 1);
    decode_with_kept(relocation);
    if (item_.taken == nullptr && item_.kept == nullptr) {
        item_.request.least_size = 0;
        decode_with(nullptr);
    }
}

void Walker::note_literals() {
    for (const TextPart &part : item_.decoded->parts) {
        if (part.kind != TextPart::Kind::relative || part.pool_size == 0) {
            continue;
        }
        const std::optional<std::uint64_t> offset =
            section_.offset_of(program_.wrap(static_cast<std::uint64_t>(part.value)));
        if (offset && *offset >= offset_ + item_.size && part.pool_size <= section_.size - *offset) {
            literals_.push({*offset, *offset + part.pool_size});
            boundary_ = std::min(boundary_, *offset);
        }
    }
}

bool Walker::read_relocated_data() {
    const std::span<const InputRelocation> here = relocations_before(offset_ + 1);
    for (const InputRelocation &relocation : here) {
        const RelocatedData *data = relocation.symbol != 0 ? data_relocations_.find(relocation.type) : nullptr;
        const InputRelocation *next = &relocation != &here.back() ? &relocation + 1 : nullptr;
        if (data != nullptr && data->subtracting_type != 0 &&
            (next == nullptr || next->type != data->subtracting_type || next->symbol == 0)) {
            continue;
        }
        if (data != nullptr && data->size <= boundary_ - offset_ && section_.has_contents() &&
            section_.unit.is_whole(data->size)) {
            item_.kind = Item::Kind::relocated_data;
            item_.size = data->size;
            item_.taken = &relocation;
            item_.data = data;
            item_.subtracted = data->subtracting_type != 0 ? next : nullptr;
            return true;
        }
    }
    return false;
}

void Walker::read_data(std::uint64_t end) {
    if (state_.is_in_block()) {
        state_ = {item_.region_mode, 0};
    }
    if (read_relocated_data()) {
        return;
    }
    // The run ends with the word before the next relocation, so that one is found at an item's start.
    end = std::min({end, boundary_, stop_});
    for (const InputRelocation &relocation : relocations_) {
        if (const std::uint64_t word = section_.unit.to_bytes(section_.unit.to_addresses(relocation.offset));
            word > offset_) {
            end = std::min(end, word);
            break;
        }
    }
    item_.kind = Item::Kind::data;
    item_.size = end - offset_;
}

} // namespace xasm
