// Compiles each type of relocation, when it first occurs, from its own line and from the classes that name it.
#pragma once

#include "relocate/link_clauses.hpp"
#include "relocate/row_field.hpp"

#include <map>

namespace xasm {

struct RelocationRecipe {
    // For a message; the number where it has no name.
    std::string title() const;

    RelocationRule rule;
    LinkClauses clauses;
    std::optional<NumberRange> addend_range;
    std::string_view refusal; // of a rule that is refused, but has a name

    // With Kind::data.
    const OperandClass *data = nullptr;
    RelocationUse data_use;

    // With Kind::instruction. The shortest come first.
    std::vector<RowField> rows;
    bool has_all_rows = false;        // and not only the likely ones
    bool has_several_offsets = false; // its place is not equally far into each of them
};

class Recipes {
public:
    explicit Recipes(const LinkContext &context) : context_(context), index_(context.target) {}

    // Throws TargetError for a mistake in the type's line, or where the classes use the type in ways that the linker
    // cannot tell apart.
    RelocationRecipe &of(std::uint32_t type);

    // For where no likely row has the bits at a place. Returns whether there are now more rows.
    bool add_all_rows(RelocationRecipe &recipe);

private:
    void compile(RelocationRecipe &recipe, const RelocationType &type);
    void check_own_bits(const RelocationRecipe &recipe) const;
    bool find_data(RelocationRecipe &recipe) const;
    void check_rows_are_like_data(const RelocationRecipe &recipe) const;
    void find_likely_rows(RelocationRecipe &recipe);
    void add_rows(RelocationRecipe &recipe, std::uint32_t type, const std::vector<const Form *> &forms) const;
    void finish_rows(RelocationRecipe &recipe) const;

    const LinkContext &context_;
    RowsByRelocation index_;
    std::map<std::uint32_t, RelocationRecipe> all_;
};

} // namespace xasm
