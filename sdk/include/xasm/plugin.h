/* The xasm plugin ABI: all that passes between the host and an instruction set.
 *
 * A plugin is a shared library that exports one function, xasm_describe_plugin. It returns a
 * constant descriptor with the target's rows (docs/row-language.md) and with named callbacks
 * that those rows refer to. A target that needs no callback leaves everything else zero.
 *
 * Growth    A structure with a `size` member, and an item of an xasm_table, only grows at its
 *           end, and a new member starts at or past the old size. Members that the other side does
 *           not have count as zero, so a plugin tests `size` before it calls a service that version
 *           1.0 lacks. All other structures are fixed. Either side ignores the kinds and flag bits of
 *           tokens, values and operands that it does not know; to ask a service for an unknown kind
 *           is a fault. Extensions are asked for by a name with a revision, in both directions.
 * Threads   The descriptor is read from any thread. An instance, and the assembly that it was
 *           made for, are used by one thread at a time. A plugin keeps no global state.
 * Memory    Neither side frees the other's memory. Unless a comment says otherwise, what the
 *           descriptor points to lives as long as the library, source text and tokens' text live
 *           as long as the assembly, and any other argument lives until the call returns.
 * Failure   No exception and no longjmp crosses the boundary. A service that fails reports the
 *           error itself, and returns zero where it returns anything.
 */
#ifndef XASM_PLUGIN_H
#define XASM_PLUGIN_H

/* NOLINTBEGIN(modernize-*): this header is C99 too. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A host loads only plugins of its own major version. */
#define XASM_ABI_MAJOR 1

#define XASM_EXPORT __attribute__((visibility("default")))

/* ---- Strings and tables ---------------------------------------------------------------------- */

/* Not terminated. A string that points into source text also serves as its source range. */
typedef struct xasm_string {
    const char *data;
    size_t size;
} xasm_string;

typedef struct xasm_table {
    const void *items;
    uint32_t count;
    uint32_t item_size;
} xasm_table;

/* clang-format off */
#define XASM_STRING(literal) {(literal), sizeof(literal) - 1}
#define XASM_TABLE(array) {(array), sizeof(array) / sizeof((array)[0]), sizeof((array)[0])}
/* clang-format on */

/* Receives text from a plugin, and copies it. */
typedef struct xasm_sink {
    void *context;
    void (*write)(void *context, xasm_string text);
} xasm_sink;

/* One run of the assembler. Every service takes it first. */
typedef struct xasm_assembly xasm_assembly;

/* ---- Tokens ---------------------------------------------------------------------------------- */

enum {
    XASM_TOKEN_END,         /* closes every statement */
    XASM_TOKEN_NAME,        /* key: the first eight bytes in lower case, the first one lowest */
    XASM_TOKEN_PUNCTUATION, /* key: the character; `<<` is two tokens */
    XASM_TOKEN_INTEGER,     /* key: the value */
    XASM_TOKEN_STRING,      /* the text includes the quotes */
    XASM_TOKEN_OTHER        /* floats, `1f` and the like: only the host's parsers read them */
};

typedef struct xasm_token {
    const char *text;
    uint32_t size;
    uint8_t kind;
    uint8_t after_blank; /* nonzero where a blank or a comment comes before it */
    uint16_t host_detail;
    uint64_t key;
} xasm_token;

/* ---- Values and operands --------------------------------------------------------------------- */

/* Names a symbol for the life of the assembly. It is never zero. */
typedef uint32_t xasm_symbol;

enum {
    XASM_VALUE_NEGATIVE = 1,  /* written with a leading minus sign, which tells `-0` from `0` */
    XASM_VALUE_RELOCATED = 2, /* the linker supplies the value; `number` is what the bits must hold */
    XASM_VALUE_POOLED = 4     /* already the label of a pool entry: a `pool` class adds none */
};

