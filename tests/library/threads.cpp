// CI runs these under ThreadSanitizer.
#include "calls.hpp"

#include <atomic>
#include <thread>

using namespace library_tests;

BOOST_AUTO_TEST_CASE(assemblers_work_on_several_threads) {
    struct Work {
        const char *target;
        const char *option;
        const char *text;
        std::string wanted;
        int right = 0;
    };
    constexpr int rounds = 50;
    const char *arm_text = ".macro twice x\n\\x\n\\x\n.endm\n1: twice \"add r0, r0, #1\"\nb 1b";
    std::vector<Work> all = {
        {"arm", "-EL", arm_text, "010080e2010080e2fcffffea"},
        {"arm", "-EB", arm_text, "e2800001e2800001eafffffc"},
        {"csky", "-mcpu=ck803", "movi r7, 255; rts", "ff373c78"},
        {"csky", "-EB", "movi r7, 255; rts", "37ff783c"},
        {"lanai", "-EB", "nop", "00000001"},
        {"lanai", "-EB", "bt 4", "e0000004"},
    };
    std::vector<std::thread> threads;
    threads.reserve(all.size());
    for (Work &work : all) {
        threads.emplace_back([&work] {
            const Assembler assembler = open(work.target, {work.option});
            for (int round = 0; round < rounds; ++round) {
                const bool refused = assemble(assembler, job_for("mistake"))->succeeded == 0;
                work.right += refused && outcome(assemble(assembler, job_for(work.text))) == work.wanted ? 1 : 0;
            }
        });
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        threads[index].join();
        BOOST_TEST_INFO(all[index].target << ' ' << all[index].option);
        BOOST_TEST(all[index].right == rounds);
    }
}

BOOST_AUTO_TEST_CASE(every_call_works_on_several_threads) {
    constexpr int thread_count = 4;
    constexpr int rounds = 10;
    std::atomic<int> right = 0;
    const auto work = [&right](std::int64_t hook) {
        const Assembler arm = open("arm", {"-march=armv7-a"});
        const Assembler tiny = open_rows("target tiny\nhalt => 11111111\n");
        const std::array<const char *, 3> options = {"-mthumb", "--fatal-warnings", nullptr};
        xasm_job job = job_for("bl hook", 0x1000);
        job.options = options.data();
        job.wants = XASM_WANT_STATEMENTS;
        job.context = &hook;
        job.find_symbol = [](void *context, xasm_external *symbol) {
            symbol->value = *static_cast<std::int64_t *>(context);
            return 1;
        };
        for (int round = 0; round < rounds; ++round) {
            const Result result = assemble(arm, job);
            const std::vector<std::uint8_t> bytes(result->bytes, result->bytes + result->byte_count);
            xasm_code code = code_for(bytes, job.address);
            code.options = options.data();
            const Result decoded = owned(xasm_disassemble(arm.get(), &code));
            right += result->statement_count == 1 && decoded->instruction_count == 1 &&
                     decoded->instructions[0].target == static_cast<std::uint64_t>(hook) &&
                     disassembled(tiny, code_for({0xff})) == "halt" &&
                     owned(xasm_list_targets(nullptr))->entry_count != 0 &&
                     owned(xasm_list_cpus(arm.get()))->entry_count != 0 &&
                     owned(xasm_list_options(tiny.get()))->entry_count != 0;
        }
    };
    std::vector<std::thread> threads;
    for (int index = 1; index <= thread_count; ++index) {
        threads.emplace_back(work, 0x2000 * index);
    }
    for (std::thread &thread : threads) {
        thread.join();
    }
    BOOST_TEST(right == thread_count * rounds);
}

BOOST_AUTO_TEST_CASE(threads_that_share_an_assembler_get_their_bytes_or_an_error) {
    const Assembler lanai = open("lanai");
    std::atomic<int> wrong = 0;
    const auto work = [&](const char *text, std::string_view wanted) {
        for (int done = 0; done < 50;) {
            const std::string got = outcome(assemble(lanai, job_for(text)));
            const bool is_refused = has(got, "in use by another call");
            wrong += !is_refused && got != wanted;
            done += is_refused ? 0 : 1;
            std::this_thread::yield();
        }
    };
    std::thread other(work, "bt 4", "e0000004");
    work("nop", "00000001");
    other.join();
    BOOST_TEST(wrong == 0);
}
