#include "disassembly/source_names.hpp"

#include "lex/dialect.hpp"

#include <unordered_map>

namespace xasm {
namespace {

// Debug information would be wrong after the first edit, and the target's directives make the attributes anew.
bool is_worth_keeping(const ProgramSection &section) {
    const bool is_plain = section.type == SHT_PROGBITS || section.type == SHT_NOTE || section.type == SHT_NOBITS;
    return is_plain && (section.flags & SHF_COMPRESSED) == 0 && !section.name.starts_with(".debug") &&
           !section.name.starts_with(".zdebug");
}

// Gives each name out once, and then with `.1`, `.2` and so on.
class UniqueNames {
public:
    explicit UniqueNames(bool ignores_case) : ignores_case_(ignores_case) {}

    std::string take(const std::string &wanted) {
        std::string name = wanted;
        while (!taken_.try_emplace(key_of(name), 0).second) {
            name = format_text("{}.{}", wanted, ++taken_[key_of(wanted)]);
        }
        return name;
    }

private:
    std::string key_of(const std::string &name) const { return ignores_case_ ? lower_case(name) : name; }

    bool ignores_case_;
    std::unordered_map<std::string, std::size_t> taken_;
};

std::string with_plain_characters(std::string_view name) {
    std::string plain(name);
    std::ranges::replace_if(
        plain, [](char each) { return !Notation::is_plain_character(each); }, '_');
    return plain;
}

} // namespace

SourceNames::SourceNames(const Program &program, const Notation &notation)
    : program_(program), notation_(notation), sections_(program.sections.size()), symbols_(program.symbols().size()),
      label_prefix_(notation.label_prefix()) {
    choose_sections();
    name_sections();
    name_symbols();
}

void SourceNames::choose_sections() {
    const bool is_object = program_.kind == Program::Kind::object;
    std::vector<std::uint32_t> pending;
    const auto include = [&](std::uint32_t index) {
        if (program_.sections[index].type != SHT_NULL && !std::exchange(sections_[index].is_included, true)) {
            pending.push_back(index);
        }
    };
    for (const ProgramSection &section : program_.sections) {
        const bool is_unused = is_standard_section(section.name) && section.size == 0 && section.labels.empty() &&
                               section.relocations.empty() && section.group == 0;
        if (is_object ? !is_unused && (section.is_allocated() || is_worth_keeping(section)) : section.is_loaded()) {
            include(section.index);
        }
    }
    if (!is_object) {
        return;
    }
    // Any other section is needed if it has a global symbol, or if one that is kept refers to it.
    for (const InputSymbol &symbol : program_.symbols()) {
        if (symbol.home == InputSymbol::Home::section && symbol.binding != STB_LOCAL) {
            include(symbol.section);
        }
    }
    while (!pending.empty()) {
        const ProgramSection &section = program_.sections[pending.back()];
        pending.pop_back();
        if ((section.flags & SHF_LINK_ORDER) != 0) {
            include(section.link);
        }
        for (const InputRelocation &relocation : section.relocations) {
            if (const InputSymbol &symbol = program_.symbols()[relocation.symbol];
                symbol.home == InputSymbol::Home::section) {
                include(symbol.section);
            }
        }
    }
}

// The sections of an executable are named on a command line too.
void SourceNames::name_sections() {
    UniqueNames names(false);
    for (const ProgramSection &section : program_.sections) {
        std::string &name = sections_[section.index].name = section.name;
        if (program_.kind == Program::Kind::executable && includes(section)) {
            name = names.take(name.empty() ? "section" : with_plain_characters(name));
        }
    }
}

bool SourceNames::includes(const InputSymbol &symbol) const {
    if (!program_.is_named(symbol)) {
        return false;
    }
    if (program_.kind != Program::Kind::object && (symbol.type == STT_TLS || !symbol.is_defined())) {
        return false;
    }
    return symbol.home == InputSymbol::Home::section ? sections_[symbol.section].is_included
                                                     : symbol.is_defined() || symbol.binding != STB_LOCAL;
}

void SourceNames::name_symbols() {
    const auto &dialect = program_.target.settings.syntax.dialect;
    UniqueNames names(dialect != nullptr && dialect->ignores_case);
    for (const bool is_local : {false, true}) {
        for (const InputSymbol &symbol : program_.symbols()) {
            if (is_local == (symbol.binding == STB_LOCAL) && includes(symbol)) {
                // Where quotes mean something else, a name that needs them is changed, unless a linker reads it.
                // So is one that an assembler has made up for a place, such as GNU's `.L0 ` with its blank.
                if (is_local && symbol.name.starts_with(".L") && symbol.name.ends_with(' ')) {
                    symbols_[program_.index_of(symbol)] = names.take(with_plain_characters(trim(symbol.name)));
                    continue;
                }
                const bool is_kept = notation_.has_strings() || notation_.is_plain(symbol.name) ||
                                     (!is_local && program_.kind == Program::Kind::object);
                symbols_[program_.index_of(symbol)] =
                    names.take(is_kept ? std::string(symbol.name) : "n_" + with_plain_characters(symbol.name));
            }
        }
    }
    // A new label is the prefix, any underscores, and then digits with at most an underscore among them.
    std::size_t underscores = 0;
    for (std::string_view name : symbols_) {
        if (name.starts_with(label_prefix_) &&
            name.find_first_not_of("0123456789abcdef_", label_prefix_.size()) == std::string_view::npos) {
            name.remove_prefix(label_prefix_.size());
            const std::size_t leading = std::min(name.find_first_not_of('_'), name.size());
            const bool may_clash = program_.kind != Program::Kind::object || name.find('_', leading) < name.size();
            underscores = may_clash ? std::max(underscores, leading + 1) : underscores;
        }
    }
    label_prefix_.append(underscores, '_');
}

bool SourceNames::may_stand_for(const InputSymbol &symbol, Use use) const {
    const bool is_plain = symbol.type == STT_NOTYPE || symbol.type == STT_OBJECT;
    return use != Use::new_label && (is_plain || (symbol.type == STT_FUNC && use == Use::distance)) &&
           (symbol.binding == STB_LOCAL || program_.kind != Program::Kind::object);
}

std::string SourceNames::place(const ProgramSection &section, std::uint64_t offset, Use use) {
    constexpr std::size_t most_tried = 8;
    const std::span<const ProgramLabel> labels = section.labels_at(offset);
    for (const ProgramLabel &label : labels.first(std::min(labels.size(), most_tried))) {
        if (may_stand_for(*label.symbol, use)) {
            return notation_.symbol(name_of(*label.symbol));
        }
    }
    if (SectionNames &names = sections_[section.index]; !std::ranges::binary_search(names.labels, offset)) {
        names.wanted.push_back(offset);
    }
    return new_label(section, offset);
}

// An address is not enough where sections share addresses, or one ends where the next starts.
std::string SourceNames::new_label(const ProgramSection &section, std::uint64_t offset) const {
    const std::uint64_t address = section.address_at(offset);
    return program_.kind == Program::Kind::image ? format_text("{}{:04x}", label_prefix_, address)
                                                 : format_text("{}{}_{:x}", label_prefix_, section.index, address);
}

NamedValue SourceNames::value(const InputSymbol &symbol, std::int64_t addend, bool keeps_addend) {
    if (includes(symbol)) {
        return {notation_.symbol(name_of(symbol)), addend};
    }
    const std::int64_t sum = wrapping_add(static_cast<std::int64_t>(symbol.value), addend);
    if (symbol.home != InputSymbol::Home::section || !includes(program_.sections[symbol.section])) {
        return {"", sum};
    }
    const ProgramSection &section = program_.sections[symbol.section];
    const std::uint64_t address = keeps_addend ? symbol.value : static_cast<std::uint64_t>(sum);
    if (const std::optional<std::uint64_t> offset = section.offset_of(address)) {
        return {place(section, *offset, Use::relocation), keeps_addend ? addend : 0};
    }
    return {place(section, 0, Use::relocation), sum};
}

bool SourceNames::accept_new_labels() {
    bool has_any = false;
    for (SectionNames &section : sections_) {
        if (!section.wanted.empty()) {
            has_any = true;
            section.labels.insert(section.labels.end(), section.wanted.begin(), section.wanted.end());
            section.wanted = {};
            std::ranges::sort(section.labels);
            section.labels.erase(std::unique(section.labels.begin(), section.labels.end()), section.labels.end());
        }
    }
    return has_any;
}

} // namespace xasm
