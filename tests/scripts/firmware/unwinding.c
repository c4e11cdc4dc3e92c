/* A freestanding RISC-V program for qemu's user mode. It exits with 0 only if a jump table, thread-local and small
 * data, the call frames and the tables of cleanups are all still right after the linker has shrunk the code. */
#include <stddef.h>
#include <unwind.h>

void register_frames(const void *start, void *record) __asm__("__register_frame_info");
extern const char frames_start[];

static int small = 3;
static volatile int chosen = 4;
static __thread int counter;
static int cleaned;

#ifdef __riscv
__asm__(".globl _start\n_start:\n.option push\n.option norelax\nla gp, __global_pointer$\n.option pop\n"
        "addi sp, sp, -64\nmv tp, sp\nsw zero, 0(tp)\ntail run\n"
        "leave:\nli a7, 93\necall\n");
#endif
void leave(int status);

/* libgcc's unwinder needs these of a C library. */
void *memset(void *to, int byte, size_t size) {
    for (volatile char *at = to; size-- > 0;) {
        *at++ = (char)byte;
    }
    return to;
}
void *memcpy(void *to, const void *from, size_t size) {
    for (size_t index = 0; index < size; ++index) {
        ((volatile char *)to)[index] = ((const char *)from)[index];
    }
    return to;
}
size_t strlen(const char *text) {
    const volatile char *end = text;
    while (*end != 0) {
        ++end;
    }
    return (size_t)(end - text);
}
void *malloc(size_t size) { return (void)size, NULL; }
void free(void *block) { (void)block; }
void abort(void) {
    for (;;) {
        leave(9);
    }
}

static _Unwind_Reason_Code stop(int version, _Unwind_Action actions, _Unwind_Exception_Class kind,
                                struct _Unwind_Exception *exception, struct _Unwind_Context *context, void *data) {
    (void)version, (void)kind, (void)exception, (void)context, (void)data;
    if ((actions & _UA_END_OF_STACK) != 0) {
        leave(cleaned == 123 && counter == 17 ? 0 : 1);
    }
    return _URC_NO_REASON;
}

__attribute__((noinline)) static int step(int by) { return counter += by + small++; }
static void clean(const int *digit) { cleaned = 10 * cleaned + *digit; }

__attribute__((noinline, aligned(16))) void descend(int depth) {
    static struct _Unwind_Exception exception;
    __attribute__((cleanup(clean))) const int digit = depth;
    switch (chosen + depth) {
    case 3:
        step(step(9));
        break;
    case 4:
        small += step(8);
        break;
    case 5:
        step(2);
        _Unwind_ForcedUnwind(&exception, stop, NULL);
        break;
    case 6:
        step(0);
        descend(1);
        break;
    case 7:
        step(3);
        descend(2);
        break;
    case 8:
        chosen = step(7);
        break;
    default:
        abort();
    }
}

__attribute__((weak)) void optional_hook(void);

void run(void) {
    static void *record[16];
    register_frames(frames_start, record);
    if (optional_hook != NULL) {
        optional_hook();
    }
    descend(3);
    leave(2);
}
