// Linker scripts, in the language of GNU ld, as a tree.
//
// This stage only reads: parser.hpp turns text into the tree below, and placement/ gives it its meaning. Take:
//
//     MEMORY { rom (rx) : ORIGIN = 0, LENGTH = 64K }
//     SECTIONS {
//         .text : { KEEP(*(.vectors)) *(.text .text.*) _etext = .; } > rom
//     }
//
// That is a Script with one Region, and one statement: the OutputSection `.text`. Its three commands are two
// InputSections and an Assignment. The first InputSections has the file pattern `*` and one SectionPattern.
//
// The order of statements matters, so assignments inside and outside of SECTIONS are in one list. What has no order,
// such as regions and segments, is in lists of its own. INCLUDE leaves no trace, and several scripts may be read into
// one tree.
//
// Every name is a view of the script's text, without its quotes, and so is its own source range. A `range` is what a
// message about the node underlines. A tree may also be built by hand, from strings that outlive it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace xasm::script {

// The parser refuses a deeper expression, so its users may recurse.
inline constexpr unsigned max_expression_height = 200;

struct Expression {
    enum class Kind : std::uint8_t {
        number,           // `number`, with any K or M applied
        symbol,           // `name`
        location_counter, // .
        sizeof_headers,   // SIZEOF_HEADERS
        max_page_size,    // CONSTANT(MAXPAGESIZE)
        common_page_size, // CONSTANT(COMMONPAGESIZE)

        // One operand.
        negate,
        complement,
        logical_not,

        // Two operands.
        multiply,
        divide,
        remainder,
        add,
        subtract,
        shift_left,
        shift_right,
        less,
        less_equal,
        greater,
        greater_equal,
        equal,
        not_equal,
        bit_and,
        bit_xor,
        bit_or,
        logical_and,
        logical_or,

        conditional, // operands[0] ? operands[1] : operands[2]

        // Functions of `name`, which is an output section, a region or a symbol.
        address_of,      // ADDR(section)
        load_address_of, // LOADADDR(section)
        size_of,         // SIZEOF(section)
        alignment_of,    // ALIGNOF(section)
        origin,          // ORIGIN(region)
        length,          // LENGTH(region)
        defined,         // DEFINED(symbol)

        // Functions of operands.
        absolute,               // ABSOLUTE(value)
        align_counter,          // ALIGN(alignment), and BLOCK(alignment)
        align,                  // ALIGN(value, alignment)
        next,                   // NEXT(alignment)
        log2_ceiling,           // LOG2CEIL(value)
        max,                    // MAX(a, b)
        min,                    // MIN(a, b)
        segment_start,          // SEGMENT_START("name", default)
        data_segment_align,     // DATA_SEGMENT_ALIGN(max_page_size, common_page_size)
        data_segment_relro_end, // DATA_SEGMENT_RELRO_END(offset, value)
        data_segment_end,       // DATA_SEGMENT_END(value)
        assertion,              // ASSERT(condition, "name"), whose value is the condition's
    };

    Kind kind = Kind::number;
    std::uint64_t number = 0;
    std::string_view name;
    std::vector<Expression> operands;
    std::string_view range;
};

// `a += b` is read as `a = a + b`.
struct Assignment {
    std::string_view symbol; // empty for the location counter
    Expression value;
    bool is_provided = false; // PROVIDE and PROVIDE_HIDDEN: only if something uses the symbol and nothing defines it
    bool is_hidden = false;   // HIDDEN and PROVIDE_HIDDEN
    std::string_view range;

    bool sets_location_counter() const { return symbol.empty(); }
};

// ASSERT(condition, "message") as a statement.
struct Assertion {
    Expression condition;
    std::string_view message;
    std::string_view range;
};

// A pattern for the file that holds a section. Both parts may have the wildcards `*`, `?` and `[a-z]`.
//
//     name            `file` only         archive:name    both
//     archive:        any of its members  :name           a file that is in no archive
struct FilePattern {
    std::string_view file;
    std::string_view archive;
    bool has_colon = false;
    std::string_view range;
};

enum class Sort : std::uint8_t {
    unsorted,      // nothing was said, so --sort-section applies
    never,         // SORT_NONE
    name,          // SORT and SORT_BY_NAME
    alignment,     // SORT_BY_ALIGNMENT: the largest first
    init_priority, // SORT_BY_INIT_PRIORITY
};

struct SectionPattern {
    std::string_view name;             // with wildcards; `COMMON` stands for the common symbols
    std::vector<FilePattern> excluded; // EXCLUDE_FILE, which holds for this one pattern
    Sort sort = Sort::unsorted;
    Sort then_sort = Sort::unsorted; // the inner of two nested sorts, which decides where the outer finds no difference
};