/* `term + number`. A value with a term is late: it is not known until layout. */
typedef struct xasm_value {
    int64_t number;
    uint32_t term;     /* zero, an xasm_symbol, or an expression that the host keeps */
    uint16_t modifier; /* zero, or what `find` gave for XASM_FIND_MODIFIER */
    uint16_t flags;
} xasm_value;

typedef struct xasm_register {
    uint16_t bank; /* what `find` gave for XASM_FIND_BANK */
    uint16_t number;
    uint32_t detail; /* the plugin's own, kept with an alias; else zero */
} xasm_register;

enum {
    XASM_OPERAND_TOKEN,
    XASM_OPERAND_REGISTER, /* value.number is its number, and the payload an xasm_register */
    XASM_OPERAND_IMMEDIATE,
    XASM_OPERAND_MEMORY,
    XASM_OPERAND_CUSTOM /* this and all greater kinds mean what the plugin likes */
};

/* An operand is copied as bytes, and may be kept until layout. It holds at most one expression,
 * in `value`, which is how the host can replace a late one by its number and test it again. */
typedef struct xasm_operand {
    xasm_value value;
    const char *text; /* the source range, which the host fills in */
    uint32_t size;
    uint32_t kind;
    uint64_t payload[2];
} xasm_operand;

/* The answer of a parser ("mine", "mine but wrong", "not mine") and of a class. */
typedef uint32_t xasm_verdict;
enum { XASM_NO, XASM_NEAR_MISS, XASM_MATCH };

/* Goes with a near miss. Both parts are optional. The message lives until the next call. */
typedef struct xasm_problem {
    xasm_string range;
    xasm_string message;
} xasm_problem;

/* ---- What the rows can name ------------------------------------------------------------------ */
/* Each callback gets the instance that `create` made, and its own entry's `context`. It is called
 * for every line that needs it, unless the plugin allows otherwise: see xasm_purity and `is_settled`. */

typedef struct xasm_row_file {
    xasm_string name; /* for messages */
    xasm_string text;
} xasm_row_file;

#define XASM_FEATURE_WORDS 4
#define XASM_MAX_FIELDS 16

/* A feature or a state. Its place in its table is its bit; those that rows declare follow. */
typedef struct xasm_flag {
    xasm_string name;
    xasm_string phrase; /* completes "'x' needs ..." or, for a state, "'x' is not allowed ..." */
    xasm_string remedy; /* optional: how to turn it on */
} xasm_flag;

/* Creates operands. It has no side effects, since its row may not be the one chosen, and its
 * result is remembered for other rows that call it at the same token. */
typedef struct xasm_parser {
    xasm_string name;
    const void *context;
    /* `operand` arrives zeroed. On a match, leaves `*cursor` at the first token not used. */
    xasm_verdict (*parse)(void *instance, const void *context, const xasm_token **cursor, xasm_operand *operand,
                          xasm_problem *problem);
    /* Writes the operand's kind and fields on one line. */
    void (*print)(void *instance, const void *context, const xasm_operand *operand, xasm_sink sink);
    /* Zero, or the key of the punctuation that all its operands start with. The host then calls
     * `parse` only at that token, and passes over its rows elsewhere. */
    uint64_t opener;
} xasm_parser;

/* Tests operands, and turns them into the fields that a row places. */
typedef struct xasm_class {
    xasm_string name;
    xasm_string parser;      /* one of the plugin's, or "register" or "immediate" */
    xasm_string fields;      /* "base:4 up:1 offset:12"; the operand's bare name means the first */
    xasm_string description; /* completes "it must be ..." */
    xasm_string accepts;     /* sample operands at its limits, with ';' between them */
    xasm_string refuses;     /* and one step past them */
    const void *context;
    /* `fields` arrives zeroed. While the value is late, judge all but its number: the host asks
     * again at layout, when the instance is in whatever state the end of the source left it. */
    xasm_verdict (*test)(void *instance, const void *context, const xasm_operand *operand, int64_t *fields,
                         xasm_problem *problem);
} xasm_class;

