#include "link/merging.hpp"

#include "link/piecewise.hpp"

namespace xasm {
namespace {

bool is_zeros(std::string_view bytes) { return bytes.find_first_not_of('\0') == std::string_view::npos; }

bool can_merge(const LinkSection &section) {
    const std::uint64_t entry = section.entry_size;
    if ((section.flags & (SHF_MERGE | SHF_WRITE)) != SHF_MERGE || section.output == nullptr ||
        section.contents.empty() || !section.table.empty() || section.unit.bytes() != 1 || entry == 0 ||
        section.size % entry != 0 || std::max(section.size, section.alignment) > Piecewise::largest_section) {
        return false;
    }
    if ((section.flags & SHF_STRINGS) == 0) {
        return entry % section.alignment == 0;
    }
    return (entry < section.alignment ? is_single_bit(entry) : entry % section.alignment == 0) &&
           is_zeros(as_characters(section.contents.last(to_size(entry))));
}

// Merges sections that are alike.
class SectionMerger {
public:
    SectionMerger(Link &link, std::span<LinkSection *const> sections)
        : link_(link), sections_(sections), entry_size_(to_size(sections.front()->entry_size)),
          alignment_(static_cast<std::uint32_t>(sections.front()->alignment)), slots_(64) {}

    void merge() {
        const bool has_strings = (sections_.front()->flags & SHF_STRINGS) != 0;
        for (const LinkSection *section : sections_) {
            if (has_strings) {
                split_strings(as_characters(section->contents));
            } else {
                split_constants(as_characters(section->contents));
            }
            ends_.push_back({entries_.size(), uses_.size()});
        }
        // Sorting would cost more than all else, and the size of debug information matters little.
        if (has_strings && sections_.front()->is_allocated()) {
            share_tails();
        }
        rewrite();
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Entry {
        std::string_view text() const { return {start, size}; }

        const char *start;
        std::uint32_t size; // with a string's final zero
        std::uint32_t alignment;
        std::uint32_t section;
        std::uint32_t offset = 0;
        std::uint32_t tail_of = none; // the entry that ends with this one, which may be equal and more aligned
    };
    // Where a section has an entry.
    struct Use {
        std::uint32_t start;
        std::uint32_t entry; // none for a zero between aligned strings
    };
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = none;
    };
    struct End {
        std::size_t entries;
        std::size_t uses;
    };

    void grow() {
        for (const Slot &slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
            if (slot.entry != none) {
                std::size_t index = slot.hash & (slots_.size() - 1);
                while (slots_[index].entry != none) {
                    index = (index + 1) & (slots_.size() - 1);
                }
                slots_[index] = slot;
            }
        }
    }

    std::uint32_t intern(std::string_view text, std::uint32_t alignment) {
        if (2 * entries_.size() >= slots_.size()) {
            grow();
        }
        const auto hash = static_cast<std::uint32_t>(hash_name(text));
        std::size_t index = hash & (slots_.size() - 1);
        for (; slots_[index].entry != none; index = (index + 1) & (slots_.size() - 1)) {
            if (slots_[index].hash != hash) {
                continue;
            }
            if (Entry &known = entries_[slots_[index].entry]; known.text() == text) {
                if (known.alignment >= alignment) {
                    return slots_[index].entry;
                }
                known.tail_of = static_cast<std::uint32_t>(entries_.size());
                break;
            }
        }
        slots_[index] = {hash, static_cast<std::uint32_t>(entries_.size())};
        entries_.push_back({text.data(), static_cast<std::uint32_t>(text.size()), alignment,
                            static_cast<std::uint32_t>(ends_.size())});
        return slots_[index].entry;
    }

    void split_constants(std::string_view bytes) {
        for (std::size_t start = 0; start < bytes.size(); start += entry_size_) {
            uses_.push_back({static_cast<std::uint32_t>(start), intern(bytes.substr(start, entry_size_), 1)});
        }
    }

    // The section is known to end with a zero.
    std::size_t end_of_string(std::string_view bytes, std::size_t start) const {
        if (entry_size_ == 1) {
            return bytes.find('\0', start) + 1;
        }
        while (!is_zeros(bytes.substr(start, entry_size_))) {
            start += entry_size_;
        }
        return start + entry_size_;
    }

    void split_strings(std::string_view bytes) {
        for (std::size_t start = 0, end = 0; start < bytes.size(); start = end) {
            end = end_of_string(bytes, start);
            const auto offset = static_cast<std::uint32_t>(start);
            if (end - start == entry_size_ && offset % alignment_ != 0) {
                uses_.push_back({offset, none});
            } else {
                const std::uint32_t alignment = std::uint32_t{1} << std::countr_zero(offset | alignment_);
                uses_.push_back({offset, intern(bytes.substr(start, end - start), alignment)});
            }
        }
    }

