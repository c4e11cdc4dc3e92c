# options: --plugin riscv -march=rv32ic
# Constants take one instruction or two, which are compressed where they can be.
    li a0, -32          # = 0155
    li a0, 32           # = 13050002
    li a0, 0x1f000      # = 7d65
    li sp, 0x1000       # = 37110000
    li a0, 0x800        # = 0565 13050580
    li a0, 0x7fffffff   # = 37050080 7d15
    li a0, 0xdeadbeef   # = 37c5adde 1305f5ee
    li a0, -0x80000000  # = 37050080
    li a0, 0xffffffff   # = 1305f0ff
    li a0, 0xfffff000   # = 7d75
    li zero, 1          # = 13001000
    li a0, 0x100000000  # error: 'li'
