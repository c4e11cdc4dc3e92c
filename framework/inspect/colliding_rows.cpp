#include "inspect/colliding_rows.hpp"

#include "match/nameless_rows.hpp"
#include "rows/requirement_reader.hpp"
#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

struct EncodedRow : CheckedForm {
    BitRoles roles;
};

// The first feature of each choice.
FeatureBits least_features(const Requirement &requirement) {
    FeatureBits features;
    bool starts_choice = true;
    for (const Requirement::Need &need : requirement.needs) {
        if (std::exchange(starts_choice, need.ends_choice) && need.wanted) {
            features.set(need.feature);
        }
    }
    return features;
}

std::set<std::uint64_t> literal_names(const Form &form) {
    std::set<std::uint64_t> keys;
    for (const Steps &steps : form.patterns) {
        for (const Step &step : steps) {
            if (step.kind == Step::Kind::literal && step.token.kind == XASM_TOKEN_NAME) {
                keys.insert(step.token.key);
            }
        }
    }
    return keys;
}

// Whether it places an operand twice, as `clr d` does for `xor d, d`, or replaces one, as `sub` does for `add`.
bool is_derived(const Form &form) {
    std::array<std::uint64_t, max_variables> placed{};
    for (const Encoding::Piece &piece : form.encoding.pieces) {
        const std::uint64_t bits = std::rotr(piece.mask, piece.rotation);
        if ((std::exchange(placed[piece.variable], placed[piece.variable] | bits) & bits) != 0) {
            return true;
        }
    }
    return std::ranges::any_of(form.slots, [](const Slot &slot) { return !slot.operand_class->givens.empty(); });
}

// The features that `custom-encodings` lines name.
std::vector<unsigned> custom_features(const RowTarget &target) {
    std::vector<unsigned> features;
    for (const Declarations::Setting &setting : target.declarations.settings()) {
        if (const std::string_view word = setting.type->word; word == "custom-encodings") {
            RowScanner scanner(without_comment(setting.line.text.substr(word.size())), setting.line);
            do {
                features.push_back(flag_bit(target.flags, scanner.dotted_name(), false, scanner));
            } while (!scanner.at_end());
        }
    }
    return features;
}

class CollidingRows {
public:
    CollidingRows(const RowTarget &target, Workbench &workbench, SampleCache &samples)
        : target_(target), encodings_(workbench, samples), custom_features_(custom_features(target)) {}

    std::vector<TargetError> find(std::span<const CheckedForm> forms) {
        for (const CheckedForm &each : forms) {
            add(each);
        }
        const bool shares_encodings = std::ranges::any_of(target_.declarations.settings(), [](const auto &setting) {
            return setting.type->word == "shared-encodings";
        });
        std::map<BitPattern::Bits, std::vector<const EncodedRow *>> by_operand_bits;
        for (const EncodedRow &row : rows_) {
            if (!knows_others(row) && (row.is_extra || !shares_encodings)) {
                by_operand_bits[row.roles.of_operands].push_back(&row);
            }
        }
        for (const EncodedRow &row : rows_) {
            // An opcode may also be that of a shorter row, whose operands lie in the same bits as far as it goes.
            BitPattern::Bits operand_bits = row.roles.of_operands;
            for (std::size_t size = knows_others(row) ? 0 : row.form->encoding.size; size > 0;
                 operand_bits[--size] = 0) {
                for (const EncodedRow *other : by_operand_bits[operand_bits]) {
                    if (other->form->encoding.size == size && (other < &row || size < row.form->encoding.size)) {
                        compare(*std::min(other, &row), *std::max(other, &row));
                    }
                }
            }
            for (const EncodedRow &other : row.is_extra ? std::span(rows_) : std::span<EncodedRow>()) {
                if (!other.is_extra) {
                    compare(other, row);
                }
            }
        }
        return std::move(errors_);
    }

private:
    // A row that says how it is printed knows of the others, but not of those that a --forms file will add.
    static bool knows_others(const CheckedForm &row) { return row.form->printing != Form::Printing::usual; }

    // A row that serves as a directive, and gives any bits that it is told to, is no instruction.
    void add(const CheckedForm &checked) {
        const Form &form = *checked.form;
        if (!form.refusal.empty() || !form.expansion.empty() || form.stem.starts_with('.') ||
            (checked.is_extra && knows_others(checked))) {
            return;
        }
        const Mode &mode = target_.modes.find({least_features(form.requirement), form.requirement.state_set});
        const BitRoles roles = roles_of_bits(form, mode, target_.settings.big_endian);
        const auto start = std::span(roles.of_operands).first(form.encoding.size);
        if (std::ranges::any_of(start, [](std::uint8_t bits) { return bits != UINT8_MAX; })) { // or else it is data
            rows_.push_back({checked, roles});
            opcodes_[form.line.text.data()][form.stem].insert(roles.fixed.values);
        }
    }

