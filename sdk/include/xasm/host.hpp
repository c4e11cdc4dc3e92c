// The host's services as a C++ class. plugin.h says what each does, and when it is legal.
#pragma once

#include <xasm/keeping.h>
#include <xasm/operand.hpp>
#include <xasm/states.h>

#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace xasm {

using SymbolInfo = xasm_symbol_info;
using SectionInfo = xasm_section_info;
using Attribute = xasm_attribute;

// A set of a plugin's features. `Feature` is an enumeration in the order that they were declared.
template <class Feature> class FeatureSet {
public:
    constexpr FeatureSet() = default;
    constexpr FeatureSet(std::initializer_list<Feature> features) {
        for (const Feature feature : features) {
            words[index(feature) / 64] |= std::uint64_t{1} << (index(feature) % 64);
        }
    }

    constexpr bool has(Feature feature) const { return (words[index(feature) / 64] >> (index(feature) % 64) & 1) != 0; }
    constexpr bool has_all(const FeatureSet &other) const { return other - *this == FeatureSet{}; }
    constexpr bool has_any(const FeatureSet &other) const { return other - *this != other; }
    constexpr bool operator==(const FeatureSet &) const = default;

    friend constexpr FeatureSet operator|(FeatureSet left, const FeatureSet &right) {
        for (std::size_t word = 0; word < left.words.size(); ++word) {
            left.words[word] |= right.words[word];
        }
        return left;
    }

    friend constexpr FeatureSet operator-(FeatureSet left, const FeatureSet &right) {
        for (std::size_t word = 0; word < left.words.size(); ++word) {
            left.words[word] &= ~right.words[word];
        }
        return left;
    }

    std::array<std::uint64_t, XASM_FEATURE_WORDS> words{};

private:
    static constexpr std::size_t index(Feature feature) { return static_cast<std::size_t>(feature); }
};

// One assembly, as its plugin sees it. It is cheap to copy.
class Host {
public:
    Host(const xasm_host *services, xasm_assembly *assembly)
        : host_(services), assembly_(assembly),
          output_(static_cast<const xasm_output *>(services->extension(abi_string(XASM_OUTPUT_EXTENSION)))),
          image_(static_cast<const xasm_image *>(services->extension(abi_string(XASM_IMAGE_EXTENSION)))) {}

    // Messages

    void error(std::string_view range, std::string_view message, std::string_view note = {}) const {
        report(XASM_ERROR, range, message, note);
    }
    void warning(std::string_view range, std::string_view message, std::string_view note = {}) const {
        report(XASM_WARNING, range, message, note);
    }
    void report(std::uint32_t severity, std::string_view range, std::string_view message, std::string_view note) const {
        host_->report(assembly_, severity, abi_string(range), abi_string(message), abi_string(note));
    }

    // A "did you mean" note for the choice most similar to `word`; empty if none is close.
    template <class Names> std::string did_you_mean(std::string_view word, const Names &names) const {
        std::vector<xasm_string> choices;
        choices.reserve(std::size(names));
        for (const auto &name : names) {
            choices.push_back(abi_string(name));
        }
        const std::size_t best = host_->suggest(abi_string(word), choices.data(), choices.size());
        return best < choices.size() ? "did you mean '" + std::string(view(choices[best])) + "'?" : "";
    }

    // What the rows declare

    std::uint16_t bank(std::string_view name) const { return static_cast<std::uint16_t>(find(XASM_FIND_BANK, name)); }
    std::uint16_t modifier(std::string_view name) const {
        return static_cast<std::uint16_t>(find(XASM_FIND_MODIFIER, name));
    }
    std::uint32_t operand_class(std::string_view name) const { return find(XASM_FIND_CLASS, name); }
    std::uint32_t relocation(std::string_view name) const { return find(XASM_FIND_RELOCATION, name); }
    std::uint32_t find(std::uint32_t what, std::string_view name) const {
        return host_->find(assembly_, what, abi_string(name));
    }

    // Parsing, for parsers: a failure is a verdict to pass on

    Verdict parse(Cursor &cursor, Value &value) const { return ask(host_->parse_value, cursor, value); }
    Verdict parse(Cursor &cursor, Register &result) const { return ask(host_->parse_register, cursor, result); }
    Verdict parse(Cursor &cursor, double &number) const { return ask(host_->parse_float, cursor, number); }

    // A register of another bank is no match.
    Verdict parse(Cursor &cursor, std::uint16_t bank, std::uint8_t &number) const {
        Cursor after = cursor;
        Register found{};
        const Verdict verdict = parse(after, found);
        if (!verdict || found.bank != bank) {
            return verdict ? no_match : verdict;
        }
        number = static_cast<std::uint8_t>(found.number);
        cursor = after;
        return match;
    }

    // Gives the first field of a class or keyword table of the rows.
    Verdict parse_class(Cursor &cursor, std::uint32_t operand_class, std::int64_t &field) const {
        std::array<std::int64_t, XASM_MAX_FIELDS> fields{};
        Verdict verdict;
        verdict.answer = host_->parse_class(assembly_, operand_class, cursor.abi(), fields.data(), &verdict.problem);
        field = fields[0];
        return verdict;
    }

