// Where the bytes of a section have gone, once merging or the editing of call frames has taken it apart.
#pragma once

#include "link/objects.hpp"

namespace xasm {

struct Link;

struct Piecewise {
    struct Piece {
        std::uint32_t start;  // in the section as it was
        std::uint32_t offset; // in the section that has it now
        LinkSymbol *holder;   // the start of that section
    };
    struct Place {
        LinkSymbol *holder;
        std::uint64_t offset;
    };

    // So that offsets fit 32 bits.
    static constexpr std::uint64_t largest_section = INT32_MAX;

    // Gives the section its pieces, which are in order and start at zero. It must still have its old size.
    static void attach(Link &link, LinkSection &section, std::span<const Piece> pieces);

    // What lies past the end counts from the last piece.
    Place find(std::uint64_t offset) const {
        const Piece *piece = &pieces[first_in_block[to_size(std::min(offset, size) / block_size)]];
        while (piece != &pieces.back() && piece[1].start <= offset) {
            ++piece;
        }
        return {piece->holder, piece->offset + (offset - piece->start)};
    }

    static constexpr std::size_t block_size = 16;

    std::uint64_t size; // as it was
    std::span<const Piece> pieces;
    std::span<const std::uint32_t> first_in_block; // the piece that has the first byte of each block
};

// Moves each symbol to where its piece has gone. A section's own symbol stays, since the addend chooses its piece.
void move_symbols_with_pieces(Link &link);

} // namespace xasm
