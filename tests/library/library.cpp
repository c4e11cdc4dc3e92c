#include "calls.hpp"

using namespace library_tests;

namespace {

std::string why_not_open(const char *target, const char *option) {
    const std::array<const char *, 2> options = {option, nullptr};
    const xasm_result *failure = nullptr;
    const Assembler assembler(xasm_open(target, options.data(), &failure), xasm_close);
    const Result owner(failure, xasm_free_result);
    BOOST_TEST((assembler == nullptr) == (failure != nullptr));
    return failure != nullptr ? failure->messages : "";
}

} // namespace

BOOST_AUTO_TEST_CASE(bytes_at_an_address_with_constants) {
    const xasm_constant handler = {"handler", 0x8100};
    xasm_job job = job_for("start: bl handler\n .word start", 0x8000);
    job.constants = &handler;
    job.constant_count = 1;
    BOOST_TEST(outcome(assemble(open("arm"), job)) == "3e0000eb00800000");
    BOOST_TEST(outcome(assemble(open("arm", {"-EB"}), job)) == "eb00003e00008000");
}

BOOST_AUTO_TEST_CASE(the_first_byte_is_at_the_address) {
    const Assembler thumb = open("arm", {"-mthumb", "-march=armv7-m"});
    BOOST_TEST(outcome(assemble(thumb, job_for("b 0x1006", 0x1002))) == "00e0");
    BOOST_TEST(outcome(assemble(thumb, job_for(""))) == "");
    BOOST_TEST(has(outcome(assemble(thumb, job_for(".data; .balign 16; .word .", 0x1004))), "cannot start at 0x1004"));
}

BOOST_AUTO_TEST_CASE(a_patch_has_its_own_bytes_whatever_the_memories) {
    const Folder folder;
    const std::string rows = folder.add("cpu.isa", "target cpu\nmemory rom at 0x80 size 4 fill 0xff\n"
                                                   "memory ram size 0x10 noload\nnop => 0xea\n");
    const Assembler cpu = open(rows.c_str());
    for (const std::uint64_t address : {0U, 0x40U, 0x81U}) {
        BOOST_TEST(outcome(assemble(cpu, job_for("nop; .reserve 1; nop", address))) == "ea00ea");
    }
    BOOST_TEST(has(outcome(assemble(cpu, job_for(".origin 0x82; nop", 0x81))), "but start at 0x82"));
}

BOOST_AUTO_TEST_CASE(a_patch_is_laid_out_from_its_address_and_takes_no_more_than_it_needs) {
    const Assembler thumb = open("arm", {"-mcpu=cortex-m4"});
    const auto patch = [&thumb](std::uint64_t address, const std::string &text) {
        return outcome(assemble(thumb, job_for((".syntax unified; " + text).c_str(), address)));
    };
    BOOST_TEST(patch(0x1002, "b 0x1010") == "05e0");
    BOOST_TEST(patch(0x1002, "b 0x1011") == "05e0");
    BOOST_TEST(patch(0x1002, "beq 0x1000") == "fdd0");
    BOOST_TEST(patch(0x1002, "b 0x2006") == "01f000b8");
    BOOST_TEST(patch(0x1002, "ldr r0, =0x12345678") == "004878563412");
    BOOST_TEST(patch(0x1002, "ldr r0, 0x1008") == "0148");
    BOOST_TEST(patch(0x1000, "ldr r0, 1f; .align 2; 1: .word 7; bx lr") == "004800bf070000007047");
    BOOST_TEST(patch(0x1006, ".balign 8; .word .") == "00bf08100000");
    BOOST_TEST(patch(0, "b 0xfffffff0") == "f6e7");
    BOOST_TEST(has(patch(0x1001, "nop"), "error"));
    BOOST_TEST(outcome(assemble(open("csky"), job_for("jbr 0x1010", 0x1002))) == "0704");
}

BOOST_AUTO_TEST_CASE(text_may_have_a_size) {
    xasm_job job = job_for(".byte 1, 2, 3");
    job.text_size = std::strlen(".byte 1, 2");
    BOOST_TEST(outcome(assemble(open("lanai"), job)) == "0102");
}

BOOST_AUTO_TEST_CASE(an_object_keeps_its_relocations) {
    xasm_job job = job_for("bt elsewhere");
    BOOST_TEST(has(outcome(assemble(open("lanai"), job)), "elsewhere"));
    job.format = XASM_FORMAT_OBJECT;
    BOOST_TEST(outcome(assemble(open("lanai"), job)).substr(0, 8) == "7f454c46");
}

BOOST_AUTO_TEST_CASE(symbols) {
    const Result result =
        assemble(open("lanai"), job_for(".global f\n nop\n f: nop\n .size f, 4\n .Lhidden: .set k, 7", 0x100));
    BOOST_TEST_REQUIRE(result->symbol_count == 2U);
    BOOST_TEST(result->symbols[0].name == "f");
    BOOST_TEST(result->symbols[0].section == ".text");
    BOOST_TEST(result->symbols[0].value == 0x104U);
    BOOST_TEST(result->symbols[0].size == 4U);
    BOOST_TEST(result->symbols[0].is_global == 1U);
    BOOST_TEST(result->symbols[1].name == "k");
    BOOST_TEST(result->symbols[1].section == "");
    BOOST_TEST(result->symbols[1].value == 7U);
    BOOST_TEST(result->symbols[1].is_global == 0U);
}

