#include "link/references.hpp"

#include "link/demangling.hpp"
#include "link/source_places.hpp"

#include <set>

namespace xasm {
namespace {

// Looks for what an undefined symbol was meant to be. Each search takes time in proportion to the whole link.
class UndefinedAdvice {
public:
    UndefinedAdvice(const Link &link, const LinkInputs &inputs) : link_(link), inputs_(inputs) {
        for (const LinkSymbol &symbol : link.globals.all()) {
            if (symbol.is_defined()) {
                names_.push_back(symbol.name);
            }
        }
        for (const LinkArchive &archive : inputs.archives()) {
            archive.list_names(names_);
        }
    }

    // Empty where it finds nothing.
    std::string advise(const LinkSymbol &symbol, const ObjectFile &user) const {
        std::string advice = early_library(symbol, user);
        advice = !advice.empty() ? advice : wrapping(symbol);
        advice = !advice.empty() ? advice : local_namesake(symbol);
        advice = !advice.empty() ? advice : other_linkage(symbol);
        advice = !advice.empty() ? advice : near_name(symbol);
        return !advice.empty() ? advice : lto_library();
    }

private:
    std::string early_library(const LinkSymbol &symbol, const ObjectFile &user) const {
        for (const LinkArchive &archive : inputs_.archives()) {
            if (const std::optional<std::string_view> member = archive.spare_definer(symbol.name)) {
                return format_text("{}({}) defines it, but was searched before {} needed it; name the library later{}",
                                   archive.path(), *member, user.title(),
                                   user.archive.empty() ? "" : ", or put both between --start-group and --end-group");
            }
        }
        return {};
    }

    std::string wrapping(const LinkSymbol &symbol) const {
        constexpr std::string_view wrapper = "__wrap_";
        constexpr std::string_view real = "__real_";
        const std::string_view name = symbol.name.substr(std::min(wrapper.size(), symbol.name.size()));
        if (symbol.name.starts_with(wrapper) && std::ranges::count(link_.options.wrapped, name) != 0) {
            return format_text("--wrap={} makes each use of '{}' one of this symbol", name, name);
        }
        return symbol.name.starts_with(real) ? format_text("with --wrap={}, it would stand for '{}'", name, name) : "";
    }

    std::string local_namesake(const LinkSymbol &symbol) const {
        for (const ObjectFile &file : link_.files) {
            for (const LinkSymbol &local : file.locals) {
                if (local.name == symbol.name && local.is_defined() && local.type != STT_FILE) {
                    return format_text("{} has a symbol of that name, but it is local: it is static, or lacks .global",
                                       file.title());
                }
            }
        }
        return {};
    }

    // C++ gives the function `f` a name that starts with `_Z1f`, and goes on with its parameters.
    std::string other_linkage(const LinkSymbol &symbol) const {
        const std::string plain = demangled(symbol.name);
        const std::string stem = plain.substr(0, plain.find('('));
        const std::string mangled = format_text("_Z{}{}", stem.size(), stem);
        for (const std::string_view name : names_) {
            if (name == symbol.name) {
                continue;
            }
            if (name == stem) {
                return format_text("there is a '{}' with C's linkage; declare it extern \"C\"", stem);
            }
            if (name.starts_with(mangled)) {
                return plain == symbol.name
                           ? format_text("there is a '{}' with C++'s linkage; define it extern \"C\"", demangled(name))
                           : format_text("did you mean '{}'?", demangled(name));
            }
        }
        return {};
    }

    std::string near_name(const LinkSymbol &symbol) const {
        const std::size_t index = nearest_word(symbol.name, names_);
        return index < names_.size() ? format_text("did you mean '{}'?", demangled(names_[index])) : "";
    }

    std::string lto_library() const {
        for (const LinkArchive &archive : inputs_.archives()) {
            if (archive.spare_definer(lto_marker)) {
                return format_text("'{}' holds LTO objects, which are not supported; {}", archive.path(), lto_advice);
            }
        }
        return {};
    }

    const Link &link_;
    const LinkInputs &inputs_;
    std::vector<std::string_view> names_;
};

class ReferenceCheck {
public:
    ReferenceCheck(Link &link, const LinkInputs &inputs) : link_(link), inputs_(inputs) {}

    void check() {
        for (ObjectFile &file : link_.files) {
            for (LinkSection &section : file.sections) {
                if (section.output != nullptr && !section.is_debug()) {
                    link_.read_relocations(section);
                    for (LinkRelocation &relocation : section.relocations) {
                        check(section, relocation);
                    }
                }
            }
        }
        // Code that needs a GOT also uses symbols that only such a link defines.
        if (refused_.empty()) {
            std::ranges::for_each(undefined_, [this](const Undefined &each) { report(each); });
        }
        for (const std::string &name : link_.options.required) {
            if (!link_.globals.find(name)->is_defined()) {
                link_.diagnostics.error({}, format_text("--require-defined names '{}', which is undefined", name));
            }
        }
    }

private:
    static constexpr std::size_t most_shown_uses = 3;
    static constexpr std::size_t most_advised = 32;

    struct Use {
        const LinkSection *section;
        std::uint64_t offset;
    };
    struct Undefined {
        const LinkSymbol *symbol;
        std::vector<Use> uses{};
        std::size_t count = 0;
    };

