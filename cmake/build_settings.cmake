# How the host, the plugins and the tests are compiled.
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 gains a fiftieth on large files, for a larger program and false warnings from g++ 12.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion)
if(XASM_WERROR)
    add_compile_options(-Werror)
endif()

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # the framework goes into libxasm too
add_compile_options(-ffunction-sections -fdata-sections)

if(XASM_SANITIZE)
    add_compile_options(-fsanitize=${XASM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${XASM_SANITIZE})
elseif(XASM_LTO)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE LANGUAGES CXX)
endif()

# Each folder is one translation unit, which builds in half the time. So its files need different private names.
# g++ would stop inlining in units of that size.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=large-unit-insns=200000>")
function(group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    get_target_property(base ${target} SOURCE_DIR)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}")
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
endfunction()

# precompile_headers(TARGET [HEADER]...)
#
# Most of the time of a file goes to the standard headers, so they are compiled once for each target, with any others
# that are named. A compiler cache does better without.
function(precompile_headers target)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <bit> <cmath> <deque> <functional> <map> <memory> <optional> <set> <span> <string>
            <string_view> <unordered_map> <vector> ${ARGN})
    endif()
    group_by_folder(${target})
endfunction()
