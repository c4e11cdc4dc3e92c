#include "relocate/rows_by_relocation.hpp"

#include "rows/row_target.hpp"

namespace xasm {

std::vector<RelocationUse> uses_of(std::uint32_t type, const OperandClass &operand_class, const RowTarget &target) {
    std::vector<RelocationUse> uses;
    // The relocation of a modifier with `fits` or `tls_start` must have a formula of its own, and with it a range.
    const auto has_formula = [&modifiers = target.modifiers](std::uint16_t modifier) {
        if (const Modifiers::Clauses *clauses = modifiers.clauses_of(modifier);
            clauses != nullptr && clauses->reach_bits != 0) {
            return false;
        }
        if (const Formula *placed = modifiers.placed_formula(modifier)) {
            return (placed->reads() >> Modifiers::tls_variable & 1) == 0;
        }
        return modifier == 0 || modifiers[modifier].compute != nullptr;
    };
    const auto rank_of = [](const RelocationUse &use) { return std::pair(!use.is_computable, use.modifiers.size()); };
    const auto add = [&](const RelocationType *chain, std::span<const std::uint16_t> modifiers, bool of_difference) {
        for (const RelocationType *own = chain; own != nullptr; own = own->next) {
            if (own->number != type) {
                continue;
            }
            RelocationUse use{{modifiers.begin(), modifiers.end()},
                              of_difference,
                              std::ranges::all_of(modifiers, has_formula),
                              own->offset};
            for (const RelocationType *other = chain; other != nullptr; other = other->next) {
                if (other->offset > own->offset && !other->is_marker && other->requirement == nullptr) {
                    use.end = std::min(use.end, other->offset);
                }
            }
            if (const auto rival = std::ranges::find(uses, use.begin, &RelocationUse::begin); rival == uses.end()) {
                uses.push_back(std::move(use));
            } else if (rank_of(use) < rank_of(*rival)) {
                *rival = std::move(use);
            }
        }
    };
    for (const OperandClass::RelocationChoice &choice : operand_class.relocations) {
        if (operand_class.relocation_for(choice.modifier, choice.of_difference) == &choice) { // not one of its base's
            add(choice.type, {&choice.modifier, choice.modifier != 0 ? 1U : 0U}, choice.of_difference);
        }
    }
    for (const OperandClass::NestedRelocation &nested : operand_class.nested_relocations) {
        add(nested.type, nested.modifiers, false);
    }
    return uses;
}

template <class Visit> void RowsByRelocation::visit_carriers(std::string_view text, Visit visit) const {
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        if (!is_row_name_character(*at)) {
            ++at;
            continue;
        }
        const char *start = at;
        at = std::find_if_not(at + 1, end, [](char each) { return is_row_name_character(each); });
        if ((carrier_sizes_[static_cast<unsigned char>(*start)] >> (at - start) % 64 & 1) != 0) {
            if (const auto found = carriers_.find({start, at}); found != carriers_.end()) {
                visit(found->second);
            }
        }
    }
}

void RowsByRelocation::add_carrier(std::string_view name) {
    carriers_.emplace(name, nullptr);
    carrier_sizes_[static_cast<unsigned char>(name.front())] |= std::uint64_t{1} << name.size() % 64;
}

