#include "disassembly/notation.hpp"

#include "decode/number_text.hpp"
#include "directives/data.hpp"
#include "lex/dialect.hpp"

namespace xasm {
namespace {

// The names that the target gives to directives, each with what it means. That is empty where it is none of the host's.
DirectiveNames own_directives(const Settings &settings) {
    DirectiveNames names;
    if (settings.syntax.dialect != nullptr) {
        for (const Dialect::Directive &directive : settings.syntax.dialect->directives) {
            // A pattern such as `.byte ?` takes only that one statement.
            const Dialect::Pattern &pattern = directive.pattern;
            if (!pattern.holes.empty() || pattern.literals.empty() || pattern.literals.front().empty()) {
                names.emplace_back(pattern.head, directive.alias);
            }
        }
    }
    names.insert(names.end(), settings.directive_aliases.begin(), settings.directive_aliases.end());
    return names;
}

std::string_view meaning_of(std::string_view directive, const DirectiveNames &own) {
    const auto found = std::ranges::find(own, directive, [](const auto &each) { return each.first; });
    return found != own.end() ? found->second : directive;
}

// Zero for a directive that stores no integers.
std::size_t size_stored_by(std::string_view directive, const DirectiveNames &own) {
    const auto *found =
        std::ranges::find(integer_directives, meaning_of(directive, own), [](const auto &each) { return each.first; });
    return found != integer_directives.end() ? found->second : 0;
}

// A dialect's own words, such as `db`, come first, and then the directives that people know best.
std::string_view choose_data_directive(const Settings &settings, const DirectiveNames &own, std::size_t size,
                                       bool is_mapped) {
    std::vector<std::string_view> names = {".byte", ".word", ".short", ".long", ".quad", ".2byte", ".4byte", ".8byte"};
    for (const auto &[name, meaning] : own) {
        names.push_back(name);
    }
    std::stable_partition(names.begin(), names.end(), [](std::string_view name) { return !name.starts_with('.'); });
    const auto found = std::ranges::find_if(names, [&](std::string_view name) {
        return size_stored_by(name, own) == size &&
               is_mapped == (std::ranges::count(settings.unmapped_directives, name) == 0);
    });
    return found != names.end() ? *found : std::string_view();
}

bool is_letter(char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); }

void append_tokens(std::string &out, std::span<const Token> tokens) {
    for (const Token &token : tokens) {
        out += text_of(token);
    }
}

} // namespace

Notation::Notation(const Program &program)
    : program_(program), syntax_(program.target.settings.syntax),
      own_directives_(own_directives(program.target.settings)) {
    const Settings &settings = program.target.settings;
    comment_ = syntax_.comments.empty() ? "#" : syntax_.comments.front();
    for (std::size_t size = 1; size < data_directives_.size(); size *= 2) {
        const std::string_view mapped = choose_data_directive(settings, own_directives_, size, true);
        const std::string_view unmapped = choose_data_directive(settings, own_directives_, size, false);
        data_directives_[size] = mapped.empty() ? unmapped : mapped;
        code_directives_[size] = unmapped.empty() ? mapped : unmapped;
    }
    if (program.decoder.state_of_code().mode->code_alignment > 1) {
        word_size_ = std::max<std::size_t>(size_stored_by(".word", own_directives_), 1);
    }
}

void Notation::append_number(std::string &out, std::uint64_t number) const { append_hexadecimal(out, syntax_, number); }

void Notation::append_addend(std::string &out, std::int64_t addend) const { append_offset(out, syntax_, addend); }

std::string Notation::count(std::uint64_t number) const {
    std::string text;
    xasm::append_number(text, syntax_, static_cast<std::int64_t>(number));
    return text;
}

// Where a dot ties a label to the one before, or where labels stand alone, people do not write `.L`.
std::string_view Notation::label_prefix() const {
    return is_local_prefix('.') || (syntax_.dialect != nullptr && syntax_.dialect->has_bare_labels) ? "L" : ".L";
}

bool Notation::is_local_prefix(char character) const {
    return syntax_.dialect != nullptr && syntax_.dialect->local_prefixes.find(character) != std::string::npos;
}

bool Notation::has_type_sign() const { return std::ranges::count(syntax_.comments, "%") == 0; }

bool Notation::has_strings() const {
    return syntax_.dialect == nullptr || std::ranges::count(syntax_.dialect->quotes, '"', &Dialect::Quotes::quote) == 0;
}

bool Notation::has_directive(std::string_view name) const { return meaning_of(name, own_directives_) == name; }

std::string_view Notation::directive(std::string_view name) const {
    const auto found = std::ranges::find(own_directives_, name, [](const auto &each) { return each.second; });
    return found != own_directives_.end() ? found->first : name;
}

bool Notation::is_plain_character(char character) {
    return is_letter(character) || (character >= '0' && character <= '9') || character == '_' || character == '.';
}

