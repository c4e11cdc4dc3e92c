// Decides which branches need a veneer, and where it goes. The target's `veneer` lines say what it consists of.
//
// A branch needs one if the relocator cannot apply it, since the target is too far, or in an instruction set that the
// branch cannot enter. It is then pointed at a veneer for that target: one that it reaches already, or else a new one.
//
// Veneers lie in *pools*, each a section of the linker's own, in the same output section as the branch, so that code
// which runs from RAM or from a bank takes its veneers along. A pool follows the last code of its output section or,
// where that is out of reach, the farthest input section that is well within it. A new veneer moves what follows, which
// may put other branches out of reach. So all is checked again after each placement, and since nothing ever shrinks,
// that comes to an end.
#pragma once

#include "link/link.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace xasm {

class Veneers {
public:
    explicit Veneers(Link &link) : link_(link), relocator_(*link.relocator) {}

    // After each placement. Returns whether it has added any, so that the sections must be placed again.
    bool update();

private:
    // Where a branch goes, as a function: such a symbol tells what kind of code is there.
    struct Destination {
        void follow_symbol(const Relocator &relocator);

        LinkSymbol *symbol;
        std::int64_t addend;
        std::uint64_t marked_bits;
        LinkSymbol function{};
    };

    // Where a pool lies: after an input section or, failing that, before one.
    struct Anchor {
        auto
        operator<=>(const Anchor &) const = default; // NOLINT(modernize-use-nullptr): it misreads the generated code

        const LinkSection *section;
        bool is_before = false;
    };

    struct Pool {
        std::uint64_t next_address(const VeneerKind &kind) const;

        LinkSection *section;
        Anchor anchor;
        LinkSymbol start{};
    };

    struct Veneer {
        const VeneerKind *kind;
        Destination *destination;
        Pool *pool;
        std::uint64_t offset; // in bytes
        LinkSymbol *entry;
        bool is_retired = false; // it has moved too far from its target, and nothing uses it any longer
    };

    struct Branch {
        LinkSection &section;
        LinkRelocation &relocation;
        const RelocationRule &rule;
        RelocationSite site;
        std::span<LinkSection *const> code; // of its output section
        std::size_t index;                  // of its own section in that
    };

    bool holds_code(const LinkSection &section) const;
    void check(const Branch &branch);
    Destination &destination_of(const Branch &branch);
    std::optional<std::uint64_t> function_at_label(const Branch &branch);
    std::optional<std::uint64_t> function_by_mapping(const LinkSymbol &symbol, std::int64_t addend);

    Veneer *find_veneer(const Branch &branch, Destination &destination);
    bool reaches(const Branch &branch, const VeneerKind &kind, std::uint64_t address) const;
    bool reaches_well(const Branch &branch, const VeneerKind &kind, std::uint64_t address) const;
    bool works_at(const VeneerKind &kind, std::uint64_t address, const Destination &destination) const;
    std::optional<Anchor> find_anchor(const Branch &branch, const VeneerKind &kind) const;
    std::uint64_t next_address_at(Anchor anchor, const VeneerKind &kind) const;
    Pool &pool_at(Anchor anchor, const VeneerKind &kind);
    Veneer &add_veneer(Pool &pool, const VeneerKind &kind, Destination &destination);
    void list_relocations();

    Link &link_;
    Relocator &relocator_;
    std::map<std::tuple<const LinkSymbol *, std::int64_t, std::uint64_t>, Destination> destinations_;
    std::unordered_map<const LinkSymbol *, Destination *> by_function_;
    std::deque<Pool> pools_;
    std::map<Anchor, Pool *> by_anchor_;
    std::deque<Veneer> veneers_;
    std::unordered_map<const LinkSymbol *, Veneer *> by_entry_;
    std::unordered_map<const Destination *, std::vector<Veneer *>> by_destination_;
    // Of the files that have been asked about: each section's mapping symbols, by their offsets.
    std::unordered_map<const ObjectFile *, std::map<std::pair<const LinkSection *, std::uint64_t>, std::string_view>>
        mappings_;
};

} // namespace xasm
