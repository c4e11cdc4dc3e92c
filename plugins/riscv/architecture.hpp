// An architecture's string, such as `rv32imac_zba1p0`: the width of the registers, and extensions with their versions.
#pragma once

#include <xasm/feature_catalog.hpp>

#include <map>

namespace riscv {

using Features = xasm::FeatureCatalog::Set;
using Version = std::pair<unsigned, unsigned>;

// Of the manual, for -misa-spec. Each gives some extensions other default versions.
enum class Edition : std::uint8_t { v2_2, june_2019, december_2019 };

// Single letters come first, then the names that start with z, s and x.
struct CanonicalOrder {
    bool operator()(std::string_view left, std::string_view right) const;
};

// It has at most 256 extensions, whose names have at most 64 characters. Mistakes are thrown as xasm::Error.
struct Architecture {
    Architecture() = default;
    explicit Architecture(std::string_view text);

    bool operator==(const Architecture &) const = default;

    void add(std::string_view name_and_version);
    bool has(std::string_view name) const;
    void refuse_conflicts() const;
    std::string text() const;

    // Adds the versions and the implied extensions that the rows' `feature` lines give, and finds the features.
    void complete(const xasm::FeatureCatalog &known, Edition edition);

    unsigned xlen = 64;
    std::map<std::string, std::optional<Version>, CanonicalOrder> extensions;
    Features features;
};

} // namespace riscv
