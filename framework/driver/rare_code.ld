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
        *libgcc_eh.a:*(.text)
        *libz.a:*(.text)
        *(.text.unlikely .text.unlikely.*)
        *(.text.*wrapexcept* .text.*typed_value* .text.*ambiguous_option*)
        *(.text.*filesystem*canonical* .text.*filesystem*lexically* .text.*filesystem*_Dir* .text.*directory_iterator*)
        *(.text.*Diagnostics*add* .text.*Diagnostics*report* .text.*10Diagnostic[CD]* .text.*why_*)
        *(.text.*PluginSearch4list* .text.*implied_target* .text.*RandomOperands* .text.*HiddenRows* .text.*IntelHex*)
        *(.text.*spdlog* .text.*3fmt*)
        *(.text.*Workbench* .text.*LineDrawer* .text.*draw_lines* .text.*Checker* .text.*check_target* .text.*Sample*)
        *(.text.*Mismatch* .text.*explain* .text.*suggest* .text.*render* .text.*help*)
        *(.text.*5Image* .text.*Listing* .text.*error_with_option_name* .text.*Renderer*)
    }
}
INSERT AFTER .text;
