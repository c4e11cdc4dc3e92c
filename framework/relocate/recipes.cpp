#include "relocate/recipes.hpp"

#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

constexpr std::string_view lacks_formula = "the target has no formula for it";

// Its own number, and those of `as`.
std::vector<std::uint32_t> types_with_rows(const RelocationRecipe &recipe) {
    std::vector<std::uint32_t> types = recipe.clauses.lenders;
    types.insert(types.begin(), recipe.rule.number);
    return types;
}

} // namespace

std::string RelocationRecipe::title() const {
    return rule.name.empty() ? format_text("a relocation of type {}", rule.number) : std::string(rule.name);
}

RelocationRecipe &Recipes::of(std::uint32_t type) {
    if (const auto known = all_.find(type); known != all_.end()) {
        return known->second;
    }
    RelocationRecipe recipe;
    recipe.rule.number = type;
    if (const RelocationType *declared = context_.target.find_relocation(type)) {
        compile(recipe, *declared);
    }
    // ELF keeps number zero for a relocation that does nothing, but a class may have taken it all the same.
    if (type == 0 && recipe.rule.kind == RelocationRule::Kind::refused) {
        recipe.rule.kind = RelocationRule::Kind::nothing;
    }
    RelocationRecipe &kept = all_.emplace(type, std::move(recipe)).first->second;
    kept.rule.recipe = &kept;
    return kept;
}

void Recipes::compile(RelocationRecipe &recipe, const RelocationType &type) {
    using Kind = RelocationRule::Kind;
    RelocationRule &rule = recipe.rule;
    const LinkClauses &clauses = recipe.clauses = read_link_clauses(context_.target, type);
    rule.name = type.name;
    rule.is_thread_local = type.thread_local_symbol;
    rule.high_parts = clauses.high_parts;
    recipe.addend_range = type.addend;
    recipe.refusal = clauses.refusal;
    if (clauses.does_nothing || !clauses.refusal.empty()) {
        rule.kind = clauses.does_nothing ? Kind::nothing : Kind::refused;
    } else if (clauses.bits || clauses.is_leb128 || clauses.holds) {
        check_own_bits(recipe);
        rule.kind = Kind::own_bits;
        rule.size = static_cast<std::uint8_t>(clauses.bits ? clauses.bits->size() : 0);
    } else if (find_data(recipe)) {
        if (!recipe.data_use.is_computable && !clauses.gives_value) {
            recipe.refusal = lacks_formula;
            return;
        }
        find_likely_rows(recipe);
        check_rows_are_like_data(recipe);
        recipe.rows.clear();
        rule.kind = Kind::data;
        const auto holds_words = [](const auto &memory) { return !memory.address_unit.packs_bytes(); };
        const bool is_plain = recipe.data_use == RelocationUse{} && clauses.steps.empty() && !clauses.if_absent &&
                              clauses.range == NumberRange{} && context_.target.settings.address_unit.packs_bytes() &&
                              std::ranges::none_of(context_.target.settings.memories.all(), holds_words);
        rule.plain_size = is_plain ? rule.size : 0;
    } else {
        find_likely_rows(recipe);
        finish_rows(recipe);
        if (recipe.rows.empty() && type.number != 0) {
            add_all_rows(recipe);
        }
    }
}

void Recipes::check_own_bits(const RelocationRecipe &recipe) const {
    const LinkClauses &clauses = recipe.clauses;
    const auto places_value = [](const Encoding::Piece &piece) { return piece.variable == LinkClauses::value; };
    const bool has_addend =
        clauses.reads(LinkClauses::addend) || (!clauses.gives_value && clauses.reads(LinkClauses::value));
    if (!context_.target.settings.rela && has_addend && clauses.read.empty() &&
        !(clauses.bits && std::ranges::any_of(clauses.bits->encoding.pieces, places_value))) {
        throw clauses.line.error(format_text("the linker cannot read the addend of '{}'", recipe.rule.name),
                                 "with 'rel' it lies in the place: add 'read' and a formula over 'old'");
    }
}