/* An instruction whose row has been chosen. */
typedef struct xasm_instruction {
    uint32_t size;
    uint32_t operand_count;
    xasm_operand *operands; /* in an action, the row's late ones, whose values it may replace */
    xasm_string mnemonic;
    uint32_t shortest; /* in bytes; the two differ where relaxation will decide */
    uint32_t longest;
    /* Zero at each call. An action or `after_instruction` may set it where a second call for the
     * same line, with the same features and state, would do nothing. The host may then spare it. */
    uint64_t is_settled;
} xasm_instruction;

/* What a row's `do NAME(ARGUMENTS)` calls, before the instruction's bytes are emitted. */
typedef struct xasm_action {
    xasm_string name;
    const void *context;
    uint32_t argument_count;
    void (*run)(void *instance, const void *context, xasm_instruction *instruction, const int64_t *arguments);
} xasm_action;

typedef struct xasm_symbol_info {
    uint32_t size;
    xasm_symbol symbol; /* zero for an absolute address */
    xasm_string name;   /* empty for `.` and other nameless places */
    uint8_t defined;
    uint8_t binding;    /* ELF's STB_ */
    uint8_t type;       /* ELF's STT_ */
    uint8_t visibility; /* ELF's STV_ */
    uint8_t marks;      /* the plugin's own bits; an alias inherits them */
} xasm_symbol_info;

enum {
    XASM_RESOLVE,  /* the assembler computes the value */
    XASM_RELOCATE, /* the linker does */
    XASM_REFUSE    /* not with this row; if no other row takes it, an error */
};

/* A late value that turned out to refer to a symbol, with the host's decision about it. */
typedef struct xasm_reference {
    uint32_t size;
    uint16_t modifier;
    uint8_t reachable; /* whether the assembler could compute it, were the symbol local */
    uint8_t in_image;  /* no linker follows, so XASM_RELOCATE is an error */
    const xasm_symbol_info *symbol;
    uint64_t state; /* as it was on the instruction's line; zero for data */
    /* A linkage may change the rest. */
    int64_t addend;
    uint32_t decision;
    uint32_t relocation;  /* its number, or XASM_NO_RELOCATION */
    uint8_t names_symbol; /* the relocation names even a local symbol, not its section */
    xasm_string message;  /* why it is refused; lives as long as the library */
} xasm_reference;

#define XASM_NO_RELOCATION 0xffffffffU

/* What a class's `linkage NAME` calls, at layout, to overrule the host. It has no side effects. */
typedef struct xasm_linkage {
    xasm_string name;
    const void *context;
    void (*decide)(void *instance, const void *context, xasm_reference *reference);
} xasm_linkage;

/* ---- Directives and options ------------------------------------------------------------------ */

/* Takes the place of a host's directive of the same name. If it leaves all of the operands unread, the host's
 * directive runs after it. */
typedef struct xasm_directive {
    xasm_string name; /* with its dot, in lower case */
    const void *context;
    uint32_t infix; /* written after a name, as in `name .req r4`; the cursor starts at that name */
    /* The host reports any tokens left over. */
    void (*run)(void *instance, const void *context, const xasm_token **cursor);
} xasm_directive;

typedef struct xasm_option {
    xasm_string name;       /* without dash or equals sign: "mcpu" */
    xasm_string value_name; /* for the help; empty where it takes no value */
    xasm_string help;
    const void *context;
    /* Called before the `start` hook, in the order of the command line. */
    void (*apply)(void *instance, const void *context, xasm_string value);
    /* Optional: writes each value that the option knows. */
    void (*list)(const void *context, xasm_sink sink);
} xasm_option;

/* ---- The host's services --------------------------------------------------------------------- */

enum {
    XASM_ERROR,
    XASM_WARNING,
    XASM_FAULT /* the plugin itself went wrong; the error names it */
};

enum {
    XASM_FIND_BANK,
    XASM_FIND_CLASS, /* keyword tables too */
    XASM_FIND_MODIFIER,
    XASM_FIND_RELOCATION, /* gives its number */
    XASM_FIND_FEATURE,    /* gives its bit */
    XASM_FIND_STATE
};

