// The decoding extension in C++: what the disassembler needs to undo a plugin's classes and actions.
//
// The instance's type offers it with a static member function. Only a tool that decodes has it called, so an assembly
// pays nothing for it.
//
//     static void define_decoding(xasm::Decoding<Cpu> &decoding) {
//         decoding.operand_class("memory", [](xasm::Spelling &out) {
//             if (out.offer()) {
//                 out << "[" << xasm::Register{...} << ", " << xasm::constant(out[1]) << "]";
//             }
//         });
//     }
//
// It supplies the extension's other functions by having members of their names (see xasm_decoding):
//
//     static constexpr std::uint32_t attributes_type;
//     void read_object(const ObjectInfo *);                    bool has_reversed_code();
//     SymbolPlace read_symbol(SymbolInfo &, std::uint64_t value);
//     std::uint64_t state_of_code(std::string_view mapping);   void enter_state(std::uint64_t state);
//     RawInstruction skip(DecodingState &, std::uint64_t first_unit);
//     void write_preamble(Statements);                         void write_state(std::uint64_t state, Statements);
//     static constexpr std::uint64_t exact_state;              bool read_mapping(std::string_view mapping);
//     void write_mapping(std::string_view mapping, Statements);
//     void write_marks(std::string_view name, std::uint8_t marks, Statements);
#pragma once

#include <xasm/callbacks.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <concepts>
#include <cstdio>

namespace xasm {

using DecodingState = xasm_decoding_state;
using ObjectInfo = xasm_object_info;

// One request to a speller. The speller goes through the operands that the fields may stand for, the most usual first,
// and offers each. The one whose offer is taken, if any, it writes with `<<`. So it need not count attempts itself.
class Spelling {
public:
    // The keyword that has this first field, in a table from Host::operand_class.
    struct Keyword {
        std::uint32_t table;
        std::int64_t field;
    };

    Spelling(const xasm_spelling &request, const xasm_operand_writer &writer) : request_(request), writer_(writer) {}

    // A field, by its place in the class's `fields`. Its unknown bits are zero.
    std::int64_t operator[](std::size_t field) const { return request_.fields[field]; }
    // For a field of which a row places only the low bits, and the highest of those is the sign.
    std::int64_t sign_extended(std::size_t field) const {
        const int above = std::min(std::countl_zero(request_.known[field]), 63);
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(request_.fields[field]) << above) >> above;
    }
    bool knows(std::size_t field) const { return request_.known[field] != 0; }
    bool allows(std::size_t field, std::int64_t number) const {
        return (static_cast<std::uint64_t>(number ^ request_.fields[field]) & request_.known[field]) == 0;
    }

    // The value will be a symbol, so it must be written even where its number is zero.
    bool is_late() const { return request_.is_late != 0; }
    std::uint16_t modifier() const { return request_.modifier; }

    // Offers an operand whose first fields are these. It is passed over if they contradict the known bits.
    template <class... Numbers> [[nodiscard]] bool offer(Numbers... numbers) {
        [[maybe_unused]] std::size_t field = 0;
        return (allows(field++, static_cast<std::int64_t>(numbers)) && ...) && offers_++ == request_.attempt;
    }

    // The same, with the fields that the class's own test gives: (const Operand &, Fields) -> Verdict.
    template <class Test> [[nodiscard]] bool offer_if_fits(const Test &test, const Operand &operand) {
        std::array<std::int64_t, XASM_MAX_FIELDS> fields{};
        if (!test(operand, Fields(fields.data()))) {
            return false;
        }
        for (std::size_t field = 0; field < fields.size(); ++field) {
            if (!allows(field, fields[field])) {
                return false;
            }
        }
        return offer();
    }

    // For a class of the parser "immediate": offers a number, and writes it if it is taken.
    template <class Test> void offer_number(const Test &test, std::int64_t number) {
        Operand operand{};
        operand.kind = XASM_OPERAND_IMMEDIATE;
        operand.value = constant(number);
        if (offer_if_fits(test, operand)) {
            *this << operand.value;
        }
    }

    bool is_taken() const { return offers_ > request_.attempt; }

