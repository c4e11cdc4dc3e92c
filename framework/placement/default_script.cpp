#include "placement/default_script.hpp"

#include "isa/target.hpp"
#include "script/parser.hpp"
#include "support/text.hpp"

#include <map>

namespace xasm::placement {
namespace {

// `@name@` is replaced: by a region, by the sections of the target's memories, or by its `script name` lines.
constexpr std::string_view script_template = R"(ENTRY(_start)
@top@
SECTIONS {
@start@
    PROVIDE(__executable_start = @first@);
@memories@
    .init : { KEEP(*(SORT_NONE(.init))) } @rom@
    .text : {
        *(.text.unlikely .text.unlikely.*) *(.text.exit .text.exit.*) *(.text.startup .text.startup.*)
        *(.text.hot .text.hot.*) *(SORT_BY_NAME(.text.sorted.*))
        *(.text .text.* .gnu.linkonce.t.*)
    } @rom@
    .fini : { KEEP(*(SORT_NONE(.fini))) } @rom@
    PROVIDE(etext = .); PROVIDE(_etext = .); PROVIDE(__etext = .);

    .rodata : { *(.rodata .rodata.* .rodata1 .gnu.linkonce.r.*) } @rom@
@constants@
    .eh_frame_hdr : { *(.eh_frame_hdr) } @rom@
    .eh_frame : { KEEP(*(.eh_frame)) *(.eh_frame.*) } @rom@
    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) } @rom@
    .note.gnu.build-id : { *(.note.gnu.build-id) } @rom@
@variables@
    .preinit_array : {
        PROVIDE_HIDDEN(__preinit_array_start = .); KEEP(*(.preinit_array)) PROVIDE_HIDDEN(__preinit_array_end = .);
    } @rom@
    /* The C library runs these. The lists of older compilers join them, but for the ends that gcc's own files add. */
    .init_array : {
        PROVIDE_HIDDEN(__init_array_start = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
        KEEP(*(.init_array EXCLUDE_FILE(*crtbegin*.o *crtend*.o) .ctors))
        PROVIDE_HIDDEN(__init_array_end = .);
    } @rom@
    .fini_array : {
        PROVIDE_HIDDEN(__fini_array_start = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) SORT_BY_INIT_PRIORITY(.dtors.*)))
        KEEP(*(.fini_array EXCLUDE_FILE(*crtbegin*.o *crtend*.o) .dtors))
        PROVIDE_HIDDEN(__fini_array_end = .);
    } @rom@
    .ctors : { KEEP(*crtbegin*.o(.ctors)) KEEP(*(.ctors)) } @rom@
    .dtors : { KEEP(*crtbegin*.o(.dtors)) KEEP(*(.dtors)) } @rom@
    .jcr : { KEEP(*(.jcr)) } @rom@

@into_ram@
    .tdata : { PROVIDE_HIDDEN(__tdata_start = .); *(.tdata .tdata.* .gnu.linkonce.td.*) } @copied@
    .tbss : { *(.tbss .tbss.* .gnu.linkonce.tb.*) *(.tcommon) } @ram@
    .data : { PROVIDE(__data_start = .); *(.data .data.* .data1 .gnu.linkonce.d.*) } @copied@
    .sdata : { *(.srodata .srodata.*) *(.sdata .sdata.* .gnu.linkonce.s.*) } @copied@
@data@
    PROVIDE(__data_load = LOADADDR(.data)); PROVIDE(__data_end = .); PROVIDE(edata = .); _edata = .;

    . = .; /* orphans of data go before this */
    __bss_start = .; PROVIDE(__bss_start__ = .);
@zeros@
    .sbss : { *(.sbss .sbss.* .gnu.linkonce.sb.*) } @ram@
    .bss : { *(.bss .bss.* .gnu.linkonce.b.*) *(COMMON) . = ALIGN(. != 0 ? @word@ : 1); } @ram@
    . = .; /* and orphans of zeros before this */
    PROVIDE(__bss_end = .); PROVIDE(__bss_end__ = .); PROVIDE(_bss_end__ = .);
    .noinit (NOLOAD) : { PROVIDE(__noinit_start = .); *(.noinit .noinit.*) PROVIDE(__noinit_end = .); } @ram@
    . = ALIGN(@word@);
    _end = .; PROVIDE(end = .); PROVIDE(__end__ = .);
