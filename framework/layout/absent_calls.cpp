#include "layout/absent_calls.hpp"

namespace xasm {

void fill_with_padding(std::span<std::uint8_t> bytes, const Padding &padding, bool big_endian) {
    for (auto each = padding.instructions.rbegin(); each != padding.instructions.rend(); ++each) {
        for (; bytes.size() >= each->size; bytes = bytes.subspan(each->size)) {
            store_code(bytes.data(), each->bits, each->size, padding.unit_size, big_endian);
        }
    }
    if (!bytes.empty()) {
        throw Error({}, "this calls a weak function that no file defines, and the target has no padding to put in "
                        "its place");
    }
}

bool AbsentCalls::replace(const InstructionFixup &fixup, std::span<std::uint8_t> bytes) {
    for (const Candidate &candidate : fixups_.candidates_of(fixup)) {
        for (const std::size_t slot : candidate.late_slot_indices()) {
            const OperandClass &operand_class = *candidate.form->slots[slot].operand_class;
            const Value value = fixups_.operand_of(fixup, candidate, slot).value;
            const bool is_pooled = operand_class.pool_size != 0 && Expressions::is_symbol(value.term);
            if (operand_class.is_call && (is_pooled ? pool_entry_is_absent_weak(value.term) : is_absent_weak(value))) {
                fill_with_padding(bytes, candidate.mode->padding, object_.big_endian);
                return true;
            }
        }
    }
    return false;
}

bool AbsentCalls::is_absent_weak(Value value) {
    const std::optional<Relocatable> simple = object_.expressions.resolve(value);
    const SymbolRecord &symbol = object_.symbols[simple && simple->minus == 0 ? simple->plus : 0];
    return symbol.definition == Definition::none && symbol.binding == STB_WEAK;
}

// An entry is a data fixup by now, and only its label leads there.
bool AbsentCalls::pool_entry_is_absent_weak(Symbol entry) {
    if (!absent_data_) {
        absent_data_.emplace();
        for (const DataFixup &data : object_.deferred.data_fixups) {
            if (Expressions::is_symbol(data.term) && is_absent_weak(data.value())) {
                absent_data_->emplace(data.fragment, data.offset);
            }
        }
    }
    const Place place = object_.symbols[entry].place();
    return absent_data_->contains({place.fragment, place.offset});
}

} // namespace xasm
