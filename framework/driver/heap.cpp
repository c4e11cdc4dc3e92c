// In a virtual machine a fresh page costs as much as assembling twenty lines, and a huge page only as much as fifty
// small ones. Even a small file needs twice that many.
#include "driver/heap.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace xasm {
namespace {

constexpr std::size_t huge_page = 2 << 20;
constexpr std::size_t lead = 4 * huge_page; // of fetching over use

std::size_t size_of_files(std::span<const std::string> paths) {
    std::size_t total = 0;
    for (const std::string &path : paths) {
        struct stat status {};
        total += ::stat(path.c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
    }
    return total;
}

// The result is what malloc will give out next. The advice must come before it has touched any of that.
std::span<char> extend_heap(std::size_t huge_pages) {
    constexpr int usual_most_mappings = 65536;
    static char *block = nullptr;
    mallopt(M_MMAP_MAX, 0);
    block = static_cast<char *>(std::malloc((huge_pages + 2) * huge_page));
    mallopt(M_MMAP_MAX, usual_most_mappings);
    if (block == nullptr) {
        return {};
    }
    const std::size_t gap = huge_page - reinterpret_cast<std::uintptr_t>(block) % huge_page;
    const std::span pages(block + gap, huge_pages * huge_page);
    madvise(pages.data(), pages.size(), MADV_HUGEPAGE);
    block = static_cast<char *>(std::realloc(block, gap)); // what stays of it is never touched
    return pages;
}

void wait_until_malloc_reaches(const char *place) {
    using Clock = std::chrono::steady_clock;
    for (;;) {
        const Clock::time_point start = Clock::now();
        if (static_cast<const char *>(sbrk(0)) - mallinfo2().keepcost >= place) {
            return;
        }
        // To ask holds malloc up, and for longer where the heap has many holes.
        std::this_thread::sleep_for(std::chrono::milliseconds(4) + 50 * (Clock::now() - start));
    }
}

// A hypervisor that takes back its guest's free memory needs milliseconds to return one huge page. So a second thread
// asks for each before its turn. It stays only a little ahead, since some sources need far less than was expected.
void fetch_ahead_of_use(std::span<char> pages) {
    for (std::size_t offset = huge_page; offset < pages.size(); offset += huge_page) {
        if (offset > lead) {
            wait_until_malloc_reaches(&pages[offset - lead]);
        }
        madvise(&pages[offset], huge_page, MADV_POPULATE_WRITE);
    }
}

} // namespace

void prepare_heap(std::span<const std::string> paths) {
    constexpr std::size_t for_any_source = 256 << 10;
    constexpr std::size_t most_huge_pages = 512;
    mallopt(M_MMAP_THRESHOLD, 2 * huge_page);
    mallopt(M_TRIM_THRESHOLD, -1);
    // A huge page counts whole as soon as it is touched, so the last of several must come to be mostly full.
    const std::size_t expected = for_any_source + size_of_files(paths) * 9 / 4;
    const std::span pages =
        extend_heap(std::clamp<std::size_t>((expected + huge_page / 4) / huge_page, 1, most_huge_pages));
    if (pages.size() > lead) {
        try {
            std::thread(fetch_ahead_of_use, pages).detach();
        } catch (const std::system_error &) {
            // The pages then come as they are touched.
        }
    }
}

} // namespace xasm
