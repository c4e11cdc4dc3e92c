#include "disassembly/source.hpp"

#include "disassembly/source_check.hpp"
#include "formats/format.hpp"
#include "loader/target_options.hpp"

namespace xasm {
namespace {

// Only the placed sections are compared, so no limit of a real format applies.
const OutputFormat &unwritten_image() {
    static const OutputFormat format{
        .name = "", .extension = "", .title = "an image", .write = [](const OutputContents &) { return Pieces(); }};
    return format;
}

// Fills in how the source is to be assembled, both for the check and for the user.
AssemblyOptions choose_options(const Program &program, const SourceNames &names, std::vector<std::string> &words) {
    AssemblyOptions options = program.options;
    words.clear();
    if (!options.big_endian && program.decoder.is_big_endian() != program.target.settings.big_endian) {
        options.big_endian = program.decoder.is_big_endian();
        words.emplace_back(*options.big_endian ? "-EB" : "-EL");
    }
    for (const std::string &word : program.decoder.preamble().options) {
        Argument option = split_option(word);
        if (std::ranges::count(options.target_options, option.name, [](const auto &each) { return each.first; }) == 0) {
            options.target_options.emplace_back(std::move(option.name), option.value.value_or(""));
            words.push_back(word);
        }
    }
    if (program.kind == Program::Kind::object) {
        return options;
    }
    ImageOptions &image = options.image.emplace();
    image.format = &unwritten_image();
    for (const ProgramSection &section : program.sections) {
        if (program.kind == Program::Kind::executable && names.includes(section)) {
            const std::string &name = names.name_of(section);
            image.starts[name] = section.address;
            words.push_back(format_text("--section-start={}={:#x}", name, section.address));
            if (section.load_address != section.address && section.has_contents()) {
                image.loads[name] = section.load_address;
                words.push_back(format_text("--section-load={}={:#x}", name, section.load_address));
            }
        }
    }
    return options;
}

// Returns whether the item has a spelling left.
bool refuse_spelling(Spellings &spellings, const SourceText &source, const SourceItem &item, ItemSpelling at_least) {
    if (item.spelling == ItemSpelling::data) {
        return false;
    }
    const std::string_view text =
        std::string_view(source.text).substr(item.text_begin, item.text_end - item.text_begin);
    spellings.refusals[item.key()] = {std::max(next_spelling(item.spelling), at_least),
                                      hash_of_spelling(text, item.is_exact)};
    return true;
}

} // namespace

ProgramSource make_source(const Program &program) {
    // A new spelling seldom upsets another item, but it can. These two bound the time.
    constexpr int patient_rounds = 12;
    constexpr int most_rounds = 24;

    const Notation notation(program);
    SourceNames names(program, notation);
    Spellings spellings;
    ProgramSource result;
    for (int round = 0;; ++round) {
        SourceText source = write_source_text(program, notation, names, spellings);
        const SourceFaults faults =
            check_source(program, names, source, choose_options(program, names, result.options));
        if (faults.first.empty()) {
            if (program.kind == Program::Kind::object && faults.elf_flags != program.elf_flags()) {
                result.warnings.push_back(format_text("'{}' has the ELF flags {:#x}, and this source gives {:#x}",
                                                      program.name, program.elf_flags(), faults.elf_flags));
            }
            result.text = std::move(source.text);
            return result;
        }
        bool has_changed = false;
        if (round < most_rounds) {
            for (const SourceItem *item : faults.causes) {
                const ItemSpelling at_least = round < patient_rounds ? ItemSpelling::symbolic : ItemSpelling::word;
                has_changed |= refuse_spelling(spellings, source, *item, at_least);
            }
        } else {
            for (const SourceItem &item : source.items) {
                has_changed |= refuse_spelling(spellings, source, item, ItemSpelling::data);
            }
        }
        // The padding at a section's end belongs to no item.
        if (!has_changed && !std::exchange(spellings.pads_sections, false)) {
            throw Error({}, format_text("no source gives '{}' again: {}", program.name, faults.first),
                        "without --source, it can still be listed");
        }
    }
}

} // namespace xasm
