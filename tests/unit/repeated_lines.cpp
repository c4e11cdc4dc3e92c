// In a long source the host remembers what its lines gave. That must never show.
#include "harness/remembering.hpp"
#include "harness/test_run.hpp"
#include "support/text.hpp"

#include <boost/test/unit_test.hpp>

namespace {

using xasm::test::TestRun;

void check_no_effect(const std::string &options, const std::string &source) {
    BOOST_TEST(xasm::test::effect_of_remembering(options, source) == "");
    BOOST_TEST(TestRun(options + " -Z", source).has_output());
}

} // namespace

BOOST_AUTO_TEST_SUITE(repeated_lines)

BOOST_AUTO_TEST_CASE(follow_the_mode_and_the_it_block) {
    check_no_effect("--plugin arm -march=armv7-a", R"(.syntax unified
 adds r0, r1, r2
 .thumb
 adds r0, r1, r2
 itt eq
 addeq r0, r1, r2
 addeq r0, r1, r2
 adds r0, r1, r2
)");
}

BOOST_AUTO_TEST_CASE(follow_aliases_symbols_and_macros) {
    check_no_effect("--plugin arm", R"(
count .req r1
 mov count, #1
 .unreq count
count .req r2
 mov count, #1
size = 1
 mov r0, #size
size = 2
 mov r0, #size
 nop
 .macro nop
 .word 7
 .endm
 nop
 .purgem nop
 nop
 .macro nop
 .word 8
 .endm
 nop
)");
}

BOOST_AUTO_TEST_CASE(tell_labels_from_registers_and_constants) {
    check_no_effect("--plugin lanai", R"(
first:
 bt first
 bt second
place = 0x40
 bt place
 bt %r3
second:
 nop ; nop
 nop ; nop
)");
}

BOOST_AUTO_TEST_CASE(repeat_their_errors_and_warnings) {
    check_no_effect("--plugin arm -march=armv7-a", R"(.syntax unified
 ldm r0!, {r0, r1}
 ldm r0!, {r0, r1}
 .thumb
 it eq
 moveq r0, r1
 it ne
 moveq r0, r1
 .data
 .byte 1
 .bss
 .byte 1
)");
}

BOOST_AUTO_TEST_CASE(are_settled_only_where_the_plugin_has_nothing_to_say) {
    check_no_effect("--plugin arm -march=armv7-a -mimplicit-it=never",
                    ".syntax unified\n moveq r0, r1\n moveq r0, r1\n");
    check_no_effect("--plugin arm -march=armv7-a -mimplicit-it=thumb -mthumb", R"(.syntax unified
 add r0, r1, r2
 addeq r0, r1, r2
 add r0, r1, r2
 addeq r0, r1, r2
 addeq r0, r1, r2
 add r0, r1, r2
)");
    check_no_effect("--plugin arm -march=armv7-a -mthumb", ".syntax unified\n mov r0, r1\n it eq\n mov r0, r1\n");
}

BOOST_AUTO_TEST_CASE(hold_data_with_comment_characters) {
    check_no_effect("--plugin lanai", R"(.data
 .byte '!' + 1
 .byte '!' + 2
 .byte 3 ! three
 .byte 3 ! again
 .long . - .
 .uleb128 300
 .uleb128 300
)");
}

BOOST_AUTO_TEST_CASE(tell_an_unclosed_blank_from_a_comment_character) {
    check_no_effect("--plugin lanai", ".data\n .byte ' \n .byte '!'\n");
}

BOOST_AUTO_TEST_CASE(tell_labels_from_statements) {
    check_no_effect("--plugin arm", "first:\n b first\nsecond: nop\n b second\n1:\n b 1b\nthird :\n b third\n");
    check_no_effect("--plugin arm", "first:\n nop\nfirst:\n.:\n");
}

BOOST_AUTO_TEST_CASE(take_any_line_ending) {
    check_no_effect("--plugin arm", "top:\r\n nop\r\n nop\r\n b top\r\n b top \r\n\r\n b top\t@ again\r\n nop");
    check_no_effect("--plugin arm", std::string(" nop\n nop\0\n nop\n", 16));
    check_no_effect("--plugin arm", std::string(" nop @\0 nop\n nop @\0 nop\n", 24));
}

