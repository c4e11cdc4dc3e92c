#include "link/piecewise.hpp"

#include "link/link.hpp"

namespace xasm {

void Piecewise::attach(Link &link, LinkSection &section, std::span<const Piece> pieces) {
    std::vector<std::uint32_t> first_in_block(to_size(section.size / block_size + 1));
    std::uint32_t piece = 0;
    for (std::size_t block = 0; block < first_in_block.size(); ++block) {
        while (piece + 1 < pieces.size() && pieces[piece + 1].start <= block * block_size) {
            ++piece;
        }
        first_in_block[block] = piece;
    }
    section.pieces =
        &link.arena.keep(Piecewise{section.size, link.arena.keep_all(pieces), link.arena.keep_all(first_in_block)});
}

void move_symbols_with_pieces(Link &link) {
    const auto move = [](LinkSymbol &symbol) {
        if (symbol.section != nullptr && symbol.section->pieces != nullptr && symbol.type != STT_SECTION) {
            const Piecewise::Place place = symbol.section->pieces->find(symbol.value);
            symbol.section = place.holder->section;
            symbol.value = place.offset;
        }
    };
    for (ObjectFile &file : link.files) {
        std::ranges::for_each(file.locals, move);
    }
    std::ranges::for_each(link.globals.all(), move);
}

} // namespace xasm
