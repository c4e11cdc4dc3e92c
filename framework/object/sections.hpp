// Sections, and the places in them.
//
// A subsection's bytes are written straight into one buffer. Where a size is not yet known (an
// alignment, a relaxed branch), the current *fragment* ends with a *variable part* that takes no room in the buffer,
// and a new fragment begins. Layout sizes the variable parts, which gives each fragment its `base`.
#pragma once

#include "object/memories.hpp"
#include "support/bytes.hpp"
#include "support/chunked_vector.hpp"

#include <xasm/operand.hpp>

#include <xasm/elf.hpp>

#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

namespace xasm {

using FragmentId = std::uint32_t;

// Keeps sums of sizes far from overflow.
inline constexpr std::int64_t largest_section = std::int64_t{1} << 56;

inline constexpr std::uint32_t most_sections = (1U << 28) - 1; // far more than memory would hold

// Two places in one fragment are a fixed distance apart.
struct Place {
    FragmentId fragment = 0;
    std::int64_t offset = 0; // in its subsection's buffer
    bool operator==(const Place &) const = default;
};

enum class VariablePart : std::uint8_t {
    none,
    linker_padding, // follows an alignment in code that the linker may shrink. Relaxation leaves its size alone
    instruction,
    unsigned_leb128,
    signed_leb128,
    alignment,
    repeat,
    origin,
    shrinkable_end // no bytes: follows an instruction that the linker may shrink. It is gone before relaxation
};

struct Fragment {
    std::int64_t base = 0; // add it to an offset in the buffer to get the offset in the section
    std::int64_t end = 0;  // the offset in the buffer at which the variable part stands
    std::int64_t variable_size = 0;
    std::uint32_t detail = 0; // the variable part's index in the list of its kind, such as Deferred::gaps
    std::uint32_t section : 28 = 0;
    VariablePart variable_part : 4 = VariablePart::none;
};

struct Subsection {
    std::int64_t offset() const { return static_cast<std::int64_t>(bytes.size()) + skipped; }

    Bytes bytes;
    std::int64_t skipped = 0;        // room reserved in a section without contents
    PodVector<FragmentId> fragments; // the last one is open
    std::uint32_t section = 0;
    std::uint32_t number = 0;
    std::string_view mapping;    // the mapping symbol in force at its end
    std::uint64_t pool_size = 0; // of the literals that wait to be placed in it
};

struct Relocation {
    std::uint64_t offset;
    std::int64_t addend; // zero with REL, where it is in the contents
    std::uint32_t type;
    std::uint32_t target : 31; // a Symbol or, with `to_section`, a section's index; zero for neither
    bool to_section : 1;
};

// A mapping symbol: where code or data of some kind starts.
struct Mapping {
    std::uint64_t offset;
    std::string_view name;
};

// A section's identity: two directives name the same section only if all these members are equal.
struct SectionKey {
    static constexpr std::int64_t not_unique = -1;

    std::string name;
    Symbol group = 0;     // the signature
    Symbol linked_to = 0; // with SHF_LINK_ORDER: a symbol in the other section
    std::int64_t unique = not_unique;

    bool operator<(const SectionKey &other) const {
        return std::tie(name, group, linked_to, unique) <
               std::tie(other.name, other.group, other.linked_to, other.unique);
    }
};

struct Section;

// What `.origin` said. It ends a section, and starts another *piece* of the same name at that address.
struct PieceOrigin {
    enum class Kind : std::uint8_t {
        absolute,
        relative, // to a place in the piece before, as `. + 2` is
        skip      // and it must not go backwards: `.reserve`
    };

