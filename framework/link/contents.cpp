#include "link/contents.hpp"

#include "link/relocating.hpp"
#include "platform/memory.hpp"
#include "relocate/target_linking.hpp"
#include "rows/row_target.hpp"

namespace xasm {
namespace {

// The older tables of constructors and destructors are run in the opposite order to the newer ones.
bool runs_backwards(const LinkSection &input) {
    return (input.output->name == ".init_array" && input.name.starts_with(".ctors")) ||
           (input.output->name == ".fini_array" && input.name.starts_with(".dtors"));
}

void reverse_entries(std::span<std::uint8_t> table, std::size_t entry_size) {
    const std::size_t count = table.size() / entry_size;
    for (std::size_t index = 0; index < count / 2; ++index) {
        std::ranges::swap_ranges(table.subspan(index * entry_size, entry_size),
                                 table.subspan((count - 1 - index) * entry_size, entry_size));
    }
}

} // namespace

OutputBytes::OutputBytes(Link &link) {
    allocate(link);
    SectionRelocator relocator(link);
    for (const placement::OutputSection *section : link.placement->sections()) {
        if (!section->has_contents()) {
            continue;
        }
        fill(*section, link.identity.big_endian);
        for (const placement::Part &part : section->parts) {
            if (part.kind == placement::Part::Kind::input) {
                const LinkSection &input = as_link_section(part.input());
                const std::span<std::uint8_t> bytes = of(input);
                std::copy_n(input.contents.data(), bytes.size(), bytes.data());
                relocator.relocate(input, bytes);
                if (runs_backwards(input)) {
                    reverse_entries(bytes, link.identity.address_size);
                }
            }
        }
    }
    if (!link.traits->reversed_code.empty()) {
        reverse_code(link);
    }
}

void OutputBytes::allocate(const Link &link) {
    const auto size_of = [](const placement::OutputSection &section) {
        return section.has_contents() ? section.size : 0;
    };
    const std::uint64_t most = link.options.most_output_bytes;
    std::uint64_t total = 0;
    for (const placement::OutputSection *section : link.placement->sections()) {
        if (size_of(*section) > section->unit.to_addresses(most - total)) {
            throw Error(
                section->name,
                format_text("with the section '{}', the output is over its limit of {} bytes", section->name,
                            with_commas(static_cast<long long>(most))),
                "within a section, an assignment to '.' counts from its start; --max-output-size raises the limit");
        }
        total += section->unit.to_bytes(size_of(*section));
    }
    block_ = allocate_pages(to_size(total) + 1, PageUse::at_once);
    auto *next = reinterpret_cast<std::uint8_t *>(block_.get());
    for (const placement::OutputSection *section : link.placement->sections()) {
        next += sections_.emplace_back(next, to_size(section->unit.to_bytes(size_of(*section)))).size();
    }
}

std::span<std::uint8_t> OutputBytes::at(const placement::OutputSection &section, std::uint64_t address,
                                        std::uint64_t size) const {
    const std::span<std::uint8_t> bytes = of(section);
    const std::uint64_t offset = section.unit.to_bytes(address - section.address);
    if (offset > bytes.size() || size > bytes.size() - offset) {
        throw Error(section.name, format_text("the contents of '{}' do not lie within it", section.name));
    }
    return bytes.subspan(to_size(offset), to_size(size));
}

std::span<std::uint8_t> OutputBytes::of(const LinkSection &input) const {
    if (input.output == nullptr || input.contents.empty() || !input.output->has_contents()) {
        return {};
    }
    return at(*input.output, input.address, input.contents.size());
}

// All but the inputs.
void OutputBytes::fill(const placement::OutputSection &section, bool big_endian) const {
    for (const placement::Gap &gap : section.gaps) {
        const std::span<std::uint8_t> bytes = at(section, gap.address, section.unit.to_bytes(gap.size));
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            bytes[index] = gap.pattern[index % gap.pattern.size()];
        }
    }
    for (const placement::Part &part : section.parts) {
        if (part.kind == placement::Part::Kind::data) {
            // Data that is narrower than a word fills the word.
            const std::size_t size = std::max(part.as<script::Data>().size, section.unit.bytes());
            const std::uint64_t value = part.value & low_bits(8 * std::size_t{part.as<script::Data>().size});
            store_integer(at(section, part.address, size).data(), value, size, big_endian);
        }
    }
}

// For a CPU whose code has another byte order than its data. Each mapping symbol holds up to the next one.
void OutputBytes::reverse_code(const Link &link) const {
    struct Mapping {
        const LinkSection *section;
        std::uint64_t offset;
        std::size_t unit;
    };
    std::vector<Mapping> mappings;
    const auto add = [&](const LinkSymbol &symbol) {
        if (symbol.section == nullptr || symbol.type != STT_NOTYPE) {
            return;
        }
        const std::string_view name = symbol.name.substr(0, symbol.name.find('.'));
        const auto code = link.traits->reversed_code.find(name);
        if (code != link.traits->reversed_code.end() || (!name.empty() && name == link.target->settings.data_mapping)) {
            mappings.push_back({symbol.section, symbol.section->unit.to_bytes(symbol.value),
                                code != link.traits->reversed_code.end() ? code->second : 1});
        }
    };
    for (const ObjectFile &file : link.files) {
        std::ranges::for_each(file.locals, add);
    }
    std::ranges::for_each(link.own_locals, add);
    std::ranges::stable_sort(mappings, {}, [](const Mapping &each) { return std::pair(each.section, each.offset); });
    for (std::size_t index = 0; index < mappings.size(); ++index) {
        const auto [section, start, unit] = mappings[index];
        const std::span<std::uint8_t> bytes = of(*section);
        const bool is_last = index + 1 == mappings.size() || mappings[index + 1].section != section;
        const std::uint64_t end =
            std::min<std::uint64_t>(is_last ? UINT64_MAX : mappings[index + 1].offset, bytes.size());
        for (std::uint64_t offset = start; unit > 1 && offset < end && end - offset >= unit; offset += unit) {
            std::ranges::reverse(bytes.subspan(to_size(offset), unit));
        }
    }
}

} // namespace xasm