    // Parsing, for directives: a failure is thrown

    Value expect_value(Cursor &cursor) const { return expect(host_->parse_value, cursor, "expected an expression"); }
    Register expect_register(Cursor &cursor) const {
        return expect(host_->parse_register, cursor, "expected a register");
    }
    std::string expect_string(Cursor &cursor) const {
        return std::string(view(expect(host_->parse_string, cursor, "expected a string in quotes")));
    }
    // A symbol's name, which may be in quotes.
    Symbol expect_symbol(Cursor &cursor) const {
        return cursor.is_name() ? symbol(cursor.expect_name()) : symbol(expect_string(cursor));
    }
    std::int64_t expect_number(Cursor &cursor, std::int64_t low, std::int64_t high) const {
        const Cursor start = cursor;
        const Value value = expect_value(cursor);
        if (is_late(value) || value.modifier != 0) {
            throw Error(cursor.since(start), "this must be a number that is known here");
        }
        if (!may_fit(value, low, high)) {
            throw Error(cursor.since(start), std::to_string(value.number) + " is out of range",
                        "it must be from " + std::to_string(low) + " to " + std::to_string(high));
        }
        return value.number;
    }

    // Registers and modes

    bool alias_register(std::string_view name, Register meaning) const {
        return host_->alias_register(assembly_, abi_string(name), &meaning) != 0;
    }
    bool remove_alias(std::string_view name) const {
        return host_->alias_register(assembly_, abi_string(name), nullptr) != 0;
    }
    template <class Feature> void set_features(const FeatureSet<Feature> &features) const {
        host_->set_features(assembly_, features.words.data());
    }
    template <class Feature> FeatureSet<Feature> used_features() const {
        FeatureSet<Feature> features;
        host_->used_features(assembly_, features.words.data());
        return features;
    }
    void set_state(std::uint64_t state) const { host_->set_state(assembly_, state); }
    void set_elf_flags(std::uint32_t flags) const { host_->set_elf_flags(assembly_, flags); }
    void set_elf_osabi(std::uint8_t osabi) const { host_->set_elf_osabi(assembly_, osabi); }
    void set_big_endian(bool big_endian) const { host_->set_big_endian(assembly_, big_endian ? 1 : 0); }
    bool is_big_endian() const { return host_->is_big_endian(assembly_) != 0; }
    std::string_view triple() const { return view(host_->triple(assembly_)); }

    // Emitting

    void assemble(std::string_view text) const { output_->assemble(assembly_, abi_string(text)); }
    void emit_code(std::uint64_t bits, std::uint32_t size) const { output_->emit_code(assembly_, bits, size); }
    void replace_code(Symbol label, std::uint64_t bits, std::uint32_t size) const {
        output_->replace_code(assembly_, label, bits, size);
    }
    void emit_bytes(std::string_view bytes) const { output_->emit_bytes(assembly_, abi_string(bytes)); }
    void emit_value(Value value, std::uint32_t size) const { output_->emit_value(assembly_, value, size); }
    void emit_relocation(std::uint32_t relocation, Value value = {}) const {
        output_->emit_relocation(assembly_, relocation, value);
    }
    void align(std::uint64_t alignment) const { output_->align(assembly_, alignment, 0); }
    void align_with_zeros(std::uint64_t alignment) const { output_->align(assembly_, alignment, 1); }
    void raise_alignment(std::uint64_t alignment) const { output_->raise_alignment(assembly_, alignment); }
    void emit_attributes(std::string_view section, std::uint32_t type, std::string_view vendor,
                         std::span<const Attribute> attributes) const {
        output_->emit_attributes(assembly_, abi_string(section), type, abi_string(vendor), attributes.data(),
                                 attributes.size());
    }

    // Sections

    std::optional<SectionInfo> section(std::uint32_t id) const {
        SectionInfo info{};
        info.size = sizeof info;
        return output_->describe_section(assembly_, id, &info) != 0 ? std::optional(info) : std::nullopt;
    }
    SectionInfo current_section() const { return section(0).value_or(SectionInfo{}); }
    void push_section(SectionInfo info) const {
        info.size = sizeof info;
        output_->push_section(assembly_, &info);
    }
    void pop_section() const { output_->pop_section(assembly_); }

    // Symbols

    Symbol symbol(std::string_view name) const { return output_->symbol(assembly_, abi_string(name)); }
    Symbol new_symbol() const { return symbol({}); }
    void place_label(Symbol label) const { output_->place_label(assembly_, label); }
    Symbol here() const {
        const Symbol label = new_symbol();
        place_label(label);
        return label;
    }
    Symbol assign(Symbol target, Value value) const { return output_->assign(assembly_, target, value); }
    std::optional<SymbolInfo> describe(std::uint32_t term) const {
        SymbolInfo info{};
        info.size = sizeof info;
        return output_->describe_symbol(assembly_, term, &info) != 0 ? std::optional(info) : std::nullopt;
    }
    void update(const SymbolInfo &info) const { output_->update_symbol(assembly_, &info); }
    void add_marks(Symbol marked, std::uint8_t marks) const {
        if (std::optional<SymbolInfo> info = describe(marked)) {
            info->marks |= marks;
            update(*info);
        }
    }
    Value add(Value left, Value right) const { return output_->combine(assembly_, '+', left, right); }
    Value subtract(Value left, Value right) const { return output_->combine(assembly_, '-', left, right); }

