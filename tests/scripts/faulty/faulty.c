/* A plugin that goes wrong in the way that FAULT names. With FAULT=none it works. */
#include <xasm/plugin.h>

#include <stdlib.h>
#include <string.h>

static const xasm_host *host;
static xasm_assembly *assembly;

static int has_fault(const char *name) {
    const char *fault = getenv("FAULT");
    return fault != NULL && strcmp(fault, name) == 0;
}

static void *create(const xasm_host *services, xasm_assembly *run) {
    host = services;
    assembly = run;
    return has_fault("create") ? NULL : &host;
}

static xasm_verdict parse(void *instance, const void *context, const xasm_token **cursor, xasm_operand *operand,
                          xasm_problem *problem) {
    (void)instance, (void)context, (void)problem;
    operand->kind = XASM_OPERAND_CUSTOM;
    operand->value.term = has_fault("term") ? 123456 : 0;
    operand->value.modifier = has_fault("modifier") ? 999 : 0;
    *cursor += has_fault("cursor") ? 1000 : 1;
    return has_fault("parser-verdict") ? 77 : XASM_MATCH;
}

static xasm_verdict test(void *instance, const void *context, const xasm_operand *operand, int64_t *fields,
                         xasm_problem *problem) {
    (void)instance, (void)context, (void)operand, (void)problem;
    for (size_t index = 0; index < XASM_MAX_FIELDS; ++index) {
        if (fields[index] != 0) {
            return XASM_NO;
        }
        fields[index] = -1; /* the next call must not see it */
    }
    if (has_fault("no-match") || has_fault("near-miss")) {
        return has_fault("no-match") ? XASM_NO : XASM_NEAR_MISS;
    }
    fields[0] = has_fault("field") ? 4096 : 5;
    return has_fault("class-verdict") ? 77 : XASM_MATCH;
}

static void run_directive(void *instance, const void *context, const xasm_token **cursor) {
    (void)instance, (void)context;
    const xasm_string name = XASM_STRING(XASM_OUTPUT_EXTENSION);
    const xasm_output *output = host->extension(name);
    xasm_section_info section = {.size = sizeof section, .id = 999};
    const xasm_value zero = {0};
    if (has_fault("code-size")) {
        output->emit_code(assembly, 0, 99);
    } else if (has_fault("value-size")) {
        output->emit_value(assembly, zero, 99);
    } else if (has_fault("symbol")) {
        output->place_label(assembly, 123456);
    } else if (has_fault("section")) {
        output->push_section(assembly, &section);
    } else if (has_fault("section-size")) {
        const xasm_section_info sizeless = {.id = 1};
        output->push_section(assembly, &sizeless);
    } else if (has_fault("replaced-bits")) {
        const xasm_string nameless = {0};
        const xasm_symbol label = output->symbol(assembly, nameless);
        output->place_label(assembly, label);
        output->emit_code(assembly, 0, 1);
        output->replace_code(assembly, label, 256, 1);
    } else if (has_fault("pop")) {
        output->pop_section(assembly);
    } else if (has_fault("alignment")) {
        output->align(assembly, 3, 0);
    } else if (has_fault("directive-cursor")) {
        *cursor += 1000;
    }
}

const xasm_plugin *xasm_describe_plugin(void) {
    static const xasm_row_file rows[] = {
        {XASM_STRING("rows"), XASM_STRING("target faulty\nop {x:thing} => 1010 x:4\n")}};
    static xasm_parser parsers[] = {{.name = XASM_STRING("thing"), .parse = parse}};
    static xasm_class classes[] = {
        {.name = XASM_STRING("thing"), .parser = XASM_STRING("thing"), .fields = XASM_STRING("n:4"), .test = test}};
    static const xasm_directive directives[] = {{.name = XASM_STRING(".act"), .run = run_directive}};
    static xasm_plugin plugin = {.abi_major = XASM_ABI_MAJOR,
                                 .size = sizeof plugin,
                                 .row_files = XASM_TABLE(rows),
                                 .parsers = XASM_TABLE(parsers),
                                 .classes = XASM_TABLE(classes),
                                 .directives = XASM_TABLE(directives),
                                 .create = create};
    plugin.abi_major += has_fault("major") ? 1 : 0;
    plugin.size = has_fault("size") ? 4 : plugin.size;
    plugin.parsers.items = has_fault("items") ? NULL : plugin.parsers.items;
    plugin.parsers.item_size = has_fault("item-size") ? 0 : plugin.parsers.item_size;
    parsers[0].opener = has_fault("opener") ? 0x1000 : has_fault("letter-opener") ? 'r' : 0;
    classes[0].test = has_fault("callback") ? NULL : test;
    return has_fault("descriptor") ? NULL : &plugin;
}
