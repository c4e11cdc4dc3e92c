// The relocations that go into a row's slot.
#include "relocate/patcher.hpp"

#include "layout/absent_calls.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

bool lies_within(const RowField &row, std::size_t begin, std::size_t end, std::size_t size, std::size_t offset) {
    return offset + begin >= row.offset && offset + end - row.offset <= size;
}

bool is_at(const RowField &row, std::span<const std::uint8_t> section, std::size_t offset) {
    return lies_within(row, 0, row.form->encoding.size, section.size(), offset) &&
           row.matches(&section[offset - row.offset]);
}

// An object may hold an instruction that its attributes do not admit to, so a row that the CPU lacks comes last.
template <class Test>
const RowField *first_at(const RelocationRecipe &recipe, std::span<const std::uint8_t> section, std::size_t offset,
                         Test is_wanted) {
    const RowField *lacked = nullptr;
    for (const RowField &row : recipe.rows) {
        if ((row.is_allowed || lacked == nullptr) && is_wanted(row) && is_at(row, section, offset)) {
            if (row.is_allowed) {
                return &row;
            }
            lacked = &row;
        }
    }
    return lacked;
}

const RowField *find_row(RelocationRecipe &recipe, Recipes &recipes, std::span<const std::uint8_t> section,
                         std::size_t offset) {
    const auto any = [](const RowField &) { return true; };
    const RowField *row = first_at(recipe, section, offset, any);
    return row == nullptr && recipes.add_all_rows(recipe) ? first_at(recipe, section, offset, any) : row;
}

// Another assembler may know instructions that the rows do not. The type alone says where their operand lies, if all
// of its rows agree on that. These are the rows that get a say.
std::vector<const RowField *> rows_for_stranger(const RelocationRecipe &recipe, std::size_t size, std::size_t offset) {
    std::vector<const RowField *> rows;
    for (const RowField &row : recipe.rows) {
        if (offset >= row.offset && lies_within(row, row.own_begin(), row.own_end(), size, offset)) {
            rows.push_back(&row);
        }
    }
    return rows;
}

} // namespace

bool Patcher::patch_instruction(const Request &request) {
    RelocationRecipe &recipe = request.recipe;
    const std::span<std::uint8_t> section = request.site.section;
    const std::size_t offset = to_size(request.site.offset);
    const RowField *first = find_row(recipe, recipes_, section, offset);
    if (first == nullptr) {
        const std::vector<const RowField *> rows = rows_for_stranger(recipe, section.size(), offset);
        // What a linkage would say of a branch depends on which it is.
        const auto needs_its_row = [](const RowField *row) {
            return row->operand_class->linkage != nullptr && row->operand_class->is_relative;
        };
        return rows.empty()                               ? fail(RelocationFailure::Kind::outside)
               : std::ranges::any_of(rows, needs_its_row) ? fail(RelocationFailure::Kind::no_row)
                                                          : patch_where_agreed(request, rows, false);
    }
    if (!recipe.has_several_offsets) {
        return patch_rows(request, *first);
    }
    // The bytes before the place may look like the start of a longer instruction by chance.
    SmallVector<const RowField *, 4> rivals;
    for (const RowField *row = first; row != nullptr;) {
        rivals.push_back(row);
        row = first_at(recipe, section, offset, [&rivals](const RowField &other) {
            return std::ranges::count(rivals, other.offset, &RowField::offset) == 0;
        });
    }
    return rivals.size() == 1 || request.symbol.is_absent
               ? patch_rows(request, *first)
               : patch_where_agreed(request, {rivals.data(), rivals.size()}, true);
}

// Each row patches a copy of the bytes around the place.
bool Patcher::patch_where_agreed(const Request &request, std::span<const RowField *const> rows, bool have_matched) {
    const std::size_t offset = to_size(request.site.offset);
    const std::size_t before = std::min(offset, max_instruction_size);
    const std::span<std::uint8_t> around =
        request.site.section.subspan(offset - before)
            .first(std::min(before + max_instruction_size, request.site.section.size() - (offset - before)));
    const LinkContext::Reference reference = context_.refer_to(request.symbol, request.addend);
    std::vector<std::uint8_t> agreed;
    for (const RowField *row : rows) {
        std::vector<std::uint8_t> copy(around.begin(), around.end());
        Request trial = request;
        trial.site.section = copy;
        trial.site.offset = before;
        trial.writes = true;
        if (have_matched ? !patch_rows(trial, *row) : !patch_row(trial, *row, reference, false)) {
            return false;
        }
        if (!agreed.empty() && copy != agreed) {
            return fail(have_matched ? RelocationFailure::Kind::ambiguous : RelocationFailure::Kind::no_row);
        }
        agreed = std::move(copy);
    }
    if (request.writes) {
        std::ranges::copy(agreed, around.begin());
    }
    return true;
}