    // The literal pool

    Symbol pool_add(Value value, std::uint32_t size, Symbol own_label = 0) const {
        return output_->pool_add(assembly_, value, size, own_label);
    }
    std::uint64_t pool_size() const { return output_->pool_size(assembly_); }
    void pool_flush() const { output_->pool_flush(assembly_); }

    // Memory images

    bool is_image() const { return image_ != nullptr && image_->is_image(assembly_) != 0; }
    bool is_patch() const {
        return image_ != nullptr && image_->size > offsetof(xasm_image, is_patch) && image_->is_patch(assembly_) != 0;
    }
    void reverse_code(std::string_view mapping, std::uint32_t unit) const {
        if (image_ != nullptr) {
            image_->reverse_code(assembly_, abi_string(mapping), unit);
        }
    }
    std::string_view mapping_at(Symbol label, std::int64_t addend) const {
        return image_ != nullptr ? view(image_->mapping_at(assembly_, label, addend)) : std::string_view();
    }

    // Architectures that are put together from named features. These throw with a host that lacks the extension.

    std::optional<xasm_feature_info> feature(std::uint32_t bit) const {
        xasm_feature_info info{};
        info.size = sizeof info;
        return architecture().describe_feature(assembly_, bit, &info) != 0 ? std::optional(info) : std::nullopt;
    }
    template <class Feature> void select_features(const FeatureSet<Feature> &features) const {
        architecture().select_features(assembly_, features.words.data());
    }
    void set_address_size(std::uint32_t size) const { architecture().set_address_size(assembly_, size); }
    void set_code_mapping(std::string_view name) const { architecture().set_code_mapping(assembly_, abi_string(name)); }

    // States that the rows change too. These throw with a host that lacks the extension.

    std::uint64_t state() const { return required<xasm_states>(XASM_STATES_EXTENSION).state(assembly_); }
    void turn_on(std::uint64_t states) const { set_state(state() | states); }
    void turn_off(std::uint64_t states) const { set_state(state() & ~states); }

    // For later assemblies on the same open target; see keeping.h. A plugin uses one type for both.

    template <class Data> const Data *kept() const {
        return keeping() != nullptr ? static_cast<const Data *>(keeping()->kept(assembly_)) : nullptr;
    }
    template <class Data> void keep(Data data) const {
        if (keeping() != nullptr) {
            keeping()->keep(assembly_, new Data(std::move(data)), [](void *old) { delete static_cast<Data *>(old); });
        }
    }
    // Gives `work_out(keys...)`. A short patch takes less time than most such work, so the latest answer is kept for
    // the next patch with equal keys. This takes the place of any other data that was kept.
    template <class WorkOut, class... Keys> auto remembered(WorkOut work_out, const Keys &...keys) const {
        using Answer = std::pair<std::tuple<Keys...>, decltype(work_out(keys...))>;
        if (!is_patch()) {
            return work_out(keys...);
        }
        if (const auto *earlier = kept<Answer>(); earlier != nullptr && earlier->first == std::tie(keys...)) {
            return earlier->second;
        }
        auto result = work_out(keys...);
        keep(Answer{{keys...}, result});
        return result;
    }

private:
    const xasm_keeping *keeping() const {
        return static_cast<const xasm_keeping *>(host_->extension(abi_string(XASM_KEEPING_EXTENSION)));
    }

    const xasm_architecture &architecture() const { return required<xasm_architecture>(XASM_ARCHITECTURE_EXTENSION); }

    template <class Services> const Services &required(std::string_view name) const {
        const void *services = host_->extension(abi_string(name));
        if (services == nullptr) {
            throw Error({}, "this plugin needs a later version of xasm");
        }
        return *static_cast<const Services *>(services);
    }

    template <class Result> using Service = xasm_verdict (*)(xasm_assembly *, const Token **, Result *, xasm_problem *);

    template <class Result> Verdict ask(Service<Result> service, Cursor &cursor, Result &result) const {
        Verdict verdict;
        verdict.answer = service(assembly_, cursor.abi(), &result, &verdict.problem);
        return verdict;
    }

    template <class Result> Result expect(Service<Result> service, Cursor &cursor, const char *expectation) const {
        Result result{};
        const Verdict verdict = ask(service, cursor, result);
        if (verdict.is_near_miss()) {
            throw Error(view(verdict.problem.range), std::string(view(verdict.problem.message)));
        }
        if (!verdict) {
            throw Error(cursor.text(), expectation);
        }
        return result;
    }

    const xasm_host *host_;
    xasm_assembly *assembly_;
    const xasm_output *output_;
    const xasm_image *image_; // null with a host that lacks it
};

} // namespace xasm
