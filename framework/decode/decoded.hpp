// What the decoder is asked, and what it answers.
#pragma once

#include "isa/form.hpp"
#include "isa/modes.hpp"

namespace xasm {

// All that decoding carries from one instruction to the next.
struct DecodeState {
    // Whether earlier instructions still govern this one, as in an IT block.
    bool is_in_block() const { return block != 0; }
    bool operator==(const DecodeState &) const = default;

    const Mode *mode = nullptr;
    std::uint64_t block = 0; // the plugin's own
};

struct DecodeRequest {
    // A relocation within the instruction.
    struct Relocation {
        std::uint32_t type;
        std::uint8_t offset; // in bytes
    };

    std::span<const std::uint8_t> bytes; // from the instruction to the end of the code; not empty
    std::uint64_t address = 0;           // as a source counts, which need not be in bytes
    DecodeState state;
    // Asks for text with a symbol that gives this relocation. Where there is none, it is as if this were not given.
    std::optional<Relocation> relocation{};
    // Asks for a spelling that leaves relaxation no choice of size (`b.n`, `br32`), if there is one.
    bool fixes_width = false;
    // Passes over the shorter rows, to find one that is really several instructions.
    std::uint8_t least_size = 0;
};

// A range of an instruction's text that a caller may replace.
struct TextPart {
    enum class Kind : std::uint8_t {
        // A place that the bits give as a distance. `value` is its address, and the text is as in `.+8`.
        relative,
        // A number that may be an address, since its class is a `call` or a `label`, or takes a plain symbol.
        absolute,
        // Where the relocation's symbol goes, with any modifier already around it. The range is empty.
        symbol,
        // Where its addend goes, as in `+4`; after the symbol. The range is empty. With REL, `value` is that addend.
        addend
    };

    Kind kind;
    bool is_call;           // a call or a jump goes there
    std::uint8_t pool_size; // of the literal that is loaded from there; zero if none is known to be
    bool of_difference;     // the source must subtract the address of the relocation's place, after the addend
    std::uint16_t begin;
    std::uint16_t end;
    std::int64_t value;
};

inline constexpr std::size_t most_text_parts = 2 * max_slots;

struct Decoded {
    bool is_instruction() const { return form != nullptr; }

    // The row whose bits these are. Null where the bytes are no instruction: `size` of them are then data.
    const Form *form = nullptr;
    std::uint32_t size = 0; // in bytes; never zero, nor more than there are
    // The mnemonic, and any operands after a tab. For no instruction: empty, or the name of the plugin's directive that
    // takes the word (".inst.w"), which a block needs, since data would not use up a place in it.
    std::string_view text;
    std::span<const TextPart> parts; // in the order of the text
    bool takes_relocation = false;   // the text has a symbol, which gives the relocation of the request
    DecodeState next;
    bool is_exact = false; // the text gives these bytes only in the plugin's `exact_state`
};

} // namespace xasm
