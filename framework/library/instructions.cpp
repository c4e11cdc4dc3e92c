#include "library/instructions.hpp"

#include "disassembly/image_input.hpp"
#include "disassembly/notation.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::string_view name_of_code = "<bytes>";

class InstructionLister {
public:
    InstructionLister(const Program &program, const ProgramSection &section, const Setups &setups, std::size_t most,
                      Result &result)
        : program_(program), section_(section), notation_(program), setups_(setups), setup_(setups.start), most_(most),
          result_(result) {}

    void list() {
        const DataRelocations data_relocations(program_.target);
        Walker walker(program_, data_relocations, section_);
        for (const Item *item = &walker.next(); item->kind != Item::Kind::end && !is_full(); item = &walker.next()) {
            if (item->kind == Item::Kind::instruction) {
                add_instruction(*item);
            } else if (item->kind == Item::Kind::unknown_code) {
                notation_.append_unknown_code(text_, section_, *item);
                add(item->offset, item->size);
            } else {
                add_data(*item);
            }
        }
    }

private:
    bool is_full() const { return result_.contents.instructions.size() == most_; }

    // The decoder writes a place as `.+8`. Here it becomes an address, which is what a patch takes; but not in
    // a row that takes only labels, or reads a number as the distance itself.
    void add_instruction(const Item &item) {
        const std::string_view text = item.decoded->text;
        const bool takes_address = std::ranges::none_of(item.decoded->form->slots, [](const Slot &slot) {
            return slot.operand_class->takes_distance || slot.operand_class->must_be_label;
        });
        std::size_t done = 0;
        std::uint64_t target = 0;
        std::uint32_t target_kind = XASM_TARGET_NONE;
        for (const TextPart &part : item.decoded->parts) {
            if (part.kind != TextPart::Kind::relative && !part.is_call) {
                continue;
            }
            target = program_.wrap(static_cast<std::uint64_t>(part.value));
            target_kind = part.pool_size != 0 ? XASM_TARGET_LITERAL
                          : part.is_call      ? XASM_TARGET_BRANCH
                                              : XASM_TARGET_RELATIVE;
            if (takes_address) {
                notation_.append_number(text_ += text.substr(done, part.begin - done), target);
                done = part.end;
            }
        }
        text_ += text.substr(done);
        if (std::exchange(is_exact_, item.decoded->is_exact) != item.decoded->is_exact) {
            setup_ += is_exact_ ? setups_.enter_exact : setups_.leave_exact;
        }
        xasm_decoded_instruction &instruction = add(item.offset, item.size);
        instruction.is_instruction = 1;
        instruction.target = target;
        instruction.target_kind = target_kind;
    }

    void add_data(const Item &item) {
        const std::uint64_t end = item.offset + item.size;
        for (std::uint64_t offset = item.offset; offset < end && !is_full();) {
            const std::size_t size = notation_.value_size(section_, offset, end - offset);
            notation_.append_values(text_, section_, section_.contents.subspan(to_size(offset), size), size);
            add(offset, size);
            offset += size;
        }
    }

    // Takes the text that has been written.
    xasm_decoded_instruction &add(std::uint64_t offset, std::uint64_t size) {
        std::ranges::replace(text_, '\t', ' ');
        const std::size_t blank = std::min(text_.find(' '), text_.size());
        xasm_decoded_instruction &instruction = result_.contents.instructions.emplace_back();
        instruction.address = section_.address_at(offset);
        instruction.offset = offset_in_file(offset, section_.unit);
        instruction.size =
            static_cast<std::uint32_t>(offset_in_file(offset + size, section_.unit) - instruction.offset);
        instruction.text = result_.keep(text_);
        instruction.mnemonic = result_.keep(std::string_view(text_).substr(0, blank));
        instruction.operands = instruction.text + std::min(blank + 1, text_.size());
        instruction.setup = setup_.empty() ? "" : result_.keep(setup_);
        text_.clear();
        setup_.clear();
        return instruction;
    }

    const Program &program_;
    const ProgramSection &section_;
    const Notation notation_;
    const Setups &setups_;
    std::string setup_; // for the next entry
    bool is_exact_ = false;
    std::size_t most_;
    Result &result_;
    std::string text_;
};

} // namespace

void list_instructions(xasm_assembler &assembler, const xasm_code &code, Result &result) {
    const xasm_assembler::KeptDecoders &kept = assembler.decoders_for(code.options);
    Decoders &decoders = *kept.decoders;
    Decoder &decoder = decoders.find(nullptr);
    const Settings &settings = assembler.target.settings;
    // Such an address is mostly a function's, with a bit that the target has added. Decoding would be out of step.
    if (settings.address_unit.to_bytes(code.address) % decoder.state_of_code().mode->code_alignment != 0) {
        throw Error({}, format_text("no instruction can start at {:#x}", code.address));
    }

    // The bytes are copied, which must not cost more than the instructions that are wanted.
    const std::size_t most = code.instruction_limit != 0 ? code.instruction_limit : SIZE_MAX;
    const std::size_t longest = longest_item_of_code * ((settings.address_unit.bits() + 7) / 8);
    const ByteSpan bytes(code.bytes, most < code.byte_count / longest ? (most + 1) * longest : code.byte_count);

    ImageInputOptions options;
    options.format = &*std::ranges::find(image_input_formats(), "binary", &ImageInputFormat::name);
    options.origin = code.address;
    const ImageInput image({name_of_code, bytes}, options, settings, decoder.is_big_endian());
    const Program program(decoders, image.as_executable(), true, name_of_code);
    if (!bytes.empty()) {
        InstructionLister(program, program.sections.back(), kept.setups, most, result).list();
    }
    result.succeed();
}

} // namespace xasm
