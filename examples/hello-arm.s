@ Greets through the system calls of Linux on ARM.
@
@   xasmhost --plugin arm hello-arm.s
@   xasmld hello-arm.o -o hello && qemu-arm hello

        .syntax unified
        .set    SYS_EXIT, 1
        .set    SYS_WRITE, 4

        .section .rodata
message:
        .ascii  "Hello from ARM\n"
        .set    MESSAGE_SIZE, . - message

        .text
        .global _start
_start:
        mov     r0, #1                  @ standard output
        ldr     r1, =message
        mov     r2, #MESSAGE_SIZE
        mov     r7, #SYS_WRITE
        svc     #0

        mov     r0, #0
        mov     r7, #SYS_EXIT
        svc     #0
