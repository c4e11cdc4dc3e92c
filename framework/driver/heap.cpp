// A fresh page costs a fault, which in a virtual machine takes as long as assembling twenty lines. So the pages that
// are sure to be needed are asked for together, and as huge pages where they would fill those.
#include "driver/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace xasm {
namespace {

constexpr std::size_t page = 4 << 10;
constexpr std::size_t huge_page = 2 << 20;

// Extends the heap by `size` bytes from a multiple of the alignment on, which malloc will give out next.
void extend_heap(std::size_t size, std::size_t alignment, int advice) {
    constexpr int usual_most_mappings = 65536;
    mallopt(M_MMAP_MAX, 0);
    static char *block = nullptr;
    block = static_cast<char *>(std::malloc(alignment + size + huge_page));
    mallopt(M_MMAP_MAX, usual_most_mappings);
    if (block != nullptr) {
        const std::size_t gap = alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
        madvise(block + gap, size, advice);
        block = static_cast<char *>(std::realloc(block, gap)); // what stays of it is never touched
    }
}

} // namespace

void prepare_heap(std::uint64_t source_bytes) {
    constexpr std::size_t for_any_source = 256 << 10;
    constexpr std::uint64_t most = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, 2 * huge_page);
    mallopt(M_TRIM_THRESHOLD, -1);
    const std::size_t expected = std::min(source_bytes + source_bytes / 2, most);
    if (expected >= huge_page) {
        extend_heap(expected / huge_page * huge_page, huge_page, MADV_HUGEPAGE);
    } else {
        extend_heap(for_any_source, page, MADV_POPULATE_WRITE);
    }
}

} // namespace xasm
