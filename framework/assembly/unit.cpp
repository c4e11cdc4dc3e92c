#include "assembly/unit.hpp"

#include "advice/adviser.hpp"
#include "advice/foreign_numbers.hpp"
#include "assembly/directive_rows.hpp"
#include "assembly/row_words.hpp"
#include "assembly/target_directives.hpp"
#include "cache/line_cache.hpp"
#include "dialect/dialect_statements.hpp"
#include "layout/symbol_values.hpp"
#include "support/scoped_value.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// For `.reloc`, which also takes GNU's names for the plain relocation of each size.
std::optional<std::uint32_t> relocation_number(const Target &target, std::string_view name) {
    const RelocationType *type = target.find_relocation(name);
    for (std::size_t size = 1; size <= 8 && type == nullptr; size *= 2) {
        const OperandClass::RelocationChoice *plain = target.data_class(size).relocation_for(0, false);
        type = plain != nullptr && name == format_text("BFD_RELOC_{}", 8 * size) ? plain->type : nullptr;
    }
    return type != nullptr ? std::optional(type->number) : std::nullopt;
}

std::optional<std::int64_t> dwarf_register(const TargetState &state, Cursor &cursor) {
    const Register *found = state.register_names().read(*cursor.abi());
    if (found == nullptr) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> base = state.target.registers.bank(found->bank).dwarf_base;
    if (!base) {
        throw Error(text_of((&cursor.peek())[-1]), "this register has no number in DWARF");
    }
    return *base + found->number;
}

bool is_undefined_and_used(const SymbolRecord &record) {
    return record.definition == Definition::none && record.referenced && !record.is_anonymous;
}

bool has_undefined(const Symbols &symbols) {
    Symbol symbol = 1;
    while (symbol < symbols.end() && !is_undefined_and_used(symbols[symbol])) {
        ++symbol;
    }
    return symbol < symbols.end();
}

} // namespace

Unit::Unit(const Target &target, const AssemblyOptions &options, Sources &sources, Diagnostics &diagnostics,
           Object &object, InstructionFixups &fixups, Image *image, std::vector<StatementRecord> &records)
    : target_(target), options_(options), settings_(target.settings), sources_(sources), diagnostics_(diagnostics),
      object_(object), state_(target), emitter_(object, state_, options.limits, diagnostics),
      parser_(object, target.modifiers.all,
              options.warm_start != nullptr ? options.warm_start->modifier_starts
                                            : ModifierStarts(target.modifiers.all),
              emitter_.current()),
      definitions_(object, diagnostics), pools_(object, emitter_, settings_.pool_alignment),
      writer_(state_, object, emitter_, pools_, fixups, diagnostics),
      instructions_(state_, object, parser_, writer_, diagnostics, options.trace), lexer_(settings_.syntax),
      input_(lexer_, diagnostics),
      dwarf_({object, emitter_, parser_, definitions_, sources, diagnostics, settings_, options.dwarf,
              [this](Cursor &cursor) { return dwarf_register(state_, cursor); },
              target.data_class(4).relocation_for(0, true) != nullptr, state_}),
      labels_(state_, object.symbols, emitter_, parser_, definitions_, dwarf_, diagnostics),
      directive_runner_(state_, table_, directives_, instructions_, emitter_, diagnostics,
                        [this] { add_directives(); }),
      recorder_(emitter_, records),
      reader_(state_, input_, labels_, directive_runner_, instructions_, dwarf_, diagnostics,
              [this](const Error &error, const Token *labels, const Token *statement, const Mode &mode) {
                  adviser().report(error, labels, statement, mode);
              }),
      services_{target,       state_,         object, sources,           emitter_, parser_,
                definitions_, pools_,         dwarf_, instructions_,     writer_,  reader_,
                diagnostics,  options.triple, image,  options.warm_start} {
    instructions_.run_directive = [this](const Token *statement) { return directive_runner_.run(statement); };
    if (options.finds_missing_names) {
        row_words_ = std::make_unique<RowWords>(options.record_statements ? &records : nullptr);
        recorder_.watcher = row_words_.get();
    }
    reader_.recorder = options.record_statements || row_words_ ? &recorder_ : nullptr;
    diagnostics.find_advice = [this](std::string_view range, const Location &location) {
        const std::string note = advise_on_foreign_number(location, target_, lexer_);
        return !note.empty() || is_reading_ || location.column == 0 ? note
                                                                    : adviser().advise_at_layout(range, location);
    };
}