    Spelling &operator<<(std::string_view text) {
        writer_.write_text(writer_.context, abi_string(text));
        return *this;
    }
    Spelling &operator<<(Register name) {
        writer_.write_register(writer_.context, name);
        return *this;
    }
    // The operand's one expression.
    Spelling &operator<<(Value value) {
        writer_.write_value(writer_.context, value);
        return *this;
    }
    Spelling &operator<<(Keyword keyword) {
        writer_.write_keyword(writer_.context, keyword.table, keyword.field);
        return *this;
    }
    Spelling &operator<<(char character) { return *this << std::string_view(&character, 1); }
    // Any other number, in decimal.
    template <std::integral Number> Spelling &operator<<(Number number) {
        std::array<char, sizeof "-9223372036854775808"> digits{};
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number);
        return *this << std::string_view(digits.data(), written.ptr);
    }
    // With enough digits to read back the same, and so that it cannot be taken for an integer.
    Spelling &operator<<(double number) {
        std::array<char, sizeof "-1.2345678901234567e+308"> digits{};
        const int size = std::snprintf(digits.data(), digits.size(), "%.17g", number);
        const std::string_view text(digits.data(), static_cast<std::size_t>(size));
        return *this << text << (text.find_first_not_of("-0123456789") == std::string_view::npos ? ".0" : "");
    }

private:
    const xasm_spelling &request_;
    const xasm_operand_writer &writer_;
    std::uint32_t offers_ = 0;
};

constexpr Register register_of(std::uint16_t bank, std::int64_t number) {
    return {bank, static_cast<std::uint16_t>(number), 0};
}

// Receives source text, a statement at a time.
class Statements {
public:
    explicit Statements(xasm_sink sink) : sink_(sink) {}

    void add(std::string_view statement) const { sink_.write(sink_.context, abi_string(statement)); }

private:
    xasm_sink sink_;
};

struct SymbolPlace {
    std::uint64_t address;
    std::string_view mapping{}; // a literal, where the value implies one
};

// An instruction that no row decodes.
struct RawInstruction {
    std::uint32_t size;
    std::string_view directive{};
};

