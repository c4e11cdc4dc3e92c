#include "layout/section_filler.hpp"

#include "emit/code_alignment.hpp"
#include "emit/size_errors.hpp"
#include "layout/relaxation.hpp"

namespace xasm {
namespace {

class SectionFiller {
public:
    SectionFiller(Object &object, Section &section, const Target &target, Diagnostics &diagnostics)
        : object_(object), section_(section), data_mapping_(target.settings.data_mapping),
          padding_limit_(target.modes.padding_limit), diagnostics_(diagnostics) {
        // A target that has a limit follows an assembler which also writes only zeros outside of code sections.
        if (!section.is_code() && padding_limit_ != UINT64_MAX) {
            padding_limit_ = 1;
        }
    }

    void fill() {
        section_.filled = true;
        if (Subsection &first = section_.subsections.begin()->second;
            section_.subsections.size() == 1 && first.fragments.size() == 1) {
            section_.contents = section_.has_contents() ? std::move(first.bytes) : Bytes();
            return;
        }
        section_.contents.append(section_.has_contents() ? to_size(section_.size) : 0, 0);
        for (auto &[number, subsection] : section_.subsections) {
            std::int64_t start = 0;
            for (const FragmentId id : subsection.fragments) {
                const Fragment &fragment = object_.sections.fragment(id);
                if (section_.has_contents()) {
                    std::copy(subsection.bytes.data() + start, subsection.bytes.data() + fragment.end,
                              section_.contents.data() + (fragment.base + start));
                }
                start = fragment.end;
                if (fragment.variable_part != VariablePart::none &&
                    fragment.variable_part != VariablePart::instruction) {
                    write_variable_part(fragment);
                }
            }
            subsection.bytes = {};
        }
        section_.mappings.insert(section_.mappings.begin(), padding_marks_.begin(), padding_marks_.end());
    }

private:
    void write_variable_part(const Fragment &fragment) {
        const auto offset = static_cast<std::size_t>(fragment.base + fragment.end);
        const std::size_t size = section_.has_contents() ? static_cast<std::size_t>(fragment.variable_size) : 0;
        std::uint8_t *out = section_.has_contents() ? section_.contents.data() + offset : nullptr;
        if (fragment.variable_part == VariablePart::signed_leb128 ||
            fragment.variable_part == VariablePart::unsigned_leb128) {
            const LateNumber &late = object_.deferred.leb128s[fragment.detail];
            store_leb128(out, number_of(late.value, expression_at(late.source)).value_or(0),
                         fragment.variable_part == VariablePart::signed_leb128, size);
        } else {
            const Gap &gap = object_.deferred.gaps[fragment.detail];
            check(fragment, gap);
            if (gap.padding != nullptr) {
                pad_code(gap, offset, size);
            } else {
                gap.fill.store(out, size, object_.big_endian);
            }
        }
    }

    std::optional<std::int64_t> number_of(Value value, std::string_view range) {
        try {
            if (const std::optional<std::int64_t> number = object_.expressions.constant_of(value)) {
                return number;
            }
            diagnostics_.error(range, "this must be a number that the assembler can work out",
                               object_.expressions.why_unknown(value));
        } catch (const Error &error) {
            diagnostics_.error(range, error.message);
        }
        return std::nullopt;
    }

    void check(const Fragment &fragment, const Gap &gap) {
        if (fragment.variable_part == VariablePart::repeat) {
            if (const std::optional<std::int64_t> count = number_of(gap.amount, gap.range); count && *count < 0) {
                report_negative_size(*count, section_, gap.range, diagnostics_);
            } else if (count && *count != fragment.variable_size / gap.fill.size) {
                diagnostics_.error(gap.range, "a size cannot depend on where sections are placed");
            }
        } else if (fragment.variable_part == VariablePart::origin) {
            try {
                const std::optional<std::int64_t> distance =
                    distance_to_origin(object_, gap.amount, fragment.section, fragment.base + fragment.end);
                if (!distance) {
                    diagnostics_.error(gap.range, "this is no place in the current section",
                                       object_.expressions.why_unknown(gap.amount));
                } else if (*distance < 0) {
                    diagnostics_.error(moves_backwards(section_.address_unit.to_addresses(*distance), gap.range));
                }
            } catch (const Error &error) {
                diagnostics_.error(gap.range, error.message);
            }
        }
    }

    // Zeros up to where an instruction can start, then short instructions until long ones fill the rest.
    void pad_code(const Gap &gap, std::size_t offset, std::size_t size) {
        const Padding &padding = *gap.padding;
        // The padding at a section's end has no range, and only borrows the mode of the last instruction.
        if (size != 0 && !padding.refusal.empty() && !gap.range.empty()) {
            diagnostics_.error(gap.range, padding.refusal);
        }
        std::uint8_t *const start = section_.contents.data() + offset;
        std::uint8_t *const limit = start + size % padding_limit_;
        const auto store_backwards = [&](const Fill &pattern, const std::uint8_t *first, std::uint8_t *last) {
            for (; last - first >= pattern.size; last -= pattern.size) {
                store_code(last - pattern.size, pattern.bits, pattern.size, padding.unit_size, object_.big_endian);
            }
            return last;
        };
        std::fill_n(start, size, 0);
        if (padding.past_limit) {
            store_backwards(*padding.past_limit, limit, start + size);
        }
        std::uint8_t *end = limit;
        for (std::size_t index = padding.instructions.size(); index-- > 0;) {
            end = store_backwards(padding.instructions[index], start, end);
        }
        if (end != start && !gap.code_mapping.empty() && !data_mapping_.empty()) {
            section_.mappings.push_back({offset, data_mapping_});
            padding_marks_.push_back({offset + static_cast<std::size_t>(end - start), gap.code_mapping});
        }
    }

    Object &object_;
    Section &section_;
    std::string_view data_mapping_;
    std::uint64_t padding_limit_;
    Diagnostics &diagnostics_;
    std::vector<Mapping> padding_marks_; // which yield to the source's own at the same offset
};

// Of several marks at one offset the last counts, and one that changes nothing goes.
void tidy_mappings(Section &section) {
    std::vector<Mapping> &all = section.mappings;
    if (!std::ranges::is_sorted(all, {}, &Mapping::offset)) {
        std::ranges::stable_sort(all, {}, &Mapping::offset);
    }
    std::size_t kept = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::uint64_t end = index + 1 < all.size() ? all[index + 1].offset : section.size;
        if (all[index].offset < end && (kept == 0 || all[kept - 1].name != all[index].name)) {
            all[kept++] = all[index];
        }
    }
    all.resize(kept);
}

} // namespace

void fill_sections(Object &object, const Target &target, Diagnostics &diagnostics) {
    raise_alignments_after_layout(object);
    for (const MappingMark &mark : object.deferred.mappings) {
        object.sections.section_of(mark.place)
            .mappings.push_back({static_cast<std::uint64_t>(object.sections.offset_of(mark.place)), mark.name});
    }
    for (const std::unique_ptr<Section> &section : object.sections.all()) {
        SectionFiller(object, *section, target, diagnostics).fill();
        tidy_mappings(*section);
    }
    check_instruction_addresses(object, diagnostics);
}

} // namespace xasm
