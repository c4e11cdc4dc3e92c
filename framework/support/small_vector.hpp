#pragma once

#include <boost/container/small_vector.hpp>

namespace xasm {

// For building a short list without allocating.
template <class Item, std::size_t Count = 16> using SmallVector = boost::container::small_vector<Item, Count>;

} // namespace xasm
