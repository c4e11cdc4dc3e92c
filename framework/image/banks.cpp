#include "image/banks.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

std::int64_t bank_of(Object &object, Symbol symbol) {
    const std::string_view name = object.symbols[symbol].name();
    const std::optional<Relocatable> value = object.expressions.resolve(address_of(symbol));
    if (!value || value->minus != 0 || object.symbols[value->plus].definition != Definition::label) {
        const bool is_defined = !value || value->minus != 0 || value->plus == 0;
        throw Error({}, format_text("'{}' is {}", name, is_defined ? "no label, so it has no bank" : "not defined"));
    }
    const MemoryId id = object.sections.section_of(object.symbols[value->plus].place()).placed_in;
    if (id == 0) {
        throw Error({}, format_text("'{}' is in no memory, so it has no bank", name));
    }
    const Memory &memory = object.sections.memories()[id];
    if (!memory.bank) {
        throw Error({}, format_text("'{}' is in the memory '{}', which is no bank", name, memory.name),
                    "give that memory a number with 'bank N'");
    }
    return *memory.bank;
}

} // namespace

void define_bank_numbers(Object &object, Diagnostics &diagnostics) {
    for (const BankReference &reference : object.bank_references) {
        std::int64_t bank = 0;
        try {
            bank = bank_of(object, reference.label);
        } catch (const Error &error) {
            diagnostics.error(reference.range, error.message, error.note);
        }
        object.symbols.define(reference.result, constant(bank));
    }
}

} // namespace xasm
