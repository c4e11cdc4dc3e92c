#include "xasmld/link_options.hpp"

#include "cli/image_options.hpp"
#include "options/option_values.hpp"
#include "support/text.hpp"

#include <array>
#include <bit>
#include <charconv>

namespace xasm::ld {
namespace {

using Text = const std::string &;
using Row = Option<Request>;
using ImageRows = ImageOptionRows<Request>;
using InputKind = LinkInput::Kind;

template <Task task> void choose_task(Request &request, Text /*value*/) { request.task = std::max(request.task, task); }

template <auto member, auto setting> void set_link(Request &request, Text /*value*/) { request.link.*member = setting; }

template <auto member, bool setting> void set_report(Request &request, Text /*value*/) {
    request.reports.*member = setting;
}

template <std::string Request::*member> void set_name(Request &request, Text value) {
    request.*member = read_name(value);
}

template <std::vector<std::string> LinkOptions::*list> void add_name(Request &request, Text value) {
    (request.link.*list).push_back(read_name(value));
}

template <InputKind kind> void add_input(Request &request, Text value) {
    request.link.inputs.push_back({kind, read_name(value), request.is_whole_archive});
}

// Compilers hand their own plugin for link-time optimisation to every link, with an option of the same name. It is
// needed only for objects that hold no machine code, and those are refused.
void set_plugin(Request &request, Text value) {
    const std::string_view name = std::string_view(value).substr(value.rfind('/') + 1);
    if (!name.starts_with("liblto_plugin") && !name.starts_with("LLVMgold")) {
        request.plugin = read_name(value);
    }
}

// A group inside a group adds nothing to it.
void start_group(Request &request, Text /*value*/) {
    if (request.open_groups++ == 0) {
        request.link.inputs.push_back({InputKind::start_group});
    }
}

void end_group(Request &request, Text /*value*/) {
    if (request.open_groups == 0) {
        throw Error({}, "has no --start-group before it");
    }
    if (--request.open_groups == 0) {
        request.link.inputs.push_back({InputKind::end_group});
    }
}

void pop_state(Request &request, Text /*value*/) {
    if (request.pushed_states.empty()) {
        throw Error({}, "has no --push-state before it");
    }
    request.is_whole_archive = request.pushed_states.back();
    request.pushed_states.pop_back();
}

void set_section_start(Request &request, Text value) {
    const auto [name, address] = read_pair(value, "NAME=ADDRESS");
    request.link.section_starts[name] = read_address(address);
}

void set_output_format(Request &request, Text value) {
    if (!value.starts_with("elf")) {
        read_choice(value, format_names());
    }
    request.format = value;
}

void set_input_format(Request &request, Text value) {
    request.takes_bytes = !value.starts_with("elf") && read_choice(value, {"elf", "binary", "default"}) == 1;
}

void set_build_id(Request &request, Text value) {
    using BuildId = LinkOptions::BuildId;
    if (!value.starts_with("0x")) {
        const bool is_hash = value.empty() || read_choice(value, {"sha1", "none", "0xDIGITS"}) == 0;
        request.link.build_id = is_hash ? BuildId::sha1 : BuildId::none;
        return;
    }
    std::string digits = value.substr(2);
    std::erase_if(digits, [](char each) { return each == '-' || each == ':'; });
    if (digits.empty() || digits.size() % 2 != 0 ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        throw Error({}, format_text("needs pairs of hexadecimal digits after 0x, not '{}'", value));
    }
    request.link.build_id = BuildId::given;
    request.link.given_build_id.assign(digits.size() / 2, 0);
    for (std::size_t index = 0; index < digits.size(); index += 2) {
        std::from_chars(&digits[index], &digits[index] + 2, request.link.given_build_id[index / 2], 16);
    }
}

std::uint64_t read_page_size(std::string_view text) {
    const std::uint64_t size = read_number(text);
    if (!std::has_single_bit(size)) {
        throw Error({}, format_text("needs a page size that is a power of two, not '{}'", text));
    }
    return size;
}

void apply_keyword(Request &request, Text value) {
    // Each asks for what is done anyway, or concerns only dynamic linking.
    constexpr auto without_effect = std::to_array<std::string_view>(
        {"defs", "norelro", "noseparate-code", "nostart-stop-gc", "nounique-symbol", "now", "lazy", "text", "notext",
         "textoff", "combreloc", "nocombreloc", "nocopyreloc", "nocommon"});
    const std::string_view keyword = std::string_view(value).substr(0, value.find('='));
    const std::string_view number = std::string_view(value).substr(std::min(keyword.size() + 1, value.size()));
    if (keyword == "max-page-size") {
        request.link.max_page_size = read_page_size(number);
    } else if (keyword == "common-page-size") {
        request.link.common_page_size = read_page_size(number);
    } else if (value == "muldefs") {
        request.link.allows_multiple_definitions = true;
    } else if (value == "execstack" || value == "noexecstack") {
        request.link.executable_stack = value == "execstack";
    } else if (std::ranges::find(without_effect, value) == without_effect.end()) {
        throw Error({}, format_text("is not supported with the keyword '{}'", value));
    }
}

void set_common_order(Request &request, Text value) {
    const bool ascends = !value.empty() && read_choice(value, {"descending", "ascending"}) == 1;
    request.link.common_order = ascends ? LinkOptions::CommonOrder::ascending : LinkOptions::CommonOrder::descending;
}

void set_section_order(Request &request, Text value) {
    const bool by_name = read_choice(value, {"name", "alignment"}) == 0;
    request.link.section_order = by_name ? LinkOptions::SectionOrder::name : LinkOptions::SectionOrder::alignment;
}

std::vector<std::string_view> orphan_modes() { return {"place", "warn", "error", "discard"}; }

void set_orphans(Request &request, Text value) {
    request.link.orphans = static_cast<LinkOptions::Orphans>(read_choice(value, orphan_modes()));
}

void set_compression(Request &request, Text value) {
    request.link.compresses_debug_sections = read_choice(value, {"none", "zlib", "zlib-gabi"}) > 0;
}

void refuse(Request & /*request*/, Text /*value*/) { throw Error({}, "of GNU ld is not supported"); }

void refuse_dynamic(Request & /*request*/, Text /*value*/) {
    throw Error({}, "is for shared libraries or dynamic linking, which are not supported",
                "xasmld links static programs for bare metal");
}

void refuse_partial(Request & /*request*/, Text /*value*/) {
    throw Error({}, "is for partial linking, which is not supported", "put the objects into an archive instead");
}

void refuse_unresolved(Request & /*request*/, Text /*value*/) {
    throw Error({}, "is not supported: an undefined symbol is always an error",
                "make the reference weak, or give the symbol a value with --defsym");
}

void set_unresolved(Request &request, Text value) {
    if (read_choice(value, {"report-all", "ignore-in-shared-libs", "ignore-all", "ignore-in-object-files"}) > 1) {
        refuse_unresolved(request, value);
    }
}

// clang-format off
constexpr auto target_rows = std::to_array<Row>({
    {"--plugin", " TARGET", "the target: a name, a plugin's file or an .isa file; by default the one with the objects' machine",
     set_plugin},
    {"--plugin-dir", " DIR", "look for targets here first",
     [](Request &request, Text value) { request.plugin_folders.push_back(value); }},
    {"--forms", " FILE", "add the rows of an .isa file to the target",
     [](Request &request, Text value) { request.forms.push_back(value); }},
    {"-EB", "", "the objects must be big-endian", set_link<&LinkOptions::big_endian, true>},
    {"-EL", "", "the objects must be little-endian", set_link<&LinkOptions::big_endian, false>},
    {"-m", " EMULATION", "the objects must be for this target and class of ELF", set_name<&Request::emulation>},
    {"--no-warn-mismatch", "", "link objects whose flags and attributes conflict",
     set_link<&LinkOptions::checks_compatibility, false>},
});

constexpr auto input_rows = std::to_array<Row>({
    {"-l --library", " NAME", "link with libNAME.a, or for :FILE with that file", add_input<InputKind::library>},
    {"-L --library-path", " DIR", "look here for libraries and scripts", add_name<&LinkOptions::library_folders>},
    {"-R --just-symbols", " FILE", "use the symbols of another program, but not its contents", add_input<InputKind::symbols>},
    {"-b --format", " FORMAT", "binary: the next files are plain data; elf or default: they are objects", set_input_format},
    {"--sysroot", "=DIR", "what a leading = or $SYSROOT in a path stands for",
     [](Request &request, Text value) { request.link.sysroot = value; }},
    {"-nostdlib", "", "ignore SEARCH_DIR in scripts", set_link<&LinkOptions::uses_script_folders, false>},
    {"-( --start-group", "", "search the next archives again and again", start_group},
    {"-) --end-group", "", "end that group", end_group},
    {"--whole-archive", "", "take all members of the next archives",
     [](Request &request, Text) { request.is_whole_archive = true; }},
    {"--no-whole-archive", "", "take only those that are needed: the default",
     [](Request &request, Text) { request.is_whole_archive = false; }},
    {"--push-state", "", "remember whether --whole-archive is on",
     [](Request &request, Text) { request.pushed_states.push_back(request.is_whole_archive); }},
    {"--pop-state", "", "go back to that", pop_state},
});

constexpr auto symbol_rows = std::to_array<Row>({
    {"-e --entry", " SYMBOL", "where execution starts; it may be a number",
     [](Request &request, Text value) { request.link.entry = read_name(value); }},
    {"-u --undefined", " SYMBOL", "take its definition from an archive, and keep it", add_name<&LinkOptions::undefined>},
    {"--require-defined", "=SYMBOL", "the same, and it is an error if there is none", add_name<&LinkOptions::required>},
    {"--defsym", " NAME=EXPRESSION", "define a symbol, as a line of a script does", add_input<InputKind::definition>},
    {"--wrap", "=SYMBOL", "resolve SYMBOL to __wrap_SYMBOL, and __real_SYMBOL to SYMBOL", add_name<&LinkOptions::wrapped>},
    {"--allow-multiple-definition", "", "use the first of several definitions",
     set_link<&LinkOptions::allows_multiple_definitions, true>},
});

constexpr auto placement_rows = std::to_array<Row>({
    {"-T --script", " FILE", "read a linker script, in the place of the default one", add_input<InputKind::script>},
    {"-dT --default-script", " FILE", "the same, unless there is a -T",
     [](Request &request, Text value) { request.link.default_script = read_name(value); }},
    {"-Ttext", "=ADDRESS", "where .text starts",
     [](Request &request, Text value) { request.link.section_starts[".text"] = read_address(value); }},
    {"-Tdata", "=ADDRESS", "where .data starts",
     [](Request &request, Text value) { request.link.section_starts[".data"] = read_address(value); }},
    {"-Tbss", "=ADDRESS", "where .bss starts",
     [](Request &request, Text value) { request.link.section_starts[".bss"] = read_address(value); }},
    {"--section-start", "=NAME=ADDRESS", "where an output section starts", set_section_start},
    {"--gc-sections", "", "drop the sections that nothing uses", set_link<&LinkOptions::collects_garbage, true>},
    {"--no-gc-sections", "", "the default", set_link<&LinkOptions::collects_garbage, false>},
    {"--gc-keep-exported", "", "but keep those with a visible global symbol", set_link<&LinkOptions::keeps_exported, true>},
    {"--relax", "", "shorten code where the target can: the default", set_link<&LinkOptions::relaxes, true>},
    {"--no-relax", "", "do not", set_link<&LinkOptions::relaxes, false>},
    {"--sort-section", "=KEY", "sort what each pattern matches, by name or alignment", set_section_order},
    {"--sort-common", "[=ORDER]", "sort common symbols by alignment, descending or ascending", set_common_order},
    {"--orphan-handling", "=MODE", "what to do with sections that the script does not name", set_orphans, orphan_modes},
    {"--check-sections", "", "sections that overlap are an error: the default", set_link<&LinkOptions::checks_overlaps, true>},
    {"--no-check-sections", "", "let them overlap", set_link<&LinkOptions::checks_overlaps, false>},
    {"-n --nmagic", "", "do not align segments to pages", set_link<&LinkOptions::is_paged, false>},
    {"-N --omagic", "", "the same", set_link<&LinkOptions::is_paged, false>},
    {"-z", " KEYWORD", "max-page-size=N, common-page-size=N, muldefs, execstack or noexecstack", apply_keyword},
});

constexpr auto output_rows = std::to_array<Row>({
    {"-o --output", " FILE", "write the program here, and not to a.out", set_name<&Request::output>},
    {"-s --strip-all", "", "leave out symbols and debug information", set_link<&LinkOptions::strip, LinkOptions::Strip::all>},
    {"-S --strip-debug", "", "leave out debug information", set_link<&LinkOptions::strip, LinkOptions::Strip::debug>},
    {"-x --discard-all", "", "leave out local symbols", set_link<&LinkOptions::discard, LinkOptions::Discard::locals>},
    {"-X --discard-locals", "", "leave out .L labels", set_link<&LinkOptions::discard, LinkOptions::Discard::temporary>},
    {"--discard-none", "", "keep all local symbols",
     set_link<&LinkOptions::discard, LinkOptions::Discard::nothing>},
    {"--build-id", "[=STYLE]", "add a note that identifies the program: sha1, none or 0xDIGITS", set_build_id},
    {"--compress-debug-sections", "=TYPE", "zlib or none", set_compression},
    {"--dependency-file", "=FILE", "write a rule for make that lists the files read", set_name<&Request::dependencies>},
    {"--max-output-size", "=SIZE", "the limit on the bytes stored in sections",
     [](Request &request, Text value) { request.link.most_output_bytes = read_size(value); }},
});

constexpr auto image_rows = std::to_array<Row>({
    {"--oformat", "=FORMAT", "the format of the output; the first is the default", set_output_format, format_names},
    ImageRows::word_size,
    ImageRows::gap_fill,
    ImageRows::pad_to,
    ImageRows::memory_file,
    ImageRows::lanes,
});

constexpr auto report_rows = std::to_array<Row>({
    {"-Map --map", "=FILE", "write where each section and symbol lies", set_name<&Request::map>},
    {"-M --print-map", "", "print that", [](Request &request, Text) { request.map = std::string(standard_stream); }},
    {"--cref", "", "add the files that define and use each symbol", set_report<&ReportOptions::cross_references, true>},
    {"--no-print-map-discarded", "", "leave the discarded sections out of the map",
     set_report<&ReportOptions::lists_discarded, false>},
    {"--no-demangle", "", "show C++ names as the objects have them", set_link<&LinkOptions::demangles, false>},
    {"--print-memory-usage", "", "print how full each region is", set_report<&ReportOptions::memory_usage, true>},
    {"--print-gc-sections", "", "name the sections that --gc-sections drops", set_report<&ReportOptions::removed_sections, true>},
    {"-t --trace", "", "name the files that are linked; given twice, the members of archives too",
     [](Request &request, Text) { ++request.reports.trace; }},
    {"-y --trace-symbol", " SYMBOL", "name the files that define or use it",
     [](Request &request, Text value) { request.reports.traced_symbols.push_back(read_name(value)); }},
    {"--verbose", "[=N]", "print the version, the default script and the files that are opened",
     [](Request &request, Text) { request.verbose = request.banner = true; }},
    {"-v -V", "", "print the version, then link", [](Request &request, Text) { request.banner = true; }},
    {"--version", "", "print the version", choose_task<Task::version>},
    {"--help", "", "print this, and the options of the target if one is named", choose_task<Task::help>},
    {"--target-help", "", "print only the options of the target", choose_task<Task::target_help>},
});

constexpr auto message_rows = std::to_array<Row>({
    {"-w --no-warnings", "", "hide warnings", [](Request &request, Text) { request.diagnostics = {.hide_warnings = true}; }},
    {"--fatal-warnings", "", "treat warnings as errors",
     [](Request &request, Text) { request.diagnostics = {.fatal_warnings = true}; }},
    {"--no-fatal-warnings", "", "the default", [](Request &request, Text) { request.diagnostics.fatal_warnings = false; }},
    {"--warn-common", "", "warn where a common symbol meets another definition", set_link<&LinkOptions::warns_of_commons, true>},
    {"--warn-section-align", "", "warn where alignment moves the start of an output section",
     set_report<&ReportOptions::warns_of_alignment, true>},
    {"--warn-rwx-segments", "", "warn of a segment that is both writable and executable",
     set_report<&ReportOptions::warns_of_rwx_segments, true>},
    {"--color", "=WHEN", "auto, always or never", [](Request &request, Text value) {
         request.colour = static_cast<Colour>(read_choice(value, {"auto", "always", "never"})); }},
    {"--diagnostics-format", "=FORMAT", "text or json",
     [](Request &request, Text value) { request.json = read_choice(value, {"text", "json"}) == 1; }},
});

// docs/linker.md gives the reason for each. The help leaves them out.
constexpr auto unlisted_rows = std::to_array<Row>({
    // They undo an option above.
    {"--no-omagic", "", "", set_link<&LinkOptions::is_paged, true>},
    {"--demangle", "[=STYLE]", "", set_link<&LinkOptions::demangles, true>},
    {"--print-map-discarded", "", "", set_report<&ReportOptions::lists_discarded, true>},
    {"--no-print-gc-sections", "", "", set_report<&ReportOptions::removed_sections, false>},
    {"--no-warn-rwx-segments", "", "", set_report<&ReportOptions::warns_of_rwx_segments, false>},
    {"--print-sysroot", "", "", choose_task<Task::print_sysroot>},

    // They ask for what is done anyway.
    {"-Bstatic -static -dn -non_shared -no-pie --no-dynamic-linker --no-undefined --error-unresolved-symbols "
     "-d -dc -dp --force-group-allocation --strip-discarded --no-eh-frame-hdr --no-warn-execstack --warn-once "
     "--no-warn-search-mismatch --no-accept-unknown-input-arch", "", "", nullptr},
    {"--unresolved-symbols", "=METHOD", "", set_unresolved},

    // They matter only once a shared library is linked, which is refused.
    {"-Bdynamic -dy -call_shared --as-needed --no-as-needed --copy-dt-needed-entries --no-copy-dt-needed-entries "
     "--allow-shlib-undefined --no-allow-shlib-undefined --no-export-dynamic --enable-new-dtags --disable-new-dtags "
     "--warn-textrel", "", "", nullptr},
    {"--hash-style -rpath -rpath-link --exclude-libs", "=VALUE", "", nullptr},

    // They tune GNU ld itself, or are meant for the compiler.
    {"-g -Qy --no-keep-memory --reduce-memory-overheads", "", "", nullptr},
    {"-O --hash-size --max-cache-size -plugin-opt -fuse-ld -flto-partition", "=VALUE", "", nullptr},
    {"-flto", "[=N]", "", nullptr},

    {"-r -i --relocatable -Ur", "", "", refuse_partial},
    {"-shared -Bshareable -pie --pic-executable -E --export-dynamic -Bsymbolic -Bsymbolic-functions", "", "", refuse_dynamic},
    {"-soname -I --dynamic-linker --version-script --dynamic-list --export-dynamic-symbol -init -fini", "=VALUE", "",
     refuse_dynamic},
    {"-h", "[=NAME]", "", [](Request &, Text) {
         throw Error({}, "names a shared library, which is not supported", "--help lists the options"); }},
    {"--warn-unresolved-symbols", "", "", refuse_unresolved},
    {"--ignore-unresolved-symbol", "=SYMBOL", "", refuse_unresolved},
    {"-q --emit-relocs --eh-frame-hdr --noinhibit-exec --no-define-common --no-strip-discarded --embedded-relocs "
     "--enable-non-contiguous-regions --accept-unknown-input-arch --warn-execstack --warn-constructors "
     "--print-output-format --stats --traditional-format", "", "", refuse},
    {"--unique --split-by-file --split-by-reloc --package-metadata", "[=VALUE]", "", refuse},
    {"-A --architecture -c --mri-script -G --gpsize -Y --retain-symbols-file --out-implib "
     "-Ttext-segment -Trodata-segment -Tldata-segment --error-handling-script", "=VALUE", "", refuse},
});

constexpr auto groups = std::to_array<OptionGroup<Request>>({
    {"Target", target_rows},
    {"Input", input_rows},
    {"Symbols", symbol_rows},
    {"Placement (addresses are hexadecimal)", placement_rows},
    {"Output", output_rows},
    {"Memory images", image_rows},
    {"Reports", report_rows},
    {"Messages", message_rows},
    {"", unlisted_rows},
});
// clang-format on

} // namespace

std::span<const OptionGroup<Request>> option_groups() { return groups; }

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> names{"elf"};
    for (const OutputFormat &format : output_formats()) {
        if (format.is_image && !format.has_sections) {
            names.push_back(format.name);
        }
    }
    return names;
}

} // namespace xasm::ld
