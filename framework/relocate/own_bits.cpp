#include "relocate/own_bits.hpp"

namespace xasm {

std::int64_t OwnBits::read_whole(const std::uint8_t *place, AddressUnit unit, bool big_endian) const {
    std::uint64_t whole = 0;
    for (const Encoding::Word &word : encoding.words) {
        const unsigned width = unit.packs_bytes() ? 8U * word.size : unit.bits();
        whole = (width < 64 ? whole << width : 0) | load_integer(place, word.size, big_endian);
        place += word.size;
    }
    return static_cast<std::int64_t>(whole);
}

std::uint64_t OwnBits::read_variable(unsigned variable, const std::uint8_t *place, bool big_endian) const {
    std::uint64_t found = 0;
    const Encoding::Piece *piece = encoding.pieces.data();
    for (const Encoding::Word &word : encoding.words) {
        const std::uint64_t bits = load_integer(place, word.size, big_endian);
        for (const Encoding::Piece *end = piece + word.piece_count; piece != end; ++piece) {
            found |= piece->variable == variable ? std::rotr(bits & piece->mask, piece->rotation) : 0;
        }
        place += word.size;
    }
    return found;
}

bool OwnBits::compute(Variables &variables, const FlagValues &flags) const {
    std::uint64_t remainders = 0; // the computed variables that are not zero, and that no piece places
    for (const Encoding::Computed &computed : encoding.computed) {
        variables[computed.variable] = computed.formula.evaluate(variables.data(), flags);
        remainders |= std::uint64_t{variables[computed.variable] != 0} << computed.variable;
    }
    for (const Encoding::Piece &piece : encoding.pieces) {
        remainders &= ~(std::uint64_t{1} << piece.variable);
        if (piece.variable != kept_variable && !piece.has_room_for(variables[piece.variable])) {
            return false;
        }
    }
    return remainders == 0;
}

void OwnBits::write(const Variables &variables, std::uint8_t *place, bool big_endian) const {
    const Encoding::Piece *piece = encoding.pieces.data();
    for (const Encoding::Word &word : encoding.words) {
        const std::uint64_t old = load_integer(place, word.size, big_endian);
        std::uint64_t bits = word.fixed_bits;
        for (const Encoding::Piece *end = piece + word.piece_count; piece != end; ++piece) {
            bits |= piece->variable == kept_variable ? old & piece->mask : piece->place(variables[piece->variable]);
        }
        store_integer(place, bits, word.size, big_endian);
        place += word.size;
    }
}

} // namespace xasm
