// The services of xasm_host: messages, names, parsing and modes.
#include "assembly/services.hpp"
#include "assembly/warm_start.hpp"
#include "lex/literals.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

void report(xasm_assembly *assembly, std::uint32_t severity, xasm_string range, xasm_string message, xasm_string note) {
    serve(assembly, [&](xasm_assembly &host) {
        if (severity == XASM_ERROR) {
            host.diagnostics.error(view(range), view(message), view(note));
        } else if (severity == XASM_WARNING) {
            host.diagnostics.warning(view(range), view(message), view(note));
        } else {
            throw host.target.plugin.fault(view(message));
        }
    });
}

std::size_t suggest(xasm_string word, const xasm_string *choices, std::size_t count) noexcept {
    std::vector<std::string_view> names(count);
    std::transform(choices, choices + count, names.begin(), view);
    return nearest_word(view(word), names);
}

std::optional<std::uint32_t> find_declared(xasm_assembly &host, std::uint32_t what, std::string_view name) {
    const Target &target = host.target;
    if (what == XASM_FIND_BANK) {
        const RegisterBank *bank = target.registers.find_bank(name);
        return bank != nullptr ? std::optional(bank->id) : std::nullopt;
    }
    if (what == XASM_FIND_CLASS) {
        host.classes.push_back(&target.find_class(name, {{}, target.plugin.origin, 0}));
        return static_cast<std::uint32_t>(host.classes.size());
    }
    if (what == XASM_FIND_MODIFIER) {
        const std::uint16_t modifier = target.modifiers.find(name);
        return modifier != 0 ? std::optional(modifier) : std::nullopt;
    }
    if (what == XASM_FIND_RELOCATION) {
        const RelocationType *type = target.find_relocation(name);
        return type != nullptr ? std::optional(type->number) : std::nullopt;
    }
    const Flags::Position *flag = target.flags.find(name);
    return flag != nullptr && what == (flag->is_state ? XASM_FIND_STATE : XASM_FIND_FEATURE) ? std::optional(flag->bit)
                                                                                             : std::nullopt;
}

std::uint32_t find_or_blame(xasm_assembly &host, std::uint32_t what, std::string_view name) {
    const std::optional<std::uint32_t> number = find_declared(host, what, name);
    if (!number) {
        throw host.target.plugin.fault(format_text("it asks for '{}', which its rows do not declare", name));
    }
    return *number;
}

std::uint32_t find_as_before(xasm_assembly &host, std::uint32_t what, std::string_view name) {
    std::vector<FoundName> &earlier = host.warm_start->found_names;
    const std::size_t index = host.names_found;
    if (index < earlier.size() && earlier[index].what == what && earlier[index].name == name) {
        if (what == XASM_FIND_CLASS) {
            host.classes.push_back(earlier[index].operand_class);
        }
    } else {
        const std::uint32_t number = find_or_blame(host, what, name);
        earlier.resize(index);
        earlier.push_back({what, std::string(name), number, what == XASM_FIND_CLASS ? host.classes.back() : nullptr});
    }
    ++host.names_found;
    return earlier[index].number;
}

std::uint32_t find(xasm_assembly *assembly, std::uint32_t what, xasm_string name) {
    return serve(assembly, [&](xasm_assembly &host) {
        return host.warm_start != nullptr && !host.has_started ? find_as_before(host, what, view(name))
                                                               : find_or_blame(host, what, view(name));
    });
}

xasm_verdict near_miss_for(xasm_assembly &host, Error &error, xasm_problem *problem) {
    host.scratch = std::move(error.message);
    *problem = {abi_string(error.range), abi_string(host.scratch)};
    return XASM_NEAR_MISS;
}

// Runs a parser on a copy of the cursor. A thrown mistake becomes a near miss.
template <class Parse>
xasm_verdict parse(xasm_assembly *assembly, const Token **at, xasm_problem *problem, Parse body) {
    return serve(assembly, [&](xasm_assembly &host) -> xasm_verdict {
        try {
            Cursor cursor(*at);
            const xasm_verdict verdict = body(host, cursor);
            *at = verdict == XASM_MATCH ? &cursor.peek() : *at;
            return verdict;
        } catch (Error &error) {
            return near_miss_for(host, error, problem);
        }
    });
}

xasm_verdict parse_value(xasm_assembly *assembly, const Token **at, Value *value, xasm_problem *problem) {
    return serve(assembly, [&](xasm_assembly &host) {
        return host.parser.try_operand(*at, *value, [&](Error &error) { near_miss_for(host, error, problem); });
    });
}