// An input section description, such as `KEEP(*crt0.o(.text .text.*))`.
struct InputSections {
    FilePattern file;
    std::vector<FilePattern> excluded;    // EXCLUDE_FILE before the file pattern
    std::vector<SectionPattern> sections; // never empty: a file pattern that stands alone is read as `file(*)`
    bool sorts_files = false;             // SORT(file)(...)
    bool is_kept = false;                 // KEEP
    std::uint64_t flags_set = 0;          // INPUT_SECTION_FLAGS: ELF's flags that a section must have
    std::uint64_t flags_clear = 0;        // and those that it must not have
    std::string_view range;
};

// BYTE, SHORT, LONG, QUAD and SQUAD.
struct Data {
    unsigned size = 0; // in bytes
    Expression value;
    std::string_view range;
};

// FILL(...) and `= fill`.
struct Fill {
    // A lone hexadecimal number is a pattern of any length, leading zeros included. Where this is empty, the pattern is
    // the four lowest bytes of `value`, highest first.
    std::vector<std::uint8_t> pattern;
    Expression value;
    std::string_view range;
};

// CONSTRUCTORS and CREATE_OBJECT_SYMBOLS are not here: the first means nothing for ELF, and the second is refused.
using SectionCommand = std::variant<InputSections, Assignment, Assertion, Data, Fill>;

struct OutputSection {
    enum class Type : std::uint8_t {
        normal,
        no_load,       // (NOLOAD)
        not_allocated, // (COPY), (INFO), (DSECT) and (OVERLAY)
    };
    enum class Constraint : std::uint8_t { none, only_if_read_only, only_if_writable };

    std::string_view name;
    std::optional<Expression> address;
    Type type = Type::normal;
    bool is_read_only = false;                     // (READONLY)
    std::optional<Expression> elf_type;            // (TYPE = ...); a name such as SHT_NOTE is read as its number
    std::optional<Expression> load_address;        // AT(...)
    std::optional<Expression> alignment;           // ALIGN(...) after the colon
    bool aligns_with_input = false;                // ALIGN_WITH_INPUT
    std::optional<Expression> input_alignment;     // SUBALIGN(...)
    Constraint constraint = Constraint::none;      // ONLY_IF_RO and ONLY_IF_RW
    std::vector<SectionCommand> commands;          // between the braces
    std::string_view region;                       // > region
    std::string_view load_region;                  // AT> region
    std::vector<std::string_view> program_headers; // :name, which may be NONE
    std::optional<Fill> fill;                      // = fill

    bool is_discard() const { return name == "/DISCARD/"; }
};

using Statement = std::variant<Assignment, Assertion, OutputSection>;

// A line of MEMORY.
struct Region {
    // The letters in parentheses, as bits. They choose a region for a section that names none.
    enum Attribute : std::uint8_t { read_only = 1, writable = 2, executable = 4, allocated = 8, initialized = 16 };

    std::string_view name;
    std::uint8_t attributes = 0;
    std::uint8_t negated_attributes = 0; // those after a `!`
    std::string_view attribute_text;     // as written, for the map
    Expression origin;
    Expression length;
};

// REGION_ALIAS("alias", region)
struct RegionAlias {
    std::string_view alias;
    std::string_view region;
};

// A line of PHDRS.
struct ProgramHeader {
    std::string_view name;
    Expression type;                        // a name such as PT_LOAD is read as its number
    bool has_file_header = false;           // FILEHDR
    bool has_program_headers = false;       // PHDRS
    std::optional<Expression> load_address; // AT(...)
    std::optional<Expression> flags;        // FLAGS(...)
};

// A name in INPUT, GROUP or STARTUP.
struct InputFile {
    std::string_view name; // of a library, without the `-l`
    bool is_library = false;
    std::string_view range;
};

// One INPUT or GROUP command.
struct InputList {
    std::vector<InputFile> files;
    bool is_group = false;
};

// OUTPUT_FORMAT(name) or OUTPUT_FORMAT(name, big, little). With one name, all three are the same.
struct OutputFormat {
    std::string_view name;
    std::string_view big_endian;    // with -EB
    std::string_view little_endian; // with -EL
};

struct Script {
    std::vector<Statement> statements;
    bool has_sections = false; // whether there was a SECTIONS command, even an empty one

    std::vector<Region> regions;
    std::vector<RegionAlias> region_aliases;
    std::vector<ProgramHeader> program_headers;
    bool has_program_headers = false; // whether there was a PHDRS command

    std::string_view entry;                // the last ENTRY
    std::vector<std::string_view> externs; // EXTERN, which is like -u

    std::optional<InputFile> startup; // STARTUP: linked before all other files
    std::vector<InputList> inputs;
    std::vector<std::string_view> search_folders; // SEARCH_DIR

    std::optional<OutputFormat> output_format; // the first one
    std::string_view output_architecture;      // OUTPUT_ARCH
};

} // namespace xasm::script
