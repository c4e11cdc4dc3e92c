#include "query/hover.hpp"

#include "emit/words.hpp"
#include "formats/symbol_table.hpp"
#include "query/analysis.hpp"
#include "query/forms.hpp"
#include "query/navigation.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

std::string describe_address(Analysis &analysis, const Section &section, std::uint64_t address) {
    return analysis.options().image || section.has_fixed_address ? format_text("{:#x} in {}", address, section.name)
                                                                 : format_text("{}+{:#x}", section.name, address);
}

std::string describe_size(const Section &section, std::uint64_t count) {
    return format_text("{} {}", with_commas(static_cast<long long>(count)), section.address_unit.noun(count != 1));
}

std::string describe_constant(std::string_view name, std::int64_t number) {
    return format_text("{} = {} ({:#x})", name, number, number);
}

// The line that defines it, as it is written.
std::string defining_line(Analysis &analysis, const Mention &definition) {
    constexpr std::size_t longest = 200;
    return std::string(
        trim(analysis.text_of_line(analysis.sources().origin_of(definition.range.data()))).substr(0, longest));
}

std::string describe_label(Analysis &analysis, std::string_view name, Symbol symbol) {
    const Object &object = analysis.assembly().object();
    const SymbolRecord &record = object.symbols[symbol];
    const Section &section = object.sections.section_of(record.place());
    const std::string_view kind = record.binding == STB_LOCAL ? "" : record.binding == STB_WEAK ? "weak " : "global ";
    if (!analysis.assembly().is_laid_out()) {
        return format_text("{}: a {}label in {}", name, kind, section.name);
    }
    const auto address = static_cast<std::uint64_t>(object.expressions.address_of(symbol));
    std::string text = format_text("{}: a {}label at {}", name, kind, describe_address(analysis, section, address));
    if (const std::uint64_t size = size_of(object, symbol); size != 0) {
        text += format_text(", of size {}", size);
    }
    return text;
}

std::string describe_name(Analysis &analysis, const Mention &mention) {
    const Mention &origin = analysis.names().origin_of(mention);
    if (mention.symbol == 0) {
        return defining_line(analysis, origin);
    }
    const std::string_view name = mention.kind == Mention::Kind::symbol ? mention.name : mention.range;
    const Symbols &symbols = analysis.assembly().object().symbols;
    // In an image, another unit may define it.
    const Symbol symbol = mention.unit == origin.unit ? mention.symbol : origin.symbol;
    const SymbolRecord &record = symbols[symbol];
    if (record.lazy && origin.is_definition) {
        return defining_line(analysis, origin);
    }
    if (mention.constant || record.is_constant()) {
        return describe_constant(name, mention.constant.value_or(record.number));
    }
    if (record.definition == Definition::label) {
        return describe_label(analysis, name, symbol);
    }
    return origin.is_definition ? defining_line(analysis, origin) : format_text("{}: not defined in this source", name);
}

std::string describe_register(const Target &target, std::string_view text) {
    const Registers &registers = target.registers;
    const Register *found = registers.names.find(text.substr(registers.names.prefix != 0 ? 1 : 0));
    if (found == nullptr) {
        return {};
    }
    std::vector<std::string> others;
    for (const std::string_view name : registers.names.names_of(found->bank, found->number)) {
        const std::string spelling = std::string(text.substr(0, registers.names.prefix != 0 ? 1 : 0)).append(name);
        if (!equal_ignoring_case(spelling, text)) {
            others.push_back(spelling);
        }
    }
    return format_text("{}: register {} of {}{}{}", text, found->number, registers.bank(found->bank).name,
                       others.empty() ? "" : ", also called ", join_words(others, "and"));
}

// The bytes of a line: those of its statements, and of all that they expand to.
class LineBytes {
public:
    LineBytes(Analysis &analysis, Origin line) : analysis_(analysis) {
        const std::vector<TracedStatement> &statements = analysis.trace().statements;
        const std::vector<std::size_t> own = analysis.statements_on(line);
        if (own.empty()) {
            return;
        }
        for (const Diagnostic &diagnostic : analysis.diagnostics()) {
            if (diagnostic.severity == Severity::error && diagnostic.location.position != nullptr) {
                errors_.insert(diagnostic.location.position);
            }
        }
        // Its first statement comes again with each further expansion of the body that it is in.
        const TracedStatement &first = statements[own.front()];
        const char *latest = nullptr;
        std::size_t count = 0;
        for (std::size_t index = own.front(); index < statements.size(); ++index) {
            const TracedStatement &statement = statements[index];
            if (statement.depth <= first.depth) {
                const bool goes_on =
                    count < own.size() && own[count] == index &&
                    (latest == nullptr || (std::less()(latest, statement.range.data()) &&
                                           text_holding(latest) == text_holding(statement.range.data())));
                if (!goes_on) {
                    break;
                }
                latest = statement.range.data();
            }
            count += count < own.size() && own[count] == index ? 1 : 0;
            add(statement);
        }
        is_repeated_ = count < own.size();
    }

