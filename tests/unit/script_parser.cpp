// The parser of linker scripts. The values are those that GNU ld 2.40 gives, unless a case says otherwise.
#include "script/parser.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>
#include <xasm/operand.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

namespace xasm::script {
namespace {

Script parsed_script(std::string_view text, const std::map<std::string_view, std::string_view> &files = {}) {
    Script script;
    parse(text, script, [&files](std::string_view name) { return files.at(name); });
    return script;
}

// The message, and after a bar the text that it underlines.
std::string script_mistake(std::string_view text, const std::map<std::string_view, std::string_view> &files = {}) {
    try {
        parsed_script(text, files);
    } catch (const Error &error) {
        return format_text("{}|{}", error.message, error.range);
    }
    return {};
}

// An operator is shown by its text, with its operands in braces.
std::string shape_of(const Expression &expression) {
    if (expression.operands.empty()) {
        return expression.kind == Expression::Kind::number ? std::to_string(expression.number)
                                                           : std::string(expression.range);
    }
    std::string text = "{";
    for (const Expression &operand : expression.operands) {
        text += (text.size() > 1 ? " " : "") + shape_of(operand);
    }
    return text + '}';
}

std::string shape_of_value(std::string_view expression) {
    return shape_of(parse_assignment(format_text("a = {}", expression)).value);
}

OutputSection only_section(std::string_view text) {
    return std::get<OutputSection>(parsed_script(text).statements.at(0));
}

template <class Command> const Command &command_of(const OutputSection &section, std::size_t index) {
    return std::get<Command>(section.commands.at(index));
}

std::string repeated_text(std::string_view text, std::size_t count) {
    std::string result;
    while (count-- > 0) {
        result += text;
    }
    return result;
}

} // namespace

BOOST_AUTO_TEST_SUITE(script_parser)

BOOST_AUTO_TEST_CASE(numbers_have_prefixes_and_suffixes) {
    const std::map<std::string_view, std::uint64_t> numbers = {
        {"0", 0},     {"010", 8},     {"0x1b", 27},  {"0X1B", 27},      {"$10", 16},
        {"10h", 16},  {"0ffH", 255},  {"10o", 8},    {"11b", 3},        {"010d", 10},
        {"4K", 4096}, {"010k", 8192}, {"$1K", 1024}, {"0x1M", 1 << 20}, {"0xffffffffffffffff", UINT64_MAX}};
    for (const auto &[text, value] : numbers) {
        BOOST_TEST(shape_of_value(text) == std::to_string(value));
    }
}

// GNU ld reads the first two as zero, and the others as all ones.
BOOST_AUTO_TEST_CASE(no_number_is_guessed) {
    BOOST_TEST(script_mistake("a = 09;") == "'09' is not a number|09");
    BOOST_TEST(script_mistake("a = 0x;") == "'0x' is not a number|0x");
    BOOST_TEST(script_mistake("a = 0x10000000000000000;").starts_with("this number does not fit in 64 bits"));
    BOOST_TEST(script_mistake("a = 0x1000000000000000M;").starts_with("this number does not fit in 64 bits"));
    BOOST_TEST(script_mistake("a = 10U;") == "'10U' is not a number|10U");
    BOOST_TEST((parse_assignment("a = bad").value.kind == Expression::Kind::symbol));
}

BOOST_AUTO_TEST_CASE(operators_bind_as_in_c) {
    BOOST_TEST(shape_of_value("1 + 2 * 3 - 4") == "{{1 {2 3}} 4}");
    BOOST_TEST(shape_of_value("1 | 2 ^ 3 & 4 == 5 < 6 << 7") == "{1 {2 {3 {4 {5 {6 7}}}}}}");
    BOOST_TEST(shape_of_value("1 || 2 && 3 | 4") == "{1 {2 {3 4}}}");
    BOOST_TEST(shape_of_value("a?b:c?d:e") == "{a b {c d e}}");
    BOOST_TEST(shape_of_value("(.+3)&~3") == "{{. 3} {3}}");
    BOOST_TEST(shape_of_value("b-1") == "{b 1}");
    BOOST_TEST(shape_of_value("b/2/* half */") == "{b 2}");
    BOOST_TEST(shape_of_value("+- -3") == "{{3}}");
}

BOOST_AUTO_TEST_CASE(functions_take_names_or_values) {
    using Kind = Expression::Kind;
    BOOST_TEST((parse_assignment("a = ALIGN(4)").value.kind == Kind::align_counter));
    BOOST_TEST((parse_assignment("a = ALIGN(b, 4)").value.kind == Kind::align));
    BOOST_TEST((parse_assignment("a = CONSTANT (COMMONPAGESIZE)").value.kind == Kind::common_page_size));
    BOOST_TEST(parse_assignment("a = SIZEOF(.note.gnu.build-id)").value.name == ".note.gnu.build-id");
    const Expression start = parse_assignment(R"(a = SEGMENT_START("text-segment", 0x8000))").value;
    BOOST_TEST(start.name == "text-segment");
    BOOST_TEST(shape_of(start) == "{32768}");
    BOOST_TEST(script_mistake("a = ALING(4);") == "unknown function 'ALING'|ALING");
    BOOST_TEST(script_mistake("a = MAX(1);") == "expected ',' and a second argument of MAX, but found ')'|)");
}

BOOST_AUTO_TEST_CASE(assignments_need_no_blanks) {
    const Script script = parsed_script(R"(a=1;a-=2,.<<=3;PROVIDE_HIDDEN(b=.);HIDDEN("c d" = "e f");a-b = 4;)");
    const auto nth = [&](std::size_t index) { return std::get<Assignment>(script.statements.at(index)); };
    BOOST_TEST(nth(1).symbol == "a");
    BOOST_TEST((nth(1).value.kind == Expression::Kind::subtract));
    BOOST_TEST(shape_of(nth(1).value) == "{a 2}");
    BOOST_TEST(nth(2).sets_location_counter());
    BOOST_TEST((nth(3).is_provided && nth(3).is_hidden));
    BOOST_TEST((!nth(4).is_provided && nth(4).is_hidden));
    BOOST_TEST(nth(4).symbol == "c d");
    BOOST_TEST(nth(4).value.name == "e f");
    BOOST_TEST(nth(5).symbol == "a-b");
}

BOOST_AUTO_TEST_CASE(an_output_section_has_all_its_attributes) {
    const OutputSection section = only_section("SECTIONS { .data base + 4 (NOLOAD) : AT(8) ALIGN(16) SUBALIGN(2) "
                                               "ONLY_IF_RW { LONG(1) BYTE(2); CONSTRUCTORS } >RAM :a :b =0x0090, }");
    BOOST_TEST(shape_of(*section.address) == "{base 4}");
    BOOST_TEST((section.type == OutputSection::Type::no_load));
    BOOST_TEST(section.load_address->number == 8U);
    BOOST_TEST(section.alignment->number == 16U);
    BOOST_TEST(section.input_alignment->number == 2U);
    BOOST_TEST((section.constraint == OutputSection::Constraint::only_if_writable));
    BOOST_TEST(section.commands.size() == 2U);
    BOOST_TEST(command_of<Data>(section, 0).size == 4U);
    BOOST_TEST(section.region == "RAM");
    BOOST_TEST(section.program_headers == (std::vector<std::string_view>{"a", "b"}));
    BOOST_TEST(section.fill->pattern == (std::vector<std::uint8_t>{0, 0x90}));

    BOOST_TEST(only_section("SECTIONS { .a start (NOLOAD) : {} }").address->name == "start");
    BOOST_TEST(only_section("SECTIONS { .a (4) () : {} }").address->number == 4U);
    BOOST_TEST(only_section("SECTIONS{.a:{}>RAM AT>ROM}").load_region == "ROM");
    const OutputSection typed = only_section("SECTIONS { .a (READONLY (TYPE = SHT_NOTE)) : {} }");
    BOOST_TEST((typed.is_read_only && typed.elf_type->number == SHT_NOTE));
}

BOOST_AUTO_TEST_CASE(only_a_lone_hexadecimal_number_is_a_pattern) {
    const OutputSection section = only_section("SECTIONS { .a : { FILL(0x102030405060708090a) FILL(0x90 + 1) "
                                               "FILL((0x90)) FILL(0x1K) } =0xff /DISCARD/ : {} }");
    BOOST_TEST(command_of<Fill>(section, 0).pattern == (std::vector<std::uint8_t>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    for (std::size_t index = 1; index < 4; ++index) {
        BOOST_TEST(command_of<Fill>(section, index).pattern.empty());
    }
    BOOST_TEST(section.fill->pattern == std::vector<std::uint8_t>{0xff});
}

BOOST_AUTO_TEST_CASE(patterns_name_files_and_sections) {
    const OutputSection section = only_section(R"(SECTIONS { .a : {
        KEEP (*crt?.o (EXCLUDE_FILE(*end.o lib*.a:) .ctors SORT_BY_ALIGNMENT(SORT(.ctors.[0-9]*))))
        INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE & 0x20000000) EXCLUDE_FILE(a.o) */drivers/*.o(.text, .data/* too */)
        SORT(*libc.a:*)(SORT_NONE(.init)) :boot.o [COMMON] "my file.o"("odd name") } })");
    const auto &kept = command_of<InputSections>(section, 0);
    BOOST_TEST((kept.is_kept && kept.file.file == "*crt?.o"));
    BOOST_TEST(kept.sections.at(0).excluded.at(1).archive == "lib*.a");
    BOOST_TEST(kept.sections.at(1).excluded.empty());
    BOOST_TEST(kept.sections.at(1).name == ".ctors.[0-9]*");
    BOOST_TEST((kept.sections.at(1).sort == Sort::alignment && kept.sections.at(1).then_sort == Sort::name));

    // GNU ld takes the comma and the comment for parts of the patterns, which then match nothing.
    const auto &flagged = command_of<InputSections>(section, 1);
    BOOST_TEST(flagged.flags_set == (SHF_ALLOC | 0x20000000));
    BOOST_TEST(flagged.flags_clear == SHF_WRITE);
    BOOST_TEST((flagged.excluded.at(0).file == "a.o" && flagged.file.file == "*/drivers/*.o"));
    BOOST_TEST((flagged.sections.at(0).name == ".text" && flagged.sections.at(1).name == ".data"));

    const auto &sorted = command_of<InputSections>(section, 2);
    BOOST_TEST((sorted.sorts_files && sorted.file.archive == "*libc.a" && sorted.sections.at(0).sort == Sort::never));
    const auto &whole = command_of<InputSections>(section, 3);
    BOOST_TEST((whole.file.has_colon && whole.file.archive.empty() && whole.sections.at(0).name == "*"));
    BOOST_TEST(command_of<InputSections>(section, 4).sections.at(0).name == "COMMON");
    BOOST_TEST(command_of<InputSections>(section, 5).sections.at(0).name == "odd name");
}

