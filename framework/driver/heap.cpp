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
// `advise` gets its start before malloc has touched any of it.
template <class Advise> void extend_heap(std::size_t size, std::size_t alignment, Advise advise) {
    constexpr int usual_most_mappings = 65536;
    static char *block = nullptr;
    mallopt(M_MMAP_MAX, 0);
    block = static_cast<char *>(std::malloc(alignment + size + huge_page));
    mallopt(M_MMAP_MAX, usual_most_mappings);
    if (block != nullptr) {
        const std::size_t gap = alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
        advise(block + gap);
        block = static_cast<char *>(std::realloc(block, gap)); // what stays of it is never touched
    }
}

} // namespace

void prepare_heap(std::span<const std::string> paths) {
    constexpr std::size_t for_any_source = 256 << 10;
    constexpr std::size_t most = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, 2 * huge_page);
    mallopt(M_TRIM_THRESHOLD, -1);
    const std::size_t expected = std::min(for_any_source + 2 * size_of_files(paths) / page * page, most);
    const std::size_t in_huge_pages = expected / huge_page * huge_page;
    extend_heap(expected, in_huge_pages != 0 ? huge_page : page, [&](char *start) {
        madvise(start, in_huge_pages, MADV_HUGEPAGE);
        if (in_huge_pages <= huge_page) { // of more, much may be comments
            madvise(start + in_huge_pages, expected - in_huge_pages, MADV_POPULATE_WRITE);
        }
    });
}

} // namespace xasm