    std::string describe() const {
        constexpr std::size_t most_runs = 4;
        if (has_failed_) {
            return {};
        }
        std::string text;
        for (const Run &run : std::span(runs_).first(std::min(runs_.size(), most_runs))) {
            text.append(text.empty() ? "" : "\n").append(describe(run));
        }
        text += runs_.size() > most_runs ? "\n..." : "";
        text += !text.empty() && is_repeated_ ? "\nthis is the first of several times that the line is assembled" : "";
        return text;
    }

private:
    // Bytes that follow each other in a section.
    struct Run {
        const Section *section;
        std::uint64_t offset;
        std::uint64_t size;
        std::uint64_t address;
    };

    const char *text_holding(const char *position) const { return analysis_.sources().text_at(position).data(); }

    // Where layout refuses a value, the bytes have their place but not their contents.
    bool has_error(const TracedStatement &statement) const {
        std::string_view range = statement.range;
        if (const auto use = errors_.empty() ? std::nullopt : analysis_.sources().use_of(range.data());
            use && use->kind == Use::Kind::generated) {
            range = use->range;
        }
        const auto error = errors_.lower_bound(range.data());
        return error != errors_.end() && std::less_equal()(*error, range.data() + range.size());
    }

    void add(const TracedStatement &statement) {
        has_failed_ |= !statement.has_run || has_error(statement);
        if (has_failed_ || statement.begin == statement.end) {
            return;
        }
        const PlacedStatement placed = analysis_.assembly().place(record_of(statement));
        if (!runs_.empty() && runs_.back().section == placed.section &&
            runs_.back().offset + runs_.back().size == placed.offset) {
            runs_.back().size += placed.size;
        } else if (placed.size != 0) {
            runs_.push_back({placed.section, placed.offset, placed.size, placed.address});
        }
    }

    std::string describe(const Run &run) const {
        constexpr std::size_t most_shown = 32;
        const Section &section = *run.section;
        const AddressUnit unit = section.address_unit;
        const AddressUnit shown = unit.packs_bytes() ? AddressUnit() : unit;
        const std::span<const std::uint8_t> contents = section.contents;
        std::string text = describe_address(analysis_, section, run.address) + ':';
        const std::uint64_t count = run.offset + run.size <= contents.size() ? run.size / shown.bytes() : 0;
        for (std::size_t index = 0; index < std::min<std::uint64_t>(count, most_shown); ++index) {
            const std::uint8_t *word = &contents[to_size(run.offset) + index * shown.bytes()];
            text += format_text(" {:0{}x}", load_container(word, shown, analysis_.assembly().object().big_endian),
                                (shown.bits() + 3) / 4);
        }
        text += format_text("{} ({})", count > most_shown ? " ..." : "", describe_size(section, unit.extent(run.size)));

        std::vector<std::string> types;
        for (const Relocation &relocation : section.relocations) {
            const std::string_view name = relocation.offset - run.offset < run.size
                                              ? analysis_.target().relocation_name(relocation.type)
                                              : std::string_view();
            if (!name.empty() && std::ranges::count(types, name) == 0) {
                types.emplace_back(name);
            }
        }
        return types.empty() ? text
                             : format_text("{}\nthe linker completes this by {}", text, join_words(types, "and"));
    }

    Analysis &analysis_;
    std::set<const char *> errors_;
    std::vector<Run> runs_;
    bool has_failed_ = false;
    bool is_repeated_ = false;
};

} // namespace

Hover hover_at(Analysis &analysis, const Point &point) {
    const std::optional<std::uint32_t> file = analysis.find_file(point.path);
    if (!file) {
        return {};
    }
    Hover hover;
    const auto add = [&hover](std::string paragraph) {
        if (!paragraph.empty()) {
            hover.paragraphs.push_back(std::move(paragraph));
        }
    };
    const Origin line{*file, analysis.line_at(*file, point.offset)};
    const Word *word = analysis.words(*file).at(point.offset);
    const Role role = word != nullptr ? word->role : Role::comment;
    const std::string_view spelling =
        word != nullptr ? analysis.text_of_file(*file).substr(word->begin, word->end - word->begin) : "";
    if (role != Role::comment) {
        hover.span = analysis.span_of(*file, *word);
    }

    bool shows_address = false;
    if (word != nullptr && (word->mention != nullptr || role == Role::label || role == Role::other)) {
        if (const std::vector<const Mention *> mentions = mentions_of(analysis, *file, *word); !mentions.empty()) {
            add(describe_name(analysis, *mentions.front()));
            shows_address = role == Role::label && analysis.names().origin_of(*mentions.front()).is_definition;
        }
    } else if (role == Role::register_name) {
        add(describe_register(analysis.target(), spelling));
    }
    if (analysis.assembly().is_laid_out()) {
        const std::string bytes = LineBytes(analysis, line).describe();
        add(bytes);
        if ((shows_address || !bytes.empty()) && analysis.assembly().has_errors()) {
            add("the source has errors, so addresses and distances may still change");
        }
    }
    if (role == Role::mnemonic) {
        add(describe_forms(analysis.target(), spelling, analysis.mode_on(line),
                           rows_at(analysis, *file, point.offset)));
    }
    return hover;
}

} // namespace xasm::query