/* Legal in every callback, except that parsers, classes and linkages change nothing. */
typedef struct xasm_host {
    uint32_t size;
    /* Null where the host lacks it. */
    const void *(*extension)(xasm_string name);

    /* An empty range stands for the current statement, or the command line. `note` is optional. */
    void (*report)(xasm_assembly *, uint32_t severity, xasm_string range, xasm_string message, xasm_string note);
    /* The index of the choice that `word` is most likely a slip for, or `count` where none is. */
    size_t (*suggest)(xasm_string word, const xasm_string *choices, size_t count);
    /* The number of something that the rows declare. Look it up once, in `create`. */
    uint32_t (*find)(xasm_assembly *, uint32_t what, xasm_string name);

    /* These move the cursor only on a match, and report nothing themselves. The tokens may be
     * copies, which need not outlive the call. */
    xasm_verdict (*parse_value)(xasm_assembly *, const xasm_token **cursor, xasm_value *, xasm_problem *);
    xasm_verdict (*parse_register)(xasm_assembly *, const xasm_token **cursor, xasm_register *, xasm_problem *);
    xasm_verdict (*parse_float)(xasm_assembly *, const xasm_token **cursor, double *, xasm_problem *);
    /* The string, with its escapes decoded, lives until the next call. */
    xasm_verdict (*parse_string)(xasm_assembly *, const xasm_token **cursor, xasm_string *, xasm_problem *);
    /* Parses and tests as a row's slot would. `fields` has room for XASM_MAX_FIELDS. */
    xasm_verdict (*parse_class)(xasm_assembly *, uint32_t operand_class, const xasm_token **cursor, int64_t *fields,
                                xasm_problem *);

    /* Gives a register another name, in any case, or with null takes the name away. Returns zero,
     * in silence, where the name is taken or is not an alias. */
    int (*alias_register)(xasm_assembly *, xasm_string name, const xasm_register *);

    /* XASM_FEATURE_WORDS words each. `used_features` gives those that some chosen row needed. */
    void (*set_features)(xasm_assembly *, const uint64_t *features);
    void (*used_features)(xasm_assembly *, uint64_t *features);
    void (*set_state)(xasm_assembly *, uint64_t state);

    void (*set_elf_flags)(xasm_assembly *, uint32_t flags);
    void (*set_elf_osabi)(xasm_assembly *, uint8_t osabi);
    /* Legal until the `start` hook returns. */
    void (*set_big_endian)(xasm_assembly *, int big_endian);
    int (*is_big_endian)(xasm_assembly *);
    /* Such as "arm-none-eabi" where the program is named after one; else empty. */
    xasm_string (*triple)(xasm_assembly *);
} xasm_host;

typedef struct xasm_section_info {
    uint32_t size;
    uint32_t id; /* counts from 1 */
    xasm_string name;
    xasm_string group; /* the signature of its COMDAT group, or empty */
    uint32_t type;     /* ELF's SHT_ */
    uint32_t subsection;
    uint64_t flags;     /* ELF's SHF_ */
    uint32_t linked_to; /* the id of the section that SHF_LINK_ORDER refers to */
} xasm_section_info;

enum { XASM_ATTRIBUTE_NUMBER = 1, XASM_ATTRIBUTE_TEXT = 2 };

typedef struct xasm_attribute {
    uint32_t tag;
    uint32_t parts; /* either or both of the above */
    uint64_t number;
    xasm_string text;
} xasm_attribute;

