#include "image/bounds.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

// Those named `__data_start` for `.data` and "start", or `__text_boot_end` for `.text.boot` and "end".
std::span<const Symbol> bearers(const UndefinedNames &wanted, std::string_view section, std::string_view bound) {
    if (wanted.empty()) {
        return {};
    }
    std::string stem(section.substr(section.starts_with('.') ? 1 : 0));
    std::ranges::replace_if(
        stem, [](unsigned char character) { return std::isalnum(character) == 0; }, '_');
    const auto found = wanted.find(format_text("__{}_{}", stem, bound));
    return found != wanted.end() ? found->second : std::span<const Symbol>();
}

Place end_of(const Section &section) {
    const Subsection &last = section.subsections.rbegin()->second;
    return {last.fragments.back(), last.offset()};
}

// Where an origin comes before the first byte, the section starts there.
const Section &first_in_use(const OutputSection &output) {
    const Section *first = output.inputs.front();
    for (const Section *section : output.inputs) {
        first = section->origin ? section : first;
        if (!section->holds_nothing()) {
            break;
        }
    }
    return *first;
}

// The map lists a name once, however many units use it.
void hide_all_but_first(Symbols &symbols, std::span<const Symbol> namesakes) {
    for (const Symbol symbol : namesakes) {
        symbols[symbol].is_anonymous = symbol != namesakes.front();
    }
}

} // namespace

// Here and below, a later definition replaces an earlier one: a whole output section has the last word on its name.
void define_bounds(Object &object, std::span<const OutputSection> outputs, const UndefinedNames &wanted) {
    const auto define = [&](std::string_view section, std::string_view bound, Place place) {
        const std::span<const Symbol> namesakes = bearers(wanted, section, bound);
        for (const Symbol symbol : namesakes) {
            object.symbols.place(symbol, place);
        }
        hide_all_but_first(object.symbols, namesakes);
    };
    for (const std::string_view family : section_families) { // a program without constructors has an empty table
        define(family, "start", object.sections[1].start());
        define(family, "end", object.sections[1].start());
    }
    for (const OutputSection &output : outputs) {
        const Section *before = nullptr;
        for (const Section *section : output.inputs) {
            if (before == nullptr || before->name != section->name) {
                define(section->name, "start", section->start());
            }
            define(section->name, "end", end_of(*section));
            before = section;
        }
    }
    for (const OutputSection &output : outputs) {
        define(output.name, "start", first_in_use(output).start());
        define(output.name, "end", end_of(*output.inputs.back()));
    }
}

void define_load_addresses(Object &object, std::span<const PlacedSection> sections, const UndefinedNames &wanted) {
    const auto define = [&](std::string_view section, std::uint64_t load) {
        const std::span<const Symbol> namesakes = bearers(wanted, section, "load");
        for (const Symbol symbol : namesakes) {
            object.symbols.define(symbol, constant(static_cast<std::int64_t>(load)));
        }
        hide_all_but_first(object.symbols, namesakes);
    };
    for (const std::string_view family : section_families) {
        define(family, sections.front().load);
    }
    std::for_each(sections.rbegin(), sections.rend(),
                  [&](const PlacedSection &each) { define(each.first().name, each.load); });
    // As in `first_in_use`, an empty section does not count where an origin comes next.
    const PlacedSection *next = nullptr;
    std::for_each(sections.rbegin(), sections.rend(), [&](const PlacedSection &each) {
        if (each.size != 0 || next == nullptr || next->output != each.output || !next->first().origin) {
            define(each.output, each.load);
            next = &each;
        }
    });
}

} // namespace xasm