    // Rows for different CPUs, or for different states, may use the same bits. Null where no mode is known to have
    // both.
    const Mode *mode_with_both(const EncodedRow &first, const EncodedRow &second) const {
        const Requirement &one = first.form->requirement;
        const Requirement &other = second.form->requirement;
        std::vector<FeatureBits> choices = {least_features(one), least_features(other), target_.default_features()};
        if (first.is_extra != second.is_extra && target_.cpus.all().empty()) {
            choices.push_back(least_features(one) |= least_features(other));
        }
        for (const Cpu &cpu : target_.cpus.all()) {
            choices.push_back(cpu.features);
        }
        for (FeatureBits features : choices) {
            const FlagValues values{features |= target_.extra_features, one.state_set | other.state_set};
            if (one.is_met(values) && other.is_met(values)) {
                return &target_.modes.find(values);
            }
        }
        return nullptr;
    }

    // Each vendor uses the custom encodings in its own way, so a --forms file may take those of the target's own rows.
    // It may not if it needs their feature itself.
    bool is_of_other_vendor(const EncodedRow &own, const EncodedRow &extra) const {
        const FeatureBits needed = least_features(own.form->requirement);
        const FeatureBits present = target_.flags.with_implied(least_features(extra.form->requirement));
        return !own.is_extra && extra.is_extra && std::ranges::any_of(custom_features_, [&](unsigned bit) {
            return needed.has(bit) && !present.has(bit);
        });
    }

    void compare(const EncodedRow &first, const EncodedRow &second) {
        const Form &one = *first.form;
        const Form &other = *second.form;
        if (!first.roles.fixed.agrees_with(second.roles.fixed) || reported_.contains(other.line.text.data()) ||
            are_aliases(first, second) || is_of_other_vendor(first, second) || is_of_other_vendor(second, first)) {
            return;
        }
        const Mode *mode = mode_with_both(first, second);
        if (mode == nullptr) {
            return;
        }
        encodings_.find(other, *mode, first.roles.fixed, [&](RowEncodings::Bytes bytes) {
            BitPattern pattern;
            std::ranges::copy(bytes, pattern.values.begin());
            std::fill_n(pattern.known.begin(), bytes.size(), UINT8_MAX);
            return encodings_.find(one, *mode, pattern, [&](RowEncodings::Bytes own) {
                report(one, other, own.size() < bytes.size() ? own : bytes);
                return true;
            });
        });
    }

    // Whether the two look like ways to write one instruction.
    bool are_aliases(const EncodedRow &first, const EncodedRow &second) const {
        const Form &one = *first.form;
        const Form &other = *second.form;
        if (one.line.text.data() == other.line.text.data()) {
            // A loop of other names leaves the bits alone, and a loop of opcodes does not.
            const auto &by_stem = opcodes_.at(one.line.text.data());
            if (is_nameless(one)) {
                // Its literals name the instruction. Alternatives of a sub-rule mostly differ in their operands too.
                return by_stem.begin()->second.size() == 1 ||
                       !std::ranges::equal(one.slots, other.slots, {}, &Slot::operand_class, &Slot::operand_class);
            }
            return one.stem == other.stem || std::ranges::all_of(by_stem, [&](const auto &each) {
                       return each.second == by_stem.begin()->second;
                   });
        }
        if (equal_ignoring_case(one.stem, other.stem) && !is_nameless(one)) {
            // `asl` is `asl a`, but `lda {a},x` is hardly `lda {a},y`.
            const std::set<std::uint64_t> own = literal_names(one);
            const std::set<std::uint64_t> others = literal_names(other);
            return first.is_extra != second.is_extra ||
                   (one.encoding.size == other.encoding.size &&
                    (std::ranges::includes(own, others) || std::ranges::includes(others, own)));
        }
        return first.is_extra == second.is_extra && is_derived(one) != is_derived(other);
    }

    void report(const Form &first, const Form &second, RowEncodings::Bytes bytes) {
        const AddressUnit unit = target_.settings.address_unit;
        const std::size_t size = unit.packs_bytes() ? 1 : unit.bytes();
        std::string hex;
        for (; !bytes.empty(); bytes = bytes.subspan(size)) {
            std::uint64_t stored = 0;
            std::memcpy(&stored, bytes.data(), size);
            hex += format_text(" {:02x}", in_memory_order(stored, size, target_.settings.big_endian));
        }
        const auto name = [](const Form &form) {
            return form.stem.empty() ? std::string("a row") : format_text("'{}'", form.stem);
        };
        TargetError error = second.line.error(
            format_text("{} has the same encoding as {}: both can {}{}", name(second), name(first),
                        first.encoding.size == second.encoding.size ? "give" : "start with", hex),
            "if it is another way to write that instruction, expand it with '->', or add 'print never'");
        error.other_place = std::make_shared<TargetError>(first.line.error("the other row is here"));
        reported_.insert(second.line.text.data());
        errors_.push_back(std::move(error));
    }

    const RowTarget &target_;
    RowEncodings encodings_;
    std::vector<unsigned> custom_features_;
    std::vector<EncodedRow> rows_;
    // Both are by line.
    std::map<const char *, std::map<std::string_view, std::set<BitPattern::Bits>>> opcodes_;
    std::set<const char *> reported_;
    std::vector<TargetError> errors_;
};

} // namespace

std::vector<TargetError> find_colliding_rows(const RowTarget &target, std::span<const CheckedForm> forms,
                                             Workbench &workbench, SampleCache &samples) {
    return CollidingRows(target, workbench, samples).find(forms);
}

} // namespace xasm