// The plugin may call services while it is destroyed, so that comes before the stages go.
Unit::~Unit() {
    diagnostics_.find_advice = nullptr;
    state_.instance.destroy();
}

Adviser &Unit::adviser() {
    if (!adviser_) {
        add_directives();
        adviser_ = std::make_unique<Adviser>(state_, parser_, object_, table_, lexer_, sources_, diagnostics_);
    }
    return *adviser_;
}

void Unit::read(std::string_view text) {
    const ScopedValue reading(is_reading_, true);
    object_.symbols.reserve_for_text(text.size());
    if (dialect_) {
        dialect_->read(text);
        return;
    }
    // A listing or a trace must show every line.
    if (!cache_ && options_.line_cache && reader_.recorder == nullptr && !options_.trace &&
        text.size() >= LineCache::least_text_size) {
        add_directives();
        cache_ = std::make_unique<LineCache>(text.size(), state_, object_, input_, emitter_, parser_, labels_, dwarf_,
                                             directive_runner_, instructions_, writer_, reader_, diagnostics_);
    }
    if (cache_) {
        cache_->read(text);
    } else {
        reader_.read(text);
    }
}

// Later entries may replace earlier ones, or be made from them, so the order counts.
void Unit::add_directives() {
    if (directives_) {
        return;
    }
    emitter_.add_data_sections();
    table_ = StatementTable(Directives::count + 96);
    directives_.emplace(
        table_, object_, emitter_, parser_, definitions_, input_, sources_, diagnostics_, settings_, options_.limits,
        Directives::Callbacks{[this] { directive_runner_.leave_subsection(); },
                              [this](std::string_view name) { return relocation_number(target_, name); },
                              options_.print});
    dwarf_.add_directives(table_);
    directive_runner_.add_plugin_directives();
    add_target_directives(table_, state_, object_, emitter_, pools_);
    if (settings_.syntax.dialect) {
        dialect_ = std::make_unique<DialectStatements>(state_, object_, emitter_, parser_, definitions_, input_, table_,
                                                       labels_, reader_, sources_, diagnostics_, options_.limits);
    }
    refuse_rows_named_like_directives(target_, table_);
    table_[".no_pad_sections"] = [this](Cursor &) { pads_sections_ = false; };
    first_macro_ = table_.entries().size();
}

void Unit::start() {
    object_.elf_flags = settings_.elf_flags | (target_.cpus.all().empty() ? 0 : target_.cpus.all().front().elf_flags);
    object_.elf_osabi = settings_.elf_osabi;
    object_.big_endian = options_.big_endian.value_or(settings_.big_endian);
    if (object_.big_endian != settings_.big_endian && !settings_.either_byte_order) {
        throw Error({}, format_text("the target '{}' is always {}-endian", settings_.name,
                                    settings_.big_endian ? "big" : "little"));
    }
    if (options_.warm_start == nullptr || !options_.warm_start->directives_can_wait) {
        add_directives();
    } else if (!object_.sections.image || !object_.sections.image->is_patch) {
        emitter_.add_data_sections();
    }
    if (settings_.dwarf.pool_lines) {
        pools_.before_entry = [this](std::string_view range) { dwarf_.before_pool_entry(range); };
    }
    state_.instance.create(host_services, services_);
    for (const auto &[name, value] : options_.target_options) {
        apply_option(name, value);
    }
    if (options_.before_start) {
        options_.before_start(state_, object_);
    }
    state_.instance.notify(target_.plugin.hooks.start);
    services_.has_started = true;
    for (const auto &[name, number] : options_.symbols) {
        definitions_.assign(object_.symbols.intern(name), constant(number), true, {});
    }
    for (const ExternalSymbol &external : options_.externals) {
        define_external(external);
    }
}

