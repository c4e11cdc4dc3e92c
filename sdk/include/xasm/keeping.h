/* The host's extension for keeping a plugin's data from one assembly to the next.
 *
 * The library makes many short assemblies on one open target. A plugin that needs long to work out what its options
 * mean can leave the answer here. It must depend on nothing of the source, and the plugin must give the same output
 * without it, since a host need keep nothing. The rules at the top of plugin.h hold here too.
 */
#ifndef XASM_KEEPING_H
#define XASM_KEEPING_H

/* NOLINTBEGIN(modernize-*): this header is C99 too. */
#include <xasm/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Legal in options, directives and hooks. */
#define XASM_KEEPING_EXTENSION "xasm.keeping/1"
typedef struct xasm_keeping {
    uint32_t size;
    /* The data that was last kept for this open target, or null. It is good until `keep` or the end of the assembly. */
    const void *(*kept)(xasm_assembly *);
    /* The host owns the data from now on, in the place of any earlier. It may release it at once. */
    void (*keep)(xasm_assembly *, void *data, void (*release)(void *data));
} xasm_keeping;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
