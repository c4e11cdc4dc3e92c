#include "relocate/veneer_kinds.hpp"

#include "assembly/assembly.hpp"
#include "relocate/link_clauses.hpp"
#include "relocate/link_context.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::string_view veneer_entry = "veneer_entry";
constexpr std::string_view veneer_target = "veneer_target";

// The directives at the start set the state and the alignment, so the veneer's own label comes after them.
std::string source_of_veneer(std::string_view statements) {
    constexpr std::string_view hole = "{to}";
    std::string source;
    bool has_entry = false;
    while (!statements.empty()) {
        const std::size_t end = std::min(find_unquoted(statements, ";"), statements.size());
        std::string statement(trim(statements.substr(0, end)));
        statements.remove_prefix(std::min(end + 1, statements.size()));
        if (!has_entry && (!statement.starts_with('.') || statement.find(hole) != std::string::npos)) {
            source += format_text("{0}:\n .type {0}, STT_FUNC\n", veneer_entry);
            has_entry = true;
        }
        for (std::size_t at = statement.find(hole); at != std::string::npos; at = statement.find(hole, at)) {
            statement.replace(at, hole.size(), veneer_target);
        }
        source += format_text(" {}\n", statement);
    }
    return source;
}

} // namespace

VeneerKinds::VeneerKinds(const LinkContext &context) : context_(context) {
    const RowTarget &target = context.target;
    const DeclarationType *veneer = find_declaration_type("veneer");
    const auto scope = [](std::string_view name) {
        return name == "to" ? std::optional(0U) : name == "flags" ? std::optional(1U) : std::nullopt;
    };
    for (const Declarations::Setting &setting : target.declarations.settings()) {
        if (setting.type != veneer) {
            continue;
        }
        Line line{setting.line, {}, false, {}, {}};
        RowScanner scanner(target.preprocessor.expand_declaration(setting.line), setting.line);
        scanner.word();
        do {
            line.types.push_back(read_relocation_name(target, scanner));
        } while (scanner.peek() != '=' && !scanner.at_clause() && !scanner.at_end());
        Requirement requirement;
        read_requirement(scanner, target.flags, target.arena, requirement);
        line.is_allowed = requirement.is_met(context.flags);
        if (scanner.accept_word("if")) {
            line.condition = compile_formula(scanner, scope, target.flags, target.arena);
        }
        scanner.expect("=");
        line.statements = scanner.rest();
        if (line.statements.find("{to}") == std::string_view::npos) {
            scanner.fail("this veneer goes nowhere", "'{to}' stands for its target");
        }
        // As with rows, those of a later file are tried first.
        const auto is_of_other_file = [&line](const Line &each) {
            return each.line.file.data() != line.line.file.data();
        };
        lines_.insert(std::ranges::find_if(lines_, is_of_other_file), std::move(line));
    }
}

bool VeneerKinds::has_any(std::uint32_t type) const {
    return std::ranges::any_of(lines_, [type](const Line &line) { return std::ranges::count(line.types, type) != 0; });
}

std::span<const VeneerKind *const> VeneerKinds::of(std::uint32_t type, Relocator &relocator) {
    if (const auto known = by_type_.find(type); known != by_type_.end()) {
        return known->second;
    }
    std::vector<const VeneerKind *> kinds;
    for (Line &line : lines_) {
        if (line.is_allowed && std::ranges::count(line.types, type) != 0) {
            line.kind = line.kind != nullptr ? line.kind : &assembled_.emplace_back(assemble(line, relocator));
            kinds.push_back(line.kind);
        }
    }
    return by_type_[type] = std::move(kinds);
}

VeneerKind VeneerKinds::assemble(const Line &line, Relocator &relocator) const {
    const RowTarget &target = context_.target;
    AssemblyOptions options;
    options.big_endian = context_.big_endian;
    options.pads_sections = false;
    options.before_start = [this](TargetState &state, Object &object) {
        object.address_size = context_.word_bits / 8;
        state.set_features(context_.flags.features);
        state.instance.notify(context_.assembly.tables.hooks.read_object,
                              context_.object ? &*context_.object : nullptr);
    };
    std::string first_error;
    Assembly assembly(target, options, [&first_error](const Diagnostic &diagnostic) {
        first_error = first_error.empty() && diagnostic.severity == Severity::error ? diagnostic.message : first_error;
    });
    assembly.read_text("veneer", source_of_veneer(line.statements));
    if (!assembly.finish()) {
        throw line.line.error("this veneer does not assemble: " + first_error);
    }
    const Object &object = assembly.object();
    const Symbol entry = object.symbols.find(veneer_entry);
    const Section &section = object.sections.section_of(object.symbols[entry].place());
    if (object.sections.offset_of(object.symbols[entry].place()) != 0) {
        throw line.line.error("this veneer starts with a directive that gives bytes",
                              "put a label before it, to show that the veneer starts there");
    }
    VeneerKind kind{{section.contents.begin(), section.contents.end()},
                    section.address_unit,
                    section.alignment,
                    assembly.symbol_value(entry),
                    {},
                    section.mappings,
                    line.condition,
                    context_.flags};
    for (Mapping &mapping : kind.mappings) {
        mapping.name = target.arena.keep_text(mapping.name);
    }
    for (const Relocation &relocation : section.relocations) {
        const RelocationRule &rule = relocator.rule(relocation.type);
        if (!relocation.to_section && relocation.target == 0) {
            continue; // a marker
        }
        const bool is_to_target = !relocation.to_section && object.symbols[relocation.target].name() == veneer_target;
        if (!is_to_target && !(relocation.to_section && relocation.target == section.index)) {
            throw line.line.error("this veneer needs a symbol other than its target");
        }
        const std::int64_t addend =
            target.settings.rela ? relocation.addend
                                 : relocator.addend_at(rule, kind.bytes, relocation.offset, section.address_unit);
        kind.references.push_back({relocation.offset, addend, relocation.type, is_to_target});
    }
    return kind;
}

} // namespace xasm
