// The services of xasm_output. Each checks what the plugin gives it, so that nonsense is an error
// that names the plugin, and not a crash.
#include "assembly/services.hpp"
#include "emit/attributes.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

void require(const xasm_assembly &host, bool holds, std::string_view otherwise) {
    if (!holds) {
        throw host.target.plugin.fault(otherwise);
    }
}

// For the services that change the object.
template <class Body> auto write(xasm_assembly *assembly, Body body) {
    return serve(assembly, [&](xasm_assembly &host) {
        require(host, !host.has_finished, "it wrote to the object after the end of the source");
        return body(host);
    });
}

Symbol checked(const xasm_assembly &host, Symbol symbol) {
    require(host, symbol != 0 && symbol < host.object.symbols.end(), "it names a symbol that does not exist");
    return symbol;
}

Value checked(const xasm_assembly &host, Value value) {
    check_value(value, host.object, host.target);
    return value;
}

std::size_t checked_size(const xasm_assembly &host, std::uint32_t size) {
    require(host, size >= 1 && size <= 8, "it gave a size that is not 1 to 8 bytes");
    return size;
}

std::uint64_t checked_alignment(const xasm_assembly &host, std::uint64_t alignment) {
    require(host, std::has_single_bit(alignment) && alignment <= UINT32_MAX,
            "it gave an alignment that is no power of two");
    return alignment;
}

// Fills a structure of the plugin's, which may be shorter or longer than this host's.
template <class Info> void hand_over(Info info, Info *to) {
    info.size = std::min<std::uint32_t>(to->size, sizeof info);
    std::memcpy(to, &info, info.size);
}

// The reverse: members that the plugin lacks are zero.
template <class Info> Info take_over(const xasm_assembly &host, const Info *from) {
    require(host, from->size > sizeof from->size, "it gave a structure without its size");
    Info info{};
    std::memcpy(&info, from, std::min<std::size_t>(from->size, sizeof info));
    return info;
}

void assemble(xasm_assembly *assembly, xasm_string text) {
    write(assembly, [&](xasm_assembly &host) {
        require(host, !host.writer.is_in_action(), "it assembled text in an action");
        host.reader.read_generated(host.sources.add_generated(view(text), host.diagnostics.statement()));
    });
}

void require_code_fits(xasm_assembly &host, std::uint64_t bits, std::uint32_t size) {
    require(host, (bits & ~low_bits(8 * checked_size(host, size))) == 0, "it emitted more bits than fit the size");
}

void emit_code(xasm_assembly *assembly, std::uint64_t bits, std::uint32_t size) {
    write(assembly, [&](xasm_assembly &host) {
        require_code_fits(host, bits, size);
        const Mode &mode = host.state.mode();
        host.dwarf.before_instruction(host.diagnostics.statement());
        store_code(host.emitter.begin_code(mode).extend(size), bits, size, mode.unit_size, host.object.big_endian);
    });
}

void replace_code(xasm_assembly *assembly, Symbol label, std::uint64_t bits, std::uint32_t size) {
    write(assembly, [&](xasm_assembly &host) {
        const SymbolRecord &record = host.object.symbols[checked(host, label)];
        require(host, record.definition == Definition::label, "it replaced code at a symbol that is no label");
        require_code_fits(host, bits, size);
        Bytes &bytes = host.object.sections.subsection_of(record.where).bytes;
        const auto offset = static_cast<std::size_t>(record.number);
        require(host, offset + size <= bytes.size(), "it replaced code that is not there");
        store_code(&bytes[offset], bits, size, host.state.mode().unit_size, host.object.big_endian);
    });
}

void emit_bytes(xasm_assembly *assembly, xasm_string bytes) {
    write(assembly, [&](xasm_assembly &host) { host.emitter.bytes(view(bytes)); });
}

void emit_value(xasm_assembly *assembly, Value value, std::uint32_t size) {
    write(assembly, [&](xasm_assembly &host) {
        host.emitter.value(checked(host, value), checked_size(host, size), host.diagnostics.statement());
    });
}

