#include "script/keywords.hpp"

#include "support/text.hpp"

#include <xasm/elf.hpp>
#include <xasm/operand.hpp>

#include <algorithm>
#include <array>

namespace xasm::script {

std::span<const NamedNumber> section_types() {
    static constexpr auto table = std::to_array<NamedNumber>({
        {"SHT_PROGBITS", SHT_PROGBITS},
        {"SHT_STRTAB", SHT_STRTAB},
        {"SHT_NOTE", SHT_NOTE},
        {"SHT_NOBITS", SHT_NOBITS},
        {"SHT_INIT_ARRAY", SHT_INIT_ARRAY},
        {"SHT_FINI_ARRAY", SHT_FINI_ARRAY},
        {"SHT_PREINIT_ARRAY", SHT_PREINIT_ARRAY},
    });
    return table;
}

std::span<const NamedNumber> section_flags() {
    static constexpr auto table = std::to_array<NamedNumber>({
        {"SHF_WRITE", SHF_WRITE},
        {"SHF_ALLOC", SHF_ALLOC},
        {"SHF_EXECINSTR", SHF_EXECINSTR},
        {"SHF_MERGE", SHF_MERGE},
        {"SHF_STRINGS", SHF_STRINGS},
        {"SHF_INFO_LINK", SHF_INFO_LINK},
        {"SHF_LINK_ORDER", SHF_LINK_ORDER},
        {"SHF_OS_NONCONFORMING", 0x100},
        {"SHF_GROUP", SHF_GROUP},
        {"SHF_TLS", SHF_TLS},
        {"SHF_GNU_RETAIN", SHF_GNU_RETAIN},
        {"SHF_EXCLUDE", SHF_EXCLUDE},
    });
    return table;
}

std::span<const NamedNumber> segment_types() {
    static constexpr auto table = std::to_array<NamedNumber>({
        {"PT_NULL", PT_NULL},
        {"PT_LOAD", PT_LOAD},
        {"PT_DYNAMIC", PT_DYNAMIC},
        {"PT_INTERP", PT_INTERP},
        {"PT_NOTE", PT_NOTE},
        {"PT_SHLIB", PT_SHLIB},
        {"PT_PHDR", PT_PHDR},
        {"PT_TLS", PT_TLS},
        {"PT_GNU_EH_FRAME", PT_GNU_EH_FRAME},
        {"PT_GNU_STACK", PT_GNU_STACK},
        {"PT_GNU_RELRO", 0x6474e552},
        {"PT_GNU_PROPERTY", 0x6474e553},
    });
    return table;
}

std::uint64_t number_named(std::string_view name, std::span<const NamedNumber> table, std::string_view what) {
    if (const auto found = std::ranges::find(table, name, &NamedNumber::name); found != table.end()) {
        return found->number;
    }
    std::vector<std::string_view> names;
    for (const NamedNumber &each : table) {
        names.push_back(each.name);
    }
    const std::string near = did_you_mean(name, names);
    throw Error(name, format_text("unknown {} '{}'", what, name), near.empty() ? "its number may be written" : near);
}

void refuse_if_unsupported(std::string_view word) {
    struct Unsupported {
        std::string_view keyword;
        std::string_view advice;
    };
    constexpr auto table = std::to_array<Unsupported>({
        {"ASCIZ", "put the string into an object, or write it with BYTE"},
        {"CREATE_OBJECT_SYMBOLS", ""},
        {"INHIBIT_COMMON_ALLOCATION", ""},
        {"INSERT", "put the sections into a whole script; --verbose prints the default one"},
        {"LD_FEATURE", ""},
        {"LINKER_VERSION", ""},
        {"NOCROSSREFS", ""},
        {"NOCROSSREFS_TO", ""},
        {"OUTPUT", "name the output with -o"},
        {"OVERLAY", "give the sections the same address, and each a load address of its own with AT"},
        {"REVERSE", ""},
        {"TARGET", "all inputs are ELF files; '.incbin' puts any other file into one"},
        {"VERSION", "versions of symbols are for shared libraries"},
    });
    if (const auto found = std::ranges::find(table, word, &Unsupported::keyword); found != table.end()) {
        throw Error(word, format_text("{} is not supported", word), std::string(found->advice));
    }
}

} // namespace xasm::script
