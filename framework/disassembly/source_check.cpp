// One fault often makes others: a line that is refused, or that has the wrong size, moves all that follows it. So only
// the faults of the first of these kinds that has any are blamed on their items:
//
// 1. A line is refused as it is read.
// 2. An item has another size.
// 3. A line is refused at layout, or an item has other bytes or other relocations.
#include "disassembly/source_check.hpp"

#include "assembly/assembly.hpp"
#include "listing/emitted.hpp"

namespace xasm {
namespace {

// What a relocation means to a linker, for which a local symbol is only a place.
struct RelocationMeaning {
    auto operator<=>(const RelocationMeaning &) const = default;

    std::uint64_t offset = 0;
    std::uint32_t type = 0;
    std::string_view global{};
    std::uint32_t section = 0; // of the result; zero for a number
    std::uint64_t value = 0;
    std::uint64_t addend = 0;
};

class SourceTrial {
public:
    SourceTrial(const Program &program, const SourceNames &names, const SourceText &source,
                const AssemblyOptions &options)
        : program_(program), names_(names), source_(source),
          assembly_(program.target, options, [this](const Diagnostic &error) { note_error(error); }),
          results_(program.sections.size()) {
        text_ = assembly_.read_text("source", source.text);
        is_laid_out_ = faults_.first.empty() && assembly_.finish();
    }

    bool is_laid_out() const { return is_laid_out_; }
    SourceFaults compare();
    // This needs the records of the statements.
    std::vector<const SourceItem *> find_wrong_sizes();

private:
    void note(std::string_view problem) { faults_.first = faults_.first.empty() ? problem : faults_.first; }
    void note_error(const Diagnostic &error);
    void blame(const ProgramSection &section, std::uint64_t offset, std::string_view what);
    const SourceItem *item_at(std::size_t position) const;
    const SourceItem *item_at(const ProgramSection &section, std::uint64_t offset) const;
    bool is_left_to_linker(const ProgramSection &section, std::uint64_t offset) const;

    void find_results();
    void compare_section(const ProgramSection &section, const Section &result);
    void compare_relocations(const ProgramSection &section, const Section &result);
    RelocationMeaning meaning_of(const InputRelocation &relocation) const;
    RelocationMeaning meaning_of(const Relocation &relocation);
    void fold_addend(RelocationMeaning &meaning, bool names_section) const;
    bool is_same(const InputSymbol &symbol);

