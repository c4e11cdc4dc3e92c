// A job's statements and options, targets in memory, and the short ways that a short job takes.
#include "calls.hpp"

#include <random>

using namespace library_tests;

namespace {

std::string with_options(const Assembler &assembler, const char *text, std::vector<const char *> options,
                         std::uint32_t format = XASM_FORMAT_BYTES) {
    options.push_back(nullptr);
    xasm_job job = job_for(text);
    job.options = options.data();
    job.format = format;
    return outcome(assemble(assembler, job));
}

// "OFFSET+SIZE@ADDRESS:LINE" for each.
std::string statements_of(const Assembler &assembler, xasm_job job) {
    job.wants = XASM_WANT_STATEMENTS;
    const Result result = assemble(assembler, job);
    std::string text = result->messages;
    for (std::size_t index = 0; index < result->statement_count; ++index) {
        const xasm_statement &each = result->statements[index];
        text += (index == 0 ? "" : " ") + std::to_string(each.offset) + "+" + std::to_string(each.size) + "@" +
                std::to_string(each.address) + ":" + std::to_string(each.line);
    }
    return text;
}

std::string names_of(const Result &result) {
    std::string names = " ";
    for (std::size_t index = 0; index < result->entry_count; ++index) {
        names.append(result->entries[index].name) += ' ';
    }
    return names;
}

} // namespace

BOOST_AUTO_TEST_CASE(statements_have_their_final_places) {
    const Assembler thumb = open("arm", {"-mcpu=cortex-m4", "-msyntax=unified"});
    const char *text = ".macro two\n nop\n nop\n .endm\n beq 5000\n x: two @ remark\n\n .word 1; nop\n";
    BOOST_TEST(statements_of(thumb, job_for(text, 1000)) == "0+4@1000:5 4+2@1004:6 6+2@1006:6 8+4@1008:8 12+2@1012:8");
    BOOST_TEST(assemble(thumb, job_for(text, 1000))->statement_count == 0U);

    xasm_job job = job_for("x: movs r0, #1 @ remark\n .data\n .byte 1");
    job.name = "patch.s";
    job.wants = XASM_WANT_STATEMENTS;
    const Result result = assemble(thumb, job);
    BOOST_TEST_REQUIRE(result->statement_count == 2U);
    BOOST_TEST(result->statements[0].text == "movs r0, #1");
    BOOST_TEST(result->statements[0].file == "patch.s");
    BOOST_TEST(result->statements[0].is_instruction == 1U);
    BOOST_TEST(result->statements[1].section == ".data");
    BOOST_TEST(result->statements[1].is_instruction == 0U);
}

BOOST_AUTO_TEST_CASE(a_statements_offset_counts_in_the_bytes_or_in_an_objects_section) {
    xasm_job job = job_for(".data; .long 1\n.bss; .space 8\n.text; nop; nop", 100);
    BOOST_TEST(statements_of(open("lanai"), job) == "8+4@108:1 0+4@100:3 4+4@104:3");
    job.address = 0;
    job.format = XASM_FORMAT_OBJECT;
    BOOST_TEST(statements_of(open("lanai"), job) == "0+4@0:1 0+8@0:2 0+4@0:3 4+4@4:3");

    const Assembler wide = open_rows("target wide\naddress-unit 24\nput {n:0..255} => 0xabcd n:8\n");
    BOOST_TEST(outcome(assemble(wide, job_for("put 1\nput 2", 10))) == "01cdab02cdab");
    BOOST_TEST(statements_of(wide, job_for("put 1\nput 2", 10)) == "0+3@10:1 3+3@11:2");
}

BOOST_AUTO_TEST_CASE(options_hold_for_one_job) {
    const Assembler arm = open("arm", {"-march=armv7-a", "--defsym=a=1"});
    BOOST_TEST(with_options(arm, "bx lr; .short 1", {"-mthumb", "-EB"}) == "70470001");
    BOOST_TEST(outcome(assemble(arm, job_for("bx lr"))) == "1eff2fe1");
    BOOST_TEST(with_options(arm, ".byte a, b", {"--defsym", "b=2"}) == "0102");
    BOOST_TEST(has(outcome(assemble(arm, job_for(".byte a, b"))), "'b'"));

    const char *warns = ".warning \"careful\"; .byte 1";
    BOOST_TEST(has(with_options(arm, warns, {"--fatal-warnings"}), "error: careful"));
    BOOST_TEST(outcome(assemble(arm, job_for(warns))) == "01");
    BOOST_TEST(with_options(open("arm", {"--fatal-warnings"}), warns, {"--warn"}) == "01");

    const char *debug_line = "2e64656275675f6c696e65";
    BOOST_TEST(has(with_options(arm, "nop", {"-g"}, XASM_FORMAT_OBJECT), debug_line));
    BOOST_TEST(!has(with_options(arm, "nop", {}, XASM_FORMAT_OBJECT), debug_line));
    BOOST_TEST(with_options(arm, "bx lr", {"-g"}) == "1eff2fe1");
}