// These are all found with the newlines, but end no line.
BOOST_AUTO_TEST_CASE(go_on_past_form_feeds_and_comment_characters) {
    const std::string lines = " .byte 1\r, 2\n .byte 1\f, 3\n\v.byte 4\r@ .byte 9\n .byte 5\r\r\n .byte '@', 6\n"
                              " .byte 7 " +
                              std::string(200, '@') + "\n .byte 8 @ a @ b\r .byte 9\r\n";
    std::string source = ".data\n";
    std::string expected;
    for (int round = 0; round < 50; ++round) {
        source += lines;
        expected += "01020103040540060708";
    }
    TestRun run("--plugin arm", source);
    BOOST_TEST((run.section(".data") == expected));
}

// The ends of lines are found in blocks of text, and only so far ahead.
BOOST_AUTO_TEST_CASE(are_found_whatever_their_length) {
    std::string source = ".data\n";
    std::string expected;
    for (std::size_t length = 0; length < 5000; length += 1 + length / 100) {
        const std::string filler(length, ' ');
        source += xasm::format_text(".byte 1\n{0}.byte 2\n.byte 3{0}\n.byte 4 @{0}.byte 5\n", filler);
        source += std::string(length % 200, '\n') + ".rept 2\n.byte 6\n.byte 7" + filler + ";.endr\n";
        expected += "0102030406070607";
    }
    TestRun run("--plugin arm", source + ".byte 1");
    BOOST_TEST((run.section(".data") == expected + "01"));
}

BOOST_AUTO_TEST_CASE(leave_line_markers_their_effect) {
    check_no_effect("--plugin csky", "# 7 \"one.c\"\n wrong\n# 7 \"one.c\"\n wrong\n# 9 \"two.c\"\n wrong\n");
}

BOOST_AUTO_TEST_CASE(tell_lines_apart_that_differ_late) {
    check_no_effect("--plugin arm", R"(
 add      r10, r11, r12, lsl    #1
 add      r10, r11, r12, lsl    #2
 add      r10, r11, r12, lsl    #1
a_label_that_is_longer_than_a_key_1:
 b a_label_that_is_longer_than_a_key_1
a_label_that_is_longer_than_a_key_2:
 b a_label_that_is_longer_than_a_key_2
 b a_label_that_is_longer_than_a_key_1
 b a_label_that_is_longer_than_a_key_2+4
)");
}

BOOST_AUTO_TEST_CASE(give_named_data_its_value_of_the_moment) {
    check_no_effect("--plugin csky", R"(.data
count = 1
 .byte count
 .uleb128 count
 .sleb128 count
count = 100
 .byte count
 .uleb128 count
 .sleb128 count
 .eqv twice, 2 * count
 .byte twice
 .uleb128 later
here:
 .long here
 .long .
 .long later
 .long here+2
 .long end-here
 .long count-later
 .long here-.
 .long .-here
 .long count-1
end:
 .uleb128 end-here
 .uleb128 twice-count
later = 300
)");
    check_no_effect("--plugin csky", ".data\na = 1\nb = 256\n .byte a\n .byte b\n .bss\n .byte a\n");
}

BOOST_AUTO_TEST_CASE(keep_the_addend_and_the_modifier_of_a_label) {
    check_no_effect("--plugin arm -march=armv7-a", R"(
 ldr r0, .Lpool
 ldr r0, .Lpool+4
 ldr r0, .Lpool+010
 ldr r0, .Lpool+0x8
 ldr r0, .Lpool+0
 ldr r0, 4+.Lpool
 ldr r0, 1f+4
 .eqv hidden, .Lpool + 4
 movw r1, #:lower16:hidden
 movw r1, #:lower16:.Lpool
 movw r1, #:lower16:outside+12
number = 0x12345
 movw r1, #:lower16:number
 movw r1, #:lower16:number+1
1:
.Lpool: .word 1, 2, 3
)");
    check_no_effect("--plugin arm",
                    ".data\nn = 255\n .word here\nhere:\n .word here+4\n .word here+\n .byte n\n .byte n+1\n");
    check_no_effect("--plugin arm", "top:\n ldr r0, top\n ldr r0, top+9999\n");
}

