#include "decode/decoder.hpp"

#include "decode/row_search.hpp"
#include "rows/row_target.hpp"

#include <set>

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

    struct CodeMapping {
        FlagValues values;
        bool is_plugins_own;
    };

    CodeMapping read_mapping(std::string_view mapping);
    const Decoded *find(const DecodeRequest &request, std::uint64_t first_bytes);
    const Decoded *find_exact(const DecodeRequest &request, std::uint64_t first_bytes);
    const Decoded *decode_afresh(const DecodeRequest &request, std::uint64_t first_bytes);
    const Decoded &skip(const DecodeRequest &request);
    unsigned address_bits_for(const Form &form) const;

    const RowTarget &target;
    EmptyAssembly assembly;
    FlagValues start; // as the options and the file have left them
    bool may_remember;
    Followers followers{assembly};
    RowSearch search{target, assembly, followers, may_remember};
    WordMemo memo;
    std::map<std::string, CodeMapping, std::less<>> mappings;
    std::set<FlagValues> mapped_modes;
    Decoded exact;
    Decoded data;
    std::string directive;
};

Decoder::Decoder(const RowTarget &target, const AssemblyOptions &options, const xasm_object_info *object)
    : stages_(std::make_unique<Stages>(target, options, object)) {}

Decoder::~Decoder() = default;

// Each mode has its rows ranked anew, so a file gets only so many. Further names stand for the file's own mode.
Decoder::Stages::CodeMapping Decoder::Stages::read_mapping(std::string_view mapping) {
    constexpr std::size_t most_modes = 64;
    if (assembly.tables.hooks.read_mapping == nullptr) {
        return {start, false};
    }
    auto known = mappings.find(mapping);
    if (known == mappings.end()) {
        const bool is_own = assembly.read_mapping(mapping, start);
        const FlagValues &values = assembly.stages().state.mode();
        const bool has_room = mapped_modes.size() < most_modes || mapped_modes.contains(values);
        known =
            mappings.emplace(mapping, CodeMapping{has_room ? *mapped_modes.insert(values).first : start, is_own}).first;
    }
    return known->second;
}

bool Decoder::is_code_mapping(std::string_view name) {
    return stages_->read_mapping(name).is_plugins_own || state_of_code(name).mode->mapping == name;
}

DecodeState Decoder::state_of_code(std::string_view mapping) {
    FlagValues values = stages_->read_mapping(mapping).values;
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
    const Decoded *found = request.fixes_width ? stages.find_exact(request, first_bytes) : nullptr;
    found = found != nullptr ? found : stages.find(request, first_bytes);
    found = found != nullptr ? found : stages.find_exact(request, first_bytes);
    return found != nullptr ? *found : stages.skip(request);
}

inline const Decoded *Decoder::Stages::find(const DecodeRequest &request, std::uint64_t first_bytes) {
    const Decoded *known = request.least_size == 0 ? memo.find(request, first_bytes) : nullptr;
    return known != nullptr ? known : decode_afresh(request, first_bytes);
}

// A linker leaves instructions behind that the assembler would have made shorter, once it knows their operands.
const Decoded *Decoder::Stages::find_exact(const DecodeRequest &request, std::uint64_t first_bytes) {
    const std::uint64_t added = assembly.tables.hooks.exact_state & ~request.state.mode->state;
    if (added == 0) {
        return nullptr;
    }
    DecodeRequest other = request;
    other.state.mode = &target.modes.find({request.state.mode->features, request.state.mode->state | added});
    const Decoded *found = find(other, first_bytes);
    if (found == nullptr) {
        return nullptr;
    }
    exact = *found;
    exact.next.mode = &target.modes.find({found->next.mode->features, found->next.mode->state & ~added});
    exact.is_exact = true;
    return &exact;
}

const Decoded *Decoder::Stages::decode_afresh(const DecodeRequest &request, std::uint64_t first_bytes) {
    const Decoded *found = search.find(request, first_bytes);
    if (found == nullptr) {
        return nullptr;
    }
    WordMemo::Dependence dependence = search.dependence();
    dependence.bytes = may_remember && request.least_size == 0 ? dependence.bytes : SIZE_MAX;
    return &memo.add(request, first_bytes, *found, dependence, address_bits_for(*found->form));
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
        const std::size_t own_size =
            assembly.tables.hooks.skip(assembly.instance(), &state, first_unit, sink_for(take_name));
        // No instruction of this mode can fill only a part of a unit, so such bytes are plain data.
        size = own_size % unit == 0 ? std::max(unit, own_size) : unit;
        if (own_size % unit == 0 && size <= request.bytes.size()) {
            followers.update(data.next, state);
            data.text = directive;
        }
    }
    data.size = static_cast<std::uint32_t>(std::min(size, request.bytes.size()));
    return data;
}

Decoder::Preamble Decoder::preamble() const {
    Preamble result;
    std::vector<std::string> &statements = result.statements;
    if (!stages_->assembly.cpu.empty()) {
        statements.push_back(".cpu " + std::string(stages_->assembly.cpu));
    }
    if (hooks().write_preamble != nullptr) {
        auto take_statement = [&](std::string_view text) {
            (text.starts_with('-') ? result.options : statements).emplace_back(text);
        };
        hooks().write_preamble(instance(), sink_for(take_statement));
        stages_->assembly.forget_mode();
    }
    return result;
}

void Decoder::write_mapping(std::string_view mapping, xasm_sink sink) const {
    if (hooks().write_mapping != nullptr) {
        hooks().write_mapping(instance(), abi_string(mapping), sink);
        stages_->assembly.forget_mode();
    }
}

bool Decoder::is_big_endian() const { return stages_->assembly.stages().object.big_endian; }
bool Decoder::is_code_big_endian() const { return stages_->assembly.is_code_big_endian; }
unsigned Decoder::address_size() const { return stages_->assembly.stages().object.address_size; }
const xasm_decoding &Decoder::hooks() const { return stages_->assembly.tables.hooks; }
void *Decoder::instance() const { return stages_->assembly.instance(); }

} // namespace xasm
