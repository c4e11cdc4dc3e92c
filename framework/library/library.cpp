// libxasm: the functions of include/xasm/xasm.h, which is their reference.
//
// The library is a thin client of Assembly and of the disassembler's Walker, as xasmhost and xasmdis are, with memory
// in the place of files. An xasm_assembler (assembler.hpp) holds a loaded target, which keeps the rows that it has
// compiled, so later calls are cheap. Each job has an Assembly of its own, and shares nothing else with the job before
// it. For example:
//
//     xasm_assembler *assembler = xasm_open("./cpu.isa", NULL, NULL);    loads the target, and tries its options
//     xasm_job job = {.size = sizeof job, .text = "nop"};
//     const xasm_result *result = xasm_assemble(assembler, &job);        runs an Assembly for a binary image
//
// The calls are in job.hpp, instructions.hpp and lists.hpp. arguments.hpp checks what the caller gives them. Each fills
// a Result (result.hpp) with copies, so it outlives the assembler. No exception leaves a function: make_result turns
// each into a diagnostic.
#include "assembly/failures.hpp"
#include "library/arguments.hpp"
#include "library/assembler.hpp"
#include "library/instructions.hpp"
#include "library/job.hpp"
#include "library/lists.hpp"
#include "loader/target_loader.hpp"

namespace xasm {
namespace {

// What is returned where there is no memory even for a result.
constexpr xasm_diagnostic no_memory_error = {XASM_SEVERITY_ERROR, 0, 0, 0, "", "out of memory"};
constexpr xasm_result no_memory = [] {
    xasm_result result = empty_result;
    result.diagnostics = &no_memory_error;
    result.diagnostic_count = 1;
    result.messages = "error: out of memory\n";
    return result;
}();

template <class Work> const xasm_result *make_result(Work work) noexcept {
    try {
        auto result = std::make_unique<Result>();
        try {
            work(*result);
        } catch (...) {
            result->add_diagnostic(current_failure());
        }
        return result.release();
    } catch (...) {
        return &no_memory;
    }
}

// Keeps other calls away from an assembler while it lives.
class Turn {
public:
    explicit Turn(xasm_assembler *assembler) : assembler_(assembler) {
        if (assembler == nullptr) {
            throw Error({}, "no target is open");
        }
        if (assembler->is_in_use.test_and_set(std::memory_order_acquire)) {
            throw Error({}, "this assembler is in use by another call",
                        "it serves one call at a time; open one for each thread, and another for use in a callback");
        }
    }
    Turn(const Turn &) = delete;
    Turn &operator=(const Turn &) = delete;
    ~Turn() { assembler_->is_in_use.clear(std::memory_order_release); }

private:
    xasm_assembler *assembler_;
};

template <class Work> const xasm_result *use_assembler(xasm_assembler *assembler, Work work) noexcept {
    return make_result([&](Result &result) {
        const Turn turn(assembler);
        work(result);
    });
}

// `load` takes a PluginSearch and the files of further rows.
template <class Load>
xasm_assembler *open_assembler(const char *const *options, const xasm_result **failure, Load load) {
    std::unique_ptr<xasm_assembler> assembler;
    const xasm_result *trial = make_result([&](Result &result) {
        OptionWords words(options, {});
        assembler = std::make_unique<xasm_assembler>(load(words.plugin_search(), words.forms));
        assembler->start(words.options_for(assembler->target), result);
    });
    const bool succeeded = trial->succeeded != 0;
    if (failure != nullptr) {
        *failure = succeeded ? nullptr : std::exchange(trial, nullptr);
    }
    xasm_free_result(trial);
    return succeeded ? assembler.release() : nullptr;
}

} // namespace
} // namespace xasm

xasm_assembler *xasm_open(const char *target, const char *const *options, const xasm_result **failure) {
    return xasm::open_assembler(options, failure, [&](const xasm::PluginSearch &search, const auto &forms) {
        return xasm::load_target(search, target != nullptr ? target : "", forms);
    });
}

xasm_assembler *xasm_open_rows(const char *rows, size_t rows_size, const char *name, const char *const *options,
                               const xasm_result **failure) {
    return xasm::open_assembler(options, failure, [&](const xasm::PluginSearch &search, const auto &forms) {
        if (rows == nullptr) {
            throw xasm::Error({}, "the text of the rows is null");
        }
        return xasm::load_target_text(search, name != nullptr ? name : "<rows>", xasm::text_at(rows, rows_size), forms);
    });
}

const xasm_result *xasm_assemble(xasm_assembler *assembler, const xasm_job *job) {
    return xasm::use_assembler(assembler,
                               [&](xasm::Result &result) { xasm::run_job(*assembler, xasm::checked(job), result); });
}

const xasm_result *xasm_disassemble(xasm_assembler *assembler, const xasm_code *code) {
    return xasm::use_assembler(
        assembler, [&](xasm::Result &result) { xasm::list_instructions(*assembler, xasm::checked(code), result); });
}

const xasm_result *xasm_list_targets(const char *const *options) {
    return xasm::make_result(
        [&](xasm::Result &result) { xasm::list_targets(xasm::OptionWords(options, {}).plugin_search(), result); });
}

const xasm_result *xasm_list_cpus(xasm_assembler *assembler) {
    return xasm::use_assembler(assembler, [&](xasm::Result &result) { xasm::list_cpus(assembler->target, result); });
}

const xasm_result *xasm_list_options(xasm_assembler *assembler) {
    return xasm::use_assembler(assembler, [&](xasm::Result &result) { xasm::list_options(assembler->target, result); });
}

void xasm_free_result(const xasm_result *result) {
    if (result != &xasm::no_memory) {
        delete static_cast<const xasm::Result *>(result);
    }
}

void xasm_close(xasm_assembler *assembler) { delete assembler; }

const char *xasm_version() { return XASM_VERSION; }
