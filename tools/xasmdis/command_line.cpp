#include "xasmdis/command_line.hpp"

#include "cli/help_text.hpp"
#include "cli/response_files.hpp"
#include "options/option_values.hpp"

namespace xasm::dis {
namespace {

using Text = const std::string &;

template <Task task> void choose_task(Request &request, Text /*value*/) { request.task = std::max(request.task, task); }

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> names = {"elf"};
    std::ranges::transform(image_input_formats(), std::back_inserter(names), &ImageInputFormat::name);
    return names;
}

void set_format(Request &request, Text value) {
    const std::size_t index = read_choice(value, format_names());
    request.image.format = index == 0 ? nullptr : &image_input_formats()[index - 1];
}

void set_word_size(Request &request, Text value) {
    request.image.word_size = read_word_size(value, ImageWords::widest);
}

// clang-format off
constexpr auto target_options = std::to_array<Option<Request>>({
    {"--plugin", " TARGET", "the target; by default, the one that has an ELF file's machine",
     [](Request &request, Text value) { request.plugin = value; }},
    {"--plugin-dir", " DIR", "look for targets here first",
     [](Request &request, Text value) { request.plugin_folders.push_back(value); }},
    {"--forms", " FILE", "add the rows of an .isa file to the target",
     [](Request &request, Text value) { request.forms.push_back(value); }},
    {"-EB", "", "an image is big-endian", [](Request &request, Text) { request.big_endian = true; }},
    {"-EL", "", "an image is little-endian", [](Request &request, Text) { request.big_endian = false; }},
});

constexpr auto input_options = std::to_array<Option<Request>>({
    {"--iformat", "=FORMAT", "the format of the files; the first is the default, and takes archives too", set_format,
     format_names},
    {"-Ttext", "=ADDRESS", "where an image starts",
     [](Request &request, Text value) { request.image.origin = read_address(value); }},
    {"--word-size", "=BYTES", "the width of a word in the file", set_word_size},
    {"--member", "=NAME", "only this member of an archive", [](Request &request, Text value) { request.member = value; }},
    {"--max-input-size", "=SIZE", "the limit on each file, and on the text of --source",
     [](Request &request, Text value) { request.most_input_bytes = read_size(value); }},
});

constexpr auto output_options = std::to_array<Option<Request>>({
    {"--source", "", "print source that assembles to the file again, instead of a listing",
     [](Request &request, Text) { request.wants_source = true; }},
    {"-D --all-sections", "", "list the sections of data too",
     [](Request &request, Text) { request.choice.has_data = true; }},
    {"-j --section", " NAME", "list only this section; may be repeated",
     [](Request &request, Text value) { request.choice.sections.push_back(value); }},
    {"--symbol", "=NAME", "list only this function or variable",
     [](Request &request, Text value) { request.choice.symbol = value; }},
    {"--start-address", "=ADDRESS", "start at this address",
     [](Request &request, Text value) { request.choice.start = read_address(value); }},
    {"--stop-address", "=ADDRESS", "stop before this address",
     [](Request &request, Text value) { request.choice.stop = read_address(value); }},
    {"--color", "=WHEN", "auto, always or never", [](Request &request, Text value) {
         request.colour = static_cast<Colour>(read_choice(value, {"auto", "always", "never"})); }},
    {"--diagnostics-format", "=FORMAT", "text or json",
     [](Request &request, Text value) { request.json = read_choice(value, {"text", "json"}) == 1; }},
});

constexpr auto other_options = std::to_array<Option<Request>>({
    {"--version", "", "print the version", choose_task<Task::version>},
    {"-h --help", "", "print this, and the options of the target if one is named", choose_task<Task::help>},
});

// What these ask of objdump is always done.
constexpr auto habitual_options = std::to_array<Option<Request>>({{"-d -r -z -dr -dz", "", "", nullptr}});

constexpr auto option_groups = std::to_array<OptionGroup<Request>>({
    {"Target", target_options}, {"Input", input_options}, {"Output", output_options}, {"Other", other_options},
    {"", habitual_options}});
// clang-format on

const Option<Request> *find_own_option(std::string_view name) { return find_option<Request>(option_groups, name); }

constexpr OptionGrammar grammar = {[](std::string_view name) -> const OptionSyntax * { return find_own_option(name); },
                                   [](std::string_view name) { return name.starts_with("j."); }};

std::vector<std::string> own_spellings() {
    std::vector<std::string> spellings;
    for (const OptionGroup<Request> &group : option_groups) {
        for (const Option<Request> &option : group.options) {
            const std::vector<std::string_view> each = option.each_spelling();
            spellings.insert(spellings.end(), each.begin(), each.end());
        }
    }
    return spellings;
}

// Empty for a slip, which gets the right spelling instead.
std::string advise_on_option(const Argument &argument) {
    const std::vector<std::string> spellings = own_spellings();
    std::vector<std::string_view> names(spellings.size());
    std::ranges::transform(spellings, names.begin(), without_dashes);
    const bool is_slip = argument.name.size() > 2 && nearest_word(argument.name, names) < names.size();
    return is_slip ? "" : "'xasmdis --plugin TARGET --help' lists the options";
}

void check_combinations(Request &request) {
    const auto refuse_if = [&](bool holds, std::string message, std::string note = {}) {
        if (holds) {
            request.mistakes.emplace_back("", std::move(message), std::move(note));
        }
    };
    const ListingChoice &choice = request.choice;
    const ImageInputFormat *format = request.image.format;
    refuse_if(format == nullptr && request.image.origin, "the option '-Ttext' is for an image",
              "name its format with --iformat; an ELF file has its own addresses");
    refuse_if(request.image.word_size != 0 && (format == nullptr || !format->has_any_word_size),
              "the option '--word-size' needs --iformat=ihex-words, readmemh or readmemb");
    refuse_if(format != nullptr && (request.member || choice.symbol || !choice.sections.empty()),
              "an image has no members, sections or symbols to choose from",
              "choose addresses with --start-address and --stop-address");
    refuse_if(request.wants_source &&
                  (choice.symbol || !choice.sections.empty() || (format == nullptr && choice.chooses_range())),
              "the option '--source' gives the whole of an ELF file, since a part would not assemble");
    refuse_if(choice.start >= choice.stop, "the option '--stop-address' needs an address after the start");
    request.image.start = choice.start;
    request.image.stop = request.wants_source ? choice.stop : UINT64_MAX; // a listing ends its last instruction
}

} // namespace

