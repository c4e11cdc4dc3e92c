#include "disassembly/source_declarations.hpp"

#include "directives/section_kinds.hpp"
#include "object/sections.hpp"

namespace xasm {
namespace {

std::string_view name_of_section_type(std::uint32_t type) {
    constexpr auto names = std::to_array<std::pair<std::uint32_t, std::string_view>>({
        {SHT_PROGBITS, "progbits"},
        {SHT_NOBITS, "nobits"},
        {SHT_NOTE, "note"},
        {SHT_INIT_ARRAY, "init_array"},
        {SHT_FINI_ARRAY, "fini_array"},
        {SHT_PREINIT_ARRAY, "preinit_array"},
    });
    const auto *found = std::ranges::find(names, type, [](const auto &each) { return each.first; });
    return found != names.end() ? found->second : "";
}

std::string_view name_of_symbol_type(const InputSymbol &symbol) {
    switch (symbol.type) {
    case STT_FUNC:
        return "function";
    case STT_OBJECT:
        return symbol.binding == STB_GNU_UNIQUE ? "gnu_unique_object" : "object";
    case STT_TLS:
        return "tls_object";
    case STT_GNU_IFUNC:
        return "gnu_indirect_function";
    default:
        return "";
    }
}

} // namespace

SourceDeclarations::SourceDeclarations(const Program &program, const Notation &notation, SourceNames &names,
                                       std::string &out)
    : program_(program), notation_(notation), names_(names), out_(out),
      section_directive_(notation.has_directive(".section") ? ".section" : ".sect"),
      is_label_(program.symbols().size()) {}

void SourceDeclarations::write(std::string_view directive, std::string_view operands) {
    out_.append(1, '\t').append(directive).append(operands.empty() ? "" : "\t").append(operands) += '\n';
}

xasm_sink SourceDeclarations::statement_sink() {
    return {this, [](void *self, xasm_string text) { static_cast<SourceDeclarations *>(self)->write(view(text)); }};
}

void SourceDeclarations::change_state(std::uint64_t state) {
    const auto write_state = program_.decoder.hooks().write_state;
    if (write_state != nullptr && std::exchange(state_, state) != state) {
        write_state(program_.decoder.instance(), state, statement_sink());
    }
}

void SourceDeclarations::enter(const Mode *mode) {
    if (mode != nullptr) {
        change_state((mode->state & ~line_states_) | (state_.value_or(0) & line_states_));
    }
}

void SourceDeclarations::enter_mapping(std::string_view mapping) {
    if (std::exchange(mapping_, mapping) != mapping) {
        program_.decoder.write_mapping(mapping, statement_sink());
    }
}

void SourceDeclarations::require_states(std::uint64_t set, std::uint64_t clear) {
    if ((set | clear) != 0) {
        line_states_ |= set | clear;
        change_state((state_.value_or(0) | set) & ~clear);
    }
}

void SourceDeclarations::write_start() {
    for (const std::string &statement : program_.decoder.preamble().statements) {
        write(statement);
    }
    for (const InputSymbol &symbol : program_.symbols()) {
        if (symbol.type == STT_FILE && program_.kind == Program::Kind::object && notation_.has_strings()) {
            write(".file", Notation::quoted(symbol.name));
        } else if (symbol.home == InputSymbol::Home::undefined && names_.includes(symbol)) {
            write_attributes(symbol);
        }
    }
}

std::string SourceDeclarations::type_name(std::string_view name) const {
    return notation_.has_type_sign() ? format_text("%{}", name) : Notation::quoted(name);
}

std::string SourceDeclarations::flag_letters(std::uint64_t flags) const {
    std::string letters;
    for (const auto &[letter, flag] : program_.target.settings.section_flags) {
        if ((flags & flag) != 0) {
            letters += letter;
            flags &= ~flag;
        }
    }
    return Notation::quoted(flags == 0 ? letters : format_text("{}{:#x}", letters, flags));
}

SourceSection SourceDeclarations::write_section(const ProgramSection &section, bool is_padded) {
    SourceSection identity{&section, {}, {}, SectionKey::not_unique};
    clear_line_states();
    out_ += '\n';
    if (program_.kind == Program::Kind::image) {
        std::string address;
        notation_.append_number(address, section.address);
        write(notation_.directive(".origin"), address);
    } else if (program_.kind == Program::Kind::executable) {
        write(section_directive_, format_text("{}, {}, {}", names_.name_of(section),
                                              flag_letters(section.flags & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR)),
                                              type_name(section.has_contents() ? "progbits" : "nobits")));
    } else {
        write_object_section(section, identity);
        // To state the alignment would have the section padded to it. Its instructions may bring it without that.
        const std::uint64_t padded_to = std::min(section.alignment, program_.target.settings.end_alignment);
        const bool would_grow = is_padded && section.is_code() && section.size % padded_to != 0;
        if (const std::uint64_t alignment = section.unit.to_addresses(section.alignment);
            alignment > 1 && !would_grow) {
            write(".balign", notation_.count(alignment));
        }
    }
    return identity;
}

