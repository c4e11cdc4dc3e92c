#include "assembly/assembly.hpp"

#include "assembly/services.hpp"
#include "formats/json_map.hpp"
#include "isa/target.hpp"

namespace xasm {

Assembly::Assembly(const Target &target, const AssemblyOptions &options, DiagnosticSink sink)
    : target_(target), options_(options), sources_(options.source, options.limits), sink_(std::move(sink)),
      diagnostics_(sources_, options.diagnostics, [this](const Diagnostic &diagnostic) { pass_on(diagnostic); }),
      pipeline_(target, options, sources_, diagnostics_), abandoned_(has_errors()) {}

void Assembly::pass_on(Diagnostic diagnostic) const {
    if (texts_read_ > 1 && diagnostic.severity == Severity::error) {
        pipeline_.explain_private_name(diagnostic);
    }
    sink_(diagnostic);
}

template <class Add> void Assembly::read(Add add_text) {
    if (abandoned_) {
        return;
    }
    diagnostics_.set_statement({});
    ++texts_read_;
    try {
        pipeline_.read(add_text());
    } catch (const Error &error) {
        diagnostics_.error(error);
        abandoned_ = true;
    }
}

void Assembly::read_file(const std::string &path) {
    read([&] { return sources_.add_file(path); });
}

void Assembly::read_standard_input() {
    read([&] { return sources_.add_standard_input(); });
}

std::string_view Assembly::read_text(std::string name, std::string_view text) {
    std::string_view copy;
    read([&] { return copy = sources_.add_memory(std::move(name), text); });
    return copy;
}

bool Assembly::finish() {
    is_laid_out_ = !abandoned_ && pipeline_.finish();
    if (!is_laid_out_ || (has_errors() && !options_.keep_going)) {
        return false;
    }
    diagnostics_.set_statement({});
    try {
        write_outputs();
    } catch (const Error &error) {
        diagnostics_.error(error);
        return false;
    }
    return !has_errors() || options_.keep_going;
}

void Assembly::write_outputs() {
    if (const Section *sole = sole_section()) {
        outputs_.emplace_back().contents.refer({sole->contents.data(), sole->contents.size()});
        return;
    }
    const MarkedValue marked = marked_value();
    const OutputContents contents{object(), target_.settings, marked, options_.elf};
    if (options_.image) {
        memories_ = pipeline_.image()->memories();
        outputs_ = make_image_files(memories_, contents, *options_.image, options_.limits.output_bytes);
    } else {
        outputs_.push_back({{}, {}, object_format().write(contents)});
    }
}

std::uint64_t Assembly::symbol_value(Symbol symbol) { return value_of(object(), symbol, marked_value()); }

// A number serves in more places, so a label stays one only where the target tells the two apart: by a hook that looks
// at code, or by a modifier that checks the reach of an address.
std::optional<OutsideLabel> Assembly::outside_label(Symbol symbol) {
    const Sections &sections = object().sections;
    const SymbolRecord &record = object().symbols[symbol];
    const bool wants_any_label =
        std::ranges::any_of(target_.modifiers.clauses, [](const auto &each) { return each.second.reach_bits != 0; });
    if (record.definition != Definition::label || (!wants_any_label && target_.plugin.hooks.symbol_value == nullptr)) {
        return std::nullopt;
    }
    const Section &section = sections.section_of(record.place());
    const auto offset = static_cast<std::uint64_t>(sections.offset_of(record.place()));
    const std::string_view mapping = mapping_in_force(section, offset);
    if (!wants_any_label && record.type != STT_FUNC &&
        (!section.is_code() || mapping == target_.settings.data_mapping)) {
        return std::nullopt;
    }
    return OutsideLabel{value_of(object(), symbol, {}), record.type, record.marks, std::string(mapping)};
}

std::optional<std::uint64_t> Assembly::load_address(const Section &section) {
    if (&section == sole_section()) {
        return section.address;
    }
    if (load_addresses_.empty()) {
        load_addresses_.resize(object().sections.all().size() + 1);
        for (const MemoryImage &memory : memories_) {
            for (const ImageSection &output : memory.sections) {
                for (const Section *input : output.bytes.empty() ? std::span<Section *const>() : output.inputs) {
                    load_addresses_[input->index] = output.load + (input->address - output.address);
                }
            }
        }
    }
    return load_addresses_[section.index];
}

std::string Assembly::map() { return pipeline_.image()->map(); }

std::string Assembly::json_map() {
    return make_json_map(object(), target_.settings, memories_, sources_, statements());
}

std::string Assembly::listing(const ListingOptions &options) {
    return make_listing(object(), sources_, statements(), options, marked_value());
}

std::string Assembly::instructions(InstructionReport report) {
    return show_instructions(object(), sources_, statements(), report,
                             [this](std::uint32_t type) { return target_.relocation_name(type); });
}

MarkedValue Assembly::marked_value() {
    return [this](Symbol symbol, std::uint64_t value) { return pipeline_.symbol_value(symbol, value); };
}

} // namespace xasm
