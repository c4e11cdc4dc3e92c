/* libxasm: assembles text from memory.
 *
 * The library never prints, never exits, and keeps no global state. It reads the target's own
 * files, and no other unless the job allows it.
 *
 * Threads   An assembler is used by one thread at a time. Any number of assemblers, of one target
 *           too, work at once. A result is constant, and independent of its assembler.
 * Memory    Arguments need to live only until the call returns. Strings end with a zero.
 * Growth    xasm_job and xasm_result only grow at their end. All other structures are fixed.
 *           A job fails if it sets a member that the library lacks.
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
} xasm_job;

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
} xasm_result;

/* Loads a target: a name, a plugin's file or an `.isa` file, as for `--plugin`. `options` may be
 * null, or ends with null. Each is one word: an option of the target such as "-mcpu=NAME", or
 * "-EB", "-EL", "--plugin-dir=DIR" or "--forms=FILE".
 * Returns null on failure. If `failure` is not null, it then receives a result with the reason,
 * and otherwise null. */
XASM_API xasm_assembler *xasm_open(const char *target, const char *const *options, const xasm_result **failure);

/* Each job starts afresh: no symbol, macro or mode is left from the one before. Never returns null. */
XASM_API const xasm_result *xasm_assemble(xasm_assembler *assembler, const xasm_job *job);

/* Both take null too. */
XASM_API void xasm_free_result(const xasm_result *result);
XASM_API void xasm_close(xasm_assembler *assembler);

/* Such as "1.0.0". */
XASM_API const char *xasm_version(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
