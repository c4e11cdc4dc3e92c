/* The kernel maps a program's code in windows of 64 kB, and each window that is touched costs a fault and its memory.
   So code that an ordinary run does not reach is kept apart from the rest. Nothing but speed depends on this list. */
SECTIONS {
    .text.rare : {
        *libstdc++.a:*locale?in*(.text .text._*)
        *libstdc++.a:*stream*(.text .text._*)
        *libstdc++.a:*facet*(.text .text._*)
        *libstdc++.a:*members*(.text .text._*)
        *libstdc++.a:*ios*(.text .text._*)
        *libstdc++.a:floating_*(.text .text._*)
        *libstdc++.a:cp-demangle*(.text .text.*)
        *libz.a:*(.text)
        *(.text.*spdlog* .text.*3fmt*)
        *inspect*(.text._ZN*4xasm*)
        *(.text.*Mismatch* .text.*explain* .text.*suggest* .text.*render* .text.*help*)
        *(.text.*5Image* .text.*Listing* .text.*error_with_option_name*)
    }
}
INSERT AFTER .text;