void emit_relocation(xasm_assembly *assembly, std::uint32_t type, Value value) {
    write(assembly, [&](xasm_assembly &host) {
        const Value place = address_of(host.object.symbols.make_label(host.emitter.here()));
        host.object.deferred.relocations.push_back({place, checked(host, value), type, host.diagnostics.statement()});
    });
}

void align(xasm_assembly *assembly, std::uint64_t alignment, int with_zeros) {
    write(assembly, [&](xasm_assembly &host) {
        host.emitter.align(checked_alignment(host, alignment), with_zeros != 0 ? std::optional(Fill{}) : std::nullopt);
    });
}

void raise_alignment(xasm_assembly *assembly, std::uint64_t alignment) {
    write(assembly, [&](xasm_assembly &host) {
        Section &section = host.emitter.section();
        const auto power = static_cast<std::uint8_t>(std::countr_zero(checked_alignment(host, alignment)));
        // The section's end is padded for what any instruction would ask, but not for more.
        section.alignment = std::max(section.alignment, std::min(alignment, host.target.modes.least_code_alignment()));
        host.emitter.request_alignment({.power = power}, 0);
    });
}

// A plugin sees the sections of one unit, and their ids count from 1.
std::uint32_t id_of(const Sections &sections, std::uint32_t index) {
    return index - sections.of_current_unit().front()->index + 1;
}

int describe_section(xasm_assembly *assembly, std::uint32_t id, xasm_section_info *info) {
    const Object &object = assembly->object;
    if (id > 1 && !assembly->has_finished) {
        serve(assembly, [](xasm_assembly &host) { host.emitter.add_data_sections(); });
    }
    if (id > object.sections.of_current_unit().size()) {
        return 0;
    }
    const Section &section = id == 0 ? assembly->emitter.section() : *object.sections.of_current_unit()[id - 1];
    const SymbolRecord &link = object.symbols[section.linked_to];
    hand_over<xasm_section_info>({0, id_of(object.sections, section.index), abi_string(section.name),
                                  abi_string(object.symbols[section.group].name()), section.type,
                                  id == 0 ? assembly->emitter.subsection().number : 0, section.flags,
                                  link.definition == Definition::label
                                      ? id_of(object.sections, object.sections.fragment(link.where).section)
                                      : 0U},
                                 info);
    return 1;
}

Section &section_for(xasm_assembly &host, const xasm_section_info &info) {
    host.emitter.add_data_sections();
    Sections &sections = host.object.sections;
    Symbols &symbols = host.object.symbols;
    require(host, std::max(info.id, info.linked_to) <= sections.of_current_unit().size(),
            "it names a section that does not exist");
    if (info.id != 0) {
        return *sections.of_current_unit()[info.id - 1];
    }
    SectionKey key{std::string(view(info.name))};
    if (info.group.size != 0) {
        key.group = symbols.find(view(info.group));
        key.group = key.group != 0 ? key.group : symbols.intern(symbols.keep(std::string(view(info.group))));
    }
    key.linked_to = info.linked_to != 0 ? symbols.start_of(*sections.of_current_unit()[info.linked_to - 1]) : 0;
    Section &section = sections.find_or_add(key, info.type, info.flags);
    section.comdat |= key.group != 0;
    return section;
}

void push_section(xasm_assembly *assembly, const xasm_section_info *given) {
    write(assembly, [&](xasm_assembly &host) {
        const xasm_section_info info = take_over(host, given);
        Subsection &subsection = host.object.sections.subsection(section_for(host, info), info.subsection);
        host.pushed.push_back(&host.emitter.subsection());
        host.emitter.switch_to(subsection);
    });
}

void pop_section(xasm_assembly *assembly) {
    write(assembly, [](xasm_assembly &host) {
        require(host, !host.pushed.empty(), "it popped a section that it had not pushed");
        host.emitter.switch_to(*host.pushed.back());
        host.pushed.pop_back();
    });
}

Symbol symbol(xasm_assembly *assembly, xasm_string name) {
    return write(assembly, [&](xasm_assembly &host) {
        Symbols &symbols = host.object.symbols;
        const Symbol known = name.size == 0 ? symbols.make_anonymous() : symbols.find(view(name));
        return known != 0 ? known : symbols.intern(symbols.keep(std::string(view(name))));
    });
}