    Value address;
    const Section *before; // the piece that it ended
    Kind kind;
};

struct Section : SectionKey {
    bool has_contents() const { return type != SHT_NOBITS; }
    bool is_code() const { return (flags & SHF_EXECINSTR) != 0; }
    // Whether the source has put it at an address, and so counts on each size.
    bool is_pinned() const { return is_absolute || origin.has_value(); }
    bool holds_nothing() const; // also before layout
    // From layout on: whether the linker may change the distance between two offsets, in either order.
    bool may_shrink_between(std::int64_t one, std::int64_t other) const {
        const auto *next = std::upper_bound(shrinkable_ends.begin(), shrinkable_ends.end(), std::min(one, other));
        return next != shrinkable_ends.end() && *next <= std::max(one, other);
    }
    Place start() const { return {subsections.begin()->second.fragments[0], 0}; }

    std::uint32_t index = 0; // counts from 1, in the order of creation
    std::uint32_t type = 0;
    std::uint64_t flags = 0;
    std::uint64_t entry_size = 0;
    std::uint64_t alignment = 1; // in bytes
    bool comdat = false;
    AddressUnit address_unit;
    MemoryId memory = 0;                             // that its name and flags ask for
    Symbol start_label = 0;                          // made on demand, by Symbols::start_of
    std::string_view declared_at;                    // for messages; may be null
    std::map<std::uint32_t, Subsection> subsections; // number zero is always there

    std::uint32_t unit = 0;         // the file of an image that it comes from; an object has one unit
    bool has_fixed_address = false; // `address` is known before any byte, and alignment counts from address zero
    bool is_absolute = false;       // and the source may use its labels as numbers
    bool is_continued = false;      // by another piece
    bool is_discarded = false;      // from an image, because an earlier file has the same COMDAT group
    bool is_left_out = false;       // not part of the image, so its labels have no address
    bool may_shrink = false;        // the linker may delete some of its bytes

    // In an image, where execution may run on past the last instruction: a fragment whose variable part is padding.
    // It is empty, unless placement needs it to reach the next section.
    std::optional<FragmentId> open_end;
    std::optional<PieceOrigin> origin;

    // From layout on. Addresses count words, sizes and offsets in bytes.
    std::uint64_t size = 0;
    std::uint64_t address = 0; // zero, except in a memory image
    MemoryId placed_in = 0;    // likewise. An address that it was given may have taken it out of `memory`
    bool filled = false;       // `contents` has taken the subsections' bytes
    Bytes contents;
    PodVector<Relocation> relocations;       // in the order of their offsets
    std::vector<Mapping> mappings;           // likewise
    PodVector<std::int64_t> shrinkable_ends; // where each instruction or padding ends that may shrink, in order
    std::int64_t pinned_size = 0;            // nothing may shrink before this offset
};

class Sections {
public:
    // What a memory image knows of addresses before any source is read.
    struct ImagePlan {
        std::map<std::string, std::uint64_t> starts; // of the first section of each of these names
        std::optional<std::uint64_t> origin;         // of the code, if not the start of its memory
        bool is_patch; // for a running program, so the instructions' space counts as one range, whatever its memories
        bool has_absolute_labels; // the target's programs count on that, even before any origin
    };

    // The memories are the target's.
    Sections(AddressUnit code_unit, Memories memories) : code_unit_(code_unit), memories_(std::move(memories)) {
        memories_.allow_replacing();
    }

    // Sections of different units stay apart, whatever their names. Finding and adding apply to the current unit.
    void enter_unit(std::uint32_t unit);

    Section *find(const SectionKey &key);
    // Type and flags count only if the section is new.
    Section &find_or_add(const SectionKey &key, std::uint32_t type, std::uint64_t flags);
    Subsection &subsection(Section &section, std::uint32_t number);

    // For `.origin`, whose address may not be known yet. From now on, the key finds the new piece.
    Section &add_piece(Section &before, PieceOrigin origin, std::optional<std::uint64_t> address);
    // Has its key find that piece.
    void make_current(Section &piece) { by_key_[unit_][piece] = &piece; }

    const Memories &memories() const { return memories_; }
    // Throws Error, also where the memory would change a section that is in use.
    MemoryId declare_memory(const MemoryClauses &clauses);
    // The memory `rom` for the sections `rom` and `rom.tables`.
    MemoryId memory_named_by(std::string_view section) const;
    // In an image: where the sections start that have no memory of their own.
    std::uint64_t code_origin() const;

