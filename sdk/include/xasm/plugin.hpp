// Builds a plugin's descriptor from C++ functions, and keeps exceptions from crossing the ABI.
//
//     struct Cpu { xasm::Host host; };             // made anew, from the host, for each assembly
//     void define(xasm::Plugin<Cpu> &plugin) { plugin.parser("memory", parse_memory, print_memory); }
//     XASM_PLUGIN(Cpu, define)
//
// The instance's type supplies a hook by having a member function of its name (see xasm_hooks):
//
//     void start();                                void leave_section();
//     bool statement(Cursor);                      void finish();
//     void after_instruction(Instruction &);       void refused_instruction();
//     void before_directive(std::string_view name); void enter_section();
//     void after_directive(std::string_view name, std::uint64_t size);
//     std::uint8_t label(Symbol, std::string_view name);
//     std::uint64_t symbol_value(const SymbolInfo &, std::uint64_t value);
//
// decoding.hpp has the members that serve the disassembler, and linking.hpp those for the linker.
#pragma once

#include <xasm/callbacks.hpp>
#include <xasm/decoding.hpp>
#include <xasm/linking.hpp>

namespace xasm {

using Instruction = xasm_instruction;
using Reference = xasm_reference;

// Defined by xasm_add_plugin, from the files under ROWS.
xasm_table embedded_rows();

// See xasm_class. Like all text given to Plugin, it must be literal, or come from Plugin::keep.
struct ClassInfo {
    std::string_view name;
    std::string_view parser;
    std::string_view fields;
    std::string_view description;
    std::string_view accepts;
    std::string_view refuses;
};

template <class Instance> class Plugin : detail::Callbacks {
public:
    explicit Plugin(void (*define)(Plugin &)) {
        define(*this);
        descriptor_ = {XASM_ABI_MAJOR,   sizeof descriptor_, embedded_rows(), table(features_),
                       table(states_),   table(parsers_),    table(classes_), table(actions_),
                       table(linkages_), table(directives_), table(options_), create,
                       destroy,          extension_};
    }

    const xasm_plugin *descriptor() const { return &descriptor_; }

    // Gives computed text the life of the plugin.
    std::string_view keep(std::string text) { return *store(std::move(text)); }

    // Lets the host reuse the callbacks' answers. See xasm_purity for what this promises.
    template <std::uint32_t Pure = XASM_PURE_MATCHING | XASM_PURE_LINKAGES> void declare_pure() {
        extension_ = extension<Pure>;
    }

    // Features and states take their bits in the order of these calls.
    void feature(std::string_view name, std::string_view phrase, std::string_view remedy = {}) {
        features_.push_back({abi_string(name), abi_string(phrase), abi_string(remedy)});
    }
    void state(std::string_view name, std::string_view phrase, std::string_view remedy = {}) {
        states_.push_back({abi_string(name), abi_string(phrase), abi_string(remedy)});
    }

    // parse: (Instance &, Cursor &, Operand &) -> Verdict.  print: (const Operand &) -> std::string.
    // `opener` is the punctuation that all its operands start with, if there is such.
    template <class Parse, class Print> void parser(std::string_view name, Parse parse, Print print, char opener = 0) {
        using Both = std::pair<Parse, Print>;
        const auto parse_thunk = [](void *self, const void *both, const Token **at, Operand *operand,
                                    xasm_problem *problem) {
            return judge(self, problem, [&](Instance &instance) {
                Cursor cursor(*at);
                const Verdict verdict = std::invoke(stored<Both>(both).first, instance, cursor, *operand);
                *at = &cursor.peek();
                return verdict;
            });
        };
        const auto print_thunk = [](void *self, const void *both, const Operand *operand, xasm_sink sink) {
            guard<Instance>(
                self, [&](Instance &) { sink.write(sink.context, abi_string(stored<Both>(both).second(*operand))); });
        };
        parsers_.push_back({abi_string(name), store(Both(parse, print)), parse_thunk, print_thunk,
                            static_cast<unsigned char>(opener)});
    }

    // test: (const Operand &, Fields) -> Verdict, with the instance first if it needs that.
    template <class Test> void operand_class(const ClassInfo &info, Test test) {
        const auto thunk = [](void *self, const void *function, const Operand *operand, std::int64_t *fields,
                              xasm_problem *problem) {
            return judge(self, problem, [&](Instance &instance) {
                return call(stored<Test>(function), instance, *operand, Fields(fields));
            });
        };
        classes_.push_back({abi_string(info.name), abi_string(info.parser), abi_string(info.fields),
                            abi_string(info.description), abi_string(info.accepts), abi_string(info.refuses),
                            store(test), thunk});
    }

    // run: (Instance &, Instruction &, Arguments).
    template <class Run> void action(std::string_view name, std::uint32_t argument_count, Run run) {
        const auto thunk = [](void *self, const void *function, Instruction *instruction, Arguments arguments) {
            guard<Instance>(
                self, [&](Instance &instance) { call(stored<Run>(function), instance, *instruction, arguments); });
        };
        actions_.push_back({abi_string(name), store(run), argument_count, thunk});
    }

    // decide: (Reference &), with the instance first if it needs that.
    template <class Decide> void linkage(std::string_view name, Decide decide) {
        const auto thunk = [](void *self, const void *function, Reference *reference) {
            guard<Instance>(self, [&](Instance &instance) { call(stored<Decide>(function), instance, *reference); });
        };
        linkages_.push_back({abi_string(name), store(decide), thunk});
    }

    // run: (Instance &, Cursor &).
    template <class Run> void directive(std::string_view name, Run run) { add_directive(name, 0, run); }
    template <class Run> void infix_directive(std::string_view name, Run run) { add_directive(name, 1, run); }

    // apply: (Instance &, std::string_view value).  list: () -> the values that the option knows.
    template <class Apply, class List = std::array<std::string_view, 0> (*)()>
    void option(
        std::string_view name, std::string_view value_name, std::string_view help, Apply apply,
        List list = +[] { return std::array<std::string_view, 0>{}; }) {
        using Both = std::pair<Apply, List>;
        const auto apply_thunk = [](void *self, const void *both, xasm_string value) {
            guard<Instance>(self, [&](Instance &instance) { call(stored<Both>(both).first, instance, view(value)); });
        };
        const auto list_thunk = [](const void *both, xasm_sink sink) noexcept {
            for (const auto &value : stored<Both>(both).second()) {
                sink.write(sink.context, abi_string(value));
            }
        };
        options_.push_back({abi_string(name), abi_string(value_name), abi_string(help), store(Both(apply, list)),
                            apply_thunk, list_thunk});
    }

private:
    using Box = detail::Box<Instance>;

    template <class Body> static xasm_verdict judge(void *self, xasm_problem *problem, Body body) noexcept {
        Box &box = *static_cast<Box *>(self);
        try {
            const Verdict verdict = body(box.instance);
            if (verdict.is_near_miss()) {
                *problem = verdict.problem;
            }
            return verdict.answer;
        } catch (Error &error) {
            box.message = std::move(error.message);
            *problem = {abi_string(error.range), abi_string(box.message)};
            return XASM_NEAR_MISS;
        } catch (...) {
            report_exception(box.host);
            return XASM_NO;
        }
    }

    template <class Run> void add_directive(std::string_view name, std::uint32_t infix, Run run) {
        const auto thunk = [](void *self, const void *function, const Token **at) {
            Cursor cursor(*at);
            guard<Instance>(self, [&](Instance &instance) { call(stored<Run>(function), instance, cursor); });
            *at = &cursor.peek();
        };
        directives_.push_back({abi_string(name), store(run), infix, thunk});
    }

    static void *create(const xasm_host *services, xasm_assembly *assembly) noexcept {
        const Host host(services, assembly);
        try {
            return new Box{host, Instance{host}, {}};
        } catch (...) {
            report_exception(host);
            return nullptr;
        }
    }

    static void destroy(void *self) noexcept { delete static_cast<Box *>(self); }

    template <std::uint32_t Pure> static const void *extension(xasm_string name) noexcept {
        static const xasm_hooks hooks = make_hooks();
        static constexpr xasm_purity purity{sizeof(xasm_purity), Pure};
        if (view(name) == XASM_PURITY_EXTENSION) {
            return &purity;
        }
        if (view(name) == XASM_HOOKS_EXTENSION) {
            return &hooks;
        }
        if (view(name) == XASM_LINKING_EXTENSION) {
            return detail::linking_extension<Instance>();
        }
        return view(name) == XASM_DECODING_EXTENSION ? Decoding<Instance>::extension() : nullptr;
    }

    template <void (Instance::*Hook)()> static void plain_hook(void *self) {
        guard<Instance>(self, [](Instance &instance) { (instance.*Hook)(); });
    }

    static xasm_hooks make_hooks() {
        xasm_hooks hooks{};
        hooks.size = sizeof hooks;
        if constexpr (requires { &Instance::start; }) {
            hooks.start = plain_hook<&Instance::start>;
        }
        if constexpr (requires { &Instance::refused_instruction; }) {
            hooks.refused_instruction = plain_hook<&Instance::refused_instruction>;
        }
        if constexpr (requires { &Instance::leave_section; }) {
            hooks.leave_section = plain_hook<&Instance::leave_section>;
        }
        if constexpr (requires { &Instance::enter_section; }) {
            hooks.enter_section = plain_hook<&Instance::enter_section>;
        }
        if constexpr (requires { &Instance::finish; }) {
            hooks.finish = plain_hook<&Instance::finish>;
        }
        if constexpr (requires { &Instance::statement; }) {
            hooks.statement = [](void *self, const Token *tokens) {
                bool handled = true; // a statement that throws has had its error
                guard<Instance>(self, [&](Instance &instance) { handled = instance.statement(Cursor(tokens)); });
                return handled ? 1 : 0;
            };
        }
        if constexpr (requires { &Instance::after_instruction; }) {
            hooks.after_instruction = [](void *self, Instruction *instruction) {
                guard<Instance>(self, [&](Instance &instance) { instance.after_instruction(*instruction); });
            };
        }
        if constexpr (requires { &Instance::before_directive; }) {
            hooks.before_directive = [](void *self, xasm_string name) {
                guard<Instance>(self, [&](Instance &instance) { instance.before_directive(view(name)); });
            };
        }
        if constexpr (requires { &Instance::after_directive; }) {
            hooks.after_directive = [](void *self, xasm_string name, std::uint64_t size) {
                guard<Instance>(self, [&](Instance &instance) { instance.after_directive(view(name), size); });
            };
        }
        if constexpr (requires { &Instance::label; }) {
            hooks.label = [](void *self, Symbol symbol, xasm_string name) {
                std::uint8_t marks = 0;
                guard<Instance>(self, [&](Instance &instance) { marks = instance.label(symbol, view(name)); });
                return marks;
            };
        }
        if constexpr (requires { &Instance::symbol_value; }) {
            hooks.symbol_value = [](void *self, const SymbolInfo *symbol, std::uint64_t value) {
                guard<Instance>(self, [&](Instance &instance) { value = instance.symbol_value(*symbol, value); });
                return value;
            };
        }
        return hooks;
    }

    std::vector<xasm_flag> features_;
    std::vector<xasm_flag> states_;
    std::vector<xasm_parser> parsers_;
    std::vector<xasm_class> classes_;
    std::vector<xasm_action> actions_;
    std::vector<xasm_linkage> linkages_;
    std::vector<xasm_directive> directives_;
    std::vector<xasm_option> options_;
    const void *(*extension_)(xasm_string name) = extension<0>;
    xasm_plugin descriptor_{};
};

} // namespace xasm

// Defines the plugin's one exported function. Null tells the host that `define` threw.
#define XASM_PLUGIN(Instance, define)                                                                                  \
    const xasm_plugin *xasm_describe_plugin() {                                                                        \
        try {                                                                                                          \
            static const xasm::Plugin<Instance> plugin(define);                                                        \
            return plugin.descriptor();                                                                                \
        } catch (...) {                                                                                                \
            return nullptr;                                                                                            \
        }                                                                                                              \
    }
