#include "query/answers.hpp"

#include <filesystem>

namespace xasm::query {

std::string canonical_path(const std::string &path) {
    if (!path.starts_with('/')) {
        return path;
    }
    std::error_code unreadable;
    const std::filesystem::path canonical = std::filesystem::weakly_canonical(path, unreadable);
    return unreadable ? path : canonical.string();
}

} // namespace xasm::query
