// The values of a script's expressions and symbols.
//
// A value is a plain number, an absolute address, or an offset in an output section. That shows in two ways. An
// operator works on the offset of an address where its other operand is a number, so `. & 3` in a section looks at the
// distance from that section's start. And a number that is assigned in a section is taken for such an offset, so
// `. = 0x40;` there means 0x40 past its start. Outside of sections, numbers are absolute addresses.
//
// An expression may use what comes later in the script. It then gets the value from the pass before, and in the first
// pass it has none.
#pragma once

#include "placement/plan.hpp"

namespace xasm::placement {

struct ScriptValue {
    enum class Kind : std::uint8_t { number, absolute, relative };

    std::uint64_t address() const { return kind == Kind::relative ? section->address + number : number; }

    Kind kind;
    std::uint64_t number;
    const OutputSection *section = nullptr; // if it is relative
    bool is_from_counter = false;           // it is absolute, but comes from `.` between two sections
    std::string_view alias_of{};            // the symbol of an input file that it is, or is an offset from
};

class Evaluator {
public:
    using Result = std::optional<ScriptValue>; // empty after a mistake, or if it is not known yet

    Evaluator(const Plan &plan, InputSymbols &inputs) : plan_(plan), inputs_(inputs) {}

    // Before the first pass. Gives the symbol's index.
    std::size_t declare(std::string_view name);
    bool is_declared(std::string_view name) const { return indices_.contains(name); }

    void begin_pass();
    std::uint32_t pass() const { return pass_; }

    Result evaluate(const script::Expression &expression);
    std::optional<std::uint64_t> address_of(const script::Expression &expression);

    // What a symbol or `.` becomes where it is given this value here.
    ScriptValue as_assigned(ScriptValue value) const;
    ScriptSymbol &assign(std::string_view name, const Result &value);

    void fail(std::string_view range, std::string message, std::string note = {});

    std::vector<ScriptSymbol> symbols;

    // Where the pass is.
    const OutputSection *section = nullptr;
    std::optional<std::uint64_t> counter;
    std::string_view target; // the symbol whose value is being worked out
    std::uint64_t headers_size = 0;
    std::vector<bool> known_regions; // whether each has its origin and length yet
    bool sees_later_symbols = false; // for DEFINED in MEMORY

    // What this pass has found.
    bool has_looked_ahead = false;
    bool uses_headers_size = false;
    std::size_t unknown_count = 0;
    std::optional<Error> first_unknown;
    std::vector<Error> errors;

private:
    struct Binding {
        Result value{};
        std::uint32_t assigned_in = 0; // the last pass
    };

    Result unknown(const script::Expression &expression);
    Result number(std::uint64_t value) const;
    Result at_address(std::uint64_t address) const;
    Result symbol(const script::Expression &expression);
    Result input_symbol(const script::Expression &expression, const InputSymbols::Definition &definition);
    bool is_defined(std::string_view name);
    Result of_section(const script::Expression &expression);
    Result of_region(const script::Expression &expression);
    Result unary(const script::Expression &expression);
    Result binary(const script::Expression &expression);
    std::optional<std::uint64_t> calculate(const script::Expression &expression, std::uint64_t left,
                                           std::uint64_t right);
    bool is_known(std::uint32_t pass);

    const Plan &plan_;
    InputSymbols &inputs_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    std::vector<Binding> bindings_; // as `symbols`
    std::uint32_t pass_ = 0;
};

// The alignment need not be a power of two. Zero is like one.
inline std::uint64_t align_up(std::uint64_t address, std::uint64_t alignment) {
    if (is_single_bit(alignment)) {
        return address + (-address & (alignment - 1));
    }
    return alignment == 0 ? address : address + (alignment - address % alignment) % alignment;
}

} // namespace xasm::placement