    // Sorted by their reversed text, the strings that end with a given one come right after it.
    void share_tails() {
        std::vector<std::uint32_t> order;
        bool have_one_alignment = true;
        for (std::uint32_t index = 0; index < entries_.size(); ++index) {
            if (entries_[index].tail_of == none) {
                order.push_back(index);
                have_one_alignment =
                    have_one_alignment && entries_[index].alignment == entries_[order.front()].alignment;
            }
        }
        // A tail is aligned only if the two lengths differ by a multiple of the alignment.
        const std::uint32_t common = entries_[order.front()].alignment;
        const std::uint32_t length_mask = have_one_alignment && common > entry_size_ ? common - 1 : 0;
        std::ranges::sort(order, [&](std::uint32_t left, std::uint32_t right) {
            const Entry &first = entries_[left];
            const Entry &second = entries_[right];
            if (((first.size ^ second.size) & length_mask) != 0) {
                return (first.size & length_mask) < (second.size & length_mask);
            }
            const ByteSpan one = as_byte_span(first.text());
            const ByteSpan other = as_byte_span(second.text());
            return std::lexicographical_compare(one.rbegin(), one.rend(), other.rbegin(), other.rend());
        });
        std::uint32_t longer = order.back();
        for (std::size_t place = order.size() - 1; place-- > 0;) {
            Entry &entry = entries_[order[place]];
            const Entry &whole = entries_[longer];
            if (whole.alignment >= entry.alignment && whole.text().ends_with(entry.text()) &&
                (whole.size - entry.size) % entry.alignment == 0) {
                entry.tail_of = longer;
            } else {
                longer = order[place];
            }
        }
    }

    Bytes lay_out(std::span<Entry> entries) {
        std::uint32_t size = 0;
        for (Entry &entry : entries) {
            if (entry.tail_of == none) {
                entry.offset = (size + entry.alignment - 1) & ~(entry.alignment - 1);
                size = entry.offset + entry.size;
            }
        }
        Bytes bytes;
        bytes.append(size, 0);
        for (const Entry &entry : entries) {
            if (entry.tail_of == none) {
                std::memcpy(&bytes[entry.offset], entry.start, entry.size);
            }
        }
        return bytes;
    }

    // A zero between strings may be meant as an empty one. The end of any string can stand for it.
    const Entry &entry_for_padding() const {
        const Entry *empty = std::ranges::find(entries_, entry_size_, &Entry::size);
        return empty != entries_.end() ? *empty : *std::ranges::find(entries_, none, &Entry::tail_of);
    }

    Piecewise::Piece piece_of(const Use &use, const Entry &padding, std::span<LinkSymbol *const> holders) const {
        const Entry *whole = use.entry == none ? &padding : &entries_[use.entry];
        const auto size = use.entry == none ? static_cast<std::uint32_t>(entry_size_) : whole->size;
        while (whole->tail_of != none) {
            whole = &entries_[whole->tail_of];
        }
        return {use.start, whole->offset + whole->size - size, holders[whole->section]};
    }

    void rewrite() {
        std::vector<Bytes> contents;
        std::vector<LinkSymbol *> holders;
        End begin{0, 0};
        for (std::size_t index = 0; index < sections_.size(); begin = ends_[index++]) {
            contents.push_back(
                lay_out(std::span(entries_.data() + begin.entries, ends_[index].entries - begin.entries)));
            holders.push_back(&link_.add_local({}, *sections_[index], 0, STT_SECTION));
        }
        std::vector<Piecewise::Piece> pieces;
        const Entry &padding = entry_for_padding();
        begin = {0, 0};
        for (std::size_t index = 0; index < sections_.size(); begin = ends_[index++]) {
            pieces.clear();
            for (std::size_t use = begin.uses; use < ends_[index].uses; ++use) {
                pieces.push_back(piece_of(uses_[use], padding, holders));
            }
            LinkSection &section = *sections_[index];
            Piecewise::attach(link_, section, pieces);
            section.set_contents(std::move(contents[index]));
            section.alignment = section.size == 0 ? 1 : section.alignment;
        }
    }

    Link &link_;
    std::span<LinkSection *const> sections_;
    std::size_t entry_size_;
    std::uint32_t alignment_;
    std::vector<Slot> slots_;
    PodVector<Entry> entries_; // those that each section is the first to have, section by section
    PodVector<Use> uses_;
    std::vector<End> ends_; // of each section's part of these two
};

} // namespace

void merge_sections(Link &link) {
    struct Alike {
        std::vector<LinkSection *> sections;
        std::uint64_t size = 0;
    };
    using Likeness = std::tuple<const placement::OutputSection *, std::uint64_t, std::uint64_t, std::uint64_t>;
    std::map<Likeness, std::size_t> index_of;
    std::vector<Alike> kinds;
    for (ObjectFile &file : link.files) {
        for (LinkSection &section : file.sections) {
            if (!can_merge(section)) {
                continue;
            }
            const Likeness likeness{section.output, section.flags & (SHF_STRINGS | SHF_ALLOC), section.entry_size,
                                    section.alignment};
            const auto [found, is_new] = index_of.try_emplace(likeness, kinds.size());
            Alike &alike = is_new ? kinds.emplace_back() : kinds[found->second];
            // Entries are counted in 32 bits. Sections beyond that stay as they are.
            if (section.size <= Piecewise::largest_section - alike.size) {
                alike.size += section.size;
                alike.sections.push_back(&section);
            }
        }
    }
    for (const Alike &alike : kinds) {
        SectionMerger(link, alike.sections).merge();
    }
}

} // namespace xasm
