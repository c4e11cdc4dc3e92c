// What the linker puts in the place of parts of the static C++ library, so that xasmhost starts sooner.
#include "loader/plugin_library.hpp"

#include <unwind.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker dictates these names.
extern "C" {

// For setting up and closing the standard streams. Boost includes <iostream>, but nothing uses them.
void __wrap__ZNSt8ios_base4InitC1Ev(void * /*self*/) {}
void __wrap__ZNSt8ios_base4InitD1Ev(void * /*self*/) {}

// Every exception comes this way, so the unwinder's tables are read only if there is one.
_Unwind_Reason_Code __real___gxx_personality_v0(int, _Unwind_Action, _Unwind_Exception_Class, _Unwind_Exception *,
                                                _Unwind_Context *);
_Unwind_Reason_Code __wrap___gxx_personality_v0(int version, _Unwind_Action actions, _Unwind_Exception_Class kind,
                                                _Unwind_Exception *exception, _Unwind_Context *context) {
    static bool is_prepared = false;
    if (!is_prepared) {
        is_prepared = true;
        xasm::prepare_unwinder();
    }
    return __real___gxx_personality_v0(version, actions, kind, exception, context);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
