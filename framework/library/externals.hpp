// Symbols from outside a job: how a label goes into an xasm_external, and how the caller is asked for one.
#pragma once

#include "assembly/options.hpp"

#include <xasm/xasm.h>

#include <set>

namespace xasm {

xasm_external make_external(const char *name, std::uint64_t value, const std::optional<OutsideLabel> &label);

class ExternalSearch {
public:
    explicit ExternalSearch(const xasm_job &job) : job_(job) {}

    // Those that the caller has, of the names that it has not been asked for before. Throws Error.
    std::vector<ExternalSymbol> find(std::span<const std::string_view> names);

private:
    const xasm_job &job_;
    std::set<std::string, std::less<>> asked_;
};

} // namespace xasm
