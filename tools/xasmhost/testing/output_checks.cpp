#include "xasmhost/testing/output_checks.hpp"

#include "cli/response_files.hpp"
#include "options/option_values.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace xasm {
namespace {

using Kind = Expectation::Kind;
using Texts = std::multiset<std::string>;

struct Stretch {
    const Section *section;
    std::uint64_t begin;
    std::uint64_t end;
};

std::string plain_hex(std::string_view text) {
    std::string result = lower_case(text);
    std::erase_if(result, [](char character) { return character <= ' '; });
    return result;
}

// Without the zeros in front of each, so that their number of digits does not matter.
std::string plain_words(std::string_view text) {
    std::string result;
    for (const std::string &word : split_words(lower_case(text))) {
        result.append(result.empty() ? "" : " ").append(word, std::min(word.find_first_not_of('0'), word.size() - 1));
    }
    return result;
}

// Splits "name+8", "name-0x10" or "name".
std::pair<std::string_view, std::int64_t> split_offset(std::string_view text) {
    const std::size_t sign = text.find_last_of("+-");
    if (sign == std::string_view::npos || sign + 1 == text.size() || std::isdigit(text[sign + 1]) == 0) {
        return {text, 0};
    }
    return {trim(text.substr(0, sign)), read_signed_number(text.substr(sign))};
}

std::string relocation_text(std::string_view type_and_symbol, std::int64_t addend) {
    return format_text("{}{:+}", trim(type_and_symbol), addend);
}

std::string listed(const Texts &texts) {
    return texts.empty() ? "none" : join_words(std::vector(texts.begin(), texts.end()), "and");
}

class OutputChecks {
public:
    explicit OutputChecks(SourceRun &run) : run_(run), object_(run.assembly().object()) {
        const Sources &sources = run.assembly().sources();
        const std::string_view text = run.text();
        std::vector<const char *> line_starts = {text.data()};
        for (const char &character : text) {
            if (character == '\n') {
                line_starts.push_back(&character + 1);
            }
        }
        for (const StatementRecord &record : run.assembly().statements()) {
            const char *call = sources.in_file(record.range.data());
            const auto line = static_cast<std::uint32_t>(
                std::upper_bound(line_starts.begin(), line_starts.end(), call, std::less()) - line_starts.begin());
            if (line > 0 && !std::less()(text.data() + text.size(), call)) {
                add(line, record);
            }
            // A line in the body of a macro or a repeat gives the bytes of all its uses.
            if (const std::uint32_t own = call == record.range.data() ? line : sources.locate(record.range).line;
                own != line && sources.locate(record.range).file == sources.locate(text.substr(0, 0)).file) {
                add(own, record);
            }
        }
    }

    // What was found, and what the comment expects, in one spelling.
    std::pair<std::string, std::string> compare(const Expectation &wanted) {
        switch (wanted.kind) {
        case Kind::bytes:
            return {bytes_of(wanted.line), plain_hex(wanted.text)};
        case Kind::words:
            return {words_of(wanted.line), plain_words(wanted.text)};
        case Kind::section:
            return {run_.section(wanted.name), plain_hex(wanted.text)};
        case Kind::symbol:
            return numbers(run_.symbol(wanted.name), wanted.text);
        case Kind::flags:
            return numbers(object_.elf_flags, wanted.text);
        case Kind::relocation_at:
            return relocation_at(wanted);
        default:
            return {};
        }
    }

    Texts relocations_of(std::uint32_t line) {
        Texts found;
        for (const Stretch &stretch : stretches_[line]) {
            found.merge(relocations_in(stretch));
        }
        return found;
    }

    // `.reloc` and its like give no bytes, and put their relocation where the next ones go.
    Texts relocations_at_start_of(std::uint32_t line) {
        const auto start = starts_.find(line);
        return start == starts_.end() ? Texts() : relocations_in(start->second);
    }

private:
    void add(std::uint32_t line, const StatementRecord &record) {
        const Section &section = object_.sections.section_of(record.begin);
        auto begin = static_cast<std::uint64_t>(object_.sections.offset_of(record.begin));
        const auto end = static_cast<std::uint64_t>(object_.sections.offset_of(record.end));
        starts_.try_emplace(line, Stretch{&section, begin, begin + 1});
        // A statement's bytes include those of any that it led to, whichever was recorded first.
        std::vector<Stretch> &stretches = stretches_[line];
        const auto covers = [](const Stretch &outer, const Stretch &inner) {
            return outer.section == inner.section && outer.begin <= inner.begin && inner.end <= outer.end;
        };
        const Stretch added{&section, begin, end};
        if (begin < end && std::none_of(stretches.begin(), stretches.end(),
                                        [&](const Stretch &each) { return covers(each, added); })) {
            std::erase_if(stretches, [&](const Stretch &each) { return covers(added, each); });
            stretches.push_back(added);
        }
    }

