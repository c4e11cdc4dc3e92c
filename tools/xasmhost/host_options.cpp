#include "xasmhost/host_options.hpp"

#include "cli/image_options.hpp"
#include "formats/format.hpp"
#include "options/assembly_options.hpp"
#include "support/text.hpp"

#include <array>

namespace xasm {
namespace {

using Text = const std::string &;
using SharedRows = AssemblyOptionRows<Request>;
using ImageRows = ImageOptionRows<Request>;

// Of several tasks the last in `Task` wins, so --version and --help win wherever they stand.
template <Task task> void choose_task(Request &request, Text /*value*/) { request.task = std::max(request.task, task); }

template <bool Request::*flag> void set_flag(Request &request, Text /*value*/) { request.*flag = true; }

template <std::string Request::*path> void set_path(Request &request, Text value) { request.*path = read_name(value); }

// A compiler's -MD takes no value, so `-MD -MP` would write a file named "-MP".
void set_dependencies(Request &request, Text value) {
    if (value.starts_with('-') && value != standard_stream) {
        throw Error({}, format_text("needs the name of a file, not '{}'", value),
                    "unlike a compiler's -MD, it is followed by the file to write");
    }
    set_path<&Request::dependencies>(request, value);
}

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> names(output_formats().size());
    std::ranges::transform(output_formats(), names.begin(), &OutputFormat::name);
    return names;
}

void set_format(Request &request, Text value) {
    request.format = &output_formats()[read_choice(value, format_names())];
}

template <std::map<std::string, std::uint64_t> ImageOptions::*addresses>
void place_section(Request &request, Text value) {
    const auto [name, address] = read_pair(value, "NAME=ADDRESS");
    (request.image.*addresses)[name] = read_address(address);
}

void set_entry(Request &request, Text value) {
    if (value.empty()) {
        throw Error({}, "needs a symbol or an address");
    }
    const bool is_address = value.front() >= '0' && value.front() <= '9';
    request.image.entry = is_address ? "" : value;
    request.image.entry_address = is_address ? std::optional(read_address(value)) : std::nullopt;
}

// The value is what follows "-a". Letters other than `l` and `s` only adjust what those two show.
void set_listing(Request &request, Text value) {
    const std::size_t equals = std::min(value.find('='), value.size());
    const std::string_view letters = std::string_view(value).substr(0, equals);
    if (equals < value.size()) {
        set_path<&Request::listing_path>(request, value.substr(equals + 1));
    }
    const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
    const bool both = !has('l') && !has('s') && !request.listing.source && !request.listing.symbols;
    request.listing.source |= both || has('l');
    request.listing.symbols |= both || has('s');
    request.listing.expansions |= has('m');
    request.listing.high_level |= both || has('h');
}

template <std::size_t ListingOptions::*words> void set_row_words(Request &request, Text value) {
    constexpr std::uint64_t most_words = 256;
    request.listing.*words = read_count(value, 1, most_words);
}

template <std::optional<std::size_t> ListingOptions::*limit> void set_listing_limit(Request &request, Text value) {
    request.listing.*limit = read_count(value, 0, INT32_MAX);
}

// For an option of GNU as of which xasm has only one value.
void require_value(Text value, std::string_view supported) {
    if (!equal_ignoring_case(value, supported)) {
        throw Error({}, format_text("of GNU as is supported only with the value '{}', not '{}'", supported, value));
    }
}

void refuse(Request & /*request*/, Text /*value*/) { throw Error({}, "of GNU as is not supported"); }

// clang-format off
constexpr auto target_options = joined(std::to_array<HostOption>({
    {"--plugin", " TARGET", "the target: a name, a plugin's file or an .isa file", set_path<&Request::plugin>},
}), SharedRows::target(), std::to_array<HostOption>({
    {"--list-targets", "", "list the targets found, one on each line", choose_task<Task::list_targets>},
    {"--check-target", "", "check every row and class of the target",
     [](Request &request, Text value) {
         request.checks_target = true;
         choose_task<Task::check_target>(request, value);
     }},
    {"--test", "", "check that each file gives the bytes and the errors that its comments expect", choose_task<Task::test>},
    {"--draw-lines", "=SEED", "print random instructions for each row, as xasm-sweep needs them",
     [](Request &request, Text value) {
         request.seed = read_number(value);
         choose_task<Task::draw_lines>(request, value);
     }},
}));

constexpr auto input_options = joined(SharedRows::symbol(), std::to_array<HostOption>({
    {"--alternate", "", "start as after .altmacro", set_flag<&Request::alternate_macros>},
}), SharedRows::limit());

constexpr auto output_options = joined(std::to_array<HostOption>({
    {"-o", " FILE", "write the output here", set_path<&Request::output>},
    {"--MD", " FILE", "write a rule for make that lists the files read", set_dependencies},
}), SharedRows::object(), std::to_array<HostOption>({
    {"-Z", "", "write an output despite errors", [](Request &request, Text) { request.assembly.keep_going = true; }},
}));

constexpr auto image_options = std::to_array<HostOption>({
    {"--oformat", "=FORMAT", "the format of the output; the first is the default", set_format, format_names},
    ImageRows::word_size,
    {"-Ttext", "=ADDRESS", "where .text starts",
     [](Request &request, Text value) { request.image.starts[".text"] = read_address(value); }},
    {"-Tdata", "=ADDRESS", "where .data starts",
     [](Request &request, Text value) { request.image.starts[".data"] = read_address(value); }},
    {"-Tbss", "=ADDRESS", "where .bss starts",
     [](Request &request, Text value) { request.image.starts[".bss"] = read_address(value); }},
    {"--section-start", "=NAME=ADDRESS", "where a section starts", place_section<&ImageOptions::starts>},
    {"--section-load", "=NAME=ADDRESS", "where it is stored, if not where it runs", place_section<&ImageOptions::loads>},
    {"--map", " FILE", "write the addresses of sections and symbols", set_path<&Request::map>},
    {"--json-map", " FILE", "write those, and the address of each source line, as JSON", set_path<&Request::json_map>},
    ImageRows::gap_fill,
    ImageRows::pad_to,
    {"--entry", "=SYMBOL", "where execution starts, in a format that can say so", set_entry},
    ImageRows::memory_file,
    ImageRows::lanes,
});

constexpr auto debug_options = SharedRows::debug();

constexpr auto message_options = joined(SharedRows::warning(), std::to_array<HostOption>({
    {"--color", "=WHEN", "auto, always or never", [](Request &request, Text value) {
         request.colour = static_cast<Colour>(read_choice(value, {"auto", "always", "never"})); }},
    {"--diagnostics-format", "=FORMAT", "text or json",
     [](Request &request, Text value) { request.json = read_choice(value, {"text", "json"}) == 1; }},
}));

constexpr auto inspection_options = std::to_array<HostOption>({
    {"-a", "[hlms][=FILE]",
     "list the source with its bytes (l), a compiler's source among it (h), macro expansions (m) and the symbols (s)",
     set_listing},
    {"--listing-lhs-width", "=N", "words of four bytes in a line's first row",
     set_row_words<&ListingOptions::first_row_words>},
    {"--listing-lhs-width2", "=N", "and in its later rows", set_row_words<&ListingOptions::later_row_words>},
    {"--listing-cont-lines", "=N", "the most later rows for a statement",
     set_listing_limit<&ListingOptions::most_later_rows>},
    {"--listing-rhs-width", "=N", "cut source lines to this width", set_listing_limit<&ListingOptions::source_width>},
    {"--show-encoding", "", "print each instruction with its bytes and fixups", set_flag<&Request::show_encoding>},
    {"--show-operands", "", "print each operand as the target made it", set_flag<&Request::show_operands>},
    {"--verbose", "", "trace the search for the plugin, and the matching of rows", set_flag<&Request::verbose>},
    {"--no-line-cache", "", "assemble every line afresh: slower, with the same output",
     [](Request &request, Text) { request.assembly.line_cache = false; }},
    {"--statistics", "", "print the time and the memory used", set_flag<&Request::statistics>},
    {"-v", "", "print the version, then assemble", set_flag<&Request::banner>},
    {"--version", "", "print the version", choose_task<Task::version>},
    {"-h --help", "", "print this, and the options of the target if one is named", choose_task<Task::help>},
    {"--target-help", "", "print only the options of the target", choose_task<Task::target_help>},
});

// docs/command-line.md gives the reason for each. The help leaves them out.
constexpr auto unlisted_options = std::to_array<HostOption>({
    {"-c -D -f -J -K -w -X -nocpp --reduce-memory-overheads --traditional-format --info --no-info", "", "", nullptr},
    {"--hash-size", "=N", "", nullptr},
    {"--generate-missing-build-notes --elf-stt-common", "=no", "",
     [](Request &, Text value) { require_value(value, "no"); }},
    {"--gsframe", "[=no]", "", [](Request &, Text value) { require_value(value.empty() ? "yes" : value, "no"); }},
    {"--size-check", "=error", "", [](Request &, Text value) { require_value(value, "error"); }},
    {"--multibyte-handling", "=allow", "", [](Request &, Text value) { require_value(value, "allow"); }},
    {"--emulation", "=NAME", "", refuse},
    {"-M --mri -R --dump-config --gstabs --gstabs+ --gdwarf-sections --sectname-subst "
     "--strip-local-absolute", "", "", refuse},
});

constexpr auto groups = std::to_array<HostOptionGroup>({
    {"Target", target_options},
    {"Input", input_options},
    {"Output", output_options},
    {"Memory images (addresses are hexadecimal, as for ld)", image_options},
    {"Debug information", debug_options},
    {"Messages", message_options},
    {"Inspection", inspection_options},
    {"", unlisted_options},
});
// clang-format on

} // namespace

std::span<const HostOptionGroup> host_options() { return groups; }

const HostOption *find_host_option(std::string_view name) { return find_option(host_options(), name); }

} // namespace xasm
