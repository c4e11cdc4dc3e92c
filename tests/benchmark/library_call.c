/* Prints the microseconds that libxasm takes for one instruction, on a target that is open.
 *
 *   xasm_library_call TARGET INSTRUCTION [OPTION]...
 *
 * It takes the best of many short rounds, so that some run without being interrupted.
 * No two jobs are alike. Each has an address of its own, a `?` in the instruction stands for a small multiple of 4, and
 * the constant `hook` lies a varying distance ahead.
 */
#include <xasm/xasm.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { rounds = 200, calls = 250, text_count = 31, longest_text = 200 };

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int fail(const xasm_result *result) {
    fputs(result->messages, stderr);
    return 1;
}

int main(int count, const char *const *words) {
    if (count < 3) {
        fputs("usage: xasm_library_call TARGET INSTRUCTION [OPTION]...\n", stderr);
        return 1;
    }
    const xasm_result *result = NULL;
    xasm_assembler *assembler = xasm_open(words[1], words + 3, &result);
    if (assembler == NULL) {
        return fail(result);
    }
    char texts[text_count][longest_text];
    const int before = (int)strcspn(words[2], "?");
    for (int index = 0; index < text_count; ++index) {
        if (words[2][before] == '?') {
            snprintf(texts[index], longest_text, "%.*s%d%s", before, words[2], 4 * index, words[2] + before + 1);
        } else {
            snprintf(texts[index], longest_text, "%s", words[2]);
        }
    }
    xasm_constant hook = {"hook", 0};
    xasm_job job = {.size = sizeof job, .constants = &hook, .constant_count = strstr(words[2], hook.name) != NULL};
    double best = 0;
    for (int round = 0; round < rounds; ++round) {
        const double start = microseconds();
        for (int call = 0; call < calls; ++call) {
            job.text = texts[call % text_count];
            job.address += 4;
            hook.value = (int64_t)job.address + 4 * call;
            result = xasm_assemble(assembler, &job);
            if (!result->succeeded) {
                return fail(result);
            }
            xasm_free_result(result);
        }
        const double each = (microseconds() - start) / calls;
        best = round == 0 || each < best ? each : best;
    }
    xasm_close(assembler);
    printf("%.2f\n", best);
    return 0;
}