// Of the rows that have the instruction's bits, the first that takes the value wins. Only where their linkages refuse
// the symbol may the instruction become another.
bool Patcher::patch_rows(const Request &request, const RowField &first) {
    if (request.symbol.is_absent && pad_call(request, first)) {
        return true;
    }
    const LinkContext::Reference reference = context_.refer_to(request.symbol, request.addend);
    if (patch_row(request, first, reference, false)) {
        return true;
    }
    RelocationFailure nearest = failure;
    const auto try_row = [&](const RowField &row, bool whole) {
        if (patch_row(request, row, reference, whole)) {
            return true;
        }
        const bool says_more = failure.kind != RelocationFailure::Kind::linkage || nearest.message.empty();
        nearest = nearest.kind == RelocationFailure::Kind::linkage && says_more ? failure : nearest;
        return false;
    };
    const auto has_the_bits = [&](const RowField &row) {
        return row.offset == first.offset && is_at(row, request.site.section, to_size(request.site.offset));
    };
    for (const RowField &row : request.recipe.rows) {
        if (&row != &first && row.is_allowed == first.is_allowed && has_the_bits(row) && try_row(row, false)) {
            return true;
        }
    }
    for (const RowField &row : request.recipe.rows) {
        if (request.may_change_row && nearest.kind == RelocationFailure::Kind::linkage && row.is_allowed &&
            row.can_replace(first) && !has_the_bits(row) && try_row(row, true)) {
            return true;
        }
    }
    failure = nearest;
    return false;
}

bool Patcher::patch_row(const Request &request, const RowField &row, const LinkContext::Reference &reference,
                        bool whole) {
    if (!row.obstacle.empty()) {
        return fail(RelocationFailure::Kind::refused, row.obstacle);
    }
    const LinkClauses &clauses = request.recipe.clauses;
    std::uint8_t *start = request.site.section.data() + (request.site.offset - row.offset);
    Variables variables;
    if ((!clauses.steps.empty() || clauses.range != NumberRange{}) &&
        !run_clauses(request, clauses.reads(LinkClauses::old) ? row.read_whole(start) : 0, variables)) {
        return false;
    }
    std::int64_t value = 0;
    if (clauses.gives_value) {
        value = variables[LinkClauses::value];
        value = clauses.is_distance ? context_.wrap_into(row.operand_class->range, value) : value;
    } else {
        LinkContext::Reference own = reference;
        const xasm_linkage *linkage = row.operand_class->linkage;
        const bool is_plain_number = own.is_number && !row.operand_class->is_relative && !row.use.of_difference;
        const std::uint16_t modifier = row.use.modifiers.empty() ? 0 : row.use.modifiers.front();
        if (std::string_view why; linkage != nullptr && !is_plain_number &&
                                  !context_.consult(*linkage, modifier, row.mode->state, own, why)) {
            return fail(RelocationFailure::Kind::linkage, why);
        }
        value = row.value_for(own, request.site.address);
    }
    if (!row.take(value, request.site.address, start, variables, failure)) {
        return false;
    }
    if (request.writes) {
        row.write(variables, start, whole);
    }
    return true;
}

// A call of a weak function that no file defines does nothing. Returns false where it is to go to address zero.
bool Patcher::pad_call(const Request &request, const RowField &row) const {
    const Padding &padding = row.mode->padding;
    if (!row.operand_class->is_call || request.recipe.clauses.absent_is_zero || row.use.begin != 0 ||
        row.use.end != max_instruction_size || padding.instructions.empty() ||
        row.form->encoding.size % padding.instructions.front().size != 0) {
        return false;
    }
    if (request.writes) {
        fill_with_padding(
            request.site.section.subspan(to_size(request.site.offset) - row.offset, row.form->encoding.size), padding,
            context_.big_endian);
    }
    return true;
}

std::int64_t Patcher::read_from_rows(RelocationRecipe &recipe, std::span<const std::uint8_t> section,
                                     std::size_t offset) {
    const RowField *row = find_row(recipe, recipes_, section, offset);
    if (row == nullptr) { // whether the others agree with this one shows when the relocation is applied
        const std::vector<const RowField *> rows = rows_for_stranger(recipe, section.size(), offset);
        row = rows.empty() ? nullptr : rows.front();
    }
    if (row == nullptr || !row->obstacle.empty()) {
        return 0;
    }
    const std::uint8_t *start = &section[offset - row->offset];
    if (row->use.begin != 0 && chain_addend_.place == start) {
        return chain_addend_.number;
    }
    if (!recipe.clauses.read.empty()) {
        Variables variables{};
        variables[LinkClauses::old] = row->read_whole(start);
        return recipe.clauses.read.evaluate(variables.data(), context_.flags);
    }
    const std::optional<std::int64_t> held = row->read(start, plans_);
    if (!held && !is_at(*row, section, offset)) {
        throw Error({},
                    format_text("the bytes at offset {:#x} are no instruction that takes {}", offset, recipe.title()));
    }
    if (!held) {
        throw Error({}, format_text("the instruction at offset {:#x} holds no addend for {}", offset, recipe.title()));
    }
    // The inverse of what the assembler does.
    std::int64_t addend = wrapping_add(*held, row->operand_class->bias);
    if (const std::optional<NumberRange> &room = recipe.addend_range) {
        const std::int64_t modulus = wrapping_add(wrapping_subtract(room->high, room->low), 1);
        addend = *held > room->high ? wrapping_subtract(*held, modulus) : *held;
    }
    chain_addend_ = {start, addend};
    return addend;
}

} // namespace xasm