BOOST_AUTO_TEST_CASE(hold_data_and_literals_among_code) {
    const std::string source = R"(.syntax unified
 .thumb
 ldr r0, .Lpool
 ldr r0, .Lpool+4
 ldr r0, a_literal_whose_name_is_long
 ldr r0, [r1]
 .short 1
 .short 1
 nop
 .short 1
 .align 2
.Lpool:
 .word 7
 .word 7
 .word a_literal_whose_name_is_long-.Lpool
 .word .Lpool-a_literal_whose_name_is_long
a_literal_whose_name_is_long:
 .word 7
 ldr r0, .Lpool
)";
    check_no_effect("--plugin arm -march=armv7-a", source);
    check_no_effect("--plugin arm -march=armv7-a -EB", source);
}

BOOST_AUTO_TEST_CASE(follow_what_a_called_name_comes_to_mean) {
    const std::string calls = " bl callee\n bl callee\n bl callee\n";
    for (const char *change :
         {"callee:", "callee = 0x100", "callee = other + 8", "callee = .", ".eqv callee, . + 8",
          ".weakref callee, other", ".weak callee", "callee .req r3", ".thumb", ".macro bl to\n b \\to\n.endm"}) {
        BOOST_TEST_CONTEXT(change) {
            check_no_effect("--plugin arm -march=armv7-a", xasm::format_text("{0}{1}\n{0}other:\n", calls, change));
        }
    }
    check_no_effect("--plugin arm", "callee = .\n" + calls + "callee = .\n" + calls + "callee = 64\n" + calls);
    check_no_effect("--plugin csky",
                    " jbsr callee\n jbsr callee\n jbsr callee\n jbsr caller\n .space 70000\ncallee:\n");
}

// C-SKY reads these addresses from copies of their tokens, which are gone when the line is remembered.
BOOST_AUTO_TEST_CASE(follow_symbols_that_a_plugin_reads_from_copies) {
    const std::string halves = " movih r1, place >> 16\n ori r1, r1, (place + 8) & 0xffff\n";
    check_no_effect("--plugin csky",
                    xasm::format_text("place = first\n{0}{0}place = second\n{0}{0}place = 0x12345678\n{0}", halves));
}

BOOST_AUTO_TEST_CASE(may_be_longer_than_a_key) {
    const std::string pushes = R"(
 push {r4, r5, r6, r7, r8, r9, r10, lr}
 push {r4, r5, r6, r7, r8, r9, r10, r11}
 push {r4, r5, r6, r7, r8, r9, r10, last}
 push {r4, r5, r6, r7, r8, r9, r10, lr}
 push {r4, r5, r6, r7, r8, r9, r10, last}
)";
    for (const char *change : {".thumb", ".unreq last\nlast .req r12", ".unreq last", ".thumb\n nop\n it eq",
                               ".macro push list:vararg\n nop\n.endm", ".bss"}) {
        BOOST_TEST_CONTEXT(change) {
            check_no_effect("--plugin arm -march=armv7-a",
                            xasm::format_text(".syntax unified\nlast .req lr{0}{1}{0}", pushes, change));
        }
    }
}

BOOST_AUTO_TEST_CASE(outlast_the_room_for_them) {
    constexpr int distinct = 40000;
    std::string lines;
    std::string expected;
    for (int number = 0; number < distinct; ++number) {
        lines += " .short " + std::to_string(number) + "\n";
        expected += xasm::format_text("{:02x}{:02x}", number % 256, number / 256);
    }
    TestRun run("--plugin csky", ".data\n" + lines + lines);
    BOOST_TEST((run.section(".data") == expected + expected));
}

BOOST_AUTO_TEST_SUITE_END()
