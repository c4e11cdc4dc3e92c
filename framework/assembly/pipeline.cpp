#include "assembly/pipeline.hpp"

#include "assembly/failures.hpp"
#include "assembly/unit.hpp"
#include "emit/code_alignment.hpp"
#include "emit/word_checks.hpp"
#include "layout/fixups.hpp"
#include "layout/relaxation.hpp"
#include "layout/section_filler.hpp"
#include "layout/shrinkable_code.hpp"
#include "layout/symbol_values.hpp"
#include "support/text.hpp"

namespace xasm {

Pipeline::Pipeline(const Target &target, const AssemblyOptions &options, Sources &sources, Diagnostics &diagnostics)
    : target_(target), options_(options), sources_(sources), diagnostics_(diagnostics),
      object_(target.settings.address_unit, target.settings.memories) {
    object_.address_size = target.settings.address_size;
    object_.elf_marks = target.settings.elf_marks;
    guard([this] {
        if (options_.image) {
            image_.emplace(object_, target_.settings, *options_.image, diagnostics_);
        }
        start_unit();
    });
}

Pipeline::~Pipeline() = default;

// Reports what ends the assembly.
template <class Work> void Pipeline::guard(Work work) {
    if (is_abandoned_) {
        return;
    }
    is_abandoned_ = true;
    try {
        work();
        for (PluginInstance *instance : instances_) {
            instance->rethrow();
        }
        is_abandoned_ = diagnostics_.gave_up();
    } catch (const Error &error) {
        diagnostics_.error(error);
    } catch (const TargetError &error) {
        if (error.line == 0) {
            diagnostics_.error({}, error.what(), error.note);
            return;
        }
        Diagnostic diagnostic = to_diagnostic(error);
        if (find_named(target_.plugin.row_files, error.file) != nullptr) {
            diagnostic.notes.push_back({format_text("this row is part of the plugin '{}'", target_.plugin.origin), {}});
        }
        if (const std::string_view statement = diagnostics_.statement(); sources_.contains(statement.data())) {
            diagnostic.notes.push_back({"the target's mistake showed here", sources_.locate(statement)});
        }
        diagnostics_.report(diagnostic);
    } catch (const std::bad_alloc &) {
        diagnostics_.error({}, "out of memory");
    } catch (...) {
        diagnostics_.error({}, target_.plugin.fault("it let an exception out").what());
    }
}

void Pipeline::start_unit() {
    object_.sections.enter_unit(static_cast<std::uint32_t>(units_.size()));
    first_symbol_ = object_.symbols.end();
    Unit &unit = *units_.emplace_back(std::make_unique<Unit>(target_, options_, sources_, diagnostics_, object_,
                                                             fixups_, image_ ? &*image_ : nullptr, records_));
    instances_.push_back(&unit.state().instance);
    unit.start();
}

void Pipeline::end_unit(bool is_one_of_several) {
    units_.back()->end_source();
    if (is_one_of_several) {
        private_names_.add_symbols(object_.symbols, first_symbol_);
        for (const std::string_view name : units_.back()->macro_names()) {
            private_names_.add_macro(name);
        }
    }
}

void Pipeline::read(std::string_view text) {
    guard([&] {
        if (image_ && std::exchange(has_read_, true)) {
            end_unit(true);
            object_.symbols.forget_names();
            start_unit();
        }
        units_.back()->read(text);
    });
}

std::vector<std::string_view> Pipeline::missing_names() const {
    return units_.empty() ? std::vector<std::string_view>() : units_.back()->missing_names();
}

bool Pipeline::finish() {
    guard([this] { end_unit(units_.size() > 1); });
    guard([this] { lay_out(); });
    return !is_abandoned_;
}

void Pipeline::lay_out() {
    Relaxation relaxation(object_, target_, fixups_, resolver_, options_.limits);
    evaluate_aliases(object_);
    if (image_) {
        image_->resolve();
        evaluate_aliases(object_);
    }
    Relaxation::Placer placer;
    if (image_ && (target_.modes.picks_shortest || image_->has_absolute_sections())) {
        placer = [this] {
            raise_alignments_after_layout(object_);
            image_->try_placement();
        };
    }
    ShrinkableCode shrinkable(object_, target_, fixups_, diagnostics_);
    shrinkable.prepare();
    relaxation.run(placer);
    shrinkable.locate();
    std::vector<LiteralPools::Barrier> barriers;
    bool may_have_grown = false;
    for (std::uint32_t index = 0; index < units_.size(); ++index) {
        object_.sections.enter_unit(index);
        may_have_grown |= units_[index]->generate_debug_information(); // which needs the addresses of the code
        std::ranges::copy(units_[index]->pools().barriers(), std::back_inserter(barriers));
    }
    if (may_have_grown) {
        relaxation.run();
    }
    if (image_) {
        raise_alignments_after_layout(object_);
        image_->place();
    }
    evaluate_aliases(object_);
    finish_symbols(object_, diagnostics_);
    fill_sections(object_, target_, diagnostics_);
    const FixupErrors errors(object_, target_, fixups_, std::move(barriers), sources_);
    Fixups(object_, target_, fixups_, resolver_, errors, diagnostics_).apply();
    check_words(object_, diagnostics_);
    if (image_) {
        image_->finish();
    }
    // The writers can use that memory.
    fixups_ = {};
    object_.deferred = {};
}

void Pipeline::explain_private_name(Diagnostic &error) const {
    private_names_.explain(error, sources_, [this](std::string_view name) {
        return image_ && image_->is_resolved() ? image_->is_undefined(name)
                                               : !object_.symbols[object_.symbols.find(name)].is_defined();
    });
}

} // namespace xasm
