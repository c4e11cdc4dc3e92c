/* Where xasmhost's code lies. Nothing but speed depends on these lists.
   In a mangled name, a number gives the length of the word after it. */

/* What most lines pass through is about as large as the instruction cache, so it lies together. Scattered, it would
   crowd some of that cache's sets and leave others idle. */
SECTIONS {
    .text.busy : {
        /* Lines that are remembered */
        *(.text._ZN*10LinesAhead7measure* .text._ZN*13LineShortcuts[0-9]* .text._ZN*7Symbols6intern*)
        *(.text._ZN*14repeat_settled* .text._ZN*18repeat_with_plugin*)

        /* Statements */
        *(.text._ZN*10read_texts* .text._ZN*14read_statement* .text._ZN*15StatementReader3runE*)
        *(.text._ZN*8run_body* .text._ZN*13run_directive* .text._ZN*20run_plugin_directive* .text._ZN*9read_rare*)

        /* Instructions */
        *(.text._ZN*20InstructionAssembler8assemble* .text._ZN*20InstructionAssembler6choose* .text._ZN*9find_fits*)
        *(.text._ZN*6survey* .text._ZN*7Matcher7matches* .text._ZN*13OperandReader5parseE* .text._ZN*15parse_immediate*)
        *(.text._ZN*17parse_with_plugin* .text._ZN*12check_cursor* .text._ZN*14parse_register* .text._ZN*11parse_value*)
        *(.text._ZN*10ask_plugin* .text._ZN*10test_fully* .text._ZN*7Formula3run* .text._ZN*16features_are_met*)
        *(.text._ZN*20InstructionAssembler4warn* .text._ZN*17InstructionWriter5writeE* .text._ZN4xasm6encode*)
        *(.text._ZN*11RecentLines8rememberE*)

        /* Expressions, and the directives that come with each function */
        *(.text._ZN4xasm16ExpressionParser*parse_* .text._ZN*7combine* .text._ZN*7Symbols*make_*)
        *(.text._ZN*8set_size* .text._ZN*11SymbolSizes* .text._ZN*8set_type* .text._ZN*16read_symbol_type*)
        *(.text._ZN*SpacingDirectives*align* .text._ZN*7Emitter*align* .text._ZN*7add_gap* .text._ZN*7Emitter4mark*)
        *(.text._ZN*13decode_string*)
    }
}
INSERT BEFORE .text;

/* The kernel maps a program in windows of 64 kB, and each window that is touched costs a small file half a percent.
   So what an ordinary run does not reach is kept apart from the rest. */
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
