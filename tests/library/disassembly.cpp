#include "calls.hpp"

#include <random>

using namespace library_tests;

BOOST_AUTO_TEST_CASE(instructions_with_their_places_and_targets) {
    const std::vector<std::uint8_t> bytes = {0x00, 0xf0, 0xfd, 0xff, 0x01, 0x48, 0x08, 0xb1, 0x70, 0x47, 1, 2, 3, 4, 5};
    const xasm_code code = code_for(bytes, 0x8002);
    const Result result = owned(xasm_disassemble(open("arm", {"-mcpu=cortex-m4"}).get(), &code));
    BOOST_TEST_REQUIRE(result->instruction_count == 6U);
    const xasm_decoded_instruction *found = result->instructions;
    BOOST_TEST(found[0].address == 0x8002U);
    BOOST_TEST(found[0].size == 4U);
    BOOST_TEST(found[0].text == "bl 0x9000");
    BOOST_TEST(found[0].mnemonic == "bl");
    BOOST_TEST(found[0].operands == "0x9000");
    BOOST_TEST(found[0].target == 0x9000U);
    BOOST_TEST(found[0].target_kind == XASM_TARGET_BRANCH);
    BOOST_TEST(found[1].offset == 4U);
    BOOST_TEST(found[1].target == 0x800cU);
    BOOST_TEST(found[1].target_kind == XASM_TARGET_LITERAL);
    BOOST_TEST(found[2].text == "cbz r0, 0x800e");
    BOOST_TEST(found[2].target == 0x800eU);
    BOOST_TEST(found[3].text == "bx lr");
    BOOST_TEST(found[3].target_kind == XASM_TARGET_NONE);
    BOOST_TEST(found[3].is_instruction == 1U);
    BOOST_TEST(found[4].text == ".word 0x4030201");
    BOOST_TEST(found[4].is_instruction == 0U);
    BOOST_TEST(found[5].text == ".byte 0x5");
}

BOOST_AUTO_TEST_CASE(each_call_starts_in_the_mode_of_its_options) {
    const Assembler arm = open("arm", {"-march=armv7-a"});
    const std::array<const char *, 2> thumb = {"-mthumb", nullptr};
    const std::vector<std::uint8_t> bytes = {0x08, 0xbf, 0x01, 0x20, 0x08, 0xbf};
    xasm_code code = code_for(bytes);
    code.options = thumb.data();
    BOOST_TEST(disassembled(arm, code) == "it eq; moveq r0, #1; it eq");
    code.bytes += 2;
    code.byte_count = 2;
    BOOST_TEST(disassembled(arm, code) == "movs r0, #1");
    BOOST_TEST(disassembled(arm, code_for({0x1e, 0xff, 0x2f, 0xe1})) == "bx lr");
}

BOOST_AUTO_TEST_CASE(a_limit_on_the_instructions) {
    const std::vector<std::uint8_t> bytes(1000, 0xff);
    xasm_code code = code_for(bytes);
    code.instruction_limit = 2;
    const Assembler tiny = open_rows("target tiny\nhalt => 0xff\n");
    BOOST_TEST(disassembled(tiny, code) == "halt; halt");
    code.instruction_limit = SIZE_MAX;
    BOOST_TEST(owned(xasm_disassemble(tiny.get(), &code))->instruction_count == 1000U);
}

BOOST_AUTO_TEST_CASE(words_that_are_wider_than_a_byte) {
    const Assembler wide = open_rows("target wide\naddress-unit 24\nclass near -128..127 relative 0\n"
                                     "jump {to:near} => 0xabcd to:8\n");
    const std::vector<std::uint8_t> bytes = {0x01, 0xcd, 0xab, 0xff, 0xcd, 0xab};
    const xasm_code code = code_for(bytes, 0x10);
    const Result result = owned(xasm_disassemble(wide.get(), &code));
    BOOST_TEST_REQUIRE(result->instruction_count == 2U);
    BOOST_TEST(result->instructions[1].address == 0x11U);
    BOOST_TEST(result->instructions[1].offset == 3U);
    BOOST_TEST(result->instructions[1].size == 3U);
    BOOST_TEST(result->instructions[1].target == 0x10U);
    BOOST_TEST(result->instructions[1].target_kind == XASM_TARGET_RELATIVE);
    BOOST_TEST(has(disassembled(wide, code_for({1, 2, 3, 4})), "only part of the 24-bit word"));
}