BOOST_AUTO_TEST_CASE(diagnostics_are_data_and_outlive_the_assembler) {
    xasm_job job = job_for(".warning \"careful\"\nx: nop\n  x: nop\n.print \"hello\"");
    job.name = "patch.s";
    const Result result = assemble(open("lanai"), job);
    BOOST_TEST(result->succeeded == 0U);
    BOOST_TEST(result->byte_count == 0U);
    BOOST_TEST(result->printed == "hello\n");
    BOOST_TEST_REQUIRE(result->diagnostic_count == 3U);
    const xasm_diagnostic *found = result->diagnostics;
    BOOST_TEST(found[0].severity == XASM_SEVERITY_WARNING);
    BOOST_TEST(found[0].message == "careful");
    BOOST_TEST(found[1].severity == XASM_SEVERITY_ERROR);
    BOOST_TEST(found[1].file == "patch.s");
    BOOST_TEST(found[1].line == 3U);
    BOOST_TEST(found[1].column == 3U);
    BOOST_TEST(found[1].end_column == 4U);
    BOOST_TEST(found[2].severity == XASM_SEVERITY_NOTE);
    BOOST_TEST(found[2].line == 2U);
}

BOOST_AUTO_TEST_CASE(each_job_starts_afresh) {
    const Assembler arm = open("arm", {"-march=armv7-a"});
    BOOST_TEST(assemble(arm, job_for(".macro m\n.endm\nx: .thumb\nacc .req r1\n.arch armv4t"))->succeeded == 1U);
    BOOST_TEST(outcome(assemble(arm, job_for("x: movw r0, #1"))) == "010000e3");
    BOOST_TEST(assemble(arm, job_for("m"))->succeeded == 0U);
    BOOST_TEST(assemble(arm, job_for("add acc, r0, r0"))->succeeded == 0U);
}

BOOST_AUTO_TEST_CASE(files_are_read_only_where_allowed) {
    const Folder folder;
    folder.add("open.inc", ".byte 1\n");
    const std::string secret = ".incbin \"" + folder.add("secret.bin", "abc") + "\"";
    const std::array<const char *, 2> folders = {folder.path.c_str(), nullptr};
    const Assembler lanai = open("lanai");

    xasm_job job = job_for(".include \"open.inc\"");
    job.include_folders = folders.data();
    BOOST_TEST(assemble(lanai, job)->succeeded == 0U);
    job.may_read = [](void *, const char *path) { return std::string_view(path).ends_with(".inc") ? 1 : 0; };
    BOOST_TEST(outcome(assemble(lanai, job)) == "01");
    job.text = secret.c_str();
    BOOST_TEST(assemble(lanai, job)->succeeded == 0U);
}

BOOST_AUTO_TEST_CASE(limits) {
    xasm_job job = job_for(".space 4096");
    BOOST_TEST(assemble(open("lanai"), job)->byte_count == 4096U);
    job.output_limit = 1024;
    BOOST_TEST(assemble(open("lanai"), job)->succeeded == 0U);
}

BOOST_AUTO_TEST_CASE(a_target_in_text_with_further_rows) {
    const Folder folder;
    folder.add("tiny.isa", "target tiny\nhalt => 11111111\n");
    const std::string search = "--plugin-dir=" + folder.path;
    const std::string forms = "--forms=" + folder.add("extra.isa", "wait {n:0..15} => 1010 n:4\n");
    BOOST_TEST(outcome(assemble(open("tiny", {search.c_str(), forms.c_str()}), job_for("wait 3; halt"))) == "a3ff");
}

BOOST_AUTO_TEST_CASE(a_mistake_in_a_row_shows_in_each_job_that_gets_to_it) {
    const Folder folder;
    const std::string target = folder.add("flawed.isa", "target flawed\nregisters r r0..r3\n"
                                                        "put {d:r} => 000000 e:2\nput {n:0..15} => 1010 n:4\n");
    const Assembler flawed = open(target.c_str());
    for (int round = 0; round < 2; ++round) {
        BOOST_TEST(outcome(assemble(flawed, job_for("put 3"))) == "a3");
        BOOST_TEST(has(outcome(assemble(flawed, job_for("put r1"))), "'e' is no slot or field of this row"));
    }
}

BOOST_AUTO_TEST_CASE(opening_says_why_it_fails) {
    BOOST_TEST(why_not_open("csky", "-mcpu=ck803") == "");
    BOOST_TEST(has(why_not_open("nothing", nullptr), "lanai"));
    BOOST_TEST(has(why_not_open("csky", "-mcup=ck803"), "-mcpu"));
    BOOST_TEST(has(why_not_open("csky", "-mcpu=ck999"), "ck999"));
}

BOOST_AUTO_TEST_CASE(wrong_arguments_are_errors) {
    xasm_job job = job_for("nop");
    BOOST_TEST(has(outcome(assemble({nullptr, xasm_close}, job)), "no target"));
    job.size = 0;
    BOOST_TEST(has(outcome(assemble(open("lanai"), job)), "'size'"));
}

BOOST_AUTO_TEST_CASE(members_past_the_size_count_as_zero) {
    xasm_job job = job_for("here: .long here", 0x1234);
    job.size = offsetof(xasm_job, address);
    BOOST_TEST(outcome(assemble(open("lanai"), job)) == "00000000");
}

BOOST_AUTO_TEST_CASE(members_of_a_later_version_must_be_zero) {
    struct {
        xasm_job job;
        std::uint64_t later;
    } longer{job_for(".byte 1"), 0};
    longer.job.size = sizeof longer;
    BOOST_TEST(outcome(assemble(open("lanai"), longer.job)) == "01");
    longer.later = 1;
    BOOST_TEST(has(outcome(assemble(open("lanai"), longer.job)), "later library"));
}