    std::string bytes_of(std::uint32_t line) {
        std::string text;
        for (const auto &[section, begin, end] : stretches_[line]) {
            text += section->has_contents()
                        ? to_hex(std::span(section->contents).subspan(to_size(begin), to_size(end - begin)))
                        : std::string(to_size(2 * (end - begin)), '0');
        }
        return text;
    }

    // What lies at each address.
    std::string words_of(std::uint32_t line) {
        std::string text;
        for (const auto &[section, begin, end] : stretches_[line]) {
            const std::size_t size = section->address_unit.bytes();
            for (std::uint64_t offset = begin; offset < end; offset += size) {
                std::uint64_t stored = 0;
                if (section->has_contents()) {
                    std::memcpy(&stored, &section->contents[to_size(offset)],
                                to_size(std::min<std::uint64_t>(size, end - offset)));
                }
                text +=
                    format_text("{}{:x}", text.empty() ? "" : " ", in_memory_order(stored, size, object_.big_endian));
            }
        }
        return text;
    }

    Texts relocations_in(const Stretch &stretch) const {
        Texts found;
        for (const Relocation &each : stretch.section->relocations) {
            if (each.offset < stretch.begin || each.offset >= stretch.end) {
                continue;
            }
            std::string_view target;
            if (each.target != 0) {
                target = each.to_section ? object_.sections[each.target].name : object_.symbols[each.target].name();
            }
            found.insert(
                relocation_text(format_text("{} {}", run_.target().relocation_name(each.type), target), each.addend));
        }
        return found;
    }

    std::pair<std::string, std::string> relocation_at(const Expectation &wanted) {
        const auto [section, offset] = split_offset(wanted.name);
        const auto begin = static_cast<std::uint64_t>(offset);
        const Texts found = relocations_in({&run_.find_section(section), begin, begin + 1});
        const std::string text = std::apply(relocation_text, split_offset(wanted.text));
        return {found.contains(text) ? text : listed(found), text};
    }

    std::pair<std::string, std::string> numbers(std::uint64_t found, std::string_view wanted) const {
        const std::uint64_t mask = low_bits(std::size_t{8} * object_.address_size);
        return {format_text("{:#x}", found & mask),
                format_text("{:#x}", static_cast<std::uint64_t>(read_signed_number(wanted)) & mask)};
    }

    SourceRun &run_;
    const Object &object_;
    std::map<std::uint32_t, std::vector<Stretch>> stretches_; // by line
    std::map<std::uint32_t, Stretch> starts_;
};

} // namespace

void check_output(SourceRun &run, const std::vector<Expectation> &expectations, std::vector<TestFailure> &failures) {
    OutputChecks checks(run);
    std::map<std::uint32_t, Texts> relocations; // a line that states its bytes must state its relocations too
    for (const Expectation &wanted : expectations) {
        try {
            if (const auto [got, expected] = checks.compare(wanted); got != expected) {
                failures.push_back(
                    {wanted.line, format_text("got {}, expected {}", got.empty() ? "nothing" : got, expected)});
            }
            if (wanted.kind == Kind::bytes || wanted.kind == Kind::words) {
                relocations.try_emplace(wanted.line);
            } else if (wanted.kind == Kind::relocation) {
                relocations[wanted.line].insert(std::apply(relocation_text, split_offset(wanted.text)));
            }
        } catch (const std::exception &exception) {
            failures.push_back({wanted.line, exception.what()});
        }
    }
    for (const auto &[line, expected] : relocations) {
        Texts found = checks.relocations_of(line);
        if (found.empty() && !expected.empty()) {
            found = checks.relocations_at_start_of(line);
            std::erase_if(found, [&wanted = expected](const std::string &each) { return !wanted.contains(each); });
        }
        if (found != expected) {
            failures.push_back(
                {line, format_text("got the relocations {}, expected {}", listed(found), listed(expected))});
        }
    }
}

} // namespace xasm