    const Program &program_;
    const SourceNames &names_;
    const SourceText &source_;
    SourceFaults faults_;
    std::vector<std::size_t> line_starts_;
    Assembly assembly_;
    const Object &object_ = assembly_.object();
    std::string_view text_; // the assembly's copy
    bool is_laid_out_ = false;
    std::vector<const Section *> results_; // for each of the program's sections
};

const SourceItem *SourceTrial::item_at(std::size_t position) const {
    const auto item = std::ranges::upper_bound(source_.items, position, {}, &SourceItem::text_end);
    return item != source_.items.end() && item->text_begin <= position ? &*item : nullptr;
}

void SourceTrial::note_error(const Diagnostic &error) {
    if (line_starts_.empty()) {
        for (std::size_t at = 0; at < source_.text.size(); at = source_.text.find('\n', at) + 1) {
            line_starts_.push_back(at);
        }
    }
    const std::size_t line = error.location.line;
    if (faults_.first.empty()) {
        note(line == 0 ? error.message : format_text("{}, in '{}'", error.message, trim(error.location.line_text)));
    }
    if (const SourceItem *item = line - 1 < line_starts_.size() ? item_at(line_starts_[line - 1]) : nullptr) {
        faults_.causes.push_back(item);
    }
}

void SourceTrial::blame(const ProgramSection &section, std::uint64_t offset, std::string_view what) {
    if (faults_.first.empty()) {
        note(format_text("the {} at {:#x} in '{}' would differ", what, section.address_at(offset),
                         escaped(section.name)));
    }
    const SourceItem *item = item_at(section, offset);
    if (faults_.causes.empty() || faults_.causes.back() != item) {
        faults_.causes.push_back(item);
    }
}

std::vector<const SourceItem *> SourceTrial::find_wrong_sizes() {
    std::vector<std::uint64_t> sizes(source_.items.size());
    for (const StatementRecord &record : assembly_.statements()) {
        if (const SourceItem *item = item_at(static_cast<std::size_t>(record.range.data() - text_.data()))) {
            const Emitted emitted(object_.sections, record);
            sizes[static_cast<std::size_t>(item - source_.items.data())] += emitted.end - emitted.begin;
        }
    }
    std::vector<const SourceItem *> wrong;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (sizes[index] != source_.items[index].size) {
            wrong.push_back(&source_.items[index]);
        }
    }
    return wrong;
}

// A section of an object is known by its key, and any other by its address.
void SourceTrial::find_results() {
    using Identity = std::tuple<std::string_view, std::string_view, std::string_view, std::int64_t, std::uint64_t>;
    const bool is_object = program_.kind == Program::Kind::object;
    const auto name_of = [&](Symbol symbol) { return symbol != 0 ? object_.symbols[symbol].name() : ""; };
    std::multimap<Identity, const Section *> unmatched;
    for (const std::unique_ptr<Section> &each : object_.sections.all()) {
        if (is_object) {
            unmatched.emplace(Identity(each->name, name_of(each->group), name_of(each->linked_to), each->unique, 0),
                              each.get());
        } else if (each->size != 0) {
            unmatched.emplace(Identity("", "", "", 0, each->address), each.get());
        }
    }
    for (const SourceSection &each : source_.sections) {
        const ProgramSection &section = *each.section;
        const Identity identity = is_object ? Identity(section.name, each.group, each.linked_to, each.unique, 0)
                                            : Identity("", "", "", 0, section.address);
        if (const auto found = unmatched.lower_bound(identity); found != unmatched.end() && found->first == identity) {
            results_[section.index] = found->second;
            unmatched.erase(found);
        } else {
            note(format_text("the section '{}' would be missing", escaped(section.name)));
        }
    }
    for (const auto &[identity, section] : unmatched) {
        if (section->size != 0 && (section->flags & SHF_ALLOC) != 0) {
            note(format_text("there would be another section, '{}'", escaped(section->name)));
        }
    }
}

const SourceItem *SourceTrial::item_at(const ProgramSection &section, std::uint64_t offset) const {
    return &std::ranges::upper_bound(source_.items, Spellings::Key(section.index, offset), {}, &SourceItem::key)[-1];
}

// Assemblers differ in what they put where a `kept` relocation applies, and the linker overwrites it. The decoder has
// verified the rest of that instruction, and its relocation is compared like any other.
bool SourceTrial::is_left_to_linker(const ProgramSection &section, std::uint64_t offset) const {
    return item_at(section, offset)->has_kept_relocation;
}

// Instructions may ask for more alignment than the file has, which does no harm.
void SourceTrial::compare_section(const ProgramSection &section, const Section &result) {
    const ByteSpan contents = result.contents;
    for (std::size_t at = 0; at < std::min(contents.size(), section.contents.size()); ++at) {
        if (contents[at] != section.contents[at] && !is_left_to_linker(section, at)) {
            blame(section, at, "bytes");
        }
    }
    if (result.size != section.size || result.has_contents() != section.has_contents()) {
        note(format_text("the section '{}' would have {} bytes, not {}", escaped(section.name), result.size,
                         section.size));
    }
    if (program_.kind != Program::Kind::object) {
        return;
    }
    compare_relocations(section, result);
    const bool is_comdat = section.group != 0 && program_.groups()[section.group - 1].is_comdat;
    if (result.type != section.type || ((result.flags ^ section.flags) & ~SHF_GROUP) != 0 ||
        result.alignment < section.alignment || result.comdat != is_comdat ||
        ((section.flags & SHF_MERGE) != 0 && result.entry_size != section.entry_size)) {
        note(format_text("the section '{}' would have another type or other flags", escaped(section.name)));
    }
}

// A linker finds the entry of a merged section by the symbol, and only then adds the addend.
void SourceTrial::fold_addend(RelocationMeaning &meaning, bool names_section) const {
    const bool is_merged = meaning.section != 0 && (object_.sections[meaning.section].flags & SHF_MERGE) != 0;
    if (meaning.global.empty() && (names_section || !is_merged)) {
        meaning.value += std::exchange(meaning.addend, 0);
    }
    meaning.value = program_.wrap(meaning.value);
    meaning.addend = program_.wrap(meaning.addend);
}

RelocationMeaning SourceTrial::meaning_of(const InputRelocation &relocation) const {
    const InputSymbol &symbol = program_.symbols()[relocation.symbol];
    RelocationMeaning meaning{.offset = relocation.offset, .type = relocation.type};
    meaning.addend = static_cast<std::uint64_t>(relocation.addend);
    if (symbol.binding != STB_LOCAL) {
        meaning.global = symbol.name;
    } else {
        const Section *result = symbol.home == InputSymbol::Home::section ? results_[symbol.section] : nullptr;
        meaning.section = result != nullptr ? result->index : 0;
        meaning.value = symbol.value;
    }
    fold_addend(meaning, symbol.type == STT_SECTION);
    return meaning;
}

RelocationMeaning SourceTrial::meaning_of(const Relocation &relocation) {
    RelocationMeaning meaning{.offset = relocation.offset, .type = relocation.type};
    meaning.addend = static_cast<std::uint64_t>(relocation.addend);
    if (relocation.to_section || relocation.target == 0) {
        meaning.section = relocation.target;
    } else if (const SymbolRecord &symbol = object_.symbols[relocation.target]; binding_of(symbol) != STB_LOCAL) {
        meaning.global = symbol.name();
    } else {
        meaning.section =
            symbol.definition == Definition::label ? object_.sections.section_of(symbol.place()).index : 0;
        meaning.value = assembly_.symbol_value(relocation.target);
    }
    fold_addend(meaning, relocation.to_section);
    return meaning;
}

void SourceTrial::compare_relocations(const ProgramSection &section, const Section &result) {
    // The order of those at one place counts, but for the ones that do nothing.
    const auto meanings_of = [this](const auto &relocations) {
        std::vector<RelocationMeaning> meanings;
        meanings.reserve(relocations.size());
        for (const auto &relocation : relocations) {
            meanings.push_back(meaning_of(relocation));
        }
        std::ranges::stable_sort(meanings, {}, [](const auto &each) { return std::pair(each.offset, each.type == 0); });
        return meanings;
    };
    const std::vector<RelocationMeaning> wanted = meanings_of(section.relocations);
    const std::vector<RelocationMeaning> got = meanings_of(result.relocations);
    for (auto left = wanted.begin(), right = got.begin(); left != wanted.end() || right != got.end();) {
        const std::uint64_t offset =
            std::min(left != wanted.end() ? left->offset : UINT64_MAX, right != got.end() ? right->offset : UINT64_MAX);
        const auto is_later = [offset](const RelocationMeaning &each) { return each.offset != offset; };
        const auto left_end = std::find_if(left, wanted.end(), is_later);
        const auto right_end = std::find_if(right, got.end(), is_later);
        // A `kept` relocation more only tells the linker the distance that the bits have.
        const RelocationType *added =
            left == left_end && right + 1 == right_end ? program_.target.find_relocation(right->type) : nullptr;
        const bool is_harmless = added != nullptr && added->is_kept && right->section == result.index;
        if (!is_harmless && !std::equal(left, left_end, right, right_end)) {
            blame(section, offset, "relocations");
        }
        left = left_end;
        right = right_end;
    }
}

bool SourceTrial::is_same(const InputSymbol &symbol) {
    using Home = InputSymbol::Home;
    const Symbol found = object_.symbols.find(symbol.name);
    if (found == 0 || names_.name_of(symbol) != symbol.name) {
        return false;
    }
    const SymbolRecord &record = object_.symbols[found];
    const bool is_at_home =
        record.definition == Definition::label
            ? symbol.home == Home::section && results_[symbol.section] == &object_.sections.section_of(record.place())
            : symbol.home == (record.definition == Definition::none     ? Home::undefined
                              : record.definition == Definition::common ? Home::common
                                                                        : Home::absolute);
    const std::uint8_t type = symbol.type == STT_COMMON ? STT_OBJECT : symbol.type; // two names for one thing
    return is_at_home && binding_of(record) == symbol.binding &&
           (record.visibility | (record.marks & object_.elf_marks)) == symbol.other &&
           (record.type == type || (symbol.home != Home::absolute && type == STT_NOTYPE)) &&
           program_.wrap(assembly_.symbol_value(found)) == symbol.value && size_of(object_, found) == symbol.size;
}

SourceFaults SourceTrial::compare() {
    if (is_laid_out_) {
        faults_.elf_flags = object_.elf_flags;
        find_results();
        for (const ProgramSection &section : program_.sections) {
            if (results_[section.index] != nullptr) {
                compare_section(section, *results_[section.index]);
            }
        }
        for (const InputSymbol &symbol : program_.symbols()) {
            if (program_.kind == Program::Kind::object && symbol.binding != STB_LOCAL && !is_same(symbol)) {
                note(format_text("the symbol '{}' would differ", escaped(symbol.name)));
            }
        }
    } else {
        note("it does not assemble");
    }
    std::ranges::sort(faults_.causes);
    faults_.causes.erase(std::unique(faults_.causes.begin(), faults_.causes.end()), faults_.causes.end());
    return std::move(faults_);
}

} // namespace

SourceFaults check_source(const Program &program, const SourceNames &names, const SourceText &source,
                          AssemblyOptions options) {
    options.keep_going = true;
    options.diagnostics = {.hide_warnings = true, .is_brief = true};
    options.limits.output_bytes = std::max(options.limits.output_bytes, options.limits.input_bytes);
    SourceFaults faults;
    {
        SourceTrial trial(program, names, source, options);
        faults = trial.compare();
        if (faults.first.empty() || !trial.is_laid_out()) {
            return faults;
        }
    }
    // Records make an assembly several times slower, so they are kept only when there is a fault to look for.
    options.record_statements = true;
    if (auto wrong = SourceTrial(program, names, source, options).find_wrong_sizes(); !wrong.empty()) {
        faults.causes = std::move(wrong);
    }
    return faults;
}

} // namespace xasm
