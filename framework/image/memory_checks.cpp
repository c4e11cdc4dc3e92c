#include "image/memory_checks.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

std::string count_of(std::uint64_t count, AddressUnit unit) {
    return format_text("{} {}", with_commas(static_cast<long long>(count)), unit.noun(count != 1));
}

class MemoryChecks {
public:
    MemoryChecks(const Object &object, Diagnostics &diagnostics)
        : object_(object), memories_(object.sections.memories()), diagnostics_(diagnostics),
          overflows_(memories_.all().size() + 1) {}

    void check(const PlacedSection &section) {
        const Section &first = section.first();
        if (section.size != 0 && (!has_memory(section) || (first.has_contents() && !can_be_stored(section)))) {
            return;
        }
        // Room that `.origin . + 16` has skipped counts as used.
        if (section.size != 0 || (first.origin && first.origin->kind != PieceOrigin::Kind::absolute)) {
            note_overflow(section, section.memory, section.address, &Memory::start);
        }
        if (section.size != 0 && first.has_contents()) {
            note_overflow(section, section.store, section.load, &Memory::load);
        }
    }

    // Once for each memory, at the first section that does not fit.
    void report_overflows() {
        for (MemoryId id = 1; id < overflows_.size(); ++id) {
            if (const Overflow &overflow = overflows_[id]; overflow.section != nullptr) {
                const Memory &memory = memories_[id];
                diagnostics_.error(source_before(*overflow.section, overflow.room),
                                   format_text("the memory '{}' overflows by {}", memory.name,
                                               count_of(overflow.excess, memory.address_unit)),
                                   format_text("it has {}, from {}; the section '{}' goes past that",
                                               count_of(*memory.size, memory.address_unit), memory.describe_range(),
                                               overflow.section->first().name));
            }
        }
    }

private:
    struct Overflow {
        const PlacedSection *section = nullptr;
        std::uint64_t room = 0; // how much of that section fits
        std::uint64_t excess = 0;
    };

    // Variables may lie in RAM that nobody has declared, as long as their section names no memory.
    bool has_memory(const PlacedSection &section) {
        const Section &first = section.first();
        if (section.memory != 0) {
            return true;
        }
        if (first.memory != 0 && first.memory != memories_.home()) {
            return refuse_address(section, "lies", section.address, first.memory);
        }
        for (const Memory &memory : memories_.all()) {
            if (memory.space.empty() && memory.start >= section.address &&
                memory.start - section.address < section.size) {
                return report(section,
                              format_text("section '{}' at {:#x} runs into the memory '{}'", first.name,
                                          section.address, memory.name),
                              format_text("that has the addresses from {}", memory.describe_range()));
            }
        }
        return true;
    }

    bool can_be_stored(const PlacedSection &section) {
        const Section &first = section.first();
        if (section.store != 0 && !memories_[section.store].has_contents) {
            return report(section,
                          format_text("section '{}' has contents at {:#x}, in the memory '{}', which is not loaded",
                                      first.name, section.load, memories_[section.store].name),
                          "use '.reserve' for a variable, or drop 'noload' from the memory");
        }
        const bool needs_memory = first.memory != 0 && (memories_.home() != 0 || memories_[first.memory].has_contents);
        if (section.store == 0 && needs_memory) {
            return refuse_address(section, section.load == section.address ? "lies" : "is stored", section.load,
                                  memories_[first.memory].has_contents ? first.memory : memories_.home());
        }
        const AddressUnit unit =
            section.store != 0 ? memories_[section.store].address_unit : object_.sections.code_unit();
        if (unit.bits() != first.address_unit.bits()) {
            return report(section,
                          format_text("section '{}' has contents in words of {} bits, which cannot be stored among "
                                      "words of {}",
                                      first.name, first.address_unit.bits(), unit.bits()),
                          format_text("the memory '{}' is not loaded, so put only '.space' there, in '.bss'",
                                      memories_[first.memory].name));
        }
        return true;
    }

    bool refuse_address(const PlacedSection &section, std::string_view verb, std::uint64_t address, MemoryId near) {
        const Memory &memory = memories_[near];
        const auto is_bank_there = [&](const Memory &each) {
            return each.bank && each.space == memory.space && each.spans(each.start, address);
        };
        const auto bank = std::ranges::find_if(memories_.all(), is_bank_there);
        const bool is_ambiguous = bank != memories_.all().end() && address == section.address;
        return report(section,
                      format_text("section '{}' {} at {:#x}, which is in {}", section.first().name, verb, address,
                                  is_ambiguous ? "several banks" : "no memory"),
                      is_ambiguous
                          ? format_text("choose one first, as with '.memory {}'", bank->name)
                          : format_text("'{}' has the addresses from {}", memory.name, memory.describe_range()));
    }

    void note_overflow(const PlacedSection &section, MemoryId id, std::uint64_t start, std::uint64_t Memory::*first) {
        if (id == 0 || !memories_[id].size) {
            return;
        }
        const std::uint64_t limit = memories_[id].*first + *memories_[id].size;
        if (const std::uint64_t end = start + section.size; end > limit) {
            Overflow &overflow = overflows_[id];
            if (overflow.section == nullptr) {
                overflow = {&section, limit - std::min(start, limit)};
            }
            overflow.excess = std::max(overflow.excess, end - limit);
        }
    }

    // The last label that is not past the first word that does not fit. No nearer line is known after layout.
    std::string_view source_before(const PlacedSection &section, std::uint64_t room) const {
        std::string_view nearest = source_of(object_, section.first());
        std::uint64_t nearest_offset = 0;
        for (Symbol symbol = 1; symbol < object_.symbols.end(); ++symbol) {
            const SymbolRecord &record = object_.symbols[symbol];
            if (record.definition != Definition::label || record.is_anonymous ||
                std::ranges::count(section.inputs, &object_.sections.section_of(record.place())) == 0) {
                continue;
            }
            const auto offset = static_cast<std::uint64_t>(object_.expressions.address_of(symbol)) - section.address;
            if (offset <= room && offset >= nearest_offset) {
                nearest = record.name();
                nearest_offset = offset;
            }
        }
        return nearest;
    }

    bool report(const PlacedSection &section, std::string_view message, std::string_view note) {
        diagnostics_.error(source_of(object_, section.first()), message, note);
        return false;
    }

    const Object &object_;
    const Memories &memories_;
    Diagnostics &diagnostics_;
    std::vector<Overflow> overflows_; // by memory
};

} // namespace

void check_memories(const Object &object, std::span<const PlacedSection> sections, Diagnostics &diagnostics) {
    MemoryChecks checks(object, diagnostics);
    for (const PlacedSection &section : sections) {
        checks.check(section);
    }
    checks.report_overflows();
}

std::vector<std::uint64_t> words_in_use(const Memories &memories, std::span<const PlacedSection> sections) {
    std::vector<std::uint64_t> used(memories.all().size() + 1);
    for (const PlacedSection &section : sections) {
        used[section.memory] += section.size;
        used[section.store] += section.store != section.memory ? section.size : 0;
    }
    return used;
}

} // namespace xasm