void SourceDeclarations::write_object_section(const ProgramSection &section, SourceSection &identity) {
    const std::uint64_t flags = section.group != 0 ? section.flags | SHF_GROUP : section.flags & ~SHF_GROUP;
    const std::string_view type = name_of_section_type(section.type);
    const bool is_plain = !section.name.empty() && std::ranges::all_of(section.name, Notation::is_plain_character);
    std::string operands =
        format_text("{}, {}, {}", is_plain ? std::string(section.name) : Notation::quoted(section.name),
                    flag_letters(flags), type.empty() ? format_text("\"{:#x}\"", section.type) : type_name(type));
    if ((flags & SHF_MERGE) != 0) {
        operands += format_text(", {}", notation_.count(section.entry_size));
    }
    if ((flags & SHF_LINK_ORDER) != 0) {
        const ProgramSection &other = program_.sections[section.link];
        identity.linked_to = names_.includes(other) ? names_.place(other, 0, SourceNames::Use::new_label) : "";
        operands += format_text(", {}", identity.linked_to.empty() ? "0" : identity.linked_to);
    }
    if (section.group != 0) {
        const InputGroup &group = program_.groups()[section.group - 1];
        identity.group = group.signature;
        operands += format_text(", {}{}", notation_.symbol(group.signature), group.is_comdat ? ", comdat" : "");
    }

    // A standard section keeps its usual type and flags, to which a source can add only the processor's.
    const bool is_standard = is_standard_section(section.name) && identity.group.empty() && identity.linked_to.empty();
    const std::optional<SectionKind> usual = usual_kind(section.name);
    const bool is_usual = usual && usual->type == section.type && usual->flags == (flags & ~SHF_MASKPROC);
    if ((is_standard && !is_usual) || (flags & SHF_GNU_RETAIN) != 0 ||
        !declared_.emplace(section.name, identity.group, identity.linked_to).second) {
        identity.unique = section.index;
        write(section_directive_, format_text("{}, unique, {}", operands, notation_.count(section.index)));
    } else if (is_standard && usual->flags == flags && notation_.has_directive(section.name)) {
        write(section.name);
    } else {
        write(section_directive_, operands);
    }
}

void SourceDeclarations::write_attributes(const InputSymbol &symbol) {
    constexpr auto visibilities = std::to_array<std::string_view>({"", ".internal", ".hidden", ".protected"});
    const std::string name = notation_.symbol(names_.name_of(symbol));
    const bool is_common = symbol.home == InputSymbol::Home::common;
    if (symbol.binding != STB_LOCAL && !is_common) {
        write(symbol.binding == STB_WEAK ? ".weak" : ".global", name);
    }
    if (symbol.visibility() != STV_DEFAULT) {
        write(visibilities[symbol.visibility()], name);
    }
    const auto marks = static_cast<std::uint8_t>(symbol.other & program_.target.settings.elf_marks);
    if (const auto write_marks = program_.decoder.hooks().write_marks; marks != 0 && write_marks != nullptr) {
        write_marks(program_.decoder.instance(), abi_string(name), marks, statement_sink());
    }
    if (const std::string_view type = name_of_symbol_type(symbol); !type.empty() && !is_common) {
        write(".type", format_text("{}, {}", name, type_name(type)));
    }
    if (symbol.size != 0 && !is_common) {
        write(".size", format_text("{}, {}", name, notation_.count(symbol.size)));
    }
}

void SourceDeclarations::write_label(const InputSymbol &symbol) {
    if (symbol.type == STT_FUNC || symbol.type == STT_OBJECT || symbol.binding != STB_LOCAL) {
        out_ += '\n';
    }
    write_attributes(symbol);
    out_.append(notation_.symbol(names_.name_of(symbol))) += ":\n";
    is_label_[program_.index_of(symbol)] = true;
}

// Constants come last, since an operand that already knows one has no relocation.
void SourceDeclarations::write_end() {
    bool is_first = true;
    for (const InputSymbol &symbol : program_.symbols()) {
        if (is_label_[program_.index_of(symbol)] || symbol.home == InputSymbol::Home::undefined ||
            !names_.includes(symbol)) {
            continue;
        }
        out_ += std::exchange(is_first, false) ? "\n" : "";
        write_attributes(symbol);
        std::string operands = notation_.symbol(names_.name_of(symbol)) + ", ";
        if (symbol.home == InputSymbol::Home::common) {
            write(symbol.type == STT_TLS ? ".tls_common" : ".comm",
                  format_text("{}{}, {}", operands, notation_.count(symbol.size), notation_.count(symbol.value)));
            continue;
        }
        if (symbol.home == InputSymbol::Home::section && program_.kind == Program::Kind::object) {
            operands += names_.place(program_.sections[symbol.section], 0, SourceNames::Use::new_label);
            notation_.append_addend(operands,
                                    sign_extend(static_cast<std::int64_t>(symbol.value), 8 * program_.address_size));
        } else {
            notation_.append_number(operands, symbol.value);
        }
        write(".set", operands);
    }
}

} // namespace xasm
