/* The linking extension: what the linker needs of a target that rows cannot say.
 *
 * Relocations and veneers come from the rows. What is left is to judge whether the objects fit together, and to say
 * what the program as a whole needs of a CPU. Without this extension the linker goes by the ELF flags of the rows'
 * `cpu` lines. The rules at the top of plugin.h hold here too.
 */
#ifndef XASM_LINKING_H
#define XASM_LINKING_H

/* NOLINTBEGIN(modernize-*): this header is C99 too. */
#include <xasm/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An option of the linker that belongs to the target. */
typedef struct xasm_link_option {
    xasm_string name;  /* without dashes */
    xasm_string value; /* in the extension's table, the value's name for the help: empty where it takes none */
    xasm_string help;
} xasm_link_option;

/* One object. Of those that differ only in their names, the plugin is shown the first. */
typedef struct xasm_link_input {
    xasm_string name;       /* for messages */
    xasm_string attributes; /* the bytes of its section of the decoding extension's `attributes_type`, unchecked */
    uint32_t elf_flags;
    uint8_t has_code;
} xasm_link_input;

/* The objects of one link, and the calls by which the plugin answers. Each call copies its arguments. */
typedef struct xasm_link {
    uint32_t size;
    uint8_t is_big_endian;
    uint8_t address_size;     /* in bytes */
    uint8_t allows_conflicts; /* the user takes on that the objects fit together: do not report that they differ */
    xasm_table inputs;        /* xasm_link_input, in the order of linking */
    xasm_table options;       /* xasm_link_option: those that were given, in their order */
    void *context;

    /* As the host's `report`. An error ends the link. */
    void (*report)(void *context, uint32_t severity, xasm_string message, xasm_string note);
    /* These two describe the program. The linker hands them to the decoding extension's `read_object`, and so gets
     * the mode in which it applies relocations and writes veneers. */
    void (*set_elf_flags)(void *context, uint32_t flags);
    void (*set_attributes)(void *context, xasm_string vendor, const xasm_attribute *attributes, size_t count);
    /* Adds a state or a feature to that mode, for rows that depend on an option of the linker. */
    void (*turn_on)(void *context, xasm_string flag);
    /* As the image extension's `reverse_code`. */
    void (*reverse_code)(void *context, xasm_string mapping, uint32_t unit);
} xasm_link;

/* A table that an unwinder searches by address. An entry is two words of 4 bytes: the start of some code, and how to
 * unwind from there up to the next entry's code. So the linker drops an entry that says the same as the one before, and
 * adds one where code without entries follows. */
typedef struct xasm_unwind_index {
    uint32_t section_type;  /* ELF's SHT_ of its parts, which have SHF_LINK_ORDER; zero for no such table */
    uint32_t segment_type;  /* ELF's PT_ of the program header that points to it, or zero */
    uint32_t relocation;    /* of the first word */
    uint32_t cannot_unwind; /* the second word for code without entries */
} xasm_unwind_index;

#define XASM_LINKING_EXTENSION "xasm.linking/1"
typedef struct xasm_linking {
    uint32_t size;
    xasm_table options; /* xasm_link_option */
    /* Called once for each link, from any thread, when all objects are known. It has no instance. */
    void (*merge)(const xasm_link *);
    xasm_unwind_index unwind_index;
} xasm_linking;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
