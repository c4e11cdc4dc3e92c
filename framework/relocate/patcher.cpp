// The formulas of a `relocation` line, and the relocations that need no row. patch_rows.cpp has the others.
#include "relocate/patcher.hpp"

namespace xasm {
namespace {

bool has_room(std::span<const std::uint8_t> section, std::uint64_t offset, std::size_t size) {
    return offset <= section.size() && section.size() - offset >= size;
}

// In a memory of words, a container has more bits than the word in it.
std::size_t bits_of_data(std::size_t size, AddressUnit unit) {
    return unit.packs_bytes() || unit.bytes() != size ? 8 * size : unit.bits();
}

} // namespace

bool Patcher::fail(RelocationFailure::Kind kind, std::string_view message) {
    failure = {kind, message};
    return false;
}

bool Patcher::patch(const Request &request) {
    using Kind = RelocationRule::Kind;
    const RelocationRecipe &recipe = request.recipe;
    const RelocationSite &site = request.site;
    if (recipe.rule.kind == Kind::nothing) {
        return true;
    }
    if (recipe.rule.kind == Kind::refused) {
        return fail(recipe.rule.name.empty() ? RelocationFailure::Kind::unknown_type : RelocationFailure::Kind::refused,
                    recipe.refusal);
    }
    if (!has_room(site.section, site.offset, recipe.rule.kind == Kind::instruction ? 1 : recipe.rule.size)) {
        return fail(RelocationFailure::Kind::outside);
    }
    if (request.symbol.type == STT_GNU_IFUNC) {
        return fail(RelocationFailure::Kind::refused, "only a dynamic linker can choose an indirect function's code");
    }
    if (request.writes && held_.place != nullptr && held_.place != site.section.data() + site.offset) {
        held_ = {};
        return fail(RelocationFailure::Kind::not_held);
    }
    if (request.symbol.is_absent && recipe.clauses.if_absent) {
        return patch_absent(request);
    }
    const bool is_done = recipe.rule.kind == Kind::instruction ? patch_instruction(request)
                         : recipe.rule.kind == Kind::data      ? patch_data(request)
                         : recipe.clauses.is_leb128            ? patch_leb128(request)
                                                               : patch_own_bits(request);
    if (is_done) {
        return true;
    }
    failure.units = site.unit.noun();
    return recipe.clauses.is_optional &&
           (failure.kind == RelocationFailure::Kind::range || failure.kind == RelocationFailure::Kind::condition);
}

bool Patcher::start_variables(const Request &request, std::int64_t old, Variables &variables) {
    const LinkedLayout &layout = context_.layout();
    const auto set = [&variables](LinkClauses::Variable variable, std::uint64_t number) {
        variables[variable] = static_cast<std::int64_t>(number);
    };
    set(LinkClauses::place, request.site.address);
    set(LinkClauses::symbol, request.symbol.value);
    set(LinkClauses::absent, request.symbol.is_absent ? 1 : 0);
    set(LinkClauses::section, request.symbol.section_address);
    set(LinkClauses::tls, layout.tls_start);
    set(LinkClauses::tls_size, layout.tls_size);
    set(LinkClauses::tls_align, layout.tls_alignment);
    set(LinkClauses::address_bits, context_.word_bits);
    set(LinkClauses::keep, 0);
    variables[LinkClauses::addend] = request.addend;
    variables[LinkClauses::value] = wrapping_add(variables[LinkClauses::symbol], request.addend);
    variables[LinkClauses::old] = old;
    if (request.writes && held_.place != nullptr) {
        variables[LinkClauses::old] = std::exchange(held_, {}).number;
    }
    if (const std::string_view name = request.recipe.clauses.base_name; !name.empty()) {
        const std::optional<std::uint64_t> base = context_.address_of_base(name);
        if (!base) {
            return fail(RelocationFailure::Kind::no_base, name);
        }
        set(LinkClauses::base, *base);
    }
    return true;
}

bool Patcher::run_clauses(const Request &request, std::int64_t old, Variables &variables) {
    const LinkClauses &clauses = request.recipe.clauses;
    std::int64_t &value = variables[LinkClauses::value];
    const auto refuse = [&](RelocationFailure::Kind kind, std::string_view message) {
        failure = {kind, message, value, clauses.range, clauses.step, clauses.is_distance};
        return false;
    };
    const auto is_in_range = [&] {
        value = context_.wrap_into(clauses.range, value);
        return (clauses.range.holds(value) && (clauses.step == 1 || value % clauses.step == 0)) ||
               refuse(RelocationFailure::Kind::range, {});
    };
    if (!start_variables(request, old, variables) || (!clauses.gives_value && !is_in_range())) {
        return false;
    }
    for (const LinkClauses::Step &step : clauses.steps) {
        const std::int64_t result = step.formula.evaluate(variables.data(), context_.flags);
        if (step.variable != LinkClauses::Step::is_test) {
            variables[step.variable] = result;
        } else if (result == 0) {
            return refuse(RelocationFailure::Kind::condition, step.message);
        }
        if (step.variable == LinkClauses::value && !is_in_range()) {
            return false;
        }
    }
    return true;
}

bool Patcher::patch_own_bits(const Request &request) {
    const LinkClauses &clauses = request.recipe.clauses;
    std::uint8_t *place = request.site.section.data() + request.site.offset;
    const bool reads_old = clauses.bits && clauses.reads(LinkClauses::old);
    Variables variables;
    if (!run_clauses(request, reads_old ? clauses.bits->read_whole(place, request.site.unit, context_.big_endian) : 0,
                     variables)) {
        return false;
    }
    if (clauses.holds) {
        held_ = request.writes ? Handover{place, variables[LinkClauses::value]} : held_;
        return true;
    }
    if (!clauses.bits->compute(variables, context_.flags)) {
        failure = {.kind = RelocationFailure::Kind::condition,
                   .message = "the place has too few bits for it",
                   .value = variables[LinkClauses::value],
                   .is_distance = clauses.is_distance};
        return false;
    }
    if (request.writes) {
        clauses.bits->write(variables, place, context_.big_endian);
    }
    return true;
}

// The number keeps its length, since what follows it cannot move.
bool Patcher::patch_leb128(const Request &request) {
    constexpr std::uint8_t more = 0x80;
    constexpr std::size_t longest = 10;
    const std::span<std::uint8_t> rest = request.site.section.subspan(to_size(request.site.offset));
    std::uint64_t old = 0;
    std::size_t size = 0;
    do {
        if (size == std::min(rest.size(), longest)) {
            return fail(RelocationFailure::Kind::refused, "the bytes there are no LEB128 number");
        }
        old |= std::uint64_t{rest[size] & 0x7fU} << 7 * size;
    } while ((rest[size++] & more) != 0);
    Variables variables;
    if (!run_clauses(request, static_cast<std::int64_t>(old), variables)) {
        return false;
    }
    const std::int64_t value = variables[LinkClauses::value];
    if (const NumberRange room{0, static_cast<std::int64_t>(low_bits(std::min<std::size_t>(7 * size, 63)))};
        !room.holds(value)) {
        failure = {RelocationFailure::Kind::range, {}, value, room};
        return false;
    }
    if (request.writes) {
        store_leb128(rest.data(), value, false, size);
    }
    return true;
}

bool Patcher::patch_absent(const Request &request) {
    const OwnBits &bits = *request.recipe.clauses.if_absent;
    if (!has_room(request.site.section, request.site.offset, bits.size())) {
        return fail(RelocationFailure::Kind::outside);
    }
    std::uint8_t *place = request.site.section.data() + request.site.offset;
    Variables variables{};
    if (!start_variables(request, bits.read_whole(place, request.site.unit, context_.big_endian), variables)) {
        return false;
    }
    if (!bits.compute(variables, context_.flags)) {
        return fail(RelocationFailure::Kind::refused, "the target's bits for an absent symbol do not fit");
    }
    if (request.writes) {
        bits.write(variables, place, context_.big_endian);
    }
    return true;
}

bool Patcher::patch_data(const Request &request) {
    const RelocationRecipe &recipe = request.recipe;
    const RelocationUse &use = recipe.data_use;
    const std::size_t size = recipe.rule.size;
    std::uint8_t *place = request.site.section.data() + request.site.offset;
    Variables variables;
    if (recipe.rule.plain_size == 0 &&
        !run_clauses(request, static_cast<std::int64_t>(load_integer(place, size, context_.big_endian)), variables)) {
        return false;
    }
    std::int64_t value = 0;
    if (recipe.clauses.gives_value) {
        value = variables[LinkClauses::value];
    } else {
        LinkContext::Reference reference = context_.refer_to(request.symbol, request.addend);
        std::string_view why;
        if (recipe.data->linkage != nullptr && !reference.is_number &&
            !context_.consult(*recipe.data->linkage, use.modifiers.empty() ? 0 : use.modifiers.front(), 0, reference,
                              why)) {
            return fail(RelocationFailure::Kind::linkage, why);
        }
        const std::uint64_t from = use.of_difference ? request.site.address : 0;
        value = wrapping_add(static_cast<std::int64_t>(reference.value - from), reference.addend);
        value = apply_modifiers(use, value, request.site.address, context_.target);
    }
    // Addresses wrap around, so data that is as wide as they are holds any sum of them.
    const std::size_t bits = bits_of_data(size, request.site.unit);
    if (bits < context_.word_bits && !fits_bits(value, bits)) {
        const bool is_distance = recipe.clauses.gives_value ? recipe.clauses.is_distance : use.of_difference;
        const std::int64_t half = std::int64_t{1} << (bits - 1);
        failure = {RelocationFailure::Kind::range, {}, value, {-half, half - 1 + half}, 1, is_distance};
        return false;
    }
    if (request.writes) {
        store_integer(place, static_cast<std::uint64_t>(value) & low_bits(bits), size, context_.big_endian);
    }
    return true;
}

std::int64_t Patcher::read_addend(RelocationRecipe &recipe, std::span<const std::uint8_t> section, std::uint64_t offset,
                                  AddressUnit unit) {
    using Kind = RelocationRule::Kind;
    const Kind kind = recipe.rule.kind;
    if (kind == Kind::nothing || kind == Kind::refused ||
        !has_room(section, offset, kind == Kind::instruction ? 1 : recipe.rule.size)) {
        return 0;
    }
    if (kind == Kind::instruction) {
        return read_from_rows(recipe, section, to_size(offset));
    }
    const LinkClauses &clauses = recipe.clauses;
    const std::uint8_t *place = section.data() + offset;
    if (kind == Kind::own_bits && !clauses.bits) {
        return 0;
    }
    const std::int64_t old = kind == Kind::data
                                 ? static_cast<std::int64_t>(load_integer(place, recipe.rule.size, context_.big_endian))
                                 : clauses.bits->read_whole(place, unit, context_.big_endian);
    if (!clauses.read.empty()) {
        Variables variables{};
        variables[LinkClauses::old] = old;
        return clauses.read.evaluate(variables.data(), context_.flags);
    }
    if (kind == Kind::data) {
        return sign_extend(old, bits_of_data(recipe.rule.size, unit));
    }
    std::array<std::uint8_t, max_instruction_size> ones;
    ones.fill(UINT8_MAX);
    const auto width = static_cast<std::size_t>(
        std::bit_width(clauses.bits->read_variable(LinkClauses::value, ones.data(), context_.big_endian)));
    const auto held =
        static_cast<std::int64_t>(clauses.bits->read_variable(LinkClauses::value, place, context_.big_endian));
    return width != 0 && clauses.range.low < 0 ? sign_extend(held, width) : held;
}

} // namespace xasm
