// What the user has said about a link.
#pragma once

#include "placement/placement.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xasm {

class RowTarget;

// One word of the command line whose place among the others matters.
struct LinkInput {
    enum class Kind : std::uint8_t {
        file,       // an object, an archive, or a script that adds to the main one
        bytes,      // a file after -b binary, whose contents become a section
        symbols,    // -R: an ELF file of which only the symbols are taken
        library,    // -l: `text` is NAME for libNAME.a, or :FILE
        script,     // -T
        definition, // --defsym: `text` is NAME=EXPRESSION
        start_group,
        end_group,
    };

    bool is_path() const {
        return kind == Kind::file || kind == Kind::bytes || kind == Kind::symbols || kind == Kind::script;
    }

    Kind kind = Kind::file;
    std::string text{};
    bool is_whole_archive = false;
};

// What the first object says of its machine. All others must agree.
struct ObjectIdentity {
    std::string name; // of that object
    std::uint16_t machine = 0;
    std::uint32_t flags = 0;
    unsigned address_size = 4; // in bytes
    bool big_endian = false;
};

struct LinkOptions {
    enum class Strip : std::uint8_t { nothing, debug, all };                  // -S, -s
    enum class Discard : std::uint8_t { usual, nothing, temporary, locals };  // --discard-none, -X, -x
    enum class CommonOrder : std::uint8_t { as_seen, descending, ascending }; // --sort-common, by alignment
    enum class SectionOrder : std::uint8_t { as_seen, name, alignment };      // --sort-section
    using Orphans = placement::PlacementOptions::Orphans;                     // --orphan-handling
    enum class BuildId : std::uint8_t { none, sha1, given };

    std::vector<LinkInput> inputs;
    std::vector<std::string> library_folders; // -L
    bool uses_script_folders = true;          // -nostdlib clears it: SEARCH_DIR is then ignored
    std::string sysroot;                      // stands for a leading `=` or `$SYSROOT`
    std::string default_script;               // --default-script: a path, read only if there is no -T

    std::string entry;                  // -e: a symbol or a number
    std::vector<std::string> undefined; // -u
    std::vector<std::string> required;  // --require-defined
    std::vector<std::string> wrapped;   // --wrap
    bool allows_multiple_definitions = false;
    bool warns_of_commons = false;
    CommonOrder common_order = CommonOrder::as_seen;

    bool collects_garbage = false;                                   // --gc-sections
    bool keeps_exported = false;                                     // --gc-keep-exported
    bool relaxes = true;                                             // --no-relax clears it
    std::optional<bool> big_endian;                                  // -EB, -EL
    bool checks_compatibility = true;                                // --no-warn-mismatch clears it
    std::vector<std::pair<std::string, std::string>> target_options; // of TargetLinking::options, such as `be8`

    std::map<std::string, std::uint64_t> section_starts; // -Ttext, -Tdata, -Tbss, --section-start
    std::optional<std::uint64_t> max_page_size;
    std::optional<std::uint64_t> common_page_size;
    bool is_paged = true; // -n and -N clear it
    SectionOrder section_order = SectionOrder::as_seen;
    Orphans orphans = Orphans::place;
    bool checks_overlaps = true; // --no-check-sections clears it

    Strip strip = Strip::nothing;
    Discard discard = Discard::usual;
    BuildId build_id = BuildId::none;
    std::vector<std::uint8_t> given_build_id;
    std::optional<bool> executable_stack; // -z execstack, -z noexecstack
    bool compresses_debug_sections = false;

    bool demangles = true;                                      // in messages; --no-demangle clears it
    std::uint64_t most_output_bytes = std::uint64_t{512} << 20; // in all sections; --max-output-size

    // Called once, at the first object. The target must outlive the linker. It may throw Error and TargetError.
    std::function<const RowTarget &(const ObjectIdentity &)> find_target;

    // If set, it is told the path of each input before that is opened, also in a link that fails later.
    std::function<void(const std::string &path)> on_open;

    // If set, it stands for the file system: it gives the bytes of a path, which must outlive the linker, or nothing
    // where there is no such file.
    std::function<std::optional<std::span<const std::uint8_t>>(const std::string &path)> read_file;
};

} // namespace xasm
