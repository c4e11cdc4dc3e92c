// The commands of a script. Expressions are read in expressions.cpp, and patterns in input_sections.cpp.
#include "script/parser.hpp"

#include "script/expressions.hpp"
#include "script/input_sections.hpp"
#include "script/keywords.hpp"
#include "script/scanner.hpp"
#include "support/scoped_value.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <array>

namespace xasm::script {
namespace {

class ScriptReader {
public:
    ScriptReader(Script &script, const IncludeReader &read_include) : script_(script), read_include_(read_include) {}

    void read(std::string_view text) {
        read_text(text, text.substr(0, 1), [this] { read_command(); });
    }

private:
    // Reads one item of a list: a command, a region, or what SECTIONS or an output section holds.
    using ItemReader = std::function<void()>;

    struct Command {
        std::string_view keyword;
        bool has_parentheses;
        void (ScriptReader::*read)(); // null for one that asks for what is done anyway
    };
    static std::span<const Command> commands();

    void read_text(std::string_view text, std::string_view cause, const ItemReader &read_item);
    void read_block(std::string_view keyword, const ItemReader &read_item);
    void read_item_or_include(const ItemReader &read_item);
    template <class List> bool take_statement(List &list);

    void read_command();
    void read_entry() { script_.entry = scanner_.word(WordKind::name, "a symbol"); }
    void read_externs();
    void read_input() { read_input_list(false); }
    void read_group() { read_input_list(true); }
    void read_input_list(bool is_group);
    InputFile read_input_file();
    void read_startup();
    void read_search_folder() { script_.search_folders.push_back(scanner_.word(WordKind::path, "a folder")); }
    void read_output_format();
    void read_architecture() { script_.output_architecture = scanner_.word(WordKind::path, "an architecture"); }
    void read_region_alias();

    void read_memory();
    void read_region();
    void read_region_attributes(Region &region);
    Expression read_region_field(const std::array<std::string_view, 3> &spellings);

    void read_program_headers();
    void read_program_header();

    void read_sections();
    void read_sections_command();
    void read_section_type(OutputSection &section);
    void read_before_braces(OutputSection &section);
    void read_section_command(OutputSection &section);
    void read_after_braces(OutputSection &section);
    void check_once(bool was_given, std::string_view start) const;