    void check(const LinkSection &section, LinkRelocation &relocation) {
        const RelocationRule &rule = link_.relocator->rule(relocation.type);
        const LinkSymbol &symbol = *relocation.symbol;
        if (rule.kind == RelocationRule::Kind::nothing) {
            return;
        }
        if (rule.kind == RelocationRule::Kind::refused) {
            refuse(section, relocation, rule);
        } else if (!symbol.is_defined() && symbol.binding != STB_WEAK) {
            note_undefined(symbol, {&section, relocation.offset});
        } else if (symbol.is_dead() && section.is_allocated()) {
            check_dead(section, relocation);
        } else if (symbol.type == STT_GNU_IFUNC && is_first_use(symbol)) {
            link_.error_at(section, relocation.offset,
                           format_text("'{}' is an indirect function, which needs a GOT; that is not supported",
                                       link_.title_of(symbol)));
        } else if (symbol.has_warning && is_first_use(symbol)) {
            const SourcePlace place = link_.places->of_use(section, relocation.offset);
            link_.diagnostics.report(
                {Severity::warning,
                 place.location,
                 std::string(inputs_.loader().warnings().at(&symbol)),
                 {{format_text("'{}' is used {}", link_.title_of(symbol), place.description), {}}}});
        }
    }

    bool is_first_use(const LinkSymbol &symbol) { return reported_.insert(&symbol).second; }

    // Once for each file and type.
    void refuse(const LinkSection &section, const LinkRelocation &relocation, const RelocationRule &rule) {
        if (refused_.emplace(section.file, relocation.type).second) {
            link_.relocator->fits(rule, {}, {}, relocation.addend);
            Error failure = link_.relocator->failure(link_.title_of(*relocation.symbol));
            link_.error_at(section, relocation.offset, std::move(failure.message), std::move(failure.note));
        }
    }

    void check_dead(const LinkSection &section, LinkRelocation &relocation) {
        const LinkSection &home = *relocation.symbol->section;
        // Older compilers put the tables of a function in no group. Nothing reads those of a dropped copy.
        if (section.name.starts_with(".gcc_except_table") && home.is_code()) {
            relocation.symbol = &link_.zero;
            return;
        }
        if (!is_first_use(*relocation.symbol)) {
            return;
        }
        const std::string where = format_text("the section '{}' of {}", home.name, home.object().title());
        link_.error_at(section, relocation.offset,
                       format_text("'{}' is used, but its section is discarded", link_.title_of(*relocation.symbol)),
                       home.is_discarded   ? "the script's /DISCARD/ has " + where
                       : home.is_duplicate ? where + " is in a group of which another file's copy is kept"
                                           : "it is meant for no program, or holds debug information that is stripped");
    }

    void note_undefined(const LinkSymbol &symbol, Use use) {
        const auto [index, is_new] = index_of_.try_emplace(&symbol, undefined_.size());
        Undefined &undefined = is_new ? undefined_.emplace_back(Undefined{&symbol}) : undefined_[index->second];
        if (++undefined.count <= most_shown_uses) {
            undefined.uses.push_back(use);
        }
    }

    void report(const Undefined &undefined) {
        if (link_.diagnostics.gave_up()) {
            return;
        }
        Diagnostic diagnostic{
            Severity::error, {}, format_text("undefined symbol '{}'", link_.title_of(*undefined.symbol)), {}};
        for (const Use &use : undefined.uses) {
            SourcePlace place = link_.places->of_use(*use.section, use.offset);
            if (diagnostic.notes.empty()) {
                diagnostic.location = std::move(place.location);
                diagnostic.notes.push_back({"it is used " + place.description, {}});
            } else if (place.location.line == 0) {
                diagnostic.notes.push_back({"and " + place.description, {}});
            } else if (place.location.line != diagnostic.location.line ||
                       place.location.file != diagnostic.location.file) {
                diagnostic.notes.push_back(
                    {"and " + place.description, {.file = place.location.file, .line = place.location.line}});
            }
        }
        if (const std::size_t more = undefined.count - undefined.uses.size(); more != 0) {
            diagnostic.notes.push_back(
                {format_text("and in {} more place{}", with_commas(static_cast<long long>(more)), more == 1 ? "" : "s"),
                 {}});
        }
        if (++advised_ <= most_advised) {
            if (!advice_) {
                advice_.emplace(link_, inputs_);
            }
            if (std::string advice = advice_->advise(*undefined.symbol, undefined.uses.front().section->object());
                !advice.empty()) {
                diagnostic.notes.push_back({std::move(advice), {}});
            }
        }
        link_.diagnostics.report(diagnostic);
    }

    Link &link_;
    const LinkInputs &inputs_;
    std::vector<Undefined> undefined_;
    std::unordered_map<const LinkSymbol *, std::size_t> index_of_;
    std::unordered_set<const LinkSymbol *> reported_;
    std::set<std::pair<const void *, std::uint32_t>> refused_;
    std::optional<UndefinedAdvice> advice_;
    std::size_t advised_ = 0;
};

} // namespace

void check_references(Link &link, const LinkInputs &inputs) { ReferenceCheck(link, inputs).check(); }

} // namespace xasm
