// Symbols from outside a job.
#include "calls.hpp"

#include <map>

using namespace library_tests;

namespace {

std::string joined(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) {
        text += part;
    }
    return text;
}

struct Symbols {
    explicit Symbols(std::map<std::string, std::int64_t> known) : values(std::move(known)) {}

    xasm_job job(const char *text, std::uint64_t address = 0) {
        asked.clear();
        xasm_job job = job_for(text, address);
        job.context = this;
        job.find_symbol = [](void *context, xasm_external *symbol) {
            auto &self = *static_cast<Symbols *>(context);
            self.asked.append(self.asked.empty() ? "" : " ").append(symbol->name);
            const auto found = self.values.find(symbol->name);
            symbol->value = found != self.values.end() ? found->second : 0;
            return found != self.values.end() ? 1 : 0;
        };
        return job;
    }

    std::map<std::string, std::int64_t> values;
    std::string asked;
};

xasm_job job_after(const Result &earlier, const char *text, std::uint64_t address) {
    xasm_job job = job_for(text, address);
    job.externals = earlier->externals;
    job.external_count = earlier->symbol_count;
    return job;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_callback_is_asked_once_for_each_name_that_is_lacking) {
    const Assembler arm = open("arm");
    Symbols symbols({{"hook", 0x8100}, {"done", 0}, {"own", 0}});
    const Result result = assemble(arm, symbols.job("bl hook; b done; bl hook; done: .word own; own = 5", 0x8000));
    BOOST_TEST(outcome(result) == "3e0000eb000000ea3c0000eb05000000");
    BOOST_TEST(symbols.asked == "hook");
    BOOST_TEST(result->symbol_count == 2U);

    BOOST_TEST(has(outcome(assemble(arm, symbols.job("bl hook\nbl unknown"))), "<text>:2:4: error: "));
    BOOST_TEST(symbols.asked == "hook unknown");
    BOOST_TEST(has(outcome(assemble(arm, job_for("bl hook"))), "hook"));
}

BOOST_AUTO_TEST_CASE(words_of_an_instruction_are_not_asked_for) {
    Symbols symbols({});
    const char *text = "add r0, r1, r2, lsl #2; dmb ish; mrs r0, apsr; cpsid i; vmov s0, r1; ldr r0, [r1, r2]; 1: b 1b";
    BOOST_TEST(assemble(open("arm", {"-march=armv7-a", "-mfpu=neon"}), symbols.job(text))->succeeded == 1U);
    BOOST_TEST(symbols.asked == "");
    BOOST_TEST(assemble(open("csky"), symbols.job("movi a0, 1; psrset ee, ie; mfcr r1, psr"))->succeeded == 1U);
    BOOST_TEST(symbols.asked == "");
    const Assembler z80 = open_rows("include \"z80.isa\"\n");
    BOOST_TEST(assemble(z80, symbols.job(" jp nc,there\n jp z,0\n ld a,z\n"))->succeeded == 0U);
    BOOST_TEST(symbols.asked == "there z");
    BOOST_TEST(assemble(open("lanai"), symbols.job(".long .text, .data"))->succeeded == 1U);
    BOOST_TEST(symbols.asked == "");
}

BOOST_AUTO_TEST_CASE(a_symbol_that_is_found_acts_as_a_constant_would) {
    const Assembler thumb = open("arm", {"-mcpu=cortex-m4", "-msyntax=unified"});
    Symbols symbols({{"k", 7}, {"near", 0x1011}, {"debug", 1}, {"size", 2}});
    BOOST_TEST(outcome(assemble(thumb, symbols.job("movs r0, #k; b near", 0x1000))) == "072005e0");
    BOOST_TEST(outcome(assemble(thumb, symbols.job(".if debug; .byte k; .else; .byte 9; .endif"))) == "07");
    BOOST_TEST(outcome(assemble(thumb, symbols.job(".rept size; .byte 1; .endr"))) == "0101");
    BOOST_TEST(outcome(assemble(thumb, symbols.job(".ifndef size; size = 4; .endif; .byte size"))) == "02");
    BOOST_TEST(outcome(assemble(thumb, symbols.job(".ifndef other; other = 4; .endif; .byte other"))) == "04");
}

BOOST_AUTO_TEST_CASE(messages_come_once_though_the_text_is_read_again) {
    Symbols symbols({{"k", 7}});
    const Result result = assemble(open("lanai"), symbols.job(".print \"once\"; .warning \"w\"; .space k - 6"));
    BOOST_TEST(outcome(result) == "00");
    BOOST_TEST(result->printed == "once\n");
    BOOST_TEST(result->diagnostic_count == 1U);
}

BOOST_AUTO_TEST_CASE(a_search_without_end_is_an_error) {
    std::string text;
    for (int depth = 0; depth < 120; ++depth) {
        text.insert(0, ".ifdef s" + std::to_string(depth) + "\n").append(".endif\n");
    }
    xasm_job job = job_for(text.c_str());
    job.find_symbol = [](void *, xasm_external *) { return 1; };
    BOOST_TEST(has(outcome(assemble(open("lanai"), job)), "read 100 times"));
}

BOOST_AUTO_TEST_CASE(an_object_leaves_unknown_names_to_the_linker) {
    Symbols symbols({{"known", 0x12345678}});
    xasm_job job = symbols.job(".long known, unknown");
    job.format = XASM_FORMAT_OBJECT;
    const std::string object = outcome(assemble(open("lanai"), job));
    BOOST_TEST(has(object, "1234567800000000"));
    BOOST_TEST(has(object, "756e6b6e6f776e00"));
}

