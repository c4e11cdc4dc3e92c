// The features that the rows declare, for a plugin whose options and directives choose them by name.
#pragma once

#include <xasm/host.hpp>

#include <algorithm>

namespace xasm {

// It has those of --forms files too, after the target's own. Its texts last as long as the target.
class FeatureCatalog {
public:
    using Set = FeatureSet<std::uint32_t>;

    struct Entry {
        std::uint32_t bit;
        std::string_view name;
        std::string_view version; // empty where its line has none
        Set implied;              // directly or not
    };

    explicit FeatureCatalog(const Host &host) {
        constexpr std::size_t most_features = std::size_t{64} * XASM_FEATURE_WORDS;
        entries_.reserve(most_features);
        for (std::uint32_t bit = 0; const std::optional<xasm_feature_info> info = host.feature(bit); ++bit) {
            Entry &entry = entries_.emplace_back(Entry{bit, view(info->name), view(info->version), {}});
            std::ranges::copy(info->implied, entry.implied.words.begin());
        }
    }

    // In the order of their bits.
    std::span<const Entry> entries() const { return entries_; }

    // The feature of this name, and all that it implies. An unknown name gives none.
    Set with_implied(std::string_view name) const {
        const auto found = std::ranges::find(entries_, name, &Entry::name);
        return found != entries_.end() ? found->implied | Set{found->bit} : Set{};
    }

private:
    std::vector<Entry> entries_;
};

} // namespace xasm
