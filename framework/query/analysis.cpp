#include "query/analysis.hpp"

#include "support/text.hpp"

namespace xasm::query {

Analysis::Analysis(const Target &target, AssemblyOptions options, std::span<const NamedText> inputs)
    : target_(target), options_(std::move(options)), main_path_(canonical_path(inputs.back().name)) {
    options_.record_statements = true;
    options_.keep_going = false;
    options_.print = nullptr;
    options_.trace = nullptr;
    options_.before_start = [this](TargetState &, Object &object) {
        trace_.watch(object.symbols);
        // The first unit starts while the assembly is still being made.
        if (!trace_.units.empty()) {
            trace_.listen_to(assembly_->unit());
        }
    };
    // xasmhost stops there. Here the rest still gets its bytes and names, but its messages would mostly be spurious.
    options_.source.before_failed_include = [this] {
        messages_wanted_ = std::min(messages_wanted_, diagnostics_.size() + 1);
    };
    target.mnemonics.limit_spellings();
    assembly_.emplace(target, options_, [this](const Diagnostic &diagnostic) {
        if (diagnostics_.size() >= messages_wanted_) {
            return;
        }
        if (diagnostics_.size() < most_diagnostics) {
            diagnostics_.push_back(diagnostic);
        } else if (diagnostics_.size() == most_diagnostics) {
            const std::string message =
                format_text("only the first {} messages are shown", with_commas(most_diagnostics));
            diagnostics_.push_back({Severity::warning, {}, message, {}});
        }
    });
    if (!assembly_->has_errors()) {
        trace_.listen_to(assembly_->unit());
        for (const NamedText &input : inputs) {
            assembly_->read_text(input.name, input.text);
        }
        last_mode_ = &assembly_->unit().state().mode();
    }
    trace_.finish();
    assembly_->finish();
    list_files();
}

void Analysis::list_files() {
    std::map<std::string_view, std::uint32_t> by_name;
    std::map<std::string, std::uint32_t> by_path;
    for (const SourceFile &file : sources().files()) {
        const auto number = static_cast<std::uint32_t>(files_.size());
        const auto [named, is_new] = by_name.try_emplace(file.name, number);
        std::string path = is_new ? canonical_path(file.name) : files_[named->second].path;
        const std::uint32_t first_copy = by_path.try_emplace(path, number).first->second;
        files_.push_back({std::move(path), first_copy});
        files_by_address_[file.text.data()] = number;
    }
}

std::optional<std::uint32_t> Analysis::find_file(const std::string &path) const {
    const auto found = std::ranges::find(files_, path, &File::path);
    return found == files_.end() ? std::nullopt : std::optional(found->first_copy);
}

std::optional<std::uint32_t> Analysis::file_holding(const char *position) const {
    const auto found = files_by_address_.lower_bound(position);
    if (found == files_by_address_.end() || std::less()(found->first + text_of_file(found->second).size(), position)) {
        return std::nullopt;
    }
    return found->second;
}

std::optional<std::size_t> Analysis::offset_in(std::uint32_t file, const char *position) const {
    const std::optional<std::uint32_t> copy = file_holding(position);
    if (!copy || first_copy_of(*copy) != file) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(position - text_of_file(*copy).data());
}

Span Analysis::span_of(std::string_view range) const {
    const std::optional<std::uint32_t> file = file_holding(range.data());
    if (!file) {
        return {};
    }
    const auto begin = static_cast<std::size_t>(range.data() - text_of_file(*file).data());
    return {files_[*file].path, begin, begin + range.size()};
}

std::uint32_t Analysis::line_at(std::uint32_t file, std::size_t offset) const {
    const std::string_view text = text_of_file(file);
    return sources().origin_of(text.data() + std::min(offset, text.size())).line;
}

std::string_view Analysis::text_of_line(Origin origin) {
    const std::uint32_t file = first_copy_of(origin.file);
    const std::string_view text = text_of_file(file);
    std::vector<std::uint32_t> &starts = files_[file].line_starts;
    if (starts.empty()) {
        for (std::size_t start = 0; start <= text.size(); start = std::min(text.find('\n', start), text.size()) + 1) {
            starts.push_back(static_cast<std::uint32_t>(start));
        }
        starts.push_back(static_cast<std::uint32_t>(text.size() + 1));
    }
    const std::size_t line = std::min<std::size_t>(origin.line, starts.size() - 2);
    return text.substr(starts[line], starts[line + 1] - 1 - starts[line]);
}

std::uint32_t Analysis::unit_of(std::uint32_t file) const {
    const auto after = std::ranges::upper_bound(trace_.units, file, {}, &SourceTrace::TracedUnit::first_file);
    return static_cast<std::uint32_t>(after - trace_.units.begin() - 1);
}

const Names &Analysis::names() {
    if (!names_) {
        const Dialect *dialect = target_.settings.syntax.dialect.get();
        names_.emplace(trace_, assembly_->object().symbols, dialect != nullptr && dialect->ignores_case);
    }
    return *names_;
}

const Words &Analysis::words(std::uint32_t file) {
    std::optional<Words> &words = files_[file].words;
    if (!words) {
        words = read_words(*this, file);
    }
    return *words;
}

const std::vector<Origin> &Analysis::origins() {
    for (std::size_t index = origins_.size(); index < trace_.statements.size(); ++index) {
        const Origin origin = sources().origin_of(trace_.statements[index].range.data());
        origins_.push_back({first_copy_of(origin.file), origin.line});
    }
    return origins_;
}

std::vector<std::size_t> Analysis::statements_on(Origin line) {
    const std::vector<Origin> &all = origins();
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].file == line.file && all[index].line == line.line) {
            found.push_back(index);
        }
    }
    return found;
}

const Mode &Analysis::mode_on(Origin line) {
    const std::vector<TracedStatement> &statements = trace_.statements;
    if (const std::vector<std::size_t> own = statements_on(line); !own.empty()) {
        return *statements[own.front()].mode;
    }
    // That of the next statement below. Failing that, the one which the file's last statement leaves.
    std::optional<std::size_t> last;
    for (std::size_t index = 0; index < statements.size(); ++index) {
        if (origins()[index].file != line.file) {
            continue;
        }
        if (origins()[index].line > line.line) {
            return *statements[index].mode;
        }
        last = index;
    }
    const bool is_included = sources().use_of(text_of_file(line.file).data()).has_value();
    const bool is_last_unit = unit_of(line.file) + 1 == trace_.units.size();
    if (!is_included || !last || *last + 1 == statements.size()) {
        return is_last_unit ? *last_mode_ : unit(unit_of(line.file)).state().mode();
    }
    return *statements[*last + 1].mode;
}

} // namespace xasm::query
