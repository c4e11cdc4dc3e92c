/* A plugin of ABI version 1. It uses each kind of callback, and passes each kind of structure both ways. */
#include <xasm/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(literal) ((xasm_string)XASM_STRING(literal))

static const char rows[] = "target frozen \"The plugin ABI, version 1\"\n"
                           "byte-order big\n"
                           "registers gpr r0..r15\n"
                           "relocation R_CALL 1\n"
                           "relocation R_MARKED_CALL 2\n"
                           "relocation R_NOTE 3\n"
                           "class callee -128..127 relative 0 reloc R_CALL linkage marked_calls\n"
                           "save {s:span}         => 00000001 s.first s.last\n"
                           "call {to:callee}      => 00000010 to:8 do count(2)\n"
                           "mul {d:gpr}           => 00000011 0000 d:4 needs multiplier do count(d)\n"
                           "mode                  => 00000100 0000000 (marking)\n";

enum { MULTIPLIER = 1, MARKING = 1, MARKED = 1 };

struct Instance {
    const xasm_host *host;
    const xasm_output *output;
    xasm_assembly *assembly;
    uint32_t marked_call;
    uint32_t note;
    uint64_t features;
    int is_marking;
    /* What `finish` writes out. */
    uint8_t counted;
    uint8_t code_bytes;
    uint8_t directive_bytes;
    uint8_t sections_left;
    uint8_t sections_entered;
};

static int is(xasm_string text, const char *word) {
    return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}

static void *create(const xasm_host *host, xasm_assembly *assembly) {
    struct Instance *self = calloc(1, sizeof *self);
    if (self != NULL) {
        self->host = host;
        self->output = host->extension(TEXT(XASM_OUTPUT_EXTENSION));
        self->assembly = assembly;
        self->marked_call = host->find(assembly, XASM_FIND_RELOCATION, TEXT("R_MARKED_CALL"));
        self->note = host->find(assembly, XASM_FIND_RELOCATION, TEXT("R_NOTE"));
    }
    return self;
}

/* ---- The operand `r2:r5` --------------------------------------------------------------------- */

static xasm_verdict parse_span(void *instance, const void *context, const xasm_token **cursor, xasm_operand *operand,
                               xasm_problem *problem) {
    const struct Instance *self = instance;
    xasm_register first;
    xasm_register last;
    if (self->host->parse_register(self->assembly, cursor, &first, problem) != XASM_MATCH) {
        return XASM_NO;
    }
    const xasm_token *colon = (*cursor)++;
    if (colon->kind != XASM_TOKEN_PUNCTUATION || colon->key != (uint64_t) * (const char *)context ||
        self->host->parse_register(self->assembly, cursor, &last, problem) != XASM_MATCH) {
        *problem = (xasm_problem){{colon->text, colon->size}, XASM_STRING("a span has two ends")};
        return XASM_NEAR_MISS;
    }
    operand->kind = XASM_OPERAND_CUSTOM;
    operand->payload[0] = first.number;
    operand->payload[1] = last.number;
    return XASM_MATCH;
}

static void print_span(void *instance, const void *context, const xasm_operand *operand, xasm_sink sink) {
    char text[sizeof "span of 4294967295"];
    const int size =
        snprintf(text, sizeof text, "span of %u", (unsigned)(operand->payload[1] - operand->payload[0] + 1));
    (void)instance;
    (void)context;
    sink.write(sink.context, (xasm_string){text, (size_t)size});
}

static xasm_verdict test_span(void *instance, const void *context, const xasm_operand *operand, int64_t *fields,
                              xasm_problem *problem) {
    (void)instance;
    (void)context;
    (void)problem;
    fields[0] = (int64_t)operand->payload[0];
    fields[1] = (int64_t)operand->payload[1];
    return fields[0] <= fields[1] ? XASM_MATCH : XASM_NEAR_MISS;
}

/* ---- An action, a linkage, directives and an option ------------------------------------------ */