void RowsByRelocation::find_carriers() {
    // Each class, fragment and line of a sub-rule, with the name that it belongs to.
    std::vector<std::pair<std::string_view, std::string_view>> open;
    const RowLines &lines = target_.lines;
    std::string_view rule;
    std::size_t depth = 0; // of blocks, from that rule on
    for (RowLines::Index index = 0; index < lines.size(); ++index) {
        const LineKind kind = lines.kind(index);
        if (kind == LineKind::operand_class || kind == LineKind::fragment || kind == LineKind::rule) {
            const std::string_view text = lines.after_keyword(index);
            const std::string_view name = RowScanner(text, lines[index]).peek_name();
            rule = kind == LineKind::rule ? name : rule;
            depth += kind == LineKind::rule ? 1 : 0;
            open.emplace_back(name, text);
        } else if (depth != 0) {
            open.emplace_back(rule, lines[index].text);
            depth = opens_block(kind) ? depth + 1 : kind == LineKind::end ? depth - 1 : depth;
        }
    }
    const auto becomes_carrier = [this](const auto &line) {
        bool names_one = false;
        visit_carriers(line.second, [&names_one](const OperandClass *) { names_one = true; });
        if (names_one && !line.first.empty()) {
            add_carrier(line.first);
        }
        return names_one;
    };
    add_carrier("reloc");
    while (std::erase_if(open, becomes_carrier) != 0) {
    }
    for (auto &[name, operand_class] : carriers_) {
        if (const Declarations::Lines own = target_.declarations.find(Named::operand_class, name);
            !own.empty() && target_.declarations.find(Named::fragment, name).empty()) {
            try {
                operand_class = &target_.find_class(name, own.front());
            } catch (const TargetError &) { // no object can have come from a row that has it
            }
        }
    }
}

void RowsByRelocation::find_candidates() {
    find_carriers();
    const RowLines &lines = target_.lines;
    std::unordered_map<RowLines::Index, Carriers> by_line;
    Carriers named;                  // by the open blocks, and then by the row
    std::vector<std::size_t> blocks; // how many of those were named before each
    const auto add_named = [&](RowLines::Index index) {
        visit_carriers(lines[index].text, [&named](const OperandClass *each) { named.push_back(each); });
    };
    for (RowLines::Index index = 0; index < lines.size(); ++index) {
        const std::size_t before = named.size();
        if (const LineKind kind = lines.kind(index); kind == LineKind::row) {
            add_named(index);
            if (!named.empty()) {
                by_line.emplace(index, named);
            }
            named.resize(before);
        } else if (opens_block(kind)) {
            blocks.push_back(before);
            if (kind == LineKind::loop) {
                add_named(index);
            }
        } else if (kind == LineKind::end && !blocks.empty()) {
            named.resize(blocks.back());
            blocks.pop_back();
        }
    }
    RowIndex &index = target_.index;
    index.enter_parts([](const RowBlock *) { return true; });
    candidates_.emplace();
    for (std::uint32_t entry = 0; entry < index.entry_count(); ++entry) {
        if (const auto found = by_line.find(index.entry(entry).line); found != by_line.end()) {
            candidates_->push_back({entry, found->second});
        }
    }
    std::ranges::sort(*candidates_, {}, [&index](const Candidate &each) {
        return std::tuple(index.entry(each.entry).layer, index.entry(each.entry).line, each.entry);
    });
}

void RowsByRelocation::add_forms(std::uint32_t entry, std::vector<const Form *> &forms) const {
    const auto takes_any = [](const Slot &slot) { return !slot.operand_class->relocations.empty(); };
    try {
        for (const Form *form : target_.forms.forms_of(entry)) {
            if (form->encoding.size != 0 && form->refusal.empty() && std::ranges::any_of(form->slots, takes_any)) {
                forms.push_back(form);
            }
        }
    } catch (const TargetError &) { // no object can have come from it
    }
}

std::vector<const Form *> RowsByRelocation::likely_forms(std::uint32_t type) {
    if (!candidates_) {
        find_candidates();
    }
    SmallVector<const OperandClass *, 8> wanted{nullptr};
    for (const auto &[name, operand_class] : carriers_) {
        if (operand_class != nullptr && !uses_of(type, *operand_class, target_).empty()) {
            wanted.push_back(operand_class);
        }
    }
    std::vector<const Form *> forms;
    for (const Candidate &each : *candidates_) {
        if (std::find_first_of(each.carriers.begin(), each.carriers.end(), wanted.begin(), wanted.end()) !=
            each.carriers.end()) {
            add_forms(each.entry, forms);
        }
    }
    return forms;
}

const std::vector<const Form *> &RowsByRelocation::all_forms() {
    if (!all_) {
        target_.index.enter_parts([](const RowBlock *) { return true; });
        all_.emplace();
        for (const std::uint32_t entry : target_.index.entries_by_preference()) {
            add_forms(entry, *all_);
        }
    }
    return *all_;
}

} // namespace xasm
