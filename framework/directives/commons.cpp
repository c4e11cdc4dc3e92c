#include "directives/commons.hpp"

#include "directives/spacing.hpp"
#include "expand/directive.hpp"

#include <xasm/elf.hpp>

namespace xasm {

CommonDirectives::CommonDirectives(StatementTable &table, Object &object, Emitter &emitter, ExpressionParser &parser,
                                   Definitions &definitions, Diagnostics &diagnostics, const Settings &settings)
    : object_(object), emitter_(emitter), parser_(parser), definitions_(definitions), diagnostics_(diagnostics),
      settings_(settings) {
    define(table, {".comm", ".common"}, [this](Cursor &cursor) { reserve(cursor, Kind::shared); });
    define(table, {".lcomm"}, [this](Cursor &cursor) { reserve(cursor, Kind::local); });
    define(table, {".tls_common"}, [this](Cursor &cursor) { reserve(cursor, Kind::thread); });
}

void CommonDirectives::reserve(Cursor &cursor, Kind kind) {
    constexpr std::uint64_t most_natural_alignment = 16;
    constexpr std::uint64_t most_natural_local_alignment = 8;
    Symbols &symbols = object_.symbols;
    Request request{0, cursor.text(), 0, 0};
    request.symbol = parser_.parse_symbol(cursor);
    cursor.accept(',');
    request.size = parser_.parse_constant(cursor, 0, object_.address_size == 8 ? INT64_MAX : UINT32_MAX);
    if (accept_operand(cursor)) {
        request.alignment = read_alignment(cursor, AlignmentForm::amount, parser_, settings_);
    }
    if (symbols[request.symbol].definition == Definition::common && kind != Kind::local) {
        repeat_common(request);
        return;
    }
    request.symbol = definitions_.claim(request.symbol, request.range);
    if (request.symbol == 0) {
        return;
    }
    symbols.sizes[request.symbol] = {constant(request.size), request.range};
    SymbolRecord &record = symbols[request.symbol];
    record.type = kind == Kind::thread ? STT_TLS : STT_OBJECT;

    const bool is_local = kind == Kind::local || (record.declared_local && kind == Kind::shared);
    const auto size = static_cast<std::uint64_t>(std::max<std::int64_t>(request.size, 1));
    if (request.alignment == 0) {
        request.alignment = settings_.llvm_conventions ? 1
                            : kind == Kind::local      ? std::min(std::bit_floor(size), most_natural_local_alignment)
                            : is_local                 ? 1
                                                       : std::min(std::bit_ceil(size), most_natural_alignment);
    }
    if (is_local) {
        place_in_bss(request);
    } else if (record.binding == STB_WEAK) {
        throw Error(request.range, format_text("'{}' cannot be both weak and common", record.name()));
    } else {
        record.definition = Definition::common;
        record.number = static_cast<std::int64_t>(request.alignment);
        record.binding = STB_GLOBAL;
        record.listed = true;
    }
}

void CommonDirectives::repeat_common(const Request &request) {
    SymbolRecord &record = object_.symbols[request.symbol];
    record.number = std::max(record.number, static_cast<std::int64_t>(request.alignment));
    if (const std::int64_t size = object_.symbols.sizes[request.symbol].value.number; size != request.size) {
        diagnostics_.warning(request.range, format_text("'{}' keeps its size of {}", record.name(), size),
                             "it is first declared here", record.name());
    }
}

void CommonDirectives::place_in_bss(const Request &request) {
    // GNU as puts these after all that the source itself has in .bss.
    Section &bss = object_.sections.find_or_add({".bss"}, SHT_NOBITS, SHF_ALLOC | SHF_WRITE);
    Subsection &current = emitter_.subsection();
    emitter_.switch_to(object_.sections.subsection(bss, settings_.llvm_conventions ? 0 : 1));
    try {
        const auto unit = static_cast<std::uint8_t>(bss.address_unit.bytes());
        emitter_.align(request.alignment * unit, Fill{});
        object_.symbols.place(request.symbol, emitter_.here());
        emitter_.repeat(constant(request.size), {0, unit}, request.range);
    } catch (const Error &) {
        emitter_.switch_to(current);
        throw;
    }
    emitter_.switch_to(current);
}

} // namespace xasm