/* Writing to the object. Legal in actions, directives and hooks, up to and with `finish`. */
#define XASM_OUTPUT_EXTENSION "xasm.output/1"
typedef struct xasm_output {
    uint32_t size;

    /* Assembles statements at once. Not legal in an action, or in the `label` hook. */
    void (*assemble)(xasm_assembly *, xasm_string text);
    /* One instruction of up to 8 bytes, stored as a row's word would be. */
    void (*emit_code)(xasm_assembly *, uint64_t bits, uint32_t size);
    /* Replaces what emit_code wrote at a label. */
    void (*replace_code)(xasm_assembly *, xasm_symbol label, uint64_t bits, uint32_t size);
    void (*emit_bytes)(xasm_assembly *, xasm_string bytes);
    /* As `.byte` to `.8byte` would. */
    void (*emit_value)(xasm_assembly *, xasm_value, uint32_t size);
    /* A relocation at the current place, which changes no bytes. The value may be zero. */
    void (*emit_relocation)(xasm_assembly *, uint32_t relocation, xasm_value);
    /* To a power of two: with the target's padding in a code section, unless `with_zeros`. */
    void (*align)(xasm_assembly *, uint64_t alignment, int with_zeros);
    /* Makes the current section at least so aligned, and pads nothing. */
    void (*raise_alignment)(xasm_assembly *, uint64_t alignment);

    /* Id zero is the current section. Returns zero past the last one. The caller sets `size`. */
    int (*describe_section)(xasm_assembly *, uint32_t id, xasm_section_info *);
    /* Enters the section of that id or, with id zero, of that name, group and link, which is
     * made if need be. Neither call disturbs `.previous`, or calls a hook. */
    void (*push_section)(xasm_assembly *, const xasm_section_info *);
    void (*pop_section)(xasm_assembly *);

    /* With an empty name, a new nameless symbol. */
    xasm_symbol (*symbol)(xasm_assembly *, xasm_string name);
    /* Defines it at the current place, without calling the label hook. */
    void (*place_label)(xasm_assembly *, xasm_symbol);
    /* As `.set` would. Returns the symbol that now bears the name. */
    xasm_symbol (*assign)(xasm_assembly *, xasm_symbol, xasm_value);
    /* The caller sets `size`. Returns zero where the term is an expression. */
    int (*describe_symbol)(xasm_assembly *, uint32_t term, xasm_symbol_info *);
    /* Takes over `binding`, `type`, `visibility` and `marks`. */
    void (*update_symbol)(xasm_assembly *, const xasm_symbol_info *);
    /* `operation` is '+' or '-'. The result keeps the left side's modifier. */
    xasm_value (*combine)(xasm_assembly *, char operation, xasm_value left, xasm_value right);

    /* Adds to the current subsection's literal pool, and returns the entry's label. Equal entries
     * are shared, unless the caller brings a new symbol of its own as `label`. */
    xasm_symbol (*pool_add)(xasm_assembly *, xasm_value, uint32_t size, xasm_symbol label);
    /* The bytes that wait in that pool. */
    uint64_t (*pool_size)(xasm_assembly *);
    /* As `.ltorg` would. */
    void (*pool_flush)(xasm_assembly *);

    /* Writes a build attributes section (format 'A') with one vendor's file-wide attributes. */
    void (*emit_attributes)(xasm_assembly *, xasm_string section, uint32_t section_type, xasm_string vendor,
                            const xasm_attribute *attributes, size_t count);
} xasm_output;

/* Memory images, for which the host also does a linker's work. */
#define XASM_IMAGE_EXTENSION "xasm.image/1"
typedef struct xasm_image {
    uint32_t size;
    /* Whether this assembly makes an image, and not an object. */
    int (*is_image)(xasm_assembly *);
    /* Has the image store each `unit` bytes of the code under that mapping symbol in reverse, for a
     * CPU whose code and data differ in byte order. Legal up to and with `finish`. */
    void (*reverse_code)(xasm_assembly *, xasm_string mapping, uint32_t unit);
    /* For a linkage: the mapping symbol in force at `label + addend`. Empty where there is none,
     * and until the image is placed. */
    xasm_string (*mapping_at)(xasm_assembly *, xasm_symbol label, int64_t addend);
    /* Whether only the bytes of memory are wanted, as in a patch from the library. Build attributes
     * are then dropped, so the plugin need not work them out. */
    int (*is_patch)(xasm_assembly *);
} xasm_image;

