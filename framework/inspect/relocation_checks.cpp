#include "inspect/relocation_checks.hpp"

#include "relocate/recipes.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// Empty where the linker can apply it, refuses it on purpose, or never gets it from this target's classes.
std::string_view obstacle_to(const RelocationRecipe &recipe) {
    const auto is_hindered = [](const RowField &row) { return !row.obstacle.empty(); };
    if (recipe.rule.kind == RelocationRule::Kind::nothing || !recipe.clauses.refusal.empty()) {
        return {};
    }
    if (const auto row = std::ranges::find_if(recipe.rows, is_hindered); row != recipe.rows.end()) {
        return row->obstacle;
    }
    return recipe.data != nullptr || recipe.clauses.is_given ? recipe.refusal : std::string_view();
}

} // namespace

std::vector<TargetError> check_relocations(const RowTarget &target) {
    Relocator relocator(target, nullptr, target.settings.big_endian, target.settings.address_size);
    std::vector<TargetError> errors;
    std::vector<TargetError> unapplied;
    bool has_link_clauses = false;
    for (const std::string_view name : target.declarations.names(Named::relocation)) {
        try {
            const RelocationRule &rule = relocator.rule(target.find_relocation(name)->number);
            const RelocationRecipe &recipe = *rule.recipe;
            relocator.veneer_kinds(rule);
            has_link_clauses |= recipe.clauses.is_given || rule.has_veneers;
            if (const std::string_view obstacle = obstacle_to(recipe); !obstacle.empty()) {
                unapplied.push_back(recipe.clauses.line.error(
                    format_text("the linker cannot apply '{}': {}", rule.name, obstacle),
                    "after the word 'link', give it a formula and bits, or say 'nothing', 'got' or 'refuse'"));
            }
        } catch (const TargetError &error) {
            errors.push_back(error);
        }
    }
    if (has_link_clauses) {
        errors.insert(errors.end(), unapplied.begin(), unapplied.end());
    }
    return errors;
}

} // namespace xasm
