// Program headers: which sections a loader takes together.
#include "placement/expressions.hpp"
#include "support/text.hpp"

namespace xasm::placement {
namespace {

using SectionList = std::vector<const OutputSection *>;

Segment segment_of(std::uint32_t type, SectionList sections) {
    Segment segment{.type = type, .flags = PF_R, .sections = std::move(sections)};
    std::ranges::stable_sort(segment.sections, {}, &OutputSection::address);
    if (!segment.sections.empty()) {
        segment.address = segment.sections.front()->address;
        segment.load = segment.sections.front()->load;
    }
    for (const OutputSection *section : segment.sections) {
        const std::uint64_t end = section->address + section->size - segment.address;
        segment.flags |=
            ((section->flags & SHF_WRITE) != 0 ? PF_W : 0) | ((section->flags & SHF_EXECINSTR) != 0 ? PF_X : 0);
        segment.alignment = std::max(segment.alignment, section->alignment);
        segment.file_size = std::max(segment.file_size, section->has_contents() ? end : 0);
        segment.memory_size = std::max(segment.memory_size, section->takes_room() || type == PT_TLS ? end : 0);
    }
    return segment;
}

// Whether a PT_LOAD that ends with `last` can go on with `next`.
bool continues(const OutputSection &last, const OutputSection &next, bool is_writable,
               const PlacementOptions &options) {
    const std::uint64_t page = options.is_paged ? std::max<std::uint64_t>(options.max_page_size, 1) : 1;
    const std::uint64_t end = last.address + last.size;
    const auto is_separate = [](const Region *region) {
        return region != nullptr && (region->is_bank || !region->space.empty());
    };
    if (next.load - next.address != last.load - last.address || next.address < end ||
        (next.has_contents() && !last.has_contents()) ||
        (next.region != last.region && (is_separate(next.region) || is_separate(last.region))) ||
        align_up(end, std::max(page, next.alignment)) < align_up(next.address, page)) {
        return false;
    }
    // A page has one set of permissions, so two segments must not share one.
    return is_writable || (next.flags & SHF_WRITE) == 0 || !options.is_paged || (end - 1) / page == next.address / page;
}

std::vector<Segment> default_segments(SectionList sections, const PlacementOptions &options) {
    std::erase_if(sections, [](const OutputSection *section) { return section->size == 0; });
    std::ranges::stable_sort(sections, {}, &OutputSection::address);
    std::vector<SectionList> loads;
    bool is_writable = false;
    for (const OutputSection *section : sections) {
        if (!section->takes_room()) {
            continue;
        }
        if (loads.empty() || !continues(*loads.back().back(), *section, is_writable, options)) {
            loads.emplace_back();
            is_writable = false;
        }
        loads.back().push_back(section);
        is_writable |= (section->flags & SHF_WRITE) != 0;
    }
    std::vector<Segment> segments;
    segments.reserve(loads.size());
    for (SectionList &load : loads) {
        segments.push_back(segment_of(PT_LOAD, std::move(load)));
    }
    SectionList thread_locals;
    for (const OutputSection *section : sections) {
        const auto own =
            std::ranges::find(options.segment_types, section->type, &PlacementOptions::SegmentType::section_type);
        if (own != options.segment_types.end() || section->type == SHT_NOTE) {
            segments.push_back(segment_of(section->type == SHT_NOTE ? PT_NOTE : own->segment_type, {section}));
        }
        if ((section->flags & SHF_TLS) != 0) {
            thread_locals.push_back(section);
        }
    }
    if (!thread_locals.empty()) {
        segments.push_back(segment_of(PT_TLS, std::move(thread_locals)));
        segments.back().flags = PF_R;
    }
    return segments;
}

// A section that names no segments is in those of the one before. The first ones are in those that are named first.
std::vector<SectionList> sections_by_header(const Plan &plan, std::vector<Error> &errors) {
    const std::vector<script::ProgramHeader> &headers = plan.script.program_headers;
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const script::ProgramHeader &header : headers) {
        if (!indices.try_emplace(header.name, static_cast<std::size_t>(&header - headers.data())).second) {
            errors.emplace_back(header.name, format_text("the segment '{}' is already declared", header.name));
        }
    }
    const auto names_some = [](const Placement::Step &step) {
        return step.section != nullptr && step.section->statement != nullptr &&
               !step.section->statement->program_headers.empty();
    };
    std::vector<SectionList> lists(headers.size());
    const auto first = std::ranges::find_if(plan.steps, names_some);
    const script::OutputSection *naming = first != plan.steps.end() ? first->section->statement : nullptr;
    for (const Placement::Step &step : plan.steps) {
        const bool names_own = names_some(step);
        naming = names_own ? step.section->statement : naming;
        if (step.section == nullptr || naming == nullptr) {
            continue;
        }
        const bool is_no_load =
            step.section->statement != nullptr && step.section->statement->type == script::OutputSection::Type::no_load;
        for (const std::string_view name : naming->program_headers) {
            const auto found = indices.find(name);
            if (found == indices.end() && names_own && name != "NONE") {
                errors.emplace_back(name, format_text("there is no segment '{}'", name),
                                    "segments are declared with PHDRS");
            } else if (found != indices.end() && !step.section->is_removed && step.section->is_allocated() &&
                       (names_own || !is_no_load)) {
                lists[found->second].push_back(step.section);
            }
        }
    }
    return lists;
}

// A loader copies a segment as a whole.
void check_load_addresses(const Segment &segment, std::string_view name, std::vector<Error> &errors) {
    for (const OutputSection *section : segment.sections) {
        if (section->has_contents() && section->size != 0 &&
            section->load - section->address != segment.load - segment.address) {
            errors.emplace_back(section->statement != nullptr ? section->name : name,
                                format_text("section '{}' cannot be in the segment '{}'", section->name, name),
                                format_text("it is stored at {:#x}, but the segment would store it at {:#x}",
                                            section->load, section->address + segment.load - segment.address));
            return;
        }
    }
}

} // namespace

std::vector<Segment> make_segments(const Plan &plan, std::span<const ProgramHeaderNumbers> numbers,
                                   std::vector<Error> &errors) {
    std::vector<SectionList> lists = sections_by_header(plan, errors);
    if (!plan.script.has_program_headers) {
        SectionList sections;
        for (const Placement::Step &step : plan.steps) {
            if (step.section != nullptr && step.section->is_allocated()) {
                sections.push_back(step.section);
            }
        }
        return default_segments(std::move(sections), plan.options);
    }
    std::vector<Segment> segments;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const script::ProgramHeader &header = plan.script.program_headers[index];
        Segment &segment = segments.emplace_back(segment_of(numbers[index].type, std::move(lists[index])));
        if (segment.type == PT_LOAD) {
            check_load_addresses(segment, header.name, errors);
        }
        segment.flags = numbers[index].flags.value_or(segment.flags);
        segment.load = numbers[index].load.value_or(segment.load);
        segment.has_file_header = header.has_file_header;
        segment.has_program_headers = header.has_program_headers;
    }
    return segments;
}

} // namespace xasm::placement
