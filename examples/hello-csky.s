# Greets through the system calls of Linux on C-SKY.
#
#   xasmhost --plugin libcsky.so hello-csky.s
#   xasmld -e _start hello-csky.o -o hello

        .set    SYS_WRITE, 64
        .set    SYS_EXIT, 93

        .section .rodata
message:
        .ascii  "Hello from C-SKY\n"
        .set    MESSAGE_SIZE, . - message

        .text
        .global _start
_start:
        movi    a0, 1                   # standard output
        lrw     a1, message
        movi    a2, MESSAGE_SIZE
        movi    r7, SYS_WRITE
        trap    0

        movi    a0, 0
        movi    r7, SYS_EXIT
        trap    0
        .size   _start, . - _start
