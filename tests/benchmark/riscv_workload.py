"""What a compiler writes for RISC-V, for the benchmark."""

from workloads import Machine

RISCV = Machine(
    name="riscv",
    options=("-march=rv64gc", "-mabi=lp64d"),
    gnu_as="riscv64-unknown-elf-as",
    llvm_options=("-triple=riscv64", "-mattr=+m,+a,+f,+d,+c,+relax", "-target-abi=lp64d"),
    header="",
    registers=("a0", "a1", "a2", "a3", "a4", "a5", "a5", "s0", "s1", "s2"),
    prologue="addi\tsp,sp,-64\n\tsd\tra,56(sp)\n\tsd\ts0,48(sp)",
    body=(
        "lw\t{r},{o}({r})",
        "lw\t{r},{o}(sp)",
        "sw\t{r},{o}({r})",
        "lbu\t{r},{n}({r})",
        "mv\t{r},{r}",
        "li\t{r},{n}",
        "addi\t{r},{r},{n}",
        "add\t{r},{r},{r}",
        "slli\t{r},{r},2",
        "bne\t{r},zero,{l}",
        "blt\t{r},{r},{l}",
        "lui\ta5,%hi({d})\n\taddi\t{r},a5,%lo({d})",
        "fadd.d\tfa5,fa4,fa5",
        "call\t{f}",
        "j\t{l}",
    ),
    epilogue="ld\tra,56(sp)\n\tld\ts0,48(sp)\n\taddi\tsp,sp,64\n\tjr\tra",
)