static void count(void *instance, const void *context, xasm_instruction *instruction, const int64_t *arguments) {
    struct Instance *self = instance;
    (void)context;
    self->counted = (uint8_t)(self->counted + (arguments[0] * (1 + instruction->operand_count)));
}

static void decide_call(void *instance, const void *context, xasm_reference *reference) {
    const struct Instance *self = instance;
    (void)context;
    if (is(reference->symbol->name, "forbidden")) {
        reference->decision = XASM_REFUSE;
        reference->message = TEXT("nobody calls that");
    } else if (reference->symbol->marks == MARKED) {
        reference->decision = XASM_RELOCATE;
        reference->relocation = self->marked_call;
        reference->names_symbol = 1;
        reference->addend += (int64_t)reference->state;
    }
}

/* `.marking N`: whether the labels that follow are marked. */
static void set_marking(void *instance, const void *context, const xasm_token **cursor) {
    struct Instance *self = instance;
    xasm_value value;
    xasm_problem problem = {0};
    (void)context;
    if (self->host->parse_value(self->assembly, cursor, &value, &problem) != XASM_MATCH || value.term != 0) {
        self->host->report(self->assembly, XASM_ERROR, problem.range, TEXT("expected a number"), TEXT("0 or 1"));
        return;
    }
    self->is_marking = value.number != 0;
    self->host->set_state(self->assembly, self->is_marking ? MARKING : 0);
}

/* `NAME .is REGISTER` */
static void alias(void *instance, const void *context, const xasm_token **cursor) {
    const struct Instance *self = instance;
    const xasm_string name = {(*cursor)->text, (*cursor)->size};
    xasm_register meaning;
    xasm_problem problem = {0};
    (void)context;
    *cursor += 2;
    if (self->host->parse_register(self->assembly, cursor, &meaning, &problem) == XASM_MATCH) {
        self->host->alias_register(self->assembly, name, &meaning);
    }
}

static void choose_unit(void *instance, const void *context, xasm_string value) {
    struct Instance *self = instance;
    (void)context;
    self->features = is(value, "multiplier") ? MULTIPLIER : 0;
}

static void list_units(const void *context, xasm_sink sink) {
    (void)context;
    sink.write(sink.context, TEXT("multiplier"));
}

/* ---- Hooks ----------------------------------------------------------------------------------- */

static void start(void *instance) {
    const struct Instance *self = instance;
    const uint64_t features[XASM_FEATURE_WORDS] = {self->features};
    self->host->set_features(self->assembly, features);
}

/* `escape` is no row's. */
static int statement(void *instance, const xasm_token *tokens) {
    const struct Instance *self = instance;
    if (!is((xasm_string){tokens->text, tokens->size}, "escape")) {
        return 0;
    }
    const xasm_value outside = {.number = 4, .term = self->output->symbol(self->assembly, TEXT("outside"))};
    self->output->emit_relocation(self->assembly, self->note, outside);
    self->output->emit_code(self->assembly, 0xe5ca, 2);
    self->output->assemble(self->assembly, TEXT("save r0:r1"));
    return 1;
}

static void after_instruction(void *instance, xasm_instruction *instruction) {
    struct Instance *self = instance;
    self->code_bytes = (uint8_t)(self->code_bytes + instruction->longest);
}

static uint8_t label(void *instance, xasm_symbol symbol, xasm_string name) {
    const struct Instance *self = instance;
    (void)symbol;
    (void)name;
    return self->is_marking ? MARKED : 0;
}

static void leave_section(void *instance) { ++((struct Instance *)instance)->sections_left; }

static void enter_section(void *instance) { ++((struct Instance *)instance)->sections_entered; }

static void after_directive(void *instance, xasm_string name, uint64_t size) {
    struct Instance *self = instance;
    self->directive_bytes = (uint8_t)(self->directive_bytes + (is(name, ".2byte") ? size : 0));
}

