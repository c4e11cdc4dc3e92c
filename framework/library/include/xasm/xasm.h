/* libxasm: assembles text from memory, and disassembles bytes.
 *
 * The library never prints, never exits, and keeps no global state. It reads the target's own
 * files, and no other unless the job allows it.
 *
 * Threads   An assembler serves one call at a time, from any thread. A call that finds it in use,
 *           by another thread or from within a callback, fails and changes nothing. Any number of
 *           assemblers, of one target too, work at once. Callbacks run on the caller's thread.
 * Memory    Arguments stay the caller's, and need to live only until the call returns. A result is
 *           constant, owns all that it points to, and is independent of its assembler. The caller
 *           frees it with xasm_free_result. Strings end with a zero.
 * Mistakes  Null or inconsistent arguments give a result with an error.
 * Growth    Structures that start with `size` only grow at their end. All others are fixed.
 *           A call fails if it sets a member that the library lacks.
 */
#ifndef XASM_XASM_H
#define XASM_XASM_H

/* NOLINTBEGIN(modernize-*): this header is C99 too. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define XASM_API __attribute__((visibility("default")))

/* A target that is loaded, with its options. */
typedef struct xasm_assembler xasm_assembler;

enum {
    XASM_FORMAT_BYTES, /* a memory image that starts at the job's address, with nothing left for a linker */
    XASM_FORMAT_OBJECT /* a relocatable ELF object */
};

/* As `--defsym` would define it. */
typedef struct xasm_constant {
    const char *name;
    int64_t value;
} xasm_constant;

/* A symbol that is defined outside a job. For a plain number, set `name` and `value`, and leave the
 * rest zero. One that is copied from an earlier result also tells what kind of code lies there, so
 * that a call of it is encoded as if the label were in the job itself. */
typedef struct xasm_external {
    const char *name;
    int64_t value;    /* as the symbol table would show it, with any bit that the target adds to a function */
    uint64_t address; /* where its first byte lies; it counts only with a `kind` */
    uint64_t kind;    /* zero for a number; else opaque, and good for any assembler of the same target */
} xasm_external;

enum {
    XASM_WANT_STATEMENTS = 1 /* the result is to have `statements` */
};

/* What to assemble. All but `size` and `text` may be left zero. */
typedef struct xasm_job {
    size_t size; /* sizeof(xasm_job) */
    const char *text;
    size_t text_size; /* zero where the text ends with a zero */
    const char *name; /* for diagnostics and debug information; "<text>" by default */
    uint32_t format;
    uint64_t address; /* with XASM_FORMAT_BYTES, in the target's units */
    const xasm_constant *constants;
    size_t constant_count;
    /* Asked before `.include` or `.incbin` opens a path; nonzero allows it. Null allows none. */
    int (*may_read)(void *context, const char *path);
    void *context;
    const char *const *include_folders; /* ends with null */
    /* The most bytes that sections may hold, and that macros and repeats may make. Zero keeps the default. */
    uint64_t output_limit;
    uint64_t expansion_limit;

    /* Since 1.1 */

    /* Words as for xasm_open, but for those that load the target. They follow the assembler's own,
     * and hold for this job alone. Ends with null. */
    const char *const *options;
    /* Unlike constants, these count only for names that the job lacks: those that it uses and does
     * not define, and those that `.ifdef` finds undefined. */
    const xasm_external *externals;
    size_t external_count;
    /* Asked at most once for each name that the job lacks and that `externals` does not have. The
     * symbol is zero but for its name; both are the library's, and good until the callback returns.
     * Return a positive number after filling in the rest, zero for an unknown name, or a negative
     * number to make the job fail. Once symbols are found the text is read again, so `may_read` may
     * be asked again too. */
    int (*find_symbol)(void *context, xasm_external *symbol);
    uint64_t wants; /* XASM_WANT_ bits */
} xasm_job;

/* What to disassemble. */
typedef struct xasm_code {
    size_t size;          /* sizeof(xasm_code) */
    const uint8_t *bytes; /* as a job with XASM_FORMAT_BYTES gives them */
    size_t byte_count;
    uint64_t address;           /* of the first byte, in the target's units */
    size_t instruction_limit;   /* the most entries wanted; zero for all */
    const char *const *options; /* as a job's; those of the target and the byte order count */
} xasm_code;

enum {
    XASM_SEVERITY_ERROR,
    XASM_SEVERITY_WARNING,
    XASM_SEVERITY_NOTE /* belongs to the error or warning before it */
};

typedef struct xasm_diagnostic {
    uint32_t severity;
    uint32_t line;       /* from 1; zero where there is no place */
    uint32_t column;     /* from 1, in bytes; zero where there is none */
    uint32_t end_column; /* just past the range */
    const char *file;    /* empty where there is no place */
    const char *message;
} xasm_diagnostic;

/* A symbol that the job defined, as the symbol table would show it. */
typedef struct xasm_defined_symbol {
    const char *name;
    const char *section; /* empty for a constant */
    uint64_t value;      /* an address; in an object, the offset in its section */
    uint64_t size;
    uint32_t is_global;
} xasm_defined_symbol;

