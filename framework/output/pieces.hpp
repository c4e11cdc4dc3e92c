#pragma once

#include "support/bytes.hpp"

#include <span>
#include <vector>

namespace xasm {

// An output file, as the stretches of memory to write one after another. Most of them are the
// sections' own contents, so the object must outlive it.
class Pieces {
public:
    using Piece = std::span<const std::uint8_t>;

    void refer(Piece piece);
    void keep(Bytes bytes);
    void zeros(std::uint64_t count);

    const std::vector<Piece> &all() const { return pieces_; }
    std::uint64_t size() const { return size_; }
    Bytes joined() const;

private:
    std::vector<Piece> pieces_;
    std::vector<Bytes> kept_;
    std::uint64_t size_ = 0;
};

} // namespace xasm