static void finish(void *instance) {
    const struct Instance *self = instance;
    const xasm_output *output = self->output;
    const uint8_t counts[] = {self->counted, self->code_bytes, self->directive_bytes, self->sections_left,
                              self->sections_entered};
    const xasm_section_info report = {.size = sizeof report, .name = XASM_STRING(".report"), .type = 1};
    xasm_section_info last = {.size = sizeof last};
    output->describe_section(self->assembly, 0, &last);
    output->push_section(self->assembly, &report);
    output->emit_bytes(self->assembly, (xasm_string){(const char *)counts, sizeof counts});
    output->align(self->assembly, 2, 1);
    output->place_label(self->assembly, output->symbol(self->assembly, TEXT("last_flags")));
    output->emit_value(self->assembly, (xasm_value){.number = (int64_t)last.flags}, 2);
    output->pop_section(self->assembly);

    const xasm_attribute attribute = {.tag = 4, .parts = XASM_ATTRIBUTE_NUMBER, .number = 7};
    output->emit_attributes(self->assembly, TEXT(".attributes"), 0x70000003, TEXT("v1"), &attribute, 1);

    uint64_t used[XASM_FEATURE_WORDS];
    self->host->used_features(self->assembly, used);
    self->host->set_elf_flags(self->assembly, (uint32_t)(0x10 | used[0]));
}

static uint64_t symbol_value(void *instance, const xasm_symbol_info *symbol, uint64_t value) {
    (void)instance;
    return value | symbol->marks;
}

static const void *extension(xasm_string name) {
    static const xasm_hooks hooks = {.size = sizeof hooks,
                                     .start = start,
                                     .statement = statement,
                                     .after_instruction = after_instruction,
                                     .label = label,
                                     .leave_section = leave_section,
                                     .enter_section = enter_section,
                                     .after_directive = after_directive,
                                     .finish = finish,
                                     .symbol_value = symbol_value};
    return is(name, XASM_HOOKS_EXTENSION) ? &hooks : NULL;
}

/* ---- The descriptor -------------------------------------------------------------------------- */

static const xasm_row_file row_files[] = {{XASM_STRING("the rows in plugin.c"), XASM_STRING(rows)}};
static const xasm_flag features[] = {
    {XASM_STRING("multiplier"), XASM_STRING("the multiplier"), XASM_STRING("use -munit=multiplier")}};
static const xasm_flag states[] = {{.name = XASM_STRING("marking"), .phrase = XASM_STRING("while marking")}};
static const xasm_parser parsers[] = {{XASM_STRING("span"), ":", parse_span, print_span, 0}};
static const xasm_class classes[] = {{XASM_STRING("span"), XASM_STRING("span"), XASM_STRING("first:4 last:4"),
                                      XASM_STRING("a rising span"), XASM_STRING("r0:r15; r3:r3"),
                                      XASM_STRING("r1:r0; r1"), NULL, test_span}};
static const xasm_action actions[] = {{XASM_STRING("count"), NULL, 1, count}};
static const xasm_linkage linkages[] = {{XASM_STRING("marked_calls"), NULL, decide_call}};
static const xasm_directive directives[] = {{XASM_STRING(".marking"), NULL, 0, set_marking},
                                            {XASM_STRING(".is"), NULL, 1, alias}};
static const xasm_option options[] = {
    {XASM_STRING("munit"), XASM_STRING("UNIT"), XASM_STRING("add a unit"), NULL, choose_unit, list_units}};

const xasm_plugin *xasm_describe_plugin(void) {
    static const xasm_plugin plugin = {XASM_ABI_MAJOR,
                                       sizeof plugin,
                                       XASM_TABLE(row_files),
                                       XASM_TABLE(features),
                                       XASM_TABLE(states),
                                       XASM_TABLE(parsers),
                                       XASM_TABLE(classes),
                                       XASM_TABLE(actions),
                                       XASM_TABLE(linkages),
                                       XASM_TABLE(directives),
                                       XASM_TABLE(options),
                                       create,
                                       free,
                                       extension};
    return &plugin;
}