BOOST_AUTO_TEST_CASE(wrong_options_of_a_job_are_errors) {
    const Assembler arm = open("arm");
    BOOST_TEST(has(with_options(arm, "nop", {"--fatal-warning"}), "did you mean '--fatal-warnings'?"));
    BOOST_TEST(has(with_options(arm, "nop", {"-mcpu=none"}), "'none'"));
    BOOST_TEST(has(with_options(arm, "nop", {"--max-output-size=much"}), "needs a size"));
    BOOST_TEST(has(with_options(arm, "nop", {"--defsym"}), "needs a value"));
    BOOST_TEST(has(with_options(arm, "nop", {"--forms=more.isa"}), "only when the target is opened"));
    BOOST_TEST(has(with_options(arm, "nop", {"-o", "file"}), "unknown option '-o'"));
    BOOST_TEST(has(with_options(arm, "nop", {""}), "unknown option"));
    xasm_job job = job_for("nop");
    job.wants = 2;
    BOOST_TEST(has(outcome(assemble(arm, job)), "later library"));
    job.size = SIZE_MAX;
    BOOST_TEST(has(outcome(assemble(arm, job)), "'size'"));
    BOOST_TEST(has(owned(xasm_assemble(arm.get(), nullptr))->messages, "'size'"));
}

BOOST_AUTO_TEST_CASE(a_target_from_text_in_memory) {
    std::string rows = "\xef\xbb\xbftarget tiny\r\nhalt => 11111111\r\nnot a row";
    const Assembler tiny(xasm_open_rows(rows.data(), rows.find("not"), nullptr, nullptr, nullptr), xasm_close);
    rows.assign(rows.size(), '?');
    BOOST_TEST(outcome(assemble(tiny, job_for("halt"))) == "ff");
    BOOST_TEST(outcome(assemble(open_rows("include \"6502.isa\"\nhalt => 0x02\n"), job_for(" nop\n halt"))) == "ea02");

    const xasm_result *failure = nullptr;
    BOOST_TEST(xasm_open_rows("target tiny\nregisters\n", 0, "tiny.isa", nullptr, &failure) == nullptr);
    BOOST_TEST(has(owned(failure)->messages, "tiny.isa:2"));
    BOOST_TEST(xasm_open_rows(nullptr, 5, nullptr, nullptr, &failure) == nullptr);
    BOOST_TEST(has(owned(failure)->messages, "null"));
}

BOOST_AUTO_TEST_CASE(lists_of_targets_cpus_and_options) {
    const Folder folder;
    const std::string path = folder.add("tiny.isa", "not even rows");
    const std::string search = "--plugin-dir=" + folder.path;
    const std::array<const char *, 2> options = {search.c_str(), nullptr};
    BOOST_TEST(has(names_of(owned(xasm_list_targets(nullptr))), " arm csky lanai "));
    const Result targets = owned(xasm_list_targets(options.data()));
    BOOST_TEST(targets->entries[targets->entry_count - 1].path == path);

    BOOST_TEST(has(names_of(owned(xasm_list_cpus(open("arm").get()))), " cortex-m4 "));
    const Assembler tiny = open_rows("target tiny\nfeature mul\ncpu small\ncpu big mul\nhalt => 0xff\n");
    BOOST_TEST(names_of(owned(xasm_list_cpus(tiny.get()))) == " small big ");

    const Result listed = owned(xasm_list_options(tiny.get()));
    BOOST_TEST(has(names_of(listed), " --fatal-warnings "));
    BOOST_TEST(listed->entries[0].name == "-mcpu");
    BOOST_TEST(listed->entries[0].value_name[0] != '\0');
    BOOST_TEST(listed->entries[0].choices[1] == "big");
    BOOST_TEST(listed->entries[0].choices[2] == nullptr);

    BOOST_TEST(has(owned(xasm_list_cpus(nullptr))->messages, "no target"));
    BOOST_TEST(has(owned(xasm_list_options(nullptr))->messages, "no target"));
}