void place_label(xasm_assembly *assembly, Symbol label) {
    write(assembly, [&](xasm_assembly &host) {
        if (const Symbol claimed = host.definitions.claim(checked(host, label), {}); claimed != 0) {
            host.object.symbols.place(claimed, host.emitter.label_place({}));
        }
    });
}

Symbol assign(xasm_assembly *assembly, Symbol target, Value value) {
    return write(assembly, [&](xasm_assembly &host) {
        const Symbol bearer = host.definitions.assign(checked(host, target), checked(host, value), true, {});
        return bearer != 0 ? bearer : target;
    });
}

int describe_symbol(xasm_assembly *assembly, std::uint32_t term, xasm_symbol_info *info) {
    const Symbols &symbols = assembly->object.symbols;
    if (term == 0 || term >= symbols.end()) {
        return 0;
    }
    hand_over(symbols.describe(term), info);
    return 1;
}

void update_symbol(xasm_assembly *assembly, const xasm_symbol_info *given) {
    write(assembly, [&](xasm_assembly &host) {
        const xasm_symbol_info info = take_over(host, given);
        SymbolRecord &record = host.object.symbols[checked(host, info.symbol)];
        require(host, info.binding <= STB_HIPROC && info.type <= STT_HIPROC,
                "it gave a symbol a binding or a type that ELF lacks");
        record.binding = info.binding;
        record.type = info.type;
        record.visibility = info.visibility & visibility_mask;
        record.marks = info.marks;
    });
}

Value combine(xasm_assembly *assembly, char operation, Value left, Value right) {
    return serve(assembly, [&](xasm_assembly &host) {
        require(host, operation == '+' || operation == '-', "it asked for an operation other than '+' and '-'");
        Value result = host.object.expressions.combine(operation == '+' ? Operator::add : Operator::subtract,
                                                       checked(host, left), checked(host, right));
        result.modifier = left.modifier;
        return result;
    });
}

Symbol pool_add(xasm_assembly *assembly, Value value, std::uint32_t size, Symbol label) {
    return write(assembly, [&](xasm_assembly &host) {
        require(host, std::has_single_bit(checked_size(host, size)),
                "it gave a pool entry a size that is no power of two");
        return host.pools.add(checked(host, value), size, host.diagnostics.statement(),
                              label != 0 ? checked(host, label) : 0, false);
    });
}

std::uint64_t pool_size(xasm_assembly *assembly) { return assembly->emitter.subsection().pool_size; }

void pool_flush(xasm_assembly *assembly) {
    write(assembly, [](xasm_assembly &host) { host.pools.flush(); });
}

void emit_attributes(xasm_assembly *assembly, xasm_string name, std::uint32_t type, xasm_string vendor,
                     const xasm_attribute *attributes, std::size_t count) {
    write(assembly, [&](xasm_assembly &host) {
        Sections &sections = host.object.sections;
        if (sections.image && sections.image->is_patch) {
            return;
        }
        const Bytes bytes = encode_attributes(view(vendor), {attributes, count}, host.object.big_endian);
        Section &section = sections.find_or_add({std::string(view(name))}, type, 0);
        section.type = type;
        sections.subsection(section, 0).bytes.append({bytes.data(), bytes.size()});
    });
}

} // namespace

const xasm_output output_services{
    .size = sizeof(xasm_output),
    .assemble = assemble,
    .emit_code = emit_code,
    .replace_code = replace_code,
    .emit_bytes = emit_bytes,
    .emit_value = emit_value,
    .emit_relocation = emit_relocation,
    .align = align,
    .raise_alignment = raise_alignment,
    .describe_section = describe_section,
    .push_section = push_section,
    .pop_section = pop_section,
    .symbol = symbol,
    .place_label = place_label,
    .assign = assign,
    .describe_symbol = describe_symbol,
    .update_symbol = update_symbol,
    .combine = combine,
    .pool_add = pool_add,
    .pool_size = pool_size,
    .pool_flush = pool_flush,
    .emit_attributes = emit_attributes,
};

} // namespace xasm
