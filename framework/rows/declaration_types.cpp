#include "rows/declaration_types.hpp"

#include "rows/bits_compiler.hpp"
#include "rows/dialect_settings.hpp"
#include "rows/flag_reader.hpp"
#include "rows/memory_reader.hpp"
#include "rows/modifier_reader.hpp"
#include "rows/option_reader.hpp"
#include "rows/register_reader.hpp"
#include "rows/row_target.hpp"
#include "rows/shrinking_reader.hpp"
#include "support/text.hpp"

namespace xasm {

namespace {

// For a setting that depends on the mode: reads its `needs` and `when`.
Modes::Rule with_requirement(Modes::Rule rule, RowScanner &scanner, RowTarget &target) {
    read_requirement(scanner, target.flags, target.arena, rule.requirement);
    return rule;
}

void read_elf(RowScanner &scanner, RowTarget &target) {
    Settings &settings = target.settings;
    while (!scanner.at_end()) {
        if (scanner.accept_word("machine")) {
            settings.elf_machine = static_cast<std::uint16_t>(scanner.number(0, UINT16_MAX));
        } else if (scanner.accept_word("flags")) {
            settings.elf_flags = static_cast<std::uint32_t>(scanner.number(0, UINT32_MAX));
        } else if (scanner.accept_word("osabi")) {
            settings.elf_osabi = static_cast<std::uint8_t>(scanner.number(0, UINT8_MAX));
        } else if (scanner.accept_word("class")) {
            const bool is_wide = scanner.accept_word("64");
            if (!is_wide && !scanner.accept_word("32")) {
                scanner.fail_expecting("32 or 64");
            }
            settings.address_size = is_wide ? 8 : 4;
            settings.either_address_size = scanner.accept_word(is_wide ? "32" : "64");
        } else if (scanner.accept_word("marks")) {
            settings.elf_marks = static_cast<std::uint8_t>(scanner.number(0, UINT8_MAX));
            if ((settings.elf_marks & 3) != 0) {
                scanner.fail("the two lowest bits of 'st_other' are the symbol's visibility");
            }
        } else if (const bool rela = scanner.accept_word("rela"); rela || scanner.accept_word("rel")) {
            settings.rela = rela;
        } else {
            scanner.fail_expecting("'machine', 'class', 'rel', 'rela', 'flags', 'marks' or 'osabi'");
        }
    }
}

void read_dwarf(RowScanner &scanner, RowTarget &target) {
    Settings::Dwarf &dwarf = target.settings.dwarf;
    while (!scanner.at_end()) {
        if (scanner.accept_word("return")) {
            dwarf.return_column = scanner.number(0, INT32_MAX);
        } else if (scanner.accept_word("code-factor")) {
            dwarf.code_factor = scanner.number(1, INT8_MAX);
        } else if (scanner.accept_word("data-factor")) {
            dwarf.data_factor = scanner.peek() == '-' ? scanner.number(INT8_MIN, -1) : scanner.number(1, INT8_MAX);
        } else if (scanner.accept_word("stack")) {
            dwarf.stack_register = scanner.number(0, INT32_MAX);
        } else if (scanner.accept_word("pool-lines")) {
            dwarf.pool_lines = true;
        } else if (scanner.accept_word("pushed")) {
            const auto size = static_cast<std::uint8_t>(scanner.number(1, UINT8_MAX));
            scanner.expect("depth");
            const auto depth = static_cast<std::uint8_t>(scanner.number(0, UINT8_MAX));
            target.modes.add_rule(with_requirement({.pushed_return = PushedReturn{size, depth}}, scanner, target));
        } else {
            scanner.fail_expecting("'return', 'code-factor', 'data-factor', 'stack', 'pushed' or 'pool-lines'");
        }
    }
}

bool read_choice(RowScanner &scanner, std::string_view yes, std::string_view no) {
    const bool chosen = scanner.accept_word(yes);
    if (!chosen && !scanner.accept_word(no)) {
        scanner.fail_expecting("'" + std::string(yes) + "' or '" + std::string(no) + "'");
    }
    return chosen;
}

// Texts in quotes, each starting with punctuation.
std::vector<std::string> read_punctuation(RowScanner &scanner) {
    std::vector<std::string> texts;
    do {
        if (const std::string_view text = scanner.quoted(); !text.empty()) {
            if (is_row_name_character(text.front()) || is_row_blank(text.front())) {
                scanner.fail("this must start with punctuation");
            }
            texts.emplace_back(text);
        }
    } while (scanner.peek() == '"');
    return texts;
}

std::string read_characters(RowScanner &scanner) {
    std::string characters;
    for (const std::string &text : read_punctuation(scanner)) {
        if (text.size() != 1) {
            scanner.fail("each of these is one character");
        }
        characters += text;
    }
    return characters;
}

std::size_t read_unit(RowScanner &scanner) {
    const std::int64_t bits = scanner.power_of_two();
    if (bits < 8 || bits > 64) {
        scanner.fail("a unit has 8, 16, 32 or 64 bits");
    }
    return static_cast<std::size_t>(bits / 8);
}

Fill read_padding(RowScanner &scanner, const RowTarget &target) {
    scanner.expect("=");
    Form form;
    Arena arena;
    compile_bits(scanner, form, {}, target.flags, target.settings, arena);
    const Encoding &encoding = form.encoding;
    if (encoding.words.size() != 1 || form.reads_address) {
        scanner.fail("padding is one word, and always the same");
    }
    Fill fill{encoding.words[0].fixed_bits, encoding.size};
    for (std::size_t index = 0; index < encoding.pieces.size(); ++index) {
        fill.bits |= encoding.pieces[index].place(encoding.computed[index].formula.evaluate(nullptr, {}));
    }
    return fill;
}

void read_cpu(RowScanner &scanner, RowTarget &target) {
    Cpu cpu;
    cpu.name = scanner.word();
    while (!scanner.at_end()) {
        if (scanner.accept_word("flags")) {
            cpu.elf_flags = static_cast<std::uint32_t>(scanner.number(0, UINT32_MAX));
        } else {
            cpu.features.set(flag_bit(target.flags, scanner.dotted_name(), false, scanner));
        }
    }
    cpu.features = target.flags.with_implied(cpu.features);
    target.cpus.add(cpu);
}

void read_name(RowScanner &scanner, RowTarget &target) {
    target.settings.name = scanner.word();
    target.settings.summary = scanner.optional_quoted();
}

void read_byte_order(RowScanner &scanner, RowTarget &target) {
    Settings &settings = target.settings;
    settings.big_endian = read_choice(scanner, "big", "little");
    settings.either_byte_order = !scanner.at_end() && read_choice(scanner, "big", "little") != settings.big_endian;
}

void read_section_flag(RowScanner &scanner, RowTarget &target) {
    const std::string_view letter = scanner.name();
    if (letter.size() != 1) {
        scanner.fail("a section flag is one letter");
    }
    if (std::ranges::count(target.settings.section_flags, letter[0], &SectionFlag::first) != 0) {
        scanner.fail(format_text("the flag '{}' already has a meaning", letter));
    }
    target.settings.section_flags.emplace_back(letter[0], scanner.number(1, INT64_MAX));
}

void read_register_prefix(RowScanner &scanner, RowTarget &target) {
    const std::string prefixes = read_characters(scanner);
    if (prefixes.size() > 1) {
        scanner.fail("registers have at most one prefix");
    }
    target.settings.syntax.register_prefix = prefixes[0];
}

void read_align(RowScanner &scanner, RowTarget &target) {
    target.settings.align_is_power = read_choice(scanner, "power", "bytes");
    target.settings.align_default =
        scanner.accept_word("default") ? std::optional(scanner.number(0, 16)) : std::nullopt;
}

void read_comments(RowScanner &scanner, RowTarget &target) {
    target.settings.syntax.comments = read_punctuation(scanner);
    read_leading_comments(scanner, target);
}

void read_code_unit(RowScanner &scanner, RowTarget &target) {
    if (!target.settings.address_unit.packs_bytes()) {
        scanner.fail("'unit' needs an address unit of 8, 16, 32 or 64 bits",
                     "to order the parts of an instruction, put commas between them");
    }
    target.modes.add_rule(with_requirement({.unit_size = read_unit(scanner)}, scanner, target));
}

void read_code_alignment(RowScanner &scanner, RowTarget &target) {
    target.modes.add_rule(with_requirement({.code_alignment = read_code_amount(scanner, target)}, scanner, target));
}

void read_relax(RowScanner &scanner, RowTarget &target) {
    if (scanner.accept_word("from-longest")) {
        target.modes.starts_longest = true;
    } else if (read_choice(scanner, "shortest", "grow-only")) {
        target.modes.picks_shortest = true;
    } else {
        target.modes.add_rule(with_requirement({.never_shrinks = true}, scanner, target));
    }
}

void read_mapping(RowScanner &scanner, RowTarget &target) {
    const std::string_view name = scanner.quoted();
    if (!scanner.accept_word("data")) {
        target.modes.add_rule(with_requirement({.mapping = name}, scanner, target));
        return;
    }
    target.settings.data_mapping = name;
    for (const bool has_exceptions = scanner.accept_word("except"); has_exceptions && !scanner.at_end();) {
        target.settings.unmapped_directives.push_back(scanner.word());
    }
}

void read_padding_rule(RowScanner &scanner, RowTarget &target) {
    Modes::Rule rule = with_requirement({}, scanner, target);
    if (scanner.accept_word("refuse")) {
        rule.padding_refusal = scanner.quoted();
    } else {
        rule.padding = read_padding(scanner, target);
    }
    target.modes.add_rule(rule);
}

void read_padding_limit(RowScanner &scanner, RowTarget &target) {
    target.modes.padding_limit = read_code_amount(scanner, target);
    if (!scanner.at_end()) {
        Modes::Rule rule = with_requirement({}, scanner, target);
        rule.padding_past_limit = read_padding(scanner, target);
        target.modes.add_rule(rule);
    }
}

// A class of data may use fragments, so its line is read anew once they are written out.
void read_data(RowScanner &scanner, RowTarget &target) {
    target.classes.declare_data(scanner.line(), target.data_classes);
    scanner.skip(scanner.rest().size());
}

// Only the linker reads the text.
template <std::vector<RowLine> Target::*Lines> void keep_line(RowScanner &scanner, RowTarget &target) {
    (target.*Lines).push_back({scanner.rest(), scanner.line().file, scanner.line().number});
    scanner.skip(scanner.rest().size());
}

using enum LineKind;
using Pass = DeclarationType::Pass;
using Text = RowScanner &;

// clang-format off
constexpr auto declaration_types = std::to_array<DeclarationType>({
    {"class",            operand_class},
    {"keywords",         keywords},
    {"fragment",         fragment},
    {"relocation",       relocation},
    {"with",             with},
    {"for",              loop},
    {"rule",             rule},
    {"end",              end},
    {"advice",           setting}, // the rest of its file, which advice/ reads after an error
    {"feature",          setting, read_feature, Pass::first},
    {"state",            setting, read_state, Pass::first},
    {"data",             setting, read_data, Pass::third},
    {"cpu",              setting, read_cpu},
    {"registers",        setting, [](Text text, RowTarget &to) { read_registers(text, to.flags, to.arena, to.registers); }},
    {"modifier",         setting, read_modifier_line},
    {"target",           setting, read_name},
    {"elf",              setting, read_elf},
    {"dwarf",            setting, read_dwarf},
    {"byte-order",       setting, read_byte_order},
    {"address-unit",     setting, read_address_unit, Pass::first},
    {"memory",           setting, read_memory},
    {"conventions",      setting, [](Text text, RowTarget &to) { to.settings.llvm_conventions = read_choice(text, "llvm", "gnu"); }},
    {"section-flag",     setting, read_section_flag},
    {"resolve-globals",  setting, [](Text, RowTarget &to) { to.settings.resolve_globals = true; }},
    {"comment",          setting, read_comments},
    {"separator",        setting, [](Text text, RowTarget &to) { to.settings.syntax.separators = read_characters(text); }},
    {"immediate-prefix", setting, [](Text text, RowTarget &to) { to.settings.syntax.immediate_prefixes = read_characters(text); }},
    {"register-prefix",  setting, read_register_prefix},
    {"directive",        setting, read_directive},
    {"number",           setting, read_number_spellings},
    {"here",             setting, read_here},
    {"quotes",           setting, read_quotes},
    {"operators",        setting, read_operators},
    {"labels",           setting, read_labels},
    {"names",            setting, read_names},
    {"macros",           setting, read_macro_style},
    {"align",            setting, read_align},
    {"text-align",       setting, [](Text text, RowTarget &to) { to.settings.text_alignment = read_code_amount(text, to); }},
    {"end-align",        setting, [](Text text, RowTarget &to) { to.settings.end_alignment = read_code_amount(text, to); }},
    {"pool-align",       setting, [](Text text, RowTarget &to) { to.settings.pool_alignment = read_code_amount(text, to); }},
    {"unit",             setting, read_code_unit},
    {"code-align",       setting, read_code_alignment},
    {"relax",            setting, read_relax},
    {"mapping",          setting, read_mapping},
    {"padding",          setting, read_padding_rule},
    {"padding-limit",    setting, read_padding_limit},
    {"printed-names",    setting, [](Text text, RowTarget &) { text.skip(text.rest().size()); }}, // decode/ reads it
    {"option",           setting, read_option, Pass::third},
    {"include",          setting, [](Text text, RowTarget &) { text.quoted(); }}, // loader/ has read the file
    {"withdraw",         setting, [](Text text, RowTarget &) { text.skip(text.rest().size()); }}, // see withdrawals.hpp
    {"script",           setting, keep_line<&Target::script_lines>},
    {"relaxation",       setting, keep_line<&Target::relaxation_lines>},
    {"veneer",           setting, [](Text text, RowTarget &) { text.skip(text.rest().size()); }}, // relocate/ reads it
    {"shrinking",        setting, read_shrinking, Pass::third},
    {"difference",       setting, read_difference, Pass::third},
    {"exact-case",       setting, [](Text, RowTarget &to) { to.registers.names.keeps_case = true; }, Pass::first},
    {"address-bits",     setting, read_address_bits},
    {"shared-encodings", setting, [](Text, RowTarget &) {}}, // --check-target looks for it
    {"custom-encodings", setting, [](Text text, RowTarget &) { text.skip(text.rest().size()); }}, // --check-target reads it
});
// clang-format on

} // namespace

constexpr DeclarationChains declaration_chains = [] {
    static_assert(declaration_types.size() <= DeclarationChains::most_types);
    DeclarationChains chains{declaration_types.data()};
    for (std::size_t index = declaration_types.size(); index-- > 0;) {
        std::uint8_t &first = chains.first[DeclarationChains::bucket_of(declaration_types[index].word)];
        chains.next[index] = std::exchange(first, static_cast<std::uint8_t>(index + 1));
    }
    return chains;
}();

std::vector<std::string_view> declaration_words() {
    std::vector<std::string_view> words(declaration_types.size());
    std::ranges::transform(declaration_types, words.begin(), &DeclarationType::word);
    return words;
}

void read_declaration(const DeclarationType &type, const RowLine &line, bool is_extra, RowTarget &target) {
    const std::string_view rest = line.text.substr(type.word.size());
    if (type.read == nullptr) {
        target.advice.push_back({rest, line.file, line.number});
        return;
    }
    const std::size_t features = target.flags.features().size();
    RowScanner scanner(without_comment(rest), line);
    type.read(scanner, target);
    scanner.expect_end();
    if (is_extra && target.flags.features().size() != features) {
        target.extra_features.set(static_cast<unsigned>(features));
    }
}

} // namespace xasm