BOOST_AUTO_TEST_CASE(a_place_stays_a_distance_where_a_number_would_be_one) {
    const Assembler bpf = open_rows("include \"bpf.isa\"\n");
    const std::vector<std::uint8_t> bytes = {0x05, 0, 2, 0, 0, 0, 0, 0};
    const xasm_code code = code_for(bytes, 0x100);
    BOOST_TEST(owned(xasm_disassemble(bpf.get(), &code))->instructions[0].target == 0x118U);
    BOOST_TEST(outcome(assemble(bpf, job_for(disassembled(bpf, code).c_str(), 0x100))) == "0500020000000000");
}

BOOST_AUTO_TEST_CASE(the_texts_of_any_bytes_give_those_bytes_again) {
    const std::vector<std::pair<const char *, std::vector<const char *>>> targets = {
        {"arm", {"-march=armv7-a", "-msyntax=unified"}},
        {"arm", {"-mcpu=cortex-m4", "-msyntax=unified"}},
        {"csky", {"-mcpu=ck810"}},
        {"lanai", {}}};
    std::mt19937 draw(2);
    for (const auto &[name, options] : targets) {
        const Assembler assembler = open(name, options);
        std::vector<std::uint8_t> bytes(600);
        std::generate(bytes.begin(), bytes.end(), [&draw] { return static_cast<std::uint8_t>(draw()); });
        const xasm_code code = code_for(bytes, 0x8000000);
        const Result again = assemble(assembler, job_for(disassembled(assembler, code).c_str(), code.address));
        BOOST_TEST_INFO(name << ' ' << again->messages);
        BOOST_TEST(std::vector(again->bytes, again->bytes + again->byte_count) == bytes);
    }
}

// Many misspelled mnemonics make the target drop its table of spellings.
BOOST_AUTO_TEST_CASE(decoding_goes_on_after_many_failed_jobs) {
    const Assembler tiny = open_rows("target tiny\nput {n:0..15} => 1010 n:4\n");
    BOOST_TEST(disassembled(tiny, code_for({0xa1})) == "put 1");
    std::string text;
    for (int count = 0; count < 8400; ++count) {
        text += "m" + std::to_string(count) + "\n";
        if (count % 20 == 19) {
            BOOST_TEST_REQUIRE(assemble(tiny, job_for(std::exchange(text, {}).c_str()))->succeeded == 0U);
        }
    }
    BOOST_TEST(disassembled(tiny, code_for({0xa1, 0xa2})) == "put 1; put 2");
}

BOOST_AUTO_TEST_CASE(wrong_arguments_to_disassemble_are_errors) {
    const Assembler thumb = open("arm", {"-mcpu=cortex-m4"});
    const std::vector<std::uint8_t> bytes = {0x70, 0x47, 0x70, 0x47};
    BOOST_TEST(has(disassembled({nullptr, xasm_close}, code_for(bytes)), "no target"));
    BOOST_TEST(has(owned(xasm_disassemble(thumb.get(), nullptr))->messages, "'size'"));
    BOOST_TEST(has(disassembled(thumb, code_for(bytes, 0x1001)), "no instruction can start at 0x1001"));
    BOOST_TEST(has(disassembled(thumb, code_for(bytes, 0xfffffffe)), "the highest address"));
    xasm_code code = code_for({});
    BOOST_TEST(owned(xasm_disassemble(thumb.get(), &code))->succeeded == 1U);
    code.byte_count = 2;
    BOOST_TEST(has(disassembled(thumb, code), "'bytes' is null"));
    const std::array<const char *, 2> options = {"-mcpu=none", nullptr};
    code = code_for(bytes);
    code.options = options.data();
    BOOST_TEST(has(disassembled(thumb, code), "'none'"));
    code.size = 0;
    BOOST_TEST(has(disassembled(thumb, code), "'size'"));
}