bool Recipes::find_data(RelocationRecipe &recipe) const {
    for (const std::uint32_t type : types_with_rows(recipe)) {
        for (std::uint8_t size = 1; size <= 8; ++size) {
            const OperandClass &data = context_.target.data_class(size);
            for (const RelocationUse &use : uses_of(type, data, context_.target)) {
                if (use.begin != 0) {
                    continue;
                }
                if (recipe.data != nullptr && recipe.rule.size != size) {
                    throw recipe.clauses.line.error(
                        format_text("'{}' is for data of {} bytes and of {}", recipe.rule.name, recipe.rule.size, size),
                        "the linker cannot tell which it is, so give each size a relocation of its own");
                }
                recipe.data = &data;
                recipe.data_use = use;
                recipe.data_use.end = max_instruction_size;
                recipe.rule.size = size;
            }
        }
    }
    return recipe.data != nullptr;
}

// Nothing tells data from an instruction, so a type that serves both must mean the same in both.
void Recipes::check_rows_are_like_data(const RelocationRecipe &recipe) const {
    for (const RowField &row : recipe.rows) {
        if (row.obstacle.empty() && !row.is_like_data(recipe.rule.size, recipe.data_use)) {
            throw row.form->line.error(
                format_text("'{}' is also for data of {} bytes, and this row takes it in another way", recipe.rule.name,
                            recipe.rule.size),
                "the linker cannot tell which it is: give the row a relocation of its own, or make the operand a word "
                "of its own, after a comma");
        }
    }
}

void Recipes::find_likely_rows(RelocationRecipe &recipe) {
    for (const std::uint32_t type : types_with_rows(recipe)) {
        add_rows(recipe, type, index_.likely_forms(type));
    }
}

bool Recipes::add_all_rows(RelocationRecipe &recipe) {
    if (std::exchange(recipe.has_all_rows, true)) {
        return false;
    }
    const std::size_t before = std::exchange(recipe.rows, {}).size();
    for (const std::uint32_t type : types_with_rows(recipe)) {
        add_rows(recipe, type, index_.all_forms());
    }
    finish_rows(recipe);
    return recipe.rows.size() != before;
}

void Recipes::add_rows(RelocationRecipe &recipe, std::uint32_t type, const std::vector<const Form *> &forms) const {
    std::set<std::vector<std::uint64_t>> seen;
    for (const Form *form : forms) {
        for (std::size_t slot = 0; slot < form->slots.size(); ++slot) {
            for (RelocationUse &use : uses_of(type, *form->slots[slot].operand_class, context_.target)) {
                RowField row(context_, *form, slot, std::move(use));
                if (!row.use.is_computable && !recipe.clauses.gives_value) {
                    row.obstacle = lacks_formula;
                }
                if (seen.insert(row.signature()).second) {
                    recipe.rows.push_back(std::move(row));
                }
            }
        }
    }
}

void Recipes::finish_rows(RelocationRecipe &recipe) const {
    std::vector<RowField> &rows = recipe.rows;
    std::ranges::stable_sort(rows, {}, [](const RowField &row) { return row.form->encoding.size; });
    const auto usable = std::ranges::find_if(rows, [](const RowField &row) { return row.obstacle.empty(); });
    if (usable == rows.end()) {
        recipe.rule.kind = RelocationRule::Kind::refused;
        recipe.refusal = rows.empty() ? "no row of the target takes it, and it has no formula" : rows.front().obstacle;
        return;
    }
    recipe.rule.kind = RelocationRule::Kind::instruction;
    recipe.rule.bias = context_.target.settings.rela || recipe.addend_range ? 0 : usable->operand_class->bias;
    for (const RowField &row : rows) {
        recipe.rule.size = std::max(recipe.rule.size, static_cast<std::uint8_t>(row.own_end() - row.offset));
        recipe.has_several_offsets |= row.offset != rows.front().offset;
    }
}

} // namespace xasm
