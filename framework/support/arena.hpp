#pragma once

#include "support/prefetch.hpp"

#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>

namespace xasm {

// Keeps copies of plain data, packed one after the other, for as long as it lives.
class Arena {
public:
    template <class Items> auto keep_all(const Items &items) {
        using Item = std::remove_cvref_t<decltype(*std::begin(items))>;
        static_assert(std::is_trivially_destructible_v<Item>);
        const std::size_t count = std::size(items);
        const std::size_t bytes = count * sizeof(Item); // NOLINT(bugprone-sizeof-expression): items may be pointers
        Item *copy = count == 0 ? nullptr : static_cast<Item *>(memory_.allocate(bytes, alignof(Item)));
        prefetch<2>(copy, 8 * cache_line);
        std::uninitialized_copy_n(std::data(items), count, copy);
        return std::span<Item>(copy, count);
    }
    template <class Item> Item &keep(const Item &item) { return keep_all(std::span(&item, 1)).front(); }
    std::string_view keep_text(std::string_view text) { return {keep_all(text).data(), text.size()}; }

private:
    std::pmr::monotonic_buffer_resource memory_{std::size_t{32} << 10};
};

} // namespace xasm
