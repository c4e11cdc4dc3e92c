/* The kernel maps a program in windows of 64 kB, and each window that is touched costs a small file half a percent.
   So what an ordinary run does not reach is kept apart from the rest. Nothing but speed depends on this list.
   In a mangled name, a number gives the length of the word after it. */
SECTIONS {
    .rodata.rare : {
        *libstdc++.a:floating_*(.rodata .rodata.*)
        *libstdc++.a:cp-demangle*(.rodata .rodata.*)
        *libz.a:*(.rodata .rodata.*)
        *(.rodata._ZTS*) /* the names of types */
    }
    .text.rare : {
        /* What only some sources need: macros and their kin, side by side, and the assembler's own debug information */
        *(.text._ZN*4xasm6Macros[0-9]* .text._ZN*4xasm8Template* .text._ZN*4xasm7Repeats[0-9]*)
        *(.text.*Conditionals[0-9][a-z]* .text.*ArgumentReader* .text.*BodyReader* .text.*append_token*)
        *(.text.*write_compile_unit* .text.*write_described* .text.*StructureDirectives[0-9]*)

        /* Libraries */
        *libstdc++.a:*locale?in*(.text .text._*)
        *libstdc++.a:*stream*(.text .text._*)
        *libstdc++.a:*facet*(.text .text._*)
        *libstdc++.a:*members*(.text .text._*)
        *libstdc++.a:*ios*(.text .text._*)
        *libstdc++.a:*-codecvt*(.text .text._*)
        *libstdc++.a:*wstring*(.text .text._*)
        *libstdc++.a:cow-*(.text .text._*)
        *libstdc++.a:*class_type_info*(.text .text._*)
        *libstdc++.a:eh_personality*(.text .text._*)
        *libstdc++.a:floating_*(.text .text._*)
        *libstdc++.a:cp-demangle*(.text .text.*)
        *libgcc_eh.a:*(.text)
        *libz.a:*(.text)
        *(.text.*spdlog* .text.*3fmt* .text.*3dll*decorate* .text._ZNSt12system_error*)
        *(.text.*wrapexcept* .text.*typed_value* .text.*ambiguous_option* .text._ZN5boost15program_options*alid*)
        *(.text.*filesystem*canonical* .text.*filesystem*lexically* .text.*filesystem*_Dir* .text.*directory_iterator*)
        *(.text.*filesystem_error* .text.*4path*append* .text.*4path[pd][LV]* .text.*4path*compare* .text.*deque*4path*)
        *(.text._ZSt*without_buffer* .text._ZSt*inplace_stable_sort* .text._Z*St*rotate* .text._ZSt*adjust_heap*)
        *(.text._ZSt*sort*cxx1112basic_string* .text._ZSt*merge*cxx1112basic_string*)

        /* xasmhost ends without destroying these */
        *(.text.*6TargetD2Ev .text.*8AssemblyD2Ev .text.*6StagesD2Ev .text.*6ObjectD2Ev .text.*5DwarfD2Ev)

        /* Errors */
        *(.text.unlikely .text.unlikely.*)
        *(.text.*Diagnostics*add* .text.*Diagnostics*report* .text.*10Diagnostic[CD]* .text.*to_diagnostic*)
        *(.text.*Mismatch* .text.*explain* .text.*suggest* .text.*why_* .text.*complain* .text.*xasm*8describe*)
        *(.text.*render* .text.*Renderer* .text.*json_* .text.*printable* .text.*7Sources*locate*)
        *(.text.*TargetError* .text.*error_with_option_name* .text.*nearest_word* .text.*join_words*)

        /* Other jobs than writing an object file */
        *(.text.*PluginSearch4list* .text.*implied_target* .text.*help* .text.*trace_log* .text.*make_rule*)
        *(.text.*RandomOperands* .text.*HiddenRows* .text.*Workbench* .text.*LineDrawer* .text.*draw*_lines*)
        *(.text.*Checker* .text.*check_target* .text.*[Ss]ample* .text.*covers* .text.*hides* .text.*all_by_row*)
        *(.text.*5Image* .text.*image_options* .text.*IntelHex* .text.*intel_hex* .text.*readmemh* .text.*Listing*)
    }
}
INSERT AFTER .rodata;
