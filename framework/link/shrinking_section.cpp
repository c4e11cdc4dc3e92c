#include "link/shrinking_section.hpp"

#include "isa/modes.hpp"
#include "support/text.hpp"

namespace xasm {

ShrinkingSection::ShrinkingSection(LinkSection &its_section)
    : section(its_section), original_(section.contents), owned_original_(std::move(section.owned)) {
    relocation_offsets_.reserve(section.relocations.size());
    for (const LinkRelocation &relocation : section.relocations) {
        relocation_offsets_.push_back(relocation.offset);
    }
}

bool ShrinkingSection::has_room(std::uint64_t offset, std::uint64_t size) const {
    return offset <= original_.size() && size <= original_.size() - offset &&
           (edits_.empty() || edits_.back().offset + edits_.back().size <= offset);
}

std::size_t ShrinkingSection::add_instructions(std::uint64_t offset, std::size_t size) {
    edits_.push_back({offset, size, size});
    edits_.back().new_code = original_code(edits_.size() - 1);
    return edits_.size() - 1;
}

// The padding is the most that its alignment can need, which is less than that alignment.
std::size_t ShrinkingSection::add_padding(std::uint64_t offset, std::uint64_t size) {
    const std::uint64_t alignment = std::bit_ceil(size + 1);
    edits_.push_back({offset, size, size, alignment});
    section.alignment = std::max(section.alignment, alignment);
    has_changed_ = true;
    return edits_.size() - 1;
}

std::uint64_t ShrinkingSection::original_code(std::size_t edit) const {
    return load_integer(original_.subspan(to_size(edits_[edit].offset), to_size(edits_[edit].size)), false);
}

void ShrinkingSection::replace(std::size_t edit, std::uint64_t code, std::size_t size) {
    edits_[edit].new_code = code;
    has_changed_ |= std::exchange(edits_[edit].new_size, size) != size;
}

std::uint64_t ShrinkingSection::moved(std::uint64_t offset) const {
    const auto next = std::ranges::lower_bound(edits_, offset, {}, &Edit::offset);
    if (next == edits_.begin()) {
        return offset;
    }
    const Edit &edit = next[-1];
    const std::uint64_t deleted = std::clamp(offset - edit.offset, edit.new_size, edit.size) - edit.new_size;
    return offset - edit.deleted_before - deleted;
}

// The section is aligned as far as any of its padding asks, so offsets are enough to size that.
bool ShrinkingSection::lay_out() {
    if (!std::exchange(has_changed_, false)) {
        return false;
    }
    std::uint64_t deleted = 0;
    for (Edit &edit : edits_) {
        edit.deleted_before = deleted;
        if (edit.alignment != 0) {
            edit.new_size = std::min((deleted - edit.offset) & (edit.alignment - 1), edit.size);
        }
        deleted += edit.size - edit.new_size;
    }
    section.size = original_.size() - deleted;
    for (const MovingSymbol &each : symbols_) {
        each.symbol->value = moved(each.offset);
        each.symbol->size = each.size != 0 ? moved(each.offset + each.size) - each.symbol->value : 0;
    }
    return true;
}

// The cut may go through a no-op, so what is kept is written anew.
void ShrinkingSection::write_padding(const Edit &edit, const Padding &padding, const Link &link, Bytes &out) const {
    if ((out.size() + edit.new_size) % edit.alignment != 0) {
        link.error_at(section, out.size(),
                      format_text("aligning to {} bytes here takes {} bytes of padding, and the object has {}",
                                  edit.alignment, (0 - out.size()) & (edit.alignment - 1), edit.size),
                      "align the data that comes before it, or assemble without linker relaxation");
    }
    if (edit.new_size == edit.size) {
        out.append(original_.subspan(to_size(edit.offset), to_size(edit.size)));
        return;
    }
    const std::size_t start = out.size();
    out.append(to_size(edit.new_size), 0);
    std::size_t end = out.size();
    for (std::size_t index = padding.instructions.size(); index-- > 0;) {
        for (const Fill &fill = padding.instructions[index]; end - start >= fill.size; end -= fill.size) {
            store_code(&out[end - fill.size], fill.bits, fill.size, padding.unit_size, link.identity.big_endian);
        }
    }
}

void ShrinkingSection::write(const Padding &padding, const Link &link) {
    Bytes out;
    out.room_for(original_.size());
    std::size_t done = 0;
    for (const Edit &edit : edits_) {
        out.append(original_.subspan(done, to_size(edit.offset) - done));
        done = to_size(edit.offset + edit.size);
        if (edit.alignment != 0) {
            write_padding(edit, padding, link, out);
        } else if (edit.new_size != 0) {
            append_integer(out, edit.new_code, to_size(edit.new_size), false);
        }
    }
    out.append(original_.subspan(done));
    section.set_contents(std::move(out));
    for (std::size_t index = 0; index < relocation_offsets_.size(); ++index) {
        section.relocations[index].offset = moved(relocation_offsets_[index]);
    }
}

} // namespace xasm