    Script &script_;
    const IncludeReader &read_include_;
    Scanner scanner_{{}};
    std::size_t bytes_read_ = 0;
    unsigned include_count_ = 0;
    unsigned include_nesting_ = 0;
};

std::span<const ScriptReader::Command> ScriptReader::commands() {
    static constexpr auto table = std::to_array<Command>({
        {"SECTIONS", false, &ScriptReader::read_sections},
        {"MEMORY", false, &ScriptReader::read_memory},
        {"PHDRS", false, &ScriptReader::read_program_headers},
        {"ENTRY", true, &ScriptReader::read_entry},
        {"EXTERN", true, &ScriptReader::read_externs},
        {"INPUT", true, &ScriptReader::read_input},
        {"GROUP", true, &ScriptReader::read_group},
        {"STARTUP", true, &ScriptReader::read_startup},
        {"SEARCH_DIR", true, &ScriptReader::read_search_folder},
        {"OUTPUT_FORMAT", true, &ScriptReader::read_output_format},
        {"OUTPUT_ARCH", true, &ScriptReader::read_architecture},
        {"REGION_ALIAS", true, &ScriptReader::read_region_alias},
        {"FORCE_COMMON_ALLOCATION", false, nullptr},
        {"FORCE_GROUP_ALLOCATION", false, nullptr},
    });
    return table;
}

void ScriptReader::read_text(std::string_view text, std::string_view cause, const ItemReader &read_item) {
    bytes_read_ += text.size();
    if (bytes_read_ > max_script_bytes) {
        throw Error(cause, format_text("the script is over its limit of {} MiB", max_script_bytes >> 20));
    }
    const ScopedValue outer(scanner_, Scanner(text));
    while (!scanner_.at_end()) {
        read_item_or_include(read_item);
    }
}

void ScriptReader::read_block(std::string_view keyword, const ItemReader &read_item) {
    const std::string_view start = scanner_.mark();
    if (!scanner_.take("{")) {
        scanner_.expect("{", format_text("to start {}", keyword));
    }
    const std::string_view brace = scanner_.since(start);
    while (!scanner_.take("}")) {
        if (scanner_.at_end()) {
            throw Error(brace, format_text("this '{{' of {} has no '}}'", keyword));
        }
        read_item_or_include(read_item);
    }
}

// An included file holds whole items of the list that the INCLUDE is in.
void ScriptReader::read_item_or_include(const ItemReader &read_item) {
    if (scanner_.take(";")) {
        return;
    }
    if (scanner_.peek(WordKind::name) != "INCLUDE") {
        read_item();
        return;
    }
    scanner_.take("INCLUDE");
    const std::string_view name = scanner_.word(WordKind::path, "the name of a file");
    if (!read_include_) {
        throw Error(name, "no file can be included here");
    }
    if (include_nesting_ == max_include_nesting) {
        throw Error(name, format_text("INCLUDE is nested more than {} deep", max_include_nesting),
                    "does a file include itself?");
    }
    if (++include_count_ > max_includes) {
        throw Error(name, format_text("the script includes more than {} files", with_commas(max_includes)));
    }
    const ScopedValue nesting(include_nesting_, include_nesting_ + 1);
    read_text(read_include_(name), name, read_item);
}

// Assignments and assertions may be in any list.
template <class List> bool ScriptReader::take_statement(List &list) {
    if (std::optional<Assertion> assertion = take_assertion(scanner_)) {
        list.emplace_back(std::move(*assertion));
        return true;
    }
    if (std::optional<Assignment> assignment = take_assignment_statement(scanner_)) {
        list.emplace_back(std::move(*assignment));
        return true;
    }
    return false;
}

void ScriptReader::check_once(bool was_given, std::string_view start) const {
    if (was_given) {
        throw Error(scanner_.since(start), "this has been given already");
    }
}

void ScriptReader::read_command() {
    if (take_statement(script_.statements)) {
        return;
    }
    const std::string_view keyword = scanner_.peek(WordKind::symbol);
    const auto command = std::ranges::find(commands(), keyword, &Command::keyword);
    if (command == commands().end()) {
        refuse_if_unsupported(keyword);
        std::vector<std::string_view> keywords{"ASSERT", "HIDDEN", "INCLUDE", "PROVIDE", "PROVIDE_HIDDEN"};
        std::ranges::transform(commands(), std::back_inserter(keywords), &Command::keyword);
        scanner_.refuse("a command or an assignment", keyword.empty() ? "" : did_you_mean(keyword, keywords));
    }
    scanner_.take(keyword);
    if (command->has_parentheses) {
        scanner_.expect("(", format_text("after {}", keyword));
    }
    if (command->read != nullptr) {
        (this->*command->read)();
    }
    if (command->has_parentheses) {
        scanner_.expect(")", format_text("to end {}", keyword));
    }
}

void ScriptReader::read_externs() {
    do {
        script_.externs.push_back(scanner_.word(WordKind::name, "a symbol"));
        scanner_.take(",");
    } while (!scanner_.at(")"));
}

InputFile ScriptReader::read_input_file() {
    InputFile file;
    file.is_library = scanner_.at("-l");
    file.range = scanner_.word(WordKind::path, "the name of a file");
    file.name = file.range.substr(file.is_library ? 2 : 0);
    if (file.name.empty()) {
        throw Error(file.range, "expected the name of a library after '-l'");
    }
    return file;
}

// AS_NEEDED(...) concerns shared libraries only, so its files are simply listed.
void ScriptReader::read_input_list(bool is_group) {
    InputList list;
    list.is_group = is_group;
    for (std::size_t open_lists = 0; open_lists > 0 || !scanner_.at(")"); scanner_.take(",")) {
        if (scanner_.take_call("AS_NEEDED")) {
            ++open_lists;
        } else if (scanner_.take(")")) {
            --open_lists;
        } else {
            list.files.push_back(read_input_file());
        }
    }
    script_.inputs.push_back(std::move(list));
}

void ScriptReader::read_startup() {
    const InputFile file = read_input_file();
    if (script_.startup) {
        throw Error(file.range, format_text("STARTUP has already named '{}'", script_.startup->range));
    }
    script_.startup = file;
}

void ScriptReader::read_output_format() {
    OutputFormat format;
    format.name = format.big_endian = format.little_endian = scanner_.word(WordKind::path, "a format");
    if (scanner_.take(",")) {
        format.big_endian = scanner_.word(WordKind::path, "the big-endian format");
        scanner_.expect(",", "and the little-endian format");
        format.little_endian = scanner_.word(WordKind::path, "the little-endian format");
    }
    script_.output_format = script_.output_format.value_or(format);
}

void ScriptReader::read_region_alias() {
    RegionAlias alias;
    alias.alias = scanner_.word(WordKind::name, "a new name for a region");
    scanner_.expect(",", "and the region");
    alias.region = scanner_.word(WordKind::name, "a region");
    script_.region_aliases.push_back(alias);
}

void ScriptReader::read_memory() {
    read_block("MEMORY", [this] { read_region(); });
}

void ScriptReader::read_region() {
    Region region;
    region.name = scanner_.word(WordKind::name, "the name of a region, or '}'");
    if (scanner_.take("(")) {
        read_region_attributes(region);
    }
    scanner_.expect(":", "after the region's name and attributes");
    region.origin = read_region_field({"ORIGIN", "org", "o"});
    region.length = read_region_field({"LENGTH", "len", "l"});
    script_.regions.push_back(std::move(region));
}

void ScriptReader::read_region_attributes(Region &region) {
    constexpr std::string_view letters = "rRwWxXaAiIlL";
    constexpr std::array attributes{Region::read_only, Region::writable,    Region::executable,
                                    Region::allocated, Region::initialized, Region::initialized};
    const std::string_view start = scanner_.mark();
    bool is_negated = false;
    while (!scanner_.take(")")) {
        if (scanner_.take("!")) {
            is_negated = !is_negated;
            continue;
        }
        const std::string_view word = scanner_.word(WordKind::symbol, "attributes such as 'rx', or ')'");
        for (const char &letter : word) {
            const std::size_t index = letters.find(letter);
            if (index == std::string_view::npos) {
                throw Error({&letter, 1}, format_text("unknown attribute '{}' of a region", letter),
                            "the attributes are r, w, x, a, i and l, and '!' negates those after it");
            }
            (is_negated ? region.negated_attributes : region.attributes) |= attributes[index / 2];
        }
        region.attribute_text = scanner_.since(start);
    }
}

Expression ScriptReader::read_region_field(const std::array<std::string_view, 3> &spellings) {
    if (std::ranges::none_of(spellings, [this](std::string_view each) { return scanner_.take_keyword(each); })) {
        scanner_.refuse(spellings.front());
    }
    scanner_.expect("=", format_text("after {}", spellings.front()));
    Expression value = read_expression(scanner_);
    scanner_.take(",");
    return value;
}

void ScriptReader::read_program_headers() {
    script_.has_program_headers = true;
    read_block("PHDRS", [this] { read_program_header(); });
}

void ScriptReader::read_program_header() {
    ProgramHeader header;
    header.name = scanner_.word(WordKind::name, "the name of a program header, or '}'");
    header.type = read_named_number(scanner_, "PT_", segment_types(), "type of program header");
    for (;;) {
        const std::string_view start = scanner_.mark();
        if (scanner_.take_keyword("FILEHDR")) {
            header.has_file_header = true;
        } else if (scanner_.take_keyword("PHDRS")) {
            header.has_program_headers = true;
        } else if (scanner_.take_call("AT")) {
            check_once(header.load_address.has_value(), start);
            header.load_address = read_argument(scanner_);
        } else if (scanner_.take_call("FLAGS")) {
            check_once(header.flags.has_value(), start);
            header.flags = read_argument(scanner_);
        } else {
            break;
        }
    }
    scanner_.expect(";", "after the program header");
    script_.program_headers.push_back(std::move(header));
}

void ScriptReader::read_sections() {
    script_.has_sections = true;
    read_block("SECTIONS", [this] { read_sections_command(); });
}

void ScriptReader::read_sections_command() {
    if (take_statement(script_.statements)) {
        return;
    }
    if (scanner_.take_call("ENTRY")) {
        read_entry();
        scanner_.expect(")", "to end ENTRY");
        return;
    }
    refuse_if_unsupported(scanner_.peek(WordKind::name));
    OutputSection section;
    section.name = scanner_.word(WordKind::name, "an output section, an assignment or '}'");
    if (!scanner_.at(":") && !scanner_.at("{") && !at_section_type(scanner_)) {
        section.address = read_expression(scanner_);
    }
    if (at_section_type(scanner_)) {
        read_section_type(section);
    }
    scanner_.expect(":", format_text("after the name and address of the output section '{}'", section.name));
    read_before_braces(section);
    read_block(format_text("'{}'", section.name), [&] { read_section_command(section); });
    read_after_braces(section);
    script_.statements.emplace_back(std::move(section));
}

void ScriptReader::read_section_type(OutputSection &section) {
    const auto read_elf_type = [&] {
        if (!scanner_.take_keyword("TYPE")) {
            scanner_.refuse("TYPE");
        }
        scanner_.expect("=", "after TYPE");
        section.elf_type = read_named_number(scanner_, "SHT_", section_types(), "section type");
    };
    scanner_.take("(");
    const std::string_view keyword = scanner_.peek(WordKind::symbol);
    if (keyword == "TYPE") {
        read_elf_type();
    } else if (scanner_.take_keyword("READONLY")) {
        section.is_read_only = true;
        if (scanner_.take("(")) {
            read_elf_type();
            scanner_.expect(")");
        }
    } else if (!keyword.empty()) {
        scanner_.take(keyword);
        section.type = keyword == "NOLOAD" ? OutputSection::Type::no_load : OutputSection::Type::not_allocated;
    }
    scanner_.expect(")", "after the section's type");
}

void ScriptReader::read_before_braces(OutputSection &section) {
    using Constraint = OutputSection::Constraint;
    const auto take_attribute = [this](std::string_view keyword, std::optional<Expression> &value) {
        const std::string_view start = scanner_.mark();
        if (!scanner_.take_call(keyword)) {
            return false;
        }
        check_once(value.has_value(), start);
        value = read_argument(scanner_);
        return true;
    };
    for (;;) {
        const std::string_view keyword = scanner_.peek(WordKind::symbol);
        if (scanner_.take_keyword("ALIGN_WITH_INPUT")) {
            section.aligns_with_input = true;
        } else if (scanner_.take_keyword("ONLY_IF_RO") || scanner_.take_keyword("ONLY_IF_RW")) {
            check_once(section.constraint != Constraint::none, keyword);
            section.constraint = keyword == "ONLY_IF_RO" ? Constraint::only_if_read_only : Constraint::only_if_writable;
        } else if (at_section_type(scanner_)) {
            scanner_.refuse("'{'", "a section's type comes before the colon");
        } else if (!take_attribute("AT", section.load_address) && !take_attribute("ALIGN", section.alignment) &&
                   !take_attribute("SUBALIGN", section.input_alignment)) {
            break;
        }
    }
    if (section.aligns_with_input && section.alignment) {
        throw Error(section.alignment->range, "a section cannot have both ALIGN and ALIGN_WITH_INPUT");
    }
}

void ScriptReader::read_section_command(OutputSection &section) {
    if (take_statement(section.commands)) {
        return;
    }
    constexpr auto data_sizes = std::to_array<std::pair<std::string_view, unsigned>>(
        {{"BYTE", 1}, {"SHORT", 2}, {"LONG", 4}, {"QUAD", 8}, {"SQUAD", 8}});
    const std::string_view start = scanner_.mark();
    for (const auto &[keyword, size] : data_sizes) {
        if (scanner_.take_call(keyword)) {
            Expression value = read_argument(scanner_);
            section.commands.emplace_back(Data{size, std::move(value), scanner_.since(start)});
            return;
        }
    }
    if (scanner_.take_call("FILL")) {
        section.commands.emplace_back(read_fill(scanner_));
        scanner_.expect(")");
        return;
    }
    // CONSTRUCTORS and SORT(CONSTRUCTORS) are for formats without sections of constructors.
    InputSections inputs = read_input_sections(scanner_);
    if (inputs.file.range != "CONSTRUCTORS") {
        section.commands.emplace_back(std::move(inputs));
    }
}

void ScriptReader::read_after_braces(OutputSection &section) {
    for (;;) {
        const std::string_view start = scanner_.mark();
        if (Scanner ahead = scanner_; ahead.take_keyword("AT") && ahead.take(">")) {
            scanner_ = ahead;
            check_once(!section.load_region.empty(), start);
            section.load_region = scanner_.word(WordKind::name, "a region");
        } else if (scanner_.take(">")) {
            check_once(!section.region.empty(), start);
            section.region = scanner_.word(WordKind::name, "a region");
        } else if (scanner_.take(":")) {
            section.program_headers.push_back(scanner_.word(WordKind::name, "a program header"));
        } else if (scanner_.take("=")) {
            check_once(section.fill.has_value(), start);
            section.fill = read_fill(scanner_);
        } else {
            break;
        }
    }
    scanner_.take(",");
    if (section.load_address && !section.load_region.empty()) {
        throw Error(section.load_region, "a section cannot have both a load address and a region to be loaded from",
                    "remove AT(...) or AT>");
    }
}

} // namespace

void parse(std::string_view text, Script &script, const IncludeReader &read_include) {
    ScriptReader(script, read_include).read(text);
}

Assignment parse_assignment(std::string_view text) {
    Scanner scanner(text);
    std::optional<Assignment> assignment = take_assignment(scanner);
    if (!assignment) {
        scanner.refuse("an assignment such as 'name=value'");
    }
    scanner.take(";");
    if (!scanner.at_end()) {
        scanner.refuse("the end of the assignment");
    }
    return std::move(*assignment);
}

} // namespace xasm::script
