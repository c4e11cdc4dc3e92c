// Applies one relocation by its recipe: works out the value, finds where it goes, tests it, and writes it.
#pragma once

#include "relocate/recipes.hpp"

namespace xasm {

class Patcher {
public:
    struct Request {
        RelocationRecipe &recipe;
        RelocationSite site;
        const RelocationSymbol &symbol;
        std::int64_t addend;
        bool writes;
        bool may_change_row = true; // to a sibling, where a linkage refuses the instruction as it is
    };

    Patcher(const LinkContext &context, Recipes &recipes)
        : context_(context), recipes_(recipes), plans_(context.target, context.assembly.tables) {}

    // Where it returns false, `failure` says why.
    bool patch(const Request &request);

    // See Relocator::addend_at.
    std::int64_t read_addend(RelocationRecipe &recipe, std::span<const std::uint8_t> section, std::uint64_t offset,
                             AddressUnit unit);

    bool is_holding() const { return held_.place != nullptr; }

    RelocationFailure failure;

private:
    // A number that one relocation leaves for the next.
    struct Handover {
        const std::uint8_t *place = nullptr;
        std::int64_t number = 0;
    };

    bool fail(RelocationFailure::Kind kind, std::string_view message = {});
    bool start_variables(const Request &request, std::int64_t old, Variables &variables);
    bool run_clauses(const Request &request, std::int64_t old, Variables &variables);
    bool patch_own_bits(const Request &request);
    bool patch_leb128(const Request &request);
    bool patch_absent(const Request &request);
    bool patch_data(const Request &request);

    bool patch_instruction(const Request &request);
    bool patch_rows(const Request &request, const RowField &first);
    bool patch_where_agreed(const Request &request, std::span<const RowField *const> rows, bool have_matched);
    bool patch_row(const Request &request, const RowField &row, const LinkContext::Reference &reference, bool whole);
    bool pad_call(const Request &request, const RowField &row) const;
    std::int64_t read_from_rows(RelocationRecipe &recipe, std::span<const std::uint8_t> section, std::size_t offset);

    const LinkContext &context_;
    Recipes &recipes_;
    RowPlans plans_;
    Handover held_;         // by the clause `hold`
    Handover chain_addend_; // that the first of a chain has read, before any of the instruction was patched
};

} // namespace xasm
