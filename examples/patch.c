/* Puts a function in free memory, patches a call of it into the program, and shows the patch. */
#include <xasm/xasm.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A real program would look in its symbol table. */
static int find_symbol(void *context, xasm_external *symbol) {
    (void)context;
    symbol->value = 0x4001;
    return strcmp(symbol->name, "log_event") == 0;
}

static int succeeded(const xasm_result *result) {
    fputs(result->messages, stderr);
    return result->succeeded != 0;
}

static int show(xasm_assembler *assembler, const xasm_result *patch, uint64_t address) {
    const xasm_code code = {
        .size = sizeof code, .bytes = patch->bytes, .byte_count = patch->byte_count, .address = address};
    const xasm_result *result = xasm_disassemble(assembler, &code);
    for (size_t index = 0; index < result->instruction_count; ++index) {
        printf("%" PRIx64 ": %s\n", result->instructions[index].address, result->instructions[index].text);
    }
    const int status = succeeded(result);
    xasm_free_result(result);
    return status;
}

int main(void) {
    const char *options[] = {"-mcpu=cortex-m4", "-msyntax=unified", NULL};
    const xasm_result *failure = NULL;
    xasm_assembler *assembler = xasm_open("arm", options, &failure);
    if (assembler == NULL) {
        fputs(failure->messages, stderr);
        xasm_free_result(failure);
        return 1;
    }

    const xasm_job first = {.size = sizeof first,
                            .text = ".thumb_func; hook: movs r0, #7; b log_event",
                            .address = 0x9000,
                            .find_symbol = find_symbol};
    const xasm_result *hook = xasm_assemble(assembler, &first);

    const xasm_job second = {.size = sizeof second,
                             .text = "bl hook",
                             .address = 0x8002,
                             .externals = hook->externals,
                             .external_count = hook->symbol_count};
    const xasm_result *call = xasm_assemble(assembler, &second);

    const int is_done = succeeded(hook) && succeeded(call) && show(assembler, hook, first.address) &&
                        show(assembler, call, second.address);
    xasm_free_result(call);
    xasm_free_result(hook);
    xasm_close(assembler);
    return is_done ? 0 : 1;
}
