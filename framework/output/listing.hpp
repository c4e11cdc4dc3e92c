// The listing of `-a`. It needs the sections filled.
#pragma once

#include "emit/statement_record.hpp"
#include "output/options.hpp"
#include "output/symbol_table.hpp"
#include "source/sources.hpp"

namespace xasm {

std::string make_listing(const Object &object, const Sources &sources, std::span<const StatementRecord> records,
                         const ListingOptions &options, const MarkedValue &marked_value);

} // namespace xasm