    Section &operator[](std::uint32_t index) { return *all_[index - 1]; }
    const Section &operator[](std::uint32_t index) const { return *all_[index - 1]; }
    const std::vector<std::unique_ptr<Section>> &all() const { return all_; }
    // The sections of the unit that is being read.
    std::span<const std::unique_ptr<Section>> of_current_unit() const { return std::span(all_).subspan(first_own_); }

    Subsection &subsection_of(FragmentId id);
    Fragment &fragment(FragmentId id) { return fragments_[id]; }
    const Fragment &fragment(FragmentId id) const { return fragments_[id]; }
    // Ends the open fragment with a variable part, and opens another.
    [[gnu::always_inline]] void end_fragment(Subsection &subsection, VariablePart variable_part, std::size_t detail,
                                             std::int64_t least_size) {
        Fragment &fragment = fragments_[subsection.fragments.back()];
        fragment.end = subsection.offset();
        fragment.variable_part = variable_part;
        fragment.variable_size = least_size;
        fragment.detail = static_cast<std::uint32_t>(detail);
        open_fragment(subsection);
    }

    Section &section_of(Place place) { return (*this)[fragments_[place.fragment].section]; }
    const Section &section_of(Place place) const { return (*this)[fragments_[place.fragment].section]; }

    // From layout on: in bytes, from the start of the section.
    std::int64_t offset_of(Place place) const { return wrapping_add(fragments_[place.fragment].base, place.offset); }

    // From layout on, for two places in one section.
    bool may_shrink_between(Place one, Place other) const {
        const Section &section = section_of(one);
        return section.may_shrink && section.may_shrink_between(offset_of(one), offset_of(other));
    }

    // Where the section starts, in bytes: zero in an object, and in an image until its address is known.
    std::int64_t start_in_bytes(const Section &section) const {
        return static_cast<std::int64_t>(section.address_unit.to_bytes(section.address));
    }

    // Instructions lie only in sections that have this unit.
    AddressUnit code_unit() const { return code_unit_; }
    // For bytes among instructions.
    std::int64_t in_addresses(std::int64_t bytes) const { return code_unit_.to_addresses(bytes); }
    // For bytes in any section. On most targets that need not be looked up.
    std::int64_t in_addresses(std::int64_t bytes, std::uint32_t section) const {
        return has_wide_words_ ? (*this)[section].address_unit.to_addresses(bytes) : bytes;
    }
    std::int64_t in_addresses(std::int64_t bytes, Place place) const {
        return has_wide_words_ ? section_of(place).address_unit.to_addresses(bytes) : bytes;
    }

    // Whether the source may take a place's address as a number while it is read: nothing before it has an open size.
    bool is_absolute(Place place) const {
        const Section &section = section_of(place);
        return section.is_absolute && section.start().fragment == place.fragment;
    }

    std::optional<ImagePlan> image; // nothing for an object

private:
    Section &add(const SectionKey &key, std::uint32_t type, std::uint64_t flags);
    void locate(Section &section);
    MemoryId memory_for(const Section &section) const;
    std::optional<std::uint64_t> fixed_start_of(const Section &section) const;

    [[gnu::always_inline]] void open_fragment(Subsection &subsection) {
        subsection.fragments.push_back(static_cast<FragmentId>(fragments_.size()));
        (fragments_.add() = Fragment()).section = subsection.section & most_sections;
    }

    AddressUnit code_unit_;
    bool has_wide_words_ = false; // some section has more than a byte at each address
    Memories memories_;
    std::map<std::string_view, const Section *> first_of_name_; // among those with a fixed start
    std::vector<std::unique_ptr<Section>> all_;
    std::vector<std::map<SectionKey, Section *>> by_key_{1}; // for each unit
    std::uint32_t unit_ = 0;
    std::size_t first_own_ = 0;
    ChunkedVector<Fragment> fragments_;
};

} // namespace xasm
