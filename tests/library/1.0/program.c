/* A program that is built against the header of version 1.0, which lies beside it and is never edited. It uses every
 * member of that version's structures. */
#include "xasm/xasm.h"

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "wrong: %s\n", what);
        ++failures;
    }
}

static int refuse_and_count(void *context, const char *path) {
    *(int *)context += strcmp(path, "folder/file.inc") == 0;
    return 0;
}

int main(void) {
    const char *options[] = {"-mcpu=ck803", NULL};
    const xasm_result *result = NULL;
    check(xasm_open("nothing", NULL, &result) == NULL && result->diagnostic_count > 0, "a missing target");
    xasm_free_result(result);
    xasm_assembler *assembler = xasm_open("csky", options, NULL);

    /* What follows the job in memory must not be taken for a later version's members. */
    struct {
        xasm_job job;
        unsigned char after[256];
    } memory;
    memset(&memory, 0xff, sizeof memory);
    const xasm_constant handler = {"handler", 0x8100};
    const char *folders[] = {"folder", NULL};
    const char text[] = ".global f; f: movi a0, 42; bsr handler; .size f, 6; .print \"done\"; and no more";
    int asked = 0;
    const xasm_job job = {.size = sizeof job,
                          .text = text,
                          .text_size = strlen(text) - strlen("; and no more"),
                          .name = "patch.s",
                          .address = 0x8000,
                          .constants = &handler,
                          .constant_count = 1,
                          .may_read = refuse_and_count,
                          .context = &asked,
                          .include_folders = folders,
                          .output_limit = 100,
                          .expansion_limit = 100};
    memory.job = job;
    result = xasm_assemble(assembler, &memory.job);
    check(result->size >= sizeof *result && result->succeeded, "success");
    check(result->byte_count == 6 && memcmp(result->bytes, "\x2a\x30\x00\xe0\x7f\x00", 6) == 0, "the bytes");
    check(strcmp(result->printed, "done\n") == 0, "what was printed");
    check(result->symbol_count == 2, "the number of symbols");
    if (result->symbol_count == 2) {
        const xasm_defined_symbol *last = &result->symbols[1];
        check(strcmp(last->name, "f") == 0 && strcmp(last->section, ".text") == 0, "a symbol's names");
        check(last->value == 0x8000 && last->size == 6 && last->is_global, "a symbol's numbers");
    }
    xasm_free_result(result);

    memory.job.text = ".space 101\n";
    memory.job.text_size = 0;
    result = xasm_assemble(assembler, &memory.job);
    check(!result->succeeded, "the limit on output");
    xasm_free_result(result);

    memory.job.text = ".warning \"first\"\n.include \"file.inc\"";
    result = xasm_assemble(assembler, &memory.job);
    check(!result->succeeded && asked == 1 && result->diagnostic_count >= 2, "a file that may not be read");
    if (result->diagnostic_count >= 2) {
        const xasm_diagnostic *second = &result->diagnostics[1];
        check(second->severity == XASM_SEVERITY_ERROR && strcmp(second->file, "patch.s") == 0, "an error");
        check(second->line == 2 && second->column == 10 && second->end_column == 20, "an error's place");
        check(strstr(result->messages, second->message) != NULL, "an error's text");
    }
    xasm_free_result(result);

    memory.job.text = "nop";
    memory.job.address = 0;
    memory.job.format = XASM_FORMAT_OBJECT;
    result = xasm_assemble(assembler, &memory.job);
    check(result->byte_count > 4 && memcmp(result->bytes, "\177ELF", 4) == 0, "an object");
    xasm_free_result(result);

    xasm_close(assembler);
    check(strncmp(xasm_version(), "1.", 2) == 0, "the version");
    return failures != 0;
}