// A label from outside counts as one of .text, at a distance from its start. So branches to it are relaxed, and judged
// by the plugin, just as if it lay in the patch.
void Unit::define_external(const ExternalSymbol &external) {
    const Symbol symbol = object_.symbols.intern(external.name);
    const Section &text = *object_.sections.of_current_unit().front();
    if (!external.label || !text.has_fixed_address) {
        definitions_.assign(symbol, constant(external.value), true, {});
        return;
    }
    const auto distance = static_cast<std::int64_t>(external.label->address - text.address);
    const Place place{text.start().fragment, text.address_unit.to_bytes(distance)};
    object_.symbols.place(symbol, place);
    object_.symbols[symbol].type = external.label->type;
    object_.symbols[symbol].marks = external.label->marks;
    services_.outside_mappings.push_back({place, external.label->mapping});
}

// They are not the source's own, unless it has defined one anew, which moves the symbol's name into the source.
void Unit::hide_externals() {
    for (const ExternalSymbol &external : options_.externals) {
        SymbolRecord &record = object_.symbols[object_.symbols.find(external.name)];
        record.is_anonymous |= !sources_.contains(record.name_text) && record.binding == STB_LOCAL;
    }
}

WarmStart Unit::warm_start() const {
    const auto has_dot = [](const StatementTable::Entry &entry) { return entry.name.starts_with('.'); };
    return {ModifierStarts(target_.modifiers.all), !dialect_ && std::ranges::all_of(table_.entries(), has_dot)};
}

std::vector<std::string_view> Unit::missing_names() const {
    const Symbols &symbols = object_.symbols;
    std::vector<std::string_view> names;
    for (const Symbol symbol : parser_.tested_undefined()) {
        names.push_back(symbols[symbol].name());
    }
    for (Symbol symbol = 1; symbol < symbols.end(); ++symbol) {
        const SymbolRecord &record = symbols[symbol];
        if (is_undefined_and_used(record) && !row_words_->is_only_a_word(record.name()) &&
            object_.sections.find({std::string(record.name())}) == nullptr) {
            names.push_back(record.name());
        }
    }
    return names;
}

bool Unit::generate_debug_information() {
    if (!directives_ && !options_.dwarf.describe_source) {
        return false;
    }
    dwarf_.generate();
    return true;
}

void Unit::apply_option(const std::string &name, const std::string &value) {
    // These take their turn among the target's options, so that they outrank its defaults and the last one wins.
    if (name == "EB" || name == "EL") {
        object_.big_endian = name == "EB";
        return;
    }
    const std::vector<TargetOption> &known = target_.options;
    const auto option =
        std::find_if(known.begin(), known.end(), [&name](const TargetOption &each) { return each.name == name; });
    if (option == known.end()) {
        throw Error({}, format_text("the target '{}' has no option '-{}'", settings_.name, name));
    }
    if ((option->states_set | option->states_cleared) != 0) {
        state_.set_state((state_.mode().state | option->states_set) & ~option->states_cleared);
    } else if (option->own == nullptr) {
        select_cpu(value, state_, object_);
    } else {
        option->own->apply(state_.instance.self(), option->own->context, abi_string(value));
        state_.instance.rethrow();
    }
}

void Unit::end_source() {
    diagnostics_.set_statement({});
    state_.instance.notify(target_.plugin.hooks.finish);
    pools_.flush_all();
    if (directives_) {
        directives_->finish();
    } else if (has_undefined(object_.symbols)) { // one may be that of a section, or of its bounds
        emitter_.add_data_sections();
    }
    dwarf_.finish();
    services_.has_finished = true;
    emitter_.pad_sections(pads_sections_ && (!options_.image || options_.image->pads_code));
    define_section_names(object_);
    hide_externals();
    if (!options_.image) { // in an image, every undefined symbol is an error
        refuse_numbers_as_symbols(object_.symbols, target_, diagnostics_);
    }
    cache_.reset();
}

std::vector<std::string_view> Unit::macro_names() const {
    std::vector<std::string_view> names;
    for (std::size_t index = first_macro_; index < table_.entries().size(); ++index) {
        names.push_back(table_.entries()[index].name);
    }
    return names;
}

} // namespace xasm
