# options: --plugin riscv -march=rv64i
# Any 64-bit constant, in at most 8 instructions.
    li a0, 0x7fffffff          # = 37050080 1b05f5ff
    li a0, 0x7ffff800          # = 37050080 1b050580
    li a0, 0x80000000          # = 1b051000 1315f501
    li a0, 0xffffffff          # = 1b051000 13150502 1305f5ff
    li a0, -0x80000001         # = 1b05f0ff 1315f501 1305f5ff
    li a0, 0x100000001         # = 1b051000 13150502 13051500
    li a0, 0x8000000000000000  # = 1b05f0ff 1315f503
    li a0, 0x7fffffffffffffff  # = 1b05f0ff 1315f503 1305f5ff
    li a0, 0x123456789000      # = 37250900 1b05b5a2 1315d500 13059578 1315c500
    li a0, 0x123456789abcdef1  # = 37752400 1b05d58a 1315e500 1305d5c4 1315c500 1305755e 1315d500 130515ef
    li a0, 0xfedcba9876543fff  # = 375597db 1b05f530 1315d500 13051595 1315e500 1305f5ff

# `la` and `lla` take any such constant too.
    la a0, 0x100000000         # = 1b051000 13150502
    lla a0, 0x100000000        # = 1b051000 13150502
