#include "link/demangling.hpp"

#include <algorithm>
#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace xasm {

std::string demangled(std::string_view name) {
    // A name may repeat its own earlier parts, so a short one can stand for gigabytes. Each repetition ends in `_`.
    constexpr std::size_t longest_name = 1024;
    constexpr std::ptrdiff_t most_repetitions = 28;
    std::string text(name);
    if (!name.starts_with("_Z") || name.size() > longest_name || std::ranges::count(name, '_') > most_repetitions) {
        return text;
    }
    const std::unique_ptr<char, void (*)(void *)> plain(abi::__cxa_demangle(text.c_str(), nullptr, nullptr, nullptr),
                                                        std::free);
    return plain ? plain.get() : text;
}

} // namespace xasm