xasm_verdict parse_register(xasm_assembly *assembly, const Token **at, Register *result, xasm_problem *problem) {
    const Target &target = assembly->target;
    const Token *after = *at;
    const Register *found = assembly->state.register_names().read(after);
    if (found == nullptr) {
        return XASM_NO;
    }
    *result = *found;
    const Requirement *lack = target.registers.lack(*found, assembly->state.mode());
    if (lack == nullptr) {
        *at = after;
        return XASM_MATCH;
    }
    return serve(assembly, [&](xasm_assembly &host) -> xasm_verdict {
        const std::string_view name = text_of(after[-1]);
        host.scratch = format_text("'{}' {}", name, target.flags.complain(*lack, assembly->state.mode()).message);
        *problem = {abi_string(name), abi_string(host.scratch)};
        return XASM_NEAR_MISS;
    });
}

xasm_verdict parse_float(xasm_assembly *assembly, const Token **at, double *result, xasm_problem *problem) {
    return parse(assembly, at, problem, [result](xasm_assembly & /*host*/, Cursor &cursor) {
        const std::optional<double> number = read_float<double>(cursor);
        *result = number.value_or(0);
        return number ? XASM_MATCH : XASM_NO;
    });
}

xasm_verdict parse_string(xasm_assembly *assembly, const Token **at, xasm_string *result, xasm_problem *problem) {
    return parse(assembly, at, problem, [result](xasm_assembly &host, Cursor &cursor) {
        if (!cursor.text().starts_with('"')) {
            return XASM_NO;
        }
        host.scratch = expect_string(cursor);
        *result = abi_string(host.scratch);
        return XASM_MATCH;
    });
}

xasm_verdict parse_class(xasm_assembly *assembly, std::uint32_t number, const Token **at, std::int64_t *fields,
                         xasm_problem *problem) {
    return serve(assembly, [&](xasm_assembly &host) {
        if (number - 1 >= host.classes.size()) {
            throw host.target.plugin.fault("it names a class that does not exist");
        }
        return host.instructions.parse_class(*host.classes[number - 1], *at, fields, *problem);
    });
}

int alias_register(xasm_assembly *assembly, xasm_string name, const Register *meaning) {
    return serve(assembly, [&](xasm_assembly &host) {
        if (meaning != nullptr && !host.target.registers.is_valid(*meaning)) {
            throw host.target.plugin.fault("it names a register that does not exist");
        }
        return host.state.set_alias(view(name), meaning) ? 1 : 0;
    });
}

void set_features(xasm_assembly *assembly, const std::uint64_t *words) {
    FeatureBits features;
    std::copy_n(words, features.words.size(), features.words.begin());
    serve(assembly, [&](xasm_assembly &host) { host.state.set_features(features); });
}

void used_features(xasm_assembly *assembly, std::uint64_t *words) {
    const FeatureBits &features = assembly->instructions.features_used();
    std::copy(features.words.begin(), features.words.end(), words);
}

void set_state(xasm_assembly *assembly, std::uint64_t state) {
    serve(assembly, [state](xasm_assembly &host) { host.state.set_state(state); });
}

void set_elf_flags(xasm_assembly *assembly, std::uint32_t flags) { assembly->object.elf_flags = flags; }

void set_elf_osabi(xasm_assembly *assembly, std::uint8_t osabi) { assembly->object.elf_osabi = osabi; }

void set_big_endian(xasm_assembly *assembly, int big_endian) {
    serve(assembly, [big_endian](xasm_assembly &host) {
        if (host.has_started) {
            throw host.target.plugin.fault("it changed the byte order after the start");
        }
        host.object.big_endian = big_endian != 0;
    });
}

int is_big_endian(xasm_assembly *assembly) { return assembly->object.big_endian ? 1 : 0; }

xasm_string triple(xasm_assembly *assembly) { return abi_string(assembly->triple); }

} // namespace

const xasm_host host_services{
    .size = sizeof(xasm_host),
    .extension = find_extension,
    .report = report,
    .suggest = suggest,
    .find = find,
    .parse_value = parse_value,
    .parse_register = parse_register,
    .parse_float = parse_float,
    .parse_string = parse_string,
    .parse_class = parse_class,
    .alias_register = alias_register,
    .set_features = set_features,
    .used_features = used_features,
    .set_state = set_state,
    .set_elf_flags = set_elf_flags,
    .set_elf_osabi = set_elf_osabi,
    .set_big_endian = set_big_endian,
    .is_big_endian = is_big_endian,
    .triple = triple,
};

} // namespace xasm