BOOST_AUTO_TEST_CASE(regions_and_program_headers) {
    const Script script = parsed_script(R"(MEMORY { rom (RX !w) : ORIGIN = 1K LENGTH = size  ram-2 : o = 0, len = 4, }
        REGION_ALIAS("code", rom)
        PHDRS { text PT_LOAD FILEHDR PHDRS AT(16) FLAGS(5); other 0x70000001; })");
    const Region &rom = script.regions.at(0);
    BOOST_TEST(rom.attributes == (Region::read_only | Region::executable));
    BOOST_TEST(rom.negated_attributes == Region::writable);
    BOOST_TEST((rom.attribute_text == "RX !w" && rom.origin.number == 1024 && rom.length.name == "size"));
    BOOST_TEST(script.regions.at(1).name == "ram-2");
    BOOST_TEST((script.region_aliases.at(0).alias == "code" && script.region_aliases.at(0).region == "rom"));
    const ProgramHeader &text = script.program_headers.at(0);
    BOOST_TEST((text.type.number == PT_LOAD && text.has_file_header && text.has_program_headers));
    BOOST_TEST((text.load_address->number == 16 && text.flags->number == 5));
    BOOST_TEST(script.program_headers.at(1).type.number == 0x70000001U);
}

BOOST_AUTO_TEST_CASE(commands_about_files) {
    const Script script = parsed_script(R"(# 1 "from-cpp.ld"
        OUTPUT_FORMAT("elf32-little", elf32-big, elf32-little) OUTPUT_ARCH(cpu:5); SEARCH_DIR(=/lib) STARTUP(crt0.o)
        INPUT(a.o,../b.o) GROUP(-lc AS_NEEDED("c d.a")) EXTERN(x y, z) ENTRY(one) SECTIONS { ENTRY(two) })");
    BOOST_TEST(script.output_format->big_endian == "elf32-big");
    BOOST_TEST((script.output_architecture == "cpu:5" && script.search_folders.at(0) == "=/lib"));
    BOOST_TEST((script.startup->name == "crt0.o" && script.inputs.at(0).files.at(1).name == "../b.o"));
    const InputList &group = script.inputs.at(1);
    BOOST_TEST((group.is_group && group.files.at(0).is_library && group.files.at(0).name == "c"));
    BOOST_TEST(group.files.at(1).name == "c d.a");
    BOOST_TEST((script.externs.size() == 3 && script.entry == "two" && script.has_sections));
}

