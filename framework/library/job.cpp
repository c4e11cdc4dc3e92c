#include "library/job.hpp"

#include "assembly/assembly.hpp"
#include "assembly/unit.hpp"
#include "library/arguments.hpp"
#include "library/externals.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

bool has_options_of_its_own(const xasm_job &job) {
    return job.format != XASM_FORMAT_BYTES || job.options != nullptr || job.include_folders != nullptr ||
           job.output_limit != 0 || job.expansion_limit != 0;
}

AssemblyOptions options_of_its_own(const xasm_assembler &assembler, const xasm_job &job) {
    AssemblyOptions options = options_for_call(assembler, job.options);
    if (job.format == XASM_FORMAT_BYTES) {
        ask_for_patch(options);
    }
    std::ranges::move(strings_of(job.include_folders), std::back_inserter(options.source.include_folders));
    if (job.output_limit != 0) {
        options.limits.output_bytes = job.output_limit;
    }
    if (job.expansion_limit != 0) {
        options.limits.expansion_bytes = job.expansion_limit;
    }
    return options;
}

// The options may be those of the job before, so each member is set whatever the job says.
void describe_job(const xasm_job &job, AssemblyOptions &options, Result &result) {
    if (options.image) {
        options.image->origin = job.address;
    }
    for (const xasm_constant &constant : std::span(job.constants, job.constant_count)) {
        options.symbols.emplace_back(constant.name, constant.value);
    }
    options.externals.clear();
    options.finds_missing_names = job.external_count != 0 || job.find_symbol != nullptr;
    options.record_statements = (job.wants & XASM_WANT_STATEMENTS) != 0;
    options.print = [&result](std::string_view text) { result.add_printed(text); };
    options.source.may_read = [&job](const std::string &path) {
        return job.may_read != nullptr && job.may_read(job.context, path.c_str()) != 0;
    };
}

void take_symbols(Assembly &assembly, const AssemblyOptions &options, Result &result) {
    const Object &object = assembly.object();
    for (Symbol symbol = 1; symbol < object.symbols.end(); ++symbol) {
        const SymbolRecord &record = object.symbols[symbol];
        const bool is_label = record.definition == Definition::label;
        if ((!is_label && !record.is_constant()) || !is_written(record, options.elf.keep_locals)) {
            continue;
        }
        const char *name = result.keep(record.name());
        const char *section = is_label ? result.keep(object.sections.section_of(record.place()).name) : "";
        const std::uint64_t value = assembly.symbol_value(symbol);
        result.contents.symbols.push_back(
            {name, section, value, size_of(object, symbol), record.binding != STB_LOCAL ? 1U : 0U});
        result.contents.externals.push_back(
            make_external(name, value, options.image ? assembly.outside_label(symbol) : std::nullopt));
    }
}

void take_statements(Assembly &assembly, const AssemblyOptions &options, Result &result) {
    // Most statements have the file and the section of the one before.
    const auto keep_shared = [&result](std::string_view text, const char *&latest) {
        return latest = text == latest ? latest : result.keep(text);
    };
    const char *file = "";
    const char *section = "";
    for (const StatementRecord &record : assembly.statements()) {
        const PlacedStatement placed = assembly.place(record);
        std::uint64_t begin = placed.offset;
        std::uint64_t end = placed.offset + placed.size;
        if (options.image) {
            const std::optional<std::uint64_t> load = assembly.load_address(*placed.section);
            if (!load) {
                continue;
            }
            const AddressUnit unit = placed.section->address_unit;
            const std::uint64_t start = unit.to_bytes(*load - options.image->origin);
            begin = offset_in_file(start + begin, unit);
            end = offset_in_file(start + end, unit);
        }
        if (begin != end) {
            result.contents.statements.push_back({begin, end - begin, placed.address, placed.line.line,
                                                  placed.is_instruction ? 1U : 0U, keep_shared(placed.line.file, file),
                                                  keep_shared(placed.section->name, section),
                                                  result.keep(placed.range)});
        }
    }
}

void finish_job(Assembly &assembly, const AssemblyOptions &options, Result &result) {
    if (!assembly.finish()) {
        return;
    }
    result.contents.bytes = assembly.output().joined();
    take_symbols(assembly, options, result);
    take_statements(assembly, options, result);
    if (!assembly.has_errors()) { // the plugin may have failed to give a symbol's value
        result.succeed();
    }
}

} // namespace

// Only the end of the text tells which names it lacks, and a symbol's value may choose a row or a branch of an `.if`.
// So where the caller has any of them, the text is read again with those defined from the start.
void run_job(xasm_assembler &assembler, const xasm_job &job, Result &result) {
    constexpr unsigned most_readings = 100;
    std::optional<AssemblyOptions> own;
    if (has_options_of_its_own(job)) {
        own = options_of_its_own(assembler, job);
    } else {
        assembler.patch_options.symbols = assembler.options.symbols;
    }
    AssemblyOptions &options = own ? *own : assembler.patch_options;
    describe_job(job, options, result);

    ExternalSearch search(job);
    for (unsigned reading = 0; reading < most_readings; ++reading) {
        std::vector<ExternalSymbol> found;
        {
            Assembly assembly(assembler.target, options, [&](const Diagnostic &each) { result.add_diagnostic(each); });
            if (!assembly.has_errors()) {
                assembly.unit().instructions().describes_operands = false;
            }
            assembly.read_text(job.name != nullptr ? job.name : "<text>", text_at(job.text, job.text_size));
            if (options.finds_missing_names) {
                found = search.find(assembly.missing_names());
            }
            if (found.empty()) {
                finish_job(assembly, options, result);
                return;
            }
        }
        std::ranges::move(found, std::back_inserter(options.externals));
        result.forget_messages();
    }
    throw Error({}, format_text("the text still lacks new symbols after it has been read {} times", most_readings),
                "each symbol that was found led a conditional to another; give them as constants");
}

} // namespace xasm