/* A statement that gave bytes. A literal pool at the end of a section belongs to none. */
typedef struct xasm_statement {
    uint64_t offset;  /* in the result's `bytes`; in an object, in its section */
    uint64_t size;    /* in bytes */
    uint64_t address; /* in the target's units; in an object, from the start of its section */
    uint32_t line;    /* from 1; within a macro, that of the outermost call */
    uint32_t is_instruction;
    const char *file;
    const char *section;
    const char *text; /* without labels and comment, and with a macro's arguments put in */
} xasm_statement;

enum {
    XASM_TARGET_NONE,
    XASM_TARGET_BRANCH,   /* a call, a jump or a conditional branch goes there */
    XASM_TARGET_RELATIVE, /* another place that is given as a distance, such as an address to take */
    XASM_TARGET_LITERAL   /* a constant is loaded from there */
};

/* An instruction, or bytes that are none. The `setup` and the `text` of all entries, one entry to a line,
 * are a source that gives the same bytes again, at the same address and with the same options. */
typedef struct xasm_decoded_instruction {
    uint64_t address; /* in the target's units */
    uint64_t offset;  /* in the caller's bytes */
    uint64_t target;  /* an address, unless `target_kind` is XASM_TARGET_NONE */
    uint32_t size;    /* in bytes */
    uint32_t target_kind;
    uint32_t is_instruction; /* if not, the text is a directive such as `.word 0x1234` */
    const char *text;
    const char *mnemonic; /* the first word of the text */
    const char *operands; /* the rest of it */
    /* Whole lines of directives, which choose the CPU, the syntax and the state that the text is written
     * for. They are those that change since the entry before, so few but the first entry have any. */
    const char *setup;
} xasm_decoded_instruction;

/* A target, a CPU or an option. Members that do not apply are empty. */
typedef struct xasm_entry {
    const char *name;           /* of an option, with its dashes */
    const char *path;           /* of a target's file */
    const char *help;           /* of an option */
    const char *value_name;     /* what an option takes after `=` */
    const char *const *choices; /* for that value, where they are a list; ends with null */
} xasm_entry;

typedef struct xasm_result {
    size_t size;        /* of this structure, in the library that made it */
    uint32_t succeeded; /* if not, there are neither bytes nor symbols */
    const uint8_t *bytes;
    size_t byte_count;
    const xasm_defined_symbol *symbols;
    size_t symbol_count;
    const xasm_diagnostic *diagnostics;
    size_t diagnostic_count;
    const char *messages; /* the diagnostics as xasmhost would print them */
    const char *printed;  /* what `.print` wrote */

    /* Since 1.1 */

    const xasm_external *externals;   /* each of `symbols` again, as a later job takes it */
    const xasm_statement *statements; /* with XASM_WANT_STATEMENTS, in the order in which they were read */
    size_t statement_count;
    const xasm_decoded_instruction *instructions; /* from xasm_disassemble; they cover the bytes without a gap */
    size_t instruction_count;
    const xasm_entry *entries; /* from the functions that list */
    size_t entry_count;
} xasm_result;

/* Loads a target: a name, a plugin's file or an `.isa` file, as for `--plugin`. `options` may be
 * null, or ends with null. Each is one word: an option of the target such as "-mcpu=NAME", or one
 * that xasm_list_options names, such as "-EB", "-g", "--plugin-dir=DIR" or "--forms=FILE".
 * Returns null on failure. If `failure` is not null, it then receives a result with the reason,
 * and otherwise null. Any thread. The caller closes the assembler, and frees that result. */
XASM_API xasm_assembler *xasm_open(const char *target, const char *const *options, const xasm_result **failure);

/* The same for the text of an `.isa` file, which is copied. With a `rows_size` of zero it ends with
 * a zero. `name` may be null. It is what messages call the text, and its folder is the first in which
 * an `include` line looks. Any thread. Since 1.1. */
XASM_API xasm_assembler *xasm_open_rows(const char *rows, size_t rows_size, const char *name,
                                        const char *const *options, const xasm_result **failure);

/* The next five never return null, and the caller frees the result. They run on any thread, and those
 * that take an assembler have it to themselves until they return. */

/* Each job starts afresh: no symbol, macro, mode or option is left from the one before. */
XASM_API const xasm_result *xasm_assemble(xasm_assembler *assembler, const xasm_job *job);

/* Gives `instructions`. Any bytes are valid, and each call starts in the mode that the options
 * choose. Since 1.1. */
XASM_API const xasm_result *xasm_disassemble(xasm_assembler *assembler, const xasm_code *code);

/* Gives as `entries` the targets that xasm_open would find by name with these options, which may be
 * null. It loads none of them. Since 1.1. */
XASM_API const xasm_result *xasm_list_targets(const char *const *options);

/* Gives as `entries` the values of "-mcpu", if the target has that option. Since 1.1. */
XASM_API const xasm_result *xasm_list_cpus(xasm_assembler *assembler);

/* Gives as `entries` the target's options, and then those that every target takes. Since 1.1. */
XASM_API const xasm_result *xasm_list_options(xasm_assembler *assembler);

/* Both take null too, and run on any thread. Nothing else may be using the argument, or use it later. */
XASM_API void xasm_free_result(const xasm_result *result);
XASM_API void xasm_close(xasm_assembler *assembler);

/* Such as "1.0.0". Any thread. The string is constant, and is never freed. */
XASM_API const char *xasm_version(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