/* For a target whose options and directives put an architecture together from named features. */
typedef struct xasm_feature_info {
    uint32_t size;
    xasm_string name;
    xasm_string version;                  /* as its `feature` line has it; empty where that has none */
    uint64_t implied[XASM_FEATURE_WORDS]; /* the features that it implies, directly or not */
} xasm_feature_info;

/* Legal in options, directives and hooks. */
#define XASM_ARCHITECTURE_EXTENSION "xasm.architecture/1"
typedef struct xasm_architecture {
    uint32_t size;
    /* Also for the features of rows and of --forms files. Returns zero past the last one. The caller sets `size`. */
    int (*describe_feature)(xasm_assembly *, uint32_t bit, xasm_feature_info *);
    /* As `set_features`, but those of --forms files are on only if they are among these. */
    void (*select_features)(xasm_assembly *, const uint64_t *features);
    /* Chooses ELF32 or ELF64 by the bytes of an address, among the classes that the rows list. It is an error to
     * change it once there is code or data. */
    void (*set_address_size)(xasm_assembly *, uint32_t size);
    /* The mapping symbol of the code that follows, in the place of the one that the rows give. */
    void (*set_code_mapping)(xasm_assembly *, xasm_string name);
} xasm_architecture;

/* ---- Decoding -------------------------------------------------------------------------------- */
/* The disassembler runs the rows backwards, and assembles each text that it proposes to see whether
 * it gives the same bytes. What follows does the same for the plugin's own code. A wrong answer
 * from a speller therefore costs an instruction, which is printed as data, and no more. */

/* Receives an operand piece by piece, so that the host can format each, or put a symbol in its place. */
typedef struct xasm_operand_writer {
    uint32_t size;
    void *context;
    void (*write_text)(void *context, xasm_string text);
    void (*write_register)(void *context, xasm_register);
    /* The operand's one expression, without an immediate prefix. Only `number` and
     * XASM_VALUE_NEGATIVE are read. Other numbers, such as an element's index, are text. */
    void (*write_value)(void *context, xasm_value);
    /* The inverse of `parse_class`, for a keyword table: writes the keyword with that first field.
     * Where there is none, the attempt fails. */
    void (*write_keyword)(void *context, uint32_t operand_class, int64_t field);
} xasm_operand_writer;

#define XASM_MAX_ATTEMPTS 16

/* What the bits of an instruction say about one operand. */
typedef struct xasm_spelling {
    uint32_t size;
    /* Counts from zero to under XASM_MAX_ATTEMPTS. Where the text does not assemble to the bytes,
     * the host asks for the next. */
    uint32_t attempt;
    /* XASM_MAX_FIELDS of each, in the order declared. A mask has the known bits of its field, and
     * the field has zeros for the others. */
    const int64_t *fields;
    const uint64_t *known;
    /* The host will write an expression in place of the value, which must be written even if zero. */
    uint8_t is_late;
    /* That expression's modifier, or zero. The host spells it, unless it has no pattern. */
    uint16_t modifier;
} xasm_spelling;

/* The inverse of the class or parser of that name. It has no side effects. */
typedef struct xasm_speller {
    xasm_string name;
    const void *context;
    /* Writes an operand whose fields have the known bits, the most usual spelling first. Returns
     * zero where there is none for this attempt, nor for a later one. A class of the parser
     * "immediate" writes one value and nothing else, and one of "register" one register. */
    int (*spell)(void *instance, const void *context, const xasm_spelling *, const xasm_operand_writer *);
} xasm_speller;

/* All that an instruction leaves behind for the decoding of the next. */
typedef struct xasm_decoding_state {
    uint64_t state; /* as `set_state` takes it */
    uint64_t block; /* the plugin's own, such as the rest of an IT block; zero where code starts */
} xasm_decoding_state;

/* Stands in for the action of that name, which the disassembler never runs. A row with an action
 * that has no follower is not decoded. Both functions are optional, and have no side effects: with
 * neither, the action changes no byte of the instruction and nothing about those after it. */
