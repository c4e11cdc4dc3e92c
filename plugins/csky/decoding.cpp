// What the disassembler needs to know of C-SKY, beside the spellers: the processor that a file is for, and the
// directives that name it again.
#include "csky.hpp"

#include <bit>
#include <tuple>

namespace csky {
namespace {

// Of the usual cores, it has the most instructions.
constexpr std::string_view cpu_of_images = "ck810fv";

Processor processor_named(const xasm::Host &host, std::string_view text) {
    Options options;
    choose_cpu(options, host, text);
    return configure(options, host);
}

// The operand of `.cpu` that best fits a file's ELF flags and instruction groups. Other tools record these a little
// differently, so it is the processor that lacks the fewest groups, and then has the fewest others.
std::string nearest_cpu(const xasm::Host &host, std::uint32_t elf_flags, std::uint64_t groups) {
    std::string best(cpu_of_images);
    std::optional<std::tuple<int, int, int, std::size_t>> least;
    const auto consider = [&](const std::string &text) {
        const Processor processor = processor_named(host, text);
        const std::uint64_t own = isa_flags(processor.features);
        // Without attributes, the more instructions the better.
        const int surplus = groups != 0 ? std::popcount(own & ~groups) : -std::popcount(own);
        const std::tuple misfit(std::popcount(groups & ~own), std::popcount(processor.elf_flags ^ elf_flags), surplus,
                                text.size());
        if (!least || misfit < *least) {
            least = misfit;
            best = text;
        }
    };
    for (const std::string &name : processor_names()) {
        const std::optional<Processor> core = find_processor(name);
        if (!core || static_cast<std::uint32_t>(core->family) != (elf_flags & ef_family)) {
            continue;
        }
        for (const std::string &stem : {name, name + "+vdsp"}) {
            consider(stem);
            if (core->family == Family::ck803 && !core->features.has(Feature::edsp)) {
                consider(stem + "+dsp");
                consider(stem + "+edsp");
            }
            if (groups == 0) {
                break;
            }
        }
    }
    return best;
}

} // namespace

void Csky::define_decoding(Decoding &decoding) {
    decode_operands(decoding);
    decode_register_lists(decoding);
    decode_extensions(decoding);
    // These only say where a pool may go. The disassembler writes its pools out, so none is ever waiting.
    for (const std::string_view action : {"jumps", "returns", "governs", "spans"}) {
        decoding.ignore_action(action);
    }
}

void Csky::read_object(const xasm::ObjectInfo *object) {
    if (object != nullptr) {
        if ((object->elf_flags & ef_abi) == ef_abi_v1) {
            throw xasm::Error({}, "this file is for C-SKY ABI v1, which is not supported",
                              "its instructions are not those of ABI v2: ck801 to ck860");
        }
        stored_attributes =
            std::make_unique<xasm::StoredAttributes>(read_attributes(host, xasm::view(object->attributes)));
    }
    if (options.cpu || options.architecture) {
        return;
    }
    std::string cpu(cpu_of_images);
    if (object != nullptr) {
        stored_attributes->expect_sound();
        const std::uint64_t upper_groups = stored_attributes->number(Tag::isa_ext_flags);
        cpu = nearest_cpu(host, object->elf_flags, upper_groups << 32 | stored_attributes->number(Tag::isa_flags));
    }
    // No file records whether its code has the interrupt stack instructions or the extended lrw.
    const Options asked = options;
    choose_cpu(options, host, cpu);
    options.dsp = options.dsp || asked.dsp;
    options.enhanced_dsp = options.enhanced_dsp || asked.enhanced_dsp;
    options.vector_dsp = options.vector_dsp || asked.vector_dsp;
    options.interrupt_stack = asked.interrupt_stack.value_or(true);
    options.extended_lrw = asked.extended_lrw.value_or(true);
}

// An instruction has 32 bits where its first two are both set.
xasm::RawInstruction Csky::skip(xasm::DecodingState & /*state*/, std::uint64_t first_unit) {
    return {first_unit >> 14 == 0b11 ? 4U : 2U};
}

void Csky::write_preamble(xasm::Statements out) const {
    std::string cpu = nearest_cpu(host, processor.elf_flags, isa_flags(processor.features));
    const Features usual = processor_named(host, cpu).features;
    for (const auto &[feature, name] :
         {std::pair(Feature::interrupt_stack, "istack"), {Feature::extended_lrw, "elrw"}}) {
        if (processor.features.has(feature) != usual.has(feature)) {
            cpu.append(usual.has(feature) ? "+no" : "+").append(name);
        }
    }
    out.add(".cpu " + cpu);
    if (stored_attributes != nullptr && !stored_attributes->is_damaged()) {
        for (const std::string &directive : directives_for(*stored_attributes)) {
            out.add(directive);
        }
    }
}

} // namespace csky