bool Notation::is_plain(std::string_view name) const {
    return !name.empty() && (is_letter(name[0]) || name[0] == '_' || name.starts_with(".L")) &&
           !is_local_prefix(name[0]) && std::ranges::all_of(name, is_plain_character) &&
           (syntax_.register_prefix != 0 || program_.target.registers.names.find(name) == nullptr);
}

std::string Notation::quoted(std::string_view text) {
    std::string out = "\"";
    for (const char character : text) {
        const auto byte = static_cast<std::uint8_t>(character);
        if (character == '"' || character == '\\') {
            out += {'\\', character};
        } else if (character == '\n' || character == '\t') {
            out += character == '\n' ? "\\n" : "\\t";
        } else if (byte < ' ' || byte >= 0x7f) {
            out += format_text("\\{:03o}", byte);
        } else {
            out += character;
        }
    }
    return out + '"';
}

std::size_t Notation::value_size(const ProgramSection &section, std::uint64_t offset, std::uint64_t left) const {
    const std::size_t container = section.unit.bytes();
    std::size_t size = word_size(section);
    while (size > left || (size > container && (section.address + offset) % size != 0)) {
        size /= 2;
    }
    return size;
}

void Notation::append_values(std::string &out, const ProgramSection &section, ByteSpan bytes, std::size_t size,
                             bool is_code) const {
    out += !section.unit.packs_bytes() ? directive(".words")
           : is_code                   ? code_directives_[size]
                                       : data_directives_[size];
    for (std::size_t at = 0; at < bytes.size(); at += size) {
        out += at == 0 ? "\t" : ", ";
        append_number(out, load_integer(bytes.subspan(at, size), program_.decoder.is_big_endian()));
    }
}

void Notation::append_unknown_code(std::string &out, const ProgramSection &section, const Item &item) const {
    const Mode &mode = *item.request.state.mode;
    const ByteSpan bytes = item.request.bytes.first(to_size(item.size));
    if (!item.decoded->text.empty() && bytes.size() <= 8) {
        out.append(item.decoded->text) += '\t';
        append_number(out, code_word(bytes, mode));
    } else {
        append_values(out, section, bytes, code_unit(section, mode, bytes.size()));
    }
}

std::int64_t Notation::addend_of(const ProgramSection &section, const Item &item) const {
    if (item.taken->has_addend) {
        return item.taken->addend;
    }
    if (item.kind == Item::Kind::relocated_data) {
        const ByteSpan bytes = section.contents.subspan(to_size(item.offset), to_size(item.size));
        const std::uint64_t stored = load_integer(bytes, program_.decoder.is_big_endian());
        return sign_extend(static_cast<std::int64_t>(stored), 8 * bytes.size());
    }
    const auto part = std::ranges::find(item.decoded->parts, TextPart::Kind::addend, &TextPart::kind);
    return part != item.decoded->parts.end() ? part->value : 0;
}

void Notation::append_relocated_data(std::string &out, const Item &item, const NamedValue &value) const {
    static const Modifier::Spelling none;
    const RelocatedData &data = *item.data;
    const Modifier::Spelling &modifier =
        data.modifier != 0 ? program_.target.modifiers[data.modifier].spellings.front() : none;
    // A modifier such as `x@GOT` belongs to the symbol, and one such as `hi(x)` goes around all.
    const bool is_suffix = modifier.before.empty();
    out += item.is_marked_as_code ? code_directives_[data.size] : data_directives_[data.size];
    out += '\t';
    append_tokens(out, modifier.before);
    out += value.name;
    append_tokens(out, is_suffix ? modifier.after : none.after);
    append_addend(out, value.addend);
    out += data.of_difference ? "-." : "";
    append_tokens(out, is_suffix ? none.after : modifier.after);
}

void Notation::append_part(std::string &out, const ProgramSection &section, const Item &item, const TextPart &part,
                           const NamedValue &value) const {
    if (part.kind == TextPart::Kind::symbol) {
        out += value.name;
        return;
    }
    append_addend(out, value.addend);
    if (part.of_difference) {
        out += "-.";
        append_addend(out, -static_cast<std::int64_t>(section.unit.to_addresses(item.taken->offset - item.offset)));
    }
}

std::size_t Notation::code_unit(const ProgramSection &section, const Mode &mode, std::size_t size) {
    const std::uint64_t stored = mode.unit_size < 8 ? mode.unit_size : mode.code_alignment;
    const std::uint64_t unit = std::clamp<std::uint64_t>(stored, section.unit.bytes(), 8);
    return static_cast<std::size_t>(std::min<std::uint64_t>(std::bit_floor(unit), size & (0 - size)));
}

std::uint64_t Notation::code_word(ByteSpan bytes, const Mode &mode) const {
    std::uint64_t word = 0;
    for (std::size_t at = 0; at < bytes.size(); at += mode.unit_size) {
        const ByteSpan unit = bytes.subspan(at, std::min(mode.unit_size, bytes.size() - at));
        word = (at == 0 ? 0 : word << 8 * unit.size()) | load_integer(unit, program_.decoder.is_code_big_endian());
    }
    return word;
}

} // namespace xasm