BOOST_AUTO_TEST_CASE(the_callback_can_fail_the_job_and_cannot_use_its_assembler) {
    const Assembler lanai = open("lanai");
    xasm_job job = job_for("bt hook");
    job.find_symbol = [](void *, xasm_external *) { return -1; };
    BOOST_TEST(has(outcome(assemble(lanai, job)), "the search for the symbol 'hook' has failed"));

    job.context = lanai.get();
    job.find_symbol = [](void *context, xasm_external *symbol) {
        const xasm_job inner = job_for("nop");
        symbol->value = 4;
        return has(owned(xasm_assemble(static_cast<xasm_assembler *>(context), &inner))->messages, "in use") ? 1 : 0;
    };
    BOOST_TEST(outcome(assemble(lanai, job)) == "e0000004");
}

BOOST_AUTO_TEST_CASE(a_list_comes_before_the_callback_and_after_the_jobs_own_labels) {
    const std::array<xasm_external, 2> list = {{{"a", 1, 0, 0}, {"own", 2, 0, 0}}};
    Symbols symbols({{"a", 9}, {"b", 3}});
    xasm_job job = symbols.job(".byte a, b, own; own:");
    job.externals = list.data();
    job.external_count = list.size();
    BOOST_TEST(outcome(assemble(open("lanai"), job)) == "010303");
    BOOST_TEST(symbols.asked == "b");
}

BOOST_AUTO_TEST_CASE(a_function_keeps_its_instruction_set_from_job_to_job) {
    const Assembler arm = open("arm", {"-march=armv7-a", "-msyntax=unified"});
    const std::string functions = ".thumb; .thumb_func; t: nop; t_label: nop\n"
                                  ".arm; .type a, %function; a: nop; a_label: nop; data: .word 0\n";
    const Result first = assemble(arm, job_for(functions.c_str(), 0x1040));
    BOOST_TEST_REQUIRE(first->symbol_count == 5U);
    BOOST_TEST(first->externals[0].name == "t");
    BOOST_TEST(first->externals[0].value == 0x1041);
    BOOST_TEST(first->externals[0].address == 0x1040U);
    BOOST_TEST(first->externals[4].kind == 0U);

    BOOST_TEST(outcome(assemble(arm, job_after(first, ".thumb; bl a", 0x1000))) == "00f020e8");
    BOOST_TEST(outcome(assemble(arm, job_after(first, "bl t_label", 0x1000))) == "0e0000fb");
    BOOST_TEST(has(outcome(assemble(arm, job_after(first, ".thumb; b a", 0x1000))), "the target is A32 code"));

    // Each statement gives what it would in one job with the functions, before them and after them.
    for (const std::string mode : {".thumb; ", ".arm; "}) {
        for (const std::string use :
             {"bl ", "blx ", "b ", "beq ", "cbz r0, ", "adr r0, ", ".word ", "movw r0, #:lower16:"}) {
            for (const std::string name : {"t", "t_label", "a", "a_label"}) {
                for (const std::size_t offset : {std::size_t{0}, std::size_t{0x60}}) {
                    const std::string statement = joined({mode, use, name});
                    const std::string whole = offset == 0
                                                  ? joined({statement, "; .org 0x40; ", functions})
                                                  : joined({".org 0x40; ", functions, ".org 0x60; ", statement});
                    const Result together = assemble(arm, job_for(whole.c_str(), 0x1000));
                    const Result apart = assemble(arm, job_after(first, statement.c_str(), 0x1000 + offset));
                    BOOST_TEST_INFO_SCOPE(statement << " at " << offset);
                    BOOST_TEST(apart->succeeded == together->succeeded);
                    if (apart->succeeded != 0 && together->succeeded != 0) {
                        BOOST_TEST(outcome(apart) == outcome(together).substr(2 * offset, 2 * apart->byte_count));
                    }
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_thumb_functions_value_also_serves_as_a_plain_number) {
    const Assembler thumb = open("arm", {"-mcpu=cortex-m4", "-msyntax=unified"});
    Symbols symbols({{"f", 0x1011}});
    BOOST_TEST(outcome(assemble(thumb, symbols.job("bl f; cbz r0, f; b f", 0x1000))) == "00f006f820b103e0");
}

BOOST_AUTO_TEST_CASE(inconsistent_symbols_are_errors) {
    const Assembler lanai = open("lanai");
    xasm_job job = job_for("bt hook");
    job.constant_count = 1;
    BOOST_TEST(has(outcome(assemble(lanai, job)), "'constants' is null"));
    const xasm_constant nameless = {nullptr, 0};
    job.constants = &nameless;
    BOOST_TEST(has(outcome(assemble(lanai, job)), "'constants[0]' has no name"));
    job.constant_count = SIZE_MAX;
    BOOST_TEST(has(outcome(assemble(lanai, job)), "cannot have a count"));

    job = job_for("bt hook");
    job.external_count = 1;
    BOOST_TEST(has(outcome(assemble(lanai, job)), "'externals' is null"));
    xasm_external external = {nullptr, 0, 0, 0xff};
    job.externals = &external;
    BOOST_TEST(has(outcome(assemble(lanai, job)), "'externals[0]' has no name"));
    external.name = "hook";
    BOOST_TEST(has(outcome(assemble(lanai, job)), "comes from no result"));
}
