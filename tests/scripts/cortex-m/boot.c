/* Starts a Cortex-M from reset, and prints through semihosting what shows that the link is right. */
#include <stdint.h>
#include <string.h>

extern char data_start[], data_end[], data_load[], bss_start[], bss_end[];
extern void (*const constructors[])(void), (*const constructors_end[])(void);

enum { sys_write0 = 4, sys_exit = 0x18, application_exit = 0x20026 };

/* Semihosting takes its arguments where a call does. */
void semihost(uintptr_t operation, uintptr_t argument);
__asm__(".pushsection .text; .thumb_func; semihost: bkpt 0xab; bx lr; .popsection");

static char line[64];
char greeting[] = "data";
volatile uint64_t dividend = 7000000000000;

__attribute__((constructor(200))) static void second(void) { strncat(line, " second", 8); }
__attribute__((constructor(101))) static void first(void) { strncat(line, "first", 6); }

/* It lies too far from the flash for a call to reach it, and for its own calls to reach back. */
__attribute__((section(".ram_code"), noinline)) void append_from_ram(const char *text) {
    strncat(line, " ", 2);
    strncat(line, text, 8);
}

void never_called(void) { append_from_ram("never"); }

void reset(void) {
    memcpy(data_start, data_load, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    for (void (*const *each)(void) = constructors; each != constructors_end; ++each) {
        (*each)();
    }
    append_from_ram(greeting);
    const char quotient[] = {(char)('0' + dividend / (dividend / 7)), '\n', 0};
    append_from_ram(quotient);
    semihost(sys_write0, (uintptr_t)line);
    semihost(sys_exit, application_exit);
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset};