template <class Instance> class Decoding : detail::Callbacks {
public:
    // Null where the instance's type has no `define_decoding`, or that throws.
    static const xasm_decoding *extension() noexcept {
        if constexpr (requires { &Instance::define_decoding; }) {
            try {
                static const Decoding decoding(Instance::define_decoding);
                return &decoding.extension_;
            } catch (...) {
                return nullptr;
            }
        }
        return nullptr;
    }

    // spell: (Spelling &), with the instance first if it needs that. Names must be literal.
    template <class Spell> void operand_class(std::string_view name, Spell spell) {
        classes_.push_back(speller(name, spell));
    }
    template <class Spell> void parser(std::string_view name, Spell spell) { parsers_.push_back(speller(name, spell)); }

    // An action that changes no byte of its instruction, and nothing about the decoding of those after it.
    void ignore_action(std::string_view name) { followers_.push_back({abi_string(name), nullptr, nullptr, nullptr}); }

    // step: (DecodingState &, Arguments) -> bool, with the instance first if it needs that.
    template <class Step> void action(std::string_view name, Step step) {
        action(name, step, [](const DecodingState &) { return std::optional<std::int64_t>(); });
    }

    // expect: (const DecodingState &) -> the first argument, as a std::optional, where the state dictates it.
    template <class Step, class Expect> void action(std::string_view name, Step step, Expect expect) {
        using Both = std::pair<Step, Expect>;
        const auto expect_thunk = [](void *self, const void *both, const DecodingState *state,
                                     std::int64_t *arguments) {
            return answer(self, std::uint32_t{0}, [&](Instance &instance) {
                const std::optional<std::int64_t> first = call(stored<Both>(both).second, instance, *state);
                if (first) {
                    arguments[0] = *first;
                }
                return first ? 1U : 0U;
            });
        };
        const auto step_thunk = [](void *self, const void *both, DecodingState *state, Arguments arguments) {
            return answer(self, 0, [&](Instance &instance) {
                return call(stored<Both>(both).first, instance, *state, arguments) ? 1 : 0;
            });
        };
        followers_.push_back({abi_string(name), store(Both(step, expect)), expect_thunk, step_thunk});
    }

private:
    explicit Decoding(void (*define)(Decoding &)) {
        define(*this);
        extension_.size = sizeof extension_;
        extension_.classes = table(classes_);
        extension_.parsers = table(parsers_);
        extension_.followers = table(followers_);
        add_readers();
        add_states();
        add_writers();
    }

    // Gives `fallback` where the body throws.
    template <class Result, class Body> static Result answer(void *self, Result fallback, Body body) noexcept {
        guard<Instance>(self, [&](Instance &instance) { fallback = body(instance); });
        return fallback;
    }

    template <class Spell> xasm_speller speller(std::string_view name, Spell spell) {
        const auto thunk = [](void *self, const void *function, const xasm_spelling *request,
                              const xasm_operand_writer *writer) {
            return answer(self, 0, [&](Instance &instance) {
                Spelling spelling(*request, *writer);
                call(stored<Spell>(function), instance, spelling);
                return spelling.is_taken() ? 1 : 0;
            });
        };
        return {abi_string(name), store(spell), thunk};
    }

    void add_readers() {
        if constexpr (requires { Instance::attributes_type; }) {
            extension_.attributes_type = Instance::attributes_type;
        }
        if constexpr (requires { &Instance::read_object; }) {
            extension_.read_object = [](void *self, const ObjectInfo *object) {
                guard<Instance>(self, [&](Instance &instance) { instance.read_object(object); });
            };
        }
        if constexpr (requires { &Instance::read_symbol; }) {
            extension_.read_symbol = [](void *self, SymbolInfo *symbol, std::uint64_t value, xasm_string *mapping) {
                return answer(self, value, [&](Instance &instance) {
                    const SymbolPlace place = instance.read_symbol(*symbol, value);
                    *mapping = abi_string(place.mapping);
                    return place.address;
                });
            };
        }
        if constexpr (requires { &Instance::has_reversed_code; }) {
            extension_.has_reversed_code = [](void *self) {
                return answer(self, 0, [](Instance &instance) { return instance.has_reversed_code() ? 1 : 0; });
            };
        }
    }

    void add_states() {
        if constexpr (requires { &Instance::state_of_code; }) {
            extension_.state_of_code = [](void *self, xasm_string mapping) {
                return answer(self, std::uint64_t{0},
                              [&](Instance &instance) { return instance.state_of_code(view(mapping)); });
            };
        }
        if constexpr (requires { std::integral_constant<std::uint64_t, Instance::exact_state>(); }) {
            extension_.exact_state = Instance::exact_state;
        }
        if constexpr (requires { &Instance::read_mapping; }) {
            extension_.read_mapping = [](void *self, xasm_string mapping) {
                return answer(self, 0,
                              [&](Instance &instance) { return instance.read_mapping(view(mapping)) ? 1 : 0; });
            };
        }
        if constexpr (requires { &Instance::enter_state; }) {
            extension_.enter_state = [](void *self, std::uint64_t state) {
                guard<Instance>(self, [&](Instance &instance) { instance.enter_state(state); });
            };
        }
        if constexpr (requires { &Instance::skip; }) {
            extension_.skip = [](void *self, DecodingState *state, std::uint64_t first_unit, xasm_sink directive) {
                return answer(self, std::uint32_t{0}, [&](Instance &instance) {
                    const RawInstruction raw = instance.skip(*state, first_unit);
                    if (!raw.directive.empty()) {
                        directive.write(directive.context, abi_string(raw.directive));
                    }
                    return raw.size;
                });
            };
        }
    }

    void add_writers() {
        if constexpr (requires { &Instance::write_preamble; }) {
            extension_.write_preamble = [](void *self, xasm_sink sink) {
                guard<Instance>(self, [&](Instance &instance) { instance.write_preamble(Statements(sink)); });
            };
        }
        if constexpr (requires { &Instance::write_mapping; }) {
            extension_.write_mapping = [](void *self, xasm_string mapping, xasm_sink sink) {
                guard<Instance>(self,
                                [&](Instance &instance) { instance.write_mapping(view(mapping), Statements(sink)); });
            };
        }
        if constexpr (requires { &Instance::write_marks; }) {
            extension_.write_marks = [](void *self, xasm_string name, std::uint8_t marks, xasm_sink sink) {
                guard<Instance>(self,
                                [&](Instance &instance) { instance.write_marks(view(name), marks, Statements(sink)); });
            };
        }
        if constexpr (requires { &Instance::write_state; }) {
            extension_.write_state = [](void *self, std::uint64_t state, xasm_sink sink) {
                guard<Instance>(self, [&](Instance &instance) { instance.write_state(state, Statements(sink)); });
            };
        }
    }

    std::vector<xasm_speller> classes_;
    std::vector<xasm_speller> parsers_;
    std::vector<xasm_follower> followers_;
    xasm_decoding extension_{};
};

} // namespace xasm
