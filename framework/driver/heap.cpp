// A fresh page costs a fault, which in a virtual machine takes as long as assembling twenty lines. So the pages that
// are sure to be needed are asked for together, and as huge pages where they would fill those.
#include "driver/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

namespace xasm {
namespace {

constexpr std::size_t page = 4 << 10;
constexpr std::size_t huge_page = 2 << 20;

std::size_t size_of_files(std::span<const std::string> paths) {
    std::size_t total = 0;
    for (const std::string &path : paths) {
        struct stat status {};
        total += ::stat(path.c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
    }
    return total;
}

// Extends the heap by room that starts at a multiple of the alignment, and that malloc will give out next.
// The advice must come before malloc has touched any of it.
void extend_heap(std::size_t size, std::size_t alignment, int advice) {
    constexpr int usual_most_mappings = 65536;
    static char *block = nullptr;
    mallopt(M_MMAP_MAX, 0);
    block = static_cast<char *>(std::malloc(alignment + size + huge_page));
    mallopt(M_MMAP_MAX, usual_most_mappings);
    if (block != nullptr) {
        const std::size_t gap = alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
        madvise(block + gap, size, advice);
        block = static_cast<char *>(std::realloc(block, gap)); // what stays of it is never touched
    }
}

} // namespace

void prepare_heap(std::span<const std::string> paths) {
    constexpr std::size_t for_any_source = 256 << 10;
    constexpr std::size_t most = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, 2 * huge_page);
    mallopt(M_TRIM_THRESHOLD, -1);
    // A huge page counts whole as soon as it is touched, so the last one must come to be mostly full.
    const std::size_t expected = std::min(for_any_source + size_of_files(paths) * 9 / 4, most);
    if (const std::size_t huge_pages = (expected + huge_page / 4) / huge_page; huge_pages != 0) {
        extend_heap(huge_pages * huge_page, huge_page, MADV_HUGEPAGE);
    } else {
        extend_heap(std::min(expected / page * page, 2 * for_any_source), page, MADV_POPULATE_WRITE);
    }
}

} // namespace xasm
