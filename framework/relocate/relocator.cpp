#include "relocate/relocator.hpp"

#include "relocate/patcher.hpp"
#include "relocate/veneer_kinds.hpp"

namespace xasm {
namespace {

// A plugin can keep its marks only in the low bits of a function's value, which the code's alignment leaves free.
constexpr std::uint64_t mark_values = 4;

} // namespace

class Relocator::Stages {
public:
    Stages(const RowTarget &target, const ProgramTraits *program, bool big_endian, unsigned address_size)
        : context(target, program, big_endian, address_size) {}

    LinkContext context;
    Recipes recipes{context};
    Patcher patcher{context, recipes};
    VeneerKinds veneers{context};
    const RelocationRecipe *failed = nullptr;
};

Relocator::Relocator(const RowTarget &target, const ProgramTraits *program, bool big_endian, unsigned address_size)
    : stages_(std::make_unique<Stages>(target, program, big_endian, address_size)), is_big_endian_(big_endian),
      has_marks_(stages_->context.assembly.tables.hooks.read_symbol != nullptr) {}

Relocator::~Relocator() = default;

Relocator::Unmarked Relocator::read_marks(std::uint64_t value, std::uint8_t type) const {
    const LinkContext::Marked marked = stages_->context.read_marks(value, type);
    return {marked.address, marked.marks};
}

const RelocationRule &Relocator::compile(std::uint32_t type) {
    RelocationRule &rule = stages_->recipes.of(type).rule;
    rule.has_veneers = stages_->veneers.has_any(type);
    if (type < common_.size()) {
        common_[type] = &rule;
    }
    return rule;
}

void Relocator::set_layout(LinkedLayout layout) { stages_->context.set_layout(std::move(layout)); }

std::int64_t Relocator::read_addend(const RelocationRule &rule, std::span<const std::uint8_t> section,
                                    std::uint64_t offset, AddressUnit unit) {
    return stages_->patcher.read_addend(*rule.recipe, section, offset, unit);
}

bool Relocator::relocate(const RelocationRule &rule, const RelocationSite &site, const RelocationSymbol &symbol,
                         std::int64_t addend, bool writes) {
    stages_->failed = rule.recipe;
    return stages_->patcher.patch({*rule.recipe, site, symbol, addend, writes});
}

Error Relocator::failure(std::string_view symbol_name) const {
    return stages_->patcher.failure.explain(stages_->failed->title(), symbol_name);
}

bool Relocator::wants_veneer() const {
    using Kind = RelocationFailure::Kind;
    const RelocationFailure &failure = stages_->patcher.failure;
    return failure.kind == Kind::linkage || failure.kind == Kind::condition ||
           (failure.kind == Kind::range && !failure.is_misaligned());
}

bool Relocator::is_holding() const { return stages_->patcher.is_holding(); }

std::optional<std::uint64_t> Relocator::function_under(std::string_view mapping, std::uint64_t address) const {
    for (std::uint64_t low = 0; low < mark_values; ++low) {
        if (const LinkContext::Marked marked = stages_->context.read_marks(address | low, STT_FUNC);
            marked.address == address && marked.mapping == mapping) {
            return address | low;
        }
    }
    return std::nullopt;
}

// The linkage knows: it is asked about a function of each kind right beside the branch.
std::uint64_t Relocator::function_entered_from(const RelocationRule &rule, const RelocationSite &site,
                                               std::uint64_t address) {
    const LinkContext &context = stages_->context;
    const std::uint64_t beside = site.address & ~(mark_values - 1);
    for (std::uint64_t low = 0; low < mark_values; ++low) {
        const RelocationSymbol function{.value = beside | low, .type = STT_FUNC};
        if (context.read_marks(address | low, STT_FUNC).address == address &&
            stages_->patcher.patch({*rule.recipe, site, function, 0, false, false})) {
            return address | low;
        }
    }
    return address;
}

std::span<const VeneerKind *const> Relocator::veneer_kinds(const RelocationRule &rule) {
    return stages_->veneers.of(rule.number, *this);
}

} // namespace xasm