@end@
    /DISCARD/ : { *(.note.GNU-stack .gnu_debuglink .gnu.lto_*) }
}
)";

using Replacements = std::map<std::string_view, std::string>;

constexpr auto script_places =
    std::to_array<std::string_view>({"top", "start", "constants", "data", "zeros", "end", "whole"});

// Each line is read by itself, so that a mistake is shown in the target's file.
void check_script_line(const RowLine &line, std::string_view text, bool is_in_sections) {
    const std::string_view opening = is_in_sections ? "SECTIONS {" : "";
    const std::string whole = format_text("{}{}\n{}", opening, text, is_in_sections ? "}" : "");
    try {
        script::Script ignored;
        script::parse(whole, ignored);
    } catch (const Error &error) {
        const auto offset = static_cast<std::size_t>(error.range.data() - whole.data()) - opening.size();
        throw line.error(error.message, error.note,
                         offset < text.size() ? text.substr(offset, error.range.size()) : text);
    }
}

void add_script_lines(std::span<const RowLine> lines, Replacements &replacements) {
    for (const RowLine &line : lines) {
        const std::string_view words = trim(line.text);
        const std::string_view place = words.substr(0, words.find_first_of(" \t"));
        if (std::ranges::count(script_places, place) == 0) {
            throw line.error(
                format_text("'{}' is no place in the default script", place),
                "they are " + join_words(std::vector<std::string>(script_places.begin(), script_places.end()), "and"),
                place);
        }
        const std::string_view text = trim(words.substr(place.size()));
        if (place != "whole") { // whose lines need not stand alone
            check_script_line(line, text, place != "top");
        }
        replacements[place] += format_text("    {}\n", text);
    }
}

// As in an image: a memory starts with the sections of its name, and variables go to the first that is writable.
void add_memories(const Memories &memories, Replacements &replacements) {
    const MemoryId rom = memories.home();
    const MemoryId ram = memories.first_writable() != 0 ? memories.first_writable() : rom;
    for (const Memory &memory : memories.all()) {
        replacements["memories"] += format_text("    \"{0}\" : {{ KEEP(*({0})) *({0}.*) }} > \"{0}\"\n", memory.name);
    }
    if (rom != 0) {
        replacements["rom"] = format_text("> \"{}\"", memories[rom].name);
        replacements["first"] = format_text("ORIGIN(\"{}\")", memories[rom].name);
    }
    if (ram != 0) {
        const Memory &memory = memories[ram];
        replacements["into_ram"] = "    . = ADDR(.tdata); /* even if there is no data */";
        replacements["copied"] = replacements["ram"] = format_text("> \"{}\"", memory.name);
        if (!memory.has_contents && rom != 0) {
            replacements["copied"] = format_text("{} AT> \"{}\"", replacements["ram"], memories[rom].name);
        }
    }
}

} // namespace

std::string default_script(const Target &target) {
    const Settings &settings = target.settings;
    // A C library clears four bytes at a time. A target with memories may have none to spare.
    const bool has_words =
        settings.address_unit.bits() == 8 && settings.address_bits >= 32 && settings.memories.all().empty();
    Replacements replacements{{"first", "."}, {"word", has_words ? "4" : "1"}};
    add_script_lines(target.script_lines, replacements);
    if (replacements.contains("whole")) {
        return replacements["whole"];
    }
    add_memories(settings.memories, replacements);
    // Where a system loads the program, what is writable needs pages of its own. A target that has one says where
    // programs start. The same offset in the next page leaves no gap in the file.
    if (replacements.contains("start") && settings.memories.all().empty()) {
        replacements["variables"] = "    . = DATA_SEGMENT_ALIGN(CONSTANT(MAXPAGESIZE), CONSTANT(COMMONPAGESIZE));\n";
    }
    std::string text;
    for (std::string_view rest = script_template; !rest.empty();) {
        const std::size_t open = std::min(rest.find('@'), rest.size());
        const std::size_t close = std::min(rest.find('@', open + 1), rest.size() - 1);
        text += rest.substr(0, open);
        text += open < close ? replacements[rest.substr(open + 1, close - open - 1)] : "";
        rest.remove_prefix(close + 1);
    }
    return text;
}

} // namespace xasm::placement