BOOST_AUTO_TEST_CASE(a_file_is_included_in_any_list) {
    const Script script = parsed_script("INCLUDE top MEMORY { INCLUDE \"region\" } SECTIONS { INCLUDE section; }",
                                        {{"top", "a = 1;"},
                                         {"region", "rom : o = 0, l = 1"},
                                         {"section", ".text : { INCLUDE inputs }"},
                                         {"inputs", "*(.text)\r\n"}});
    BOOST_TEST(script.regions.size() == 1U);
    BOOST_TEST(std::get<OutputSection>(script.statements.at(1)).commands.size() == 1U);
    BOOST_TEST(script_mistake("INCLUDE self", {{"self", "INCLUDE self"}}) ==
               "INCLUDE is nested more than 10 deep|self");
}

BOOST_AUTO_TEST_CASE(what_is_not_supported_is_named) {
    BOOST_TEST(script_mistake("SECTIONS { OVERLAY : { } }") == "OVERLAY is not supported|OVERLAY");
    BOOST_TEST(script_mistake("SECTIONS { } INSERT AFTER .text;") == "INSERT is not supported|INSERT");
    BOOST_TEST(script_mistake("NOCROSSREFS(.a .b)") == "NOCROSSREFS is not supported|NOCROSSREFS");
    BOOST_TEST(script_mistake("VERSION { }") == "VERSION is not supported|VERSION");
    BOOST_TEST(script_mistake("SECTIONS { .a : { *(REVERSE(.a*)) } }") == "REVERSE is not supported|REVERSE");
}

