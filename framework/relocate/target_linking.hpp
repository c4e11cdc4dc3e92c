// The host's side of the linking extension (xasm/linking.h): whether the objects fit together, and what the program as
// a whole needs of a CPU.
#pragma once

#include "isa/target.hpp"
#include "source/diagnostics.hpp"
#include "support/bytes.hpp"

#include <xasm/linking.h>

#include <map>

namespace xasm {

// What the linker tells of one object.
struct ObjectTraits {
    std::string name; // for messages
    std::uint32_t elf_flags = 0;
    bool has_code = false;
    std::string_view attributes{}; // the bytes of its section of the type `attributes_type()`
};

struct ProgramTraits {
    // For the decoding extension, which gives the mode of the link. It points into these traits.
    xasm_object_info as_object() const;

    std::uint32_t elf_flags = 0;
    unsigned address_size = 4;
    Bytes attributes;                                              // the contents of their section; may be empty
    std::vector<std::string> flags_on;                             // states and features, for the mode of the link
    std::map<std::string, std::size_t, std::less<>> reversed_code; // the unit, by mapping symbol
};

class TargetLinking {
public:
    using Options = std::vector<std::pair<std::string, std::string>>; // names without dashes, and values

    explicit TargetLinking(const Target &target);

    // The options of the linker that are the target's.
    std::span<const xasm_link_option> options() const { return tables_.options; }

    // ELF's SHT_ of the build attributes, or zero. Such sections are merged here, and not joined.
    std::uint32_t attributes_type() const { return attributes_type_; }
    const xasm_unwind_index &unwind_index() const { return tables_.hooks.unwind_index; }

    // Reports objects that do not fit together, unless conflicts are allowed.
    ProgramTraits merge(std::span<const ObjectTraits> objects, const Options &given, bool big_endian,
                        unsigned address_size, Diagnostics &diagnostics, bool allows_conflicts = false) const;

private:
    const Target &target_;
    LinkingTables tables_;
    std::uint32_t attributes_type_;
};

} // namespace xasm
