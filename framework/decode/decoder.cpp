#include "decode/decoder.hpp"

#include "decode/row_search.hpp"
#include "rows/row_target.hpp"

namespace xasm {
namespace {

// Whether a text that has once been verified is sure to give the same bytes again.
bool is_pure(const PluginTables &plugin) {
    const bool has_matching = !plugin.parsers.empty() || !plugin.classes.empty() || plugin.hooks.statement != nullptr;
    return (!has_matching || plugin.has_pure_matching()) && (plugin.linkages.empty() || plugin.has_pure_linkages());
}

template <class Text> xasm_sink sink_for(Text &receiver) {
    return {&receiver, [](void *context, xasm_string text) { (*static_cast<Text *>(context))(view(text)); }};
}

} // namespace

struct Decoder::Stages {
    Stages(const RowTarget &its_target, const AssemblyOptions &options, const xasm_object_info *object)
        : target(its_target), assembly(target, options, object),
          start(static_cast<const FlagValues &>(assembly.stages().state.mode())),
          may_remember(options.line_cache && is_pure(target.plugin)) {}

    const Decoded &decode_afresh(const DecodeRequest &request, std::uint64_t first_bytes);
    const Decoded &skip(const DecodeRequest &request);
    unsigned address_bits_for(const Form &form) const;

    const RowTarget &target;
    EmptyAssembly assembly;
    FlagValues start; // as the options and the file have left them
    bool may_remember;
    Followers followers{assembly};
    RowSearch search{target, assembly, followers, may_remember};
    WordMemo memo;
    Decoded data;
    std::string directive;
};

Decoder::Decoder(const RowTarget &target, const AssemblyOptions &options, const xasm_object_info *object)
    : stages_(std::make_unique<Stages>(target, options, object)) {}

Decoder::~Decoder() = default;

DecodeState Decoder::state_of_code(std::string_view mapping) {
    FlagValues values = stages_->start;
    if (hooks().state_of_code != nullptr) {
        values.state = hooks().state_of_code(instance(), abi_string(mapping));
    }
    return {&stages_->target.modes.find(values), 0};
}

const Decoded &Decoder::decode(const DecodeRequest &request) {
    Stages &stages = *stages_;
    const std::uint64_t place = stages.target.settings.address_unit.to_bytes(request.address);
    if ((place & (request.state.mode->code_alignment - 1)) != 0) [[unlikely]] {
        const std::uint64_t gap = (0 - place) & (request.state.mode->code_alignment - 1);
        stages.data = {};
        stages.data.size = static_cast<std::uint32_t>(std::min<std::uint64_t>(gap, request.bytes.size()));
        stages.data.next = request.state;
        return stages.data;
    }
    const std::uint64_t first_bytes = first_bytes_of(request.bytes);
    const Decoded *known = stages.memo.find(request, first_bytes);
    return known != nullptr ? *known : stages.decode_afresh(request, first_bytes);
}

const Decoded &Decoder::Stages::decode_afresh(const DecodeRequest &request, std::uint64_t first_bytes) {
    const Decoded *found = search.find(request, first_bytes);
    if (found == nullptr) {
        return skip(request);
    }
    WordMemo::Dependence dependence = search.dependence();
    dependence.bytes = may_remember ? dependence.bytes : SIZE_MAX;
    return memo.add(request, first_bytes, *found, dependence, address_bits_for(*found->form));
}

// The program counter wraps around.
unsigned Decoder::Stages::address_bits_for(const Form &form) const {
    unsigned bits = std::min(8 * assembly.stages().object.address_size, target.settings.address_bits);
    for (const Slot &slot : form.slots) {
        if (slot.operand_class->is_relative && slot.operand_class->wrap_bits != 0) {
            bits = std::min<unsigned>(bits, slot.operand_class->wrap_bits);
        }
    }
    return bits;
}

const Decoded &Decoder::Stages::skip(const DecodeRequest &request) {
    const Mode &mode = *request.state.mode;
    const auto unit = std::max<std::size_t>(to_size(mode.code_alignment), target.settings.address_unit.bytes());
    std::size_t size = unit;
    directive.clear();
    data = {};
    data.next = request.state;
    if (assembly.tables.hooks.skip != nullptr && unit <= std::min(sizeof(std::uint64_t), request.bytes.size())) {
        xasm_decoding_state state{mode.state, request.state.block};
        auto take_name = [this](std::string_view name) { directive += name; };
        const std::uint64_t first_unit = load_code(request.bytes.data(), unit, unit, assembly.is_code_big_endian);
        size = std::max<std::size_t>(
            unit, assembly.tables.hooks.skip(assembly.instance(), &state, first_unit, sink_for(take_name)));
        if (size <= request.bytes.size()) {
            followers.update(data.next, state);
            data.text = directive;
        }
    }
    data.size = static_cast<std::uint32_t>(std::min(size, request.bytes.size()));
    return data;
}

std::vector<std::string> Decoder::preamble() const {
    std::vector<std::string> statements;
    if (!stages_->assembly.cpu.empty()) {
        statements.push_back(".cpu " + std::string(stages_->assembly.cpu));
    }
    if (hooks().write_preamble != nullptr) {
        auto take_statement = [&statements](std::string_view text) { statements.emplace_back(text); };
        hooks().write_preamble(instance(), sink_for(take_statement));
    }
    return statements;
}

bool Decoder::is_big_endian() const { return stages_->assembly.stages().object.big_endian; }
bool Decoder::is_code_big_endian() const { return stages_->assembly.is_code_big_endian; }
unsigned Decoder::address_size() const { return stages_->assembly.stages().object.address_size; }
const xasm_decoding &Decoder::hooks() const { return stages_->assembly.tables.hooks; }
void *Decoder::instance() const { return stages_->assembly.instance(); }

} // namespace xasm