typedef struct xasm_follower {
    xasm_string name;
    const void *context;
    /* Fills in the arguments that the state dictates, such as the condition in an IT block, and
     * returns a mask with a bit for each of them. The host uses one for a slot that the bits omit. */
    uint32_t (*expect)(void *instance, const void *context, const xasm_decoding_state *, int64_t *arguments);
    /* Moves the state past the action. Returns zero where the action would report an error, or
     * would emit something. The followers of a row's actions are called in turn. */
    int (*step)(void *instance, const void *context, xasm_decoding_state *, const int64_t *arguments);
} xasm_follower;

/* The ELF file that is being read. */
typedef struct xasm_object_info {
    uint32_t size;
    uint32_t elf_flags;
    uint8_t elf_osabi;
    uint8_t is_linked;      /* an executable or a shared library */
    xasm_string attributes; /* the bytes of its section of `attributes_type`, unchecked; or empty */
    uint64_t address_size;  /* 4 for ELF32, and 8 for ELF64 */
} xasm_object_info;

/* Each member is optional. The host makes an instance as for an assembly, sets the file's byte order,
 * applies the options, calls `read_object`, and then the `start` hook. */
#define XASM_DECODING_EXTENSION "xasm.decoding/1"
typedef struct xasm_decoding {
    uint32_t size;
    uint32_t attributes_type; /* ELF's SHT_ of the build attributes, or zero */
    xasm_table classes;       /* xasm_speller */
    xasm_table parsers;       /* xasm_speller, for a row's class with `parser NAME`; the one field is the value */
    xasm_table followers;     /* xasm_follower */

    /* Chooses the CPU that the file names, as far as no option has chosen one. An input that is not
     * ELF gives null, which asks for the CPU that decodes the most. */
    void (*read_object)(void *instance, const xasm_object_info *);
    /* Returns the address of a symbol with that value: the inverse of the `symbol_value` hook. It may
     * set the symbol's `marks`, and `*mapping` to the mapping symbol that the value implies, which
     * lives as long as the library. */
    uint64_t (*read_symbol)(void *instance, xasm_symbol_info *, uint64_t value, xasm_string *mapping);

    /* The rest are called after `start`. This one returns the state in which to decode and print the
     * code under a mapping symbol ("$t", without any ".suffix"), or under none if that is empty. */
    uint64_t (*state_of_code)(void *instance, xasm_string mapping);
    /* Puts the instance in that state. The host calls it before it asks a speller, a parser or a
     * class about code in another state than the last. */
    void (*enter_state)(void *instance, uint64_t state);
    /* Nonzero where the input has its code in the other byte order than its data: see `reverse_code`. */
    int (*has_reversed_code)(void *instance);

    /* For an instruction that no row decodes. `first_unit` is its first `code-align` bytes, read as
     * a number in the code's byte order. Returns its size in bytes, moves the state past it, and may
     * write the name of a directive that takes its word, as a row would give it, and has that effect. */
    uint32_t (*skip)(void *instance, xasm_decoding_state *, uint64_t first_unit, xasm_sink directive);

    /* These write one statement with each call of the sink. The first starts a source: it names the
     * CPU, the syntax and the attributes, and a line of it that starts with a dash is an option. The
     * second enters a state that `state_of_code` gave. */
    void (*write_preamble)(void *instance, xasm_sink);
    void (*write_state)(void *instance, uint64_t state, xasm_sink);

    /* Version 1.0 ends here. */

    /* The states to add where no text gives an instruction's bytes without them, because the assembler would choose a
     * shorter encoding. A source enters them through `write_state`. */
    uint64_t exact_state;
    /* For mapping symbols that tell the features of their code (see `set_code_mapping`). The first is called before
     * `state_of_code`, selects those features, and returns nonzero where the name is such a symbol. The second writes
     * the statements that select them in a source. Both also get the rows' own names, and the empty one. */
    int (*read_mapping)(void *instance, xasm_string mapping);
    void (*write_mapping)(void *instance, xasm_string mapping, xasm_sink);
    /* Writes the statements that give a symbol the marks that ELF keeps in `st_other`. The name is as a source has it.
     */
    void (*write_marks)(void *instance, xasm_string name, uint8_t marks, xasm_sink);
} xasm_decoding;