BOOST_AUTO_TEST_CASE(a_mistake_is_shown_where_it_is) {
    const std::map<std::string_view, std::string_view> mistakes = {
        {"a = 1\nb = 2;", "expected ';' after the assignment|1"},
        {"SECTIONS { .a : { *(.a) }", "this '{' of SECTIONS has no '}'|{"},
        {"a = 1; /* open", "this comment has no end|/*"},
        {"// note", "'//' starts no comment in a linker script|//"},
        {"#ifdef BIG\na = 1;\n#endif", "'#ifdef' needs the C preprocessor|#ifdef"},
        {"SECTION { }", "expected a command or an assignment, but found 'SECTION'|SECTION"},
        {"SECTIONS { .a : { ALIGN(4) } }", "ALIGN cannot be used here|ALIGN"},
        {"SECTIONS { .a : { KEPP(*(.a)) } }", "KEPP cannot be used here|KEPP"},
        {"SECTIONS { .a : { *(.a } }", "expected ')' after the patterns for sections, but found '}'|}"},
        {"SECTIONS { .a : { *(.a\u00a0.b) } }",
         "expected ')' after the patterns for sections, but found '\u00a0'|\u00a0"},
        {"SECTIONS { .a : (NOLOAD) { } }", "expected '{', but found '('|("},
        {"SECTIONS { .a : { } >a >b }", "this has been given already|>"},
        {"SECTIONS { .a : { *(SORT(SORT_NONE(.a))) } }",
         "only SORT_BY_NAME and SORT_BY_ALIGNMENT can be nested|SORT(SORT_NONE("},
        {"MEMORY { a (rq) : o = 0, l = 1 }", "unknown attribute 'q' of a region|q"},
        {"PHDRS { a PT_LAOD; }", "unknown type of program header 'PT_LAOD'|PT_LAOD"},
        {"PROVIDE(. = 1);", "PROVIDE is for symbols, and not for the location counter|. = 1"},
        {"GROUP(a.a", "expected the name of a file, but the text ends here|a.a"},
    };
    for (const auto &[text, mistake] : mistakes) {
        BOOST_TEST(script_mistake(text) == mistake);
    }
}

BOOST_AUTO_TEST_CASE(limits_bound_the_stack_and_the_time) {
    for (const std::string_view step : {"(", "-", "1 + ", "1 ? 1 : ", "MAX(1, "}) {
        const std::string text = "a = " + repeated_text(step, 10000) + "1;";
        BOOST_TEST(script_mistake(text).starts_with("this expression is more than 200 operations deep"));
    }
    BOOST_TEST(script_mistake("a = " + repeated_text("1 + ", 150) + "1;").empty());
    const std::string many = repeated_text("INCLUDE empty ", max_includes + 1);
    BOOST_TEST(script_mistake(many, {{"empty", ""}}) == "the script includes more than 10,000 files|empty");
    const std::string large = "/*" + std::string(max_script_bytes / 2, ' ') + "*/";
    BOOST_TEST(script_mistake("INCLUDE a INCLUDE a", {{"a", large}}) == "the script is over its limit of 16 MiB|a");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace xasm::script
