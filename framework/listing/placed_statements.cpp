#include "listing/placed_statements.hpp"

#include "listing/emitted.hpp"

namespace xasm {

PlacedStatement place_statement(const Object &object, const Sources &sources, const StatementRecord &record) {
    const Emitted emitted(object.sections, record);
    const Section &section = *emitted.section;
    return {.range = record.range,
            .line = sources.contains(record.range.data()) ? sources.line_of(record.range.data()) : SourceLine(),
            .section = &section,
            .offset = emitted.begin,
            .size = emitted.end - std::min(emitted.begin, emitted.end),
            .address = section.address + section.address_unit.to_addresses(emitted.begin),
            .bytes = emitted.bytes(),
            .is_instruction = record.is_instruction};
}

} // namespace xasm