/* ---- The plugin ------------------------------------------------------------------------------ */

/* Each hook is optional. */
#define XASM_HOOKS_EXTENSION "xasm.hooks/1"
typedef struct xasm_hooks {
    uint32_t size;
    /* After the options, before the source. */
    void (*start)(void *instance);
    /* The escape: sees each instruction from its mnemonic on, before any row does, and returns
     * nonzero where it has dealt with it. It does not see what it gives to `assemble`. */
    int (*statement)(void *instance, const xasm_token *tokens);
    /* After each instruction of a row is emitted. */
    void (*after_instruction)(void *instance, xasm_instruction *);
    /* In its place where an instruction is refused, so that one mistake gives one error. */
    void (*refused_instruction)(void *instance);
    /* Before a label of the source is placed. Returns marks to add to its symbol. */
    uint8_t (*label)(void *instance, xasm_symbol, xasm_string name);
    /* Before the source leaves the current section or subsection. */
    void (*leave_section)(void *instance);
    /* After it has entered the other. */
    void (*enter_section)(void *instance);
    /* Around each directive that starts in a code section. `name` is in lower case.
     * `size` counts the bytes that it emitted, and the whole of any alignment that it asked for. */
    void (*before_directive)(void *instance, xasm_string name);
    void (*after_directive)(void *instance, xasm_string name, uint64_t size);
    /* At the end of the source, before the remaining pools are placed. */
    void (*finish)(void *instance);
    /* The value to write into the symbol table, for a symbol with marks. */
    uint64_t (*symbol_value)(void *instance, const xasm_symbol_info *, uint64_t value);
} xasm_hooks;

enum {
    /* What the parsers, the classes and the `statement` hook answer depends only on the tokens, the
     * options, the features, the state and the register aliases: on nothing that a directive or an
     * earlier line left in the instance, and on no property of a symbol. Where the hook returns
     * zero, it has changed nothing. A line that differs from an earlier one only in the label at
     * its end, or in a number added to that label, may then count as the same. */
    XASM_PURE_MATCHING = 1,
    /* What the linkages decide depends only on the options and the xasm_reference, and not on the
     * name or the number of a temporary label (`.L...`, `1:`). */
    XASM_PURE_LINKAGES = 2
};

/* Declares callbacks pure, so that the host may reuse their answers. That only makes it faster:
 * without this extension, it asks them every time. */
#define XASM_PURITY_EXTENSION "xasm.purity/1"
typedef struct xasm_purity {
    uint32_t size;
    uint32_t pure; /* XASM_PURE_ bits; the host ignores those that it does not know */
} xasm_purity;

typedef struct xasm_plugin {
    uint32_t abi_major; /* XASM_ABI_MAJOR; it stays first in every version */
    uint32_t size;
    xasm_table row_files;  /* xasm_row_file, read in order; they name the target and its ELF machine */
    xasm_table features;   /* xasm_flag */
    xasm_table states;     /* xasm_flag */
    xasm_table parsers;    /* xasm_parser */
    xasm_table classes;    /* xasm_class */
    xasm_table actions;    /* xasm_action */
    xasm_table linkages;   /* xasm_linkage */
    xasm_table directives; /* xasm_directive */
    xasm_table options;    /* xasm_option */
    /* Optional: one instance for each assembly. Null means failure. `host` outlives the instance. */
    void *(*create)(const xasm_host *host, xasm_assembly *assembly);
    void (*destroy)(void *instance);
    /* Optional. Null where the plugin lacks it. */
    const void *(*extension)(xasm_string name);
} xasm_plugin;

/* The one symbol that a plugin exports. */
XASM_EXPORT const xasm_plugin *xasm_describe_plugin(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
