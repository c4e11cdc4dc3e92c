/* The host's extension for reading the states.
 *
 * Rows change states too, with `do set` and `option ... set`. A plugin that shares the states with them reads them
 * here before it changes some with `set_state`. The rules at the top of plugin.h hold here too.
 */
#ifndef XASM_STATES_H
#define XASM_STATES_H

/* NOLINTBEGIN(modernize-*): this header is C99 too. */
#include <xasm/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Legal in options, directives and hooks. */
#define XASM_STATES_EXTENSION "xasm.states/1"
typedef struct xasm_states {
    uint32_t size;
    /* A bit for each state that is on. The plugin's own come first, and then those of the rows, in their order. */
    uint64_t (*state)(xasm_assembly *);
} xasm_states;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
