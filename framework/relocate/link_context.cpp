#include "relocate/link_context.hpp"

#include "relocate/target_linking.hpp"

namespace xasm {
namespace {

AssemblyOptions options_for_order(bool big_endian) {
    AssemblyOptions options;
    options.big_endian = big_endian;
    return options;
}

} // namespace

LinkContext::LinkContext(const RowTarget &its_target, const ProgramTraits *program, bool is_big_endian,
                         unsigned address_size)
    : target(its_target), big_endian(is_big_endian), word_bits(8 * address_size),
      address_bits(std::min(word_bits, target.settings.address_bits)),
      object(program != nullptr ? std::optional(program->as_object()) : std::nullopt),
      assembly(target, options_for_order(big_endian), object ? &*object : nullptr),
      flags(static_cast<const FlagValues &>(assembly.stages().state.mode())),
      any_symbol_(assembly.stages().object.symbols.intern("symbol")) {
    if (const auto state_of_code = assembly.tables.hooks.state_of_code) {
        flags.state = state_of_code(assembly.instance(), {});
    }
    for (const std::string &name : program != nullptr ? program->flags_on : std::span<const std::string>()) {
        if (const Flags::Position *flag = target.flags.find(name)) {
            ModeChanges::Step{ModeChanges::Step::Kind::turn_on, *flag}.apply(flags, nullptr);
        }
    }
}

const Mode &LinkContext::mode_for(const Requirement &requirement) const {
    return target.modes.find({flags.features, (flags.state | requirement.state_set) & ~requirement.state_clear});
}

void LinkContext::set_layout(LinkedLayout given) {
    layout_ = std::move(given);
    bases_.clear();
}

std::optional<std::uint64_t> LinkContext::address_of_base(std::string_view name) const {
    for (const auto &[known, address] : bases_) {
        if (known == name) {
            return address;
        }
    }
    return bases_.emplace_back(name, layout_.address_of ? layout_.address_of(name) : std::nullopt).second;
}

LinkContext::Marked LinkContext::read_marks(std::uint64_t value, std::uint8_t type) const {
    const auto read_symbol = assembly.tables.hooks.read_symbol;
    if (read_symbol == nullptr || type == STT_SECTION) {
        return {value};
    }
    xasm_symbol_info info{sizeof(xasm_symbol_info), any_symbol_, {}, 1, STB_GLOBAL, type, STV_DEFAULT, 0};
    xasm_string mapping{};
    const std::uint64_t address = read_symbol(assembly.instance(), &info, value, &mapping);
    return {address, info.marks, view(mapping)};
}

LinkContext::Reference LinkContext::refer_to(const RelocationSymbol &symbol, std::int64_t addend) const {
    if (symbol.is_absent || (symbol.is_absolute && symbol.type != STT_FUNC)) {
        return {0, 0, wrapping_add(static_cast<std::int64_t>(symbol.value), addend), 0, STT_NOTYPE, true};
    }
    const Marked marked = read_marks(symbol.value, symbol.type);
    return {symbol.value, marked.address, addend, marked.marks, symbol.type, false};
}

bool LinkContext::consult(const xasm_linkage &linkage, std::uint16_t modifier, std::uint64_t state,
                          Reference &reference, std::string_view &message) const {
    const xasm_symbol_info symbol{.size = sizeof(xasm_symbol_info),
                                  .symbol = reference.is_number ? 0 : any_symbol_,
                                  .name = {},
                                  .defined = !reference.is_number,
                                  .binding = static_cast<std::uint8_t>(reference.is_number ? STB_LOCAL : STB_GLOBAL),
                                  .type = reference.type,
                                  .visibility = STV_DEFAULT,
                                  .marks = reference.marks};
    xasm_reference shown{.size = sizeof(xasm_reference),
                         .modifier = modifier,
                         .reachable = 1,
                         .in_image = 1,
                         .symbol = &symbol,
                         .state = state,
                         .addend = reference.addend,
                         .decision = XASM_RESOLVE,
                         .relocation = XASM_NO_RELOCATION,
                         .names_symbol = 0,
                         .message = {}};
    linkage.decide(assembly.instance(), linkage.context, &shown);
    assembly.stages().state.instance.rethrow();
    if (shown.decision != XASM_RESOLVE) {
        message = view(shown.message);
        return false;
    }
    reference.addend = shown.addend;
    return true;
}

} // namespace xasm