Request read_command_line(const std::vector<std::string> &words) {
    ExpandedWords expanded = expand_response_files(words);
    Request request;
    request.mistakes = std::move(expanded.mistakes);
    try {
        bool follows_unclaimed = false;
        for (ParsedArgument &parsed : parse_arguments(expanded.words, grammar)) {
            const Option<Request> *option = parsed.is_input ? nullptr : find_own_option(parsed.argument.name);
            if (std::exchange(follows_unclaimed, option == nullptr && !parsed.is_input) && parsed.is_input) {
                request.possible_values.emplace_back(request.unclaimed.size() - 1, request.inputs.size());
            }
            if (option != nullptr) {
                apply_option(request, *option, parsed.argument);
            }
            if (parsed.is_input) {
                request.inputs.push_back(std::move(parsed.argument.spelling));
            } else if (option == nullptr || (is_byte_order(parsed.argument) && !parsed.argument.value)) {
                request.unclaimed.push_back(std::move(parsed.argument));
            }
        }
    } catch (const Error &error) {
        request.mistakes.push_back(error);
    }
    if (request.mistakes.empty()) {
        check_combinations(request);
    }
    return request;
}

AssemblyOptions claim_target_options(Request &request, const Target &target) {
    take_separate_values(target, request.possible_values, request.unclaimed, request.inputs);
    AssemblyOptions options;
    options.big_endian = request.big_endian;
    options.limits.input_bytes = request.most_input_bytes;
    for (const Argument &argument : request.unclaimed) {
        options.target_options.push_back(accept_target_option(target, argument, own_spellings, advise_on_option));
    }
    return options;
}

std::string help_text() {
    return "Usage: xasmdis [--plugin TARGET] [OPTION]... FILE...\n\n"
           "Disassembles ELF files, archives and memory images; for -, standard input.\n"
           "@FILE stands for the words in that file.\n" +
           options_help<Request>(option_groups);
}

} // namespace xasm::dis