BOOST_AUTO_TEST_CASE(no_job_leaves_a_trace_in_the_next) {
    const Assembler arm = open("arm", {"-march=armv7-a"});
    const xasm_constant constant = {"k", 1};
    xasm_job job = job_for(".thumb; it eq; ldreq r0, =0x12345678; .byte k; .data; .word 1", 0x100);
    job.constants = &constant;
    job.constant_count = 1;
    job.wants = XASM_WANT_STATEMENTS;
    job.may_read = [](void *, const char *) { return 1; };
    BOOST_TEST(assemble(arm, job)->succeeded == 1U);
    const Result next = assemble(arm, job_for("here: .word here; bx lr; .ifdef k; .err; .endif"));
    BOOST_TEST(outcome(next) == "000000001eff2fe1");
    BOOST_TEST(next->symbol_count == 1U);
    BOOST_TEST(next->statement_count == 0U);
    const Folder folder;
    BOOST_TEST(assemble(arm, job_for((".incbin \"" + folder.add("a", "a") + "\"").c_str()))->succeeded == 0U);
}

BOOST_AUTO_TEST_CASE(what_a_plugin_keeps_does_not_change_the_next_job) {
    const Assembler riscv = open("riscv", {"-march=rv32imc"});
    for (int round = 0; round < 2; ++round) {
        BOOST_TEST(outcome(assemble(riscv, job_for("nop"))) == "0100");
        BOOST_TEST(outcome(assemble(riscv, job_for("nop; .option arch, -c; nop"))) == "010013000000");
        BOOST_TEST(outcome(assemble(riscv, job_for("mul a0, a0, a0"))) == "3305a502");
        BOOST_TEST(has(with_options(riscv, "mul a0, a0, a0", {"-march=rv32i"}), "error"));
        BOOST_TEST(with_options(riscv, "nop", {"-march=rv32i"}) == "13000000");
    }
}

// Each of these is the first statement that needs the directives.
BOOST_AUTO_TEST_CASE(directives_are_there_whenever_they_are_first_needed) {
    const Assembler arm = open("arm");
    BOOST_TEST(outcome(assemble(arm, job_for("k = 1; mov r0, #k"))) == "0100a0e3");
    BOOST_TEST(outcome(assemble(arm, job_for("acc .req r1; mov acc, #0"))) == "0010a0e3");
    BOOST_TEST(outcome(assemble(arm, job_for("ldr r0, =.data"))) == "04001fe508000000");
    BOOST_TEST(has(outcome(assemble(arm, job_for("# 7 \"other.s\"\nmistake"))), "other.s:7"));
    BOOST_TEST(has(outcome(assemble(arm, job_for("word 1"))), "'.word'"));
    std::string long_text;
    for (int line = 0; line < 300; ++line) {
        long_text += "bx lr\n";
    }
    BOOST_TEST(outcome(assemble(arm, job_for((long_text + ".byte 7").c_str()))).substr(2392) == "1eff2fe107");
}

// A job without directives skips most of its setting up, and one section is placed directly. An empty section with a
// label in it rules out both.
BOOST_AUTO_TEST_CASE(the_short_way_gives_what_the_long_one_does) {
    const std::vector<std::pair<const char *, std::vector<const char *>>> targets = {
        {"arm", {"-march=armv7-a"}}, {"arm", {"-mcpu=cortex-m4", "-EB"}}, {"csky", {"-mcpu=ck810"}}, {"lanai", {}}};
    std::mt19937 draw(1);
    for (const auto &[name, options] : targets) {
        const Assembler assembler = open(name, options);
        std::vector<std::uint8_t> bytes(400);
        std::generate(bytes.begin(), bytes.end(), [&draw] { return static_cast<std::uint8_t>(draw()); });
        const xasm_code code = code_for(bytes, 0x10000);
        const Result drawn = owned(xasm_disassemble(assembler.get(), &code));
        BOOST_TEST(drawn->instruction_count >= 100U);
        for (std::size_t index = 0; index < drawn->instruction_count; ++index) {
            const std::string text = drawn->instructions[index].text;
            const std::uint64_t address = index % 8 == 0 ? draw() | 0xfffffff8 : drawn->instructions[index].address;
            const Result brief = assemble(assembler, job_for(text.c_str(), address));
            const Result full = assemble(assembler, job_for((".data; .Lfull: .text\n" + text).c_str(), address));
            BOOST_TEST_INFO_SCOPE(text << " at " << address);
            BOOST_TEST(brief->succeeded == full->succeeded);
            BOOST_TEST(brief->diagnostic_count == full->diagnostic_count);
            BOOST_TEST((brief->succeeded == 0 || outcome(brief) == outcome(full)));
        }
    }
}
