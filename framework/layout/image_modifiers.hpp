#pragma once

#include "isa/target.hpp"
#include "match/instruction_fixups.hpp"
#include "object/object.hpp"

namespace xasm {

// Applies modifiers in an image, where the assembler does what a linker would. Some need more than their operand:
//
//     1:  auipc a0, %pcrel_hi(table)      the instruction's own address
//         addi  a0, a0, %pcrel_lo(1b)     the operand and the address of the instruction at `1:`
//         lui   a1, %tprel_hi(counter)    where thread-local storage starts
class ImageModifiers {
public:
    ImageModifiers(Object &object, const Target &target) : object_(object), target_(target) {}

    void look_at(const InstructionFixups &instructions) { instructions_ = &instructions; }

    // `number` includes the address of `symbol`, which may be zero. `address` is where the result goes. Throws Error.
    std::int64_t apply(std::uint16_t modifier, Symbol symbol, std::int64_t number, std::int64_t address);

private:
    // An instruction's operand that has a modifier which another one is `of`.
    struct HighPart {
        Place place;
        Value value;
    };

    const HighPart *find_high_part(std::uint16_t modifier, Place label);
    void collect_high_parts();
    std::int64_t thread_local_start(std::uint16_t modifier, Symbol symbol);

    Object &object_;
    const Target &target_;
    const InstructionFixups *instructions_ = nullptr;
    std::optional<std::vector<HighPart>> high_parts_; // by section and offset
    std::vector<const Section *> thread_local_sections_;
};

} // namespace xasm
