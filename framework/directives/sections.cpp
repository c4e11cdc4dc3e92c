#include "directives/sections.hpp"

#include "expand/directive.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

// The flags that a well-known section may have or lack, and still be what its name says.
constexpr std::uint64_t incidental_flags =
    SHF_MERGE | SHF_STRINGS | SHF_GROUP | SHF_LINK_ORDER | SHF_MASKOS | SHF_MASKPROC;

bool is_array(std::uint32_t type) {
    return type == SHT_INIT_ARRAY || type == SHT_FINI_ARRAY || type == SHT_PREINIT_ARRAY;
}

// A name in quotes, or one such as `.note.GNU-stack` that need not be a single token.
std::string read_loose_name(Cursor &cursor, std::string_view expectation) {
    const Token &first = cursor.peek();
    std::string name = first.kind == XASM_TOKEN_STRING ? expect_string(cursor) : std::string(cursor.unbroken_text());
    if (name.empty() || name.find('\0') != std::string::npos ||
        special_kind_of(first) == SpecialToken::unterminated_string) {
        throw unexpected_token(first, expectation);
    }
    return name;
}

bool accept_word_operand(Cursor &cursor, std::string_view name) {
    Cursor after = cursor;
    const bool found = after.accept(',') && after.accept(name);
    cursor = found ? after : cursor;
    return found;
}

} // namespace

SectionDirectives::SectionDirectives(StatementTable &table, Object &object, Emitter &emitter, ExpressionParser &parser,
                                     Diagnostics &diagnostics, const Settings &settings,
                                     std::function<void()> before_leaving)
    : object_(object), emitter_(emitter), parser_(parser), diagnostics_(diagnostics), settings_(settings),
      before_leaving_(std::move(before_leaving)), memories_(table, object, emitter, parser, *this) {
    define(table, {".section", ".sect"}, [this](Cursor &cursor) { enter_declared(cursor, false); });
    define(table, {".text"}, [this](Cursor &cursor) { enter_named(cursor, ".text"); });
    define(table, {".data"}, [this](Cursor &cursor) { enter_named(cursor, ".data"); });
    define(table, {".bss"}, [this](Cursor &cursor) { enter_named(cursor, ".bss"); });
    define(table, {".rodata"}, [this](Cursor &cursor) { enter_named(cursor, ".rodata"); });
    define(table, {".subsection"},
           [this](Cursor &cursor) { enter(object_.sections.subsection(emitter_.section(), read_subsection(cursor))); });
    define(table, {".pushsection"}, [this](Cursor &cursor) {
        stack_.push_back({&emitter_.subsection(), previous_});
        enter_declared(cursor, true);
    });
    define(table, {".popsection"}, [this](Cursor &cursor) { pop(cursor); });
    define(table, {".previous"}, [this](Cursor &cursor) {
        if (previous_ == nullptr) {
            diagnostics_.warning(directive_name(cursor), "there is no previous section, so this is ignored");
        } else {
            enter(*previous_);
        }
    });
    define(table, {".attach_to_group"}, [this](Cursor &cursor) {
        const Symbol group = read_loose_symbol(cursor, "the group's name");
        if (Section &section = emitter_.section(); section.group == 0) {
            section.group = group;
            section.flags |= SHF_GROUP;
        } else if (section.group != group) {
            throw Error({}, format_text("the section '{}' is in another group already", section.name));
        }
    });
}

bool SectionDirectives::is_switch(const Token &directive) {
    constexpr auto names = std::to_array<std::string_view>({".section", ".sect", ".text", ".data", ".bss", ".rodata",
                                                            ".pushsection", ".popsection", ".previous", ".memory"});
    return std::ranges::any_of(names, [&](std::string_view name) { return Cursor(&directive).is(name); });
}

void SectionDirectives::enter(Subsection &subsection) {
    previous_ = &emitter_.subsection();
    if (&subsection != previous_) {
        continue_in(subsection);
    }
}

void SectionDirectives::continue_in(Subsection &subsection) {
    before_leaving_();
    emitter_.switch_to(subsection);
    // `.popsection` may come back to a piece that an origin had ended.
    if (Section &section = emitter_.section(); section.is_continued || section.origin) {
        object_.sections.make_current(section);
    }
}

void SectionDirectives::enter_memory(std::string_view name) {
    Declaration declaration;
    declaration.key.name = name;
    declaration.range = name;
    enter(object_.sections.subsection(declare(declaration), 0));
}

void SectionDirectives::pop(Cursor &cursor) {
    if (stack_.empty()) {
        diagnostics_.warning(directive_name(cursor), "this '.popsection' has no '.pushsection', and is ignored");
        return;
    }
    const Saved saved = stack_.back();
    stack_.pop_back();
    enter(*saved.current);
    previous_ = saved.previous;
}

std::uint32_t SectionDirectives::read_subsection(Cursor &cursor) {
    return cursor.at_end() ? 0 : static_cast<std::uint32_t>(parser_.parse_constant(cursor, 0, INT32_MAX));
}

void SectionDirectives::enter_named(Cursor &cursor, std::string_view name) {
    Declaration declaration;
    declaration.key.name = name;
    declaration.range = directive_name(cursor);
    enter(object_.sections.subsection(declare(declaration), read_subsection(cursor)));
}

void SectionDirectives::enter_declared(Cursor &cursor, bool allows_subsection) {
    Declaration declaration;
    const Cursor start = cursor;
    declaration.key.name = read_loose_name(cursor, "the section's name");
    declaration.range = cursor.since(start);
    std::uint32_t subsection = 0;
    if (Cursor after = cursor; allows_subsection && after.accept(',') && after.peek().kind == XASM_TOKEN_INTEGER) {
        cursor = after;
        subsection = read_subsection(cursor);
    }
    if (cursor.accept(',')) {
        read_attributes(cursor, declaration);
    }
    enter(object_.sections.subsection(declare(declaration), subsection));
}

void SectionDirectives::read_attributes(Cursor &cursor, Declaration &declaration) {
    auto [flags, same_group] = read_section_flags(cursor, settings_);
    if (Cursor after = cursor; after.accept(',') && starts_section_type(after)) {
        cursor = after;
        declaration.type = read_section_type(cursor);
    } else if (after.at_end() && *after.peek().text == '@' && cursor.is(',')) {
        throw Error({after.peek().text, 1}, "'@' starts a comment on this target", "write the type with '%'");
    }
    if (const bool is_merged = (flags & SHF_MERGE) != 0; is_merged || declaration.type == llvm_cfi_jump_table_type) {
        expect_comma(cursor, is_merged ? "the size of an entry, which the flag 'M' needs" : "the size of an entry");
        declaration.entry_size = static_cast<std::uint64_t>(parser_.parse_constant(cursor, 0, UINT32_MAX));
    }
    if ((flags & SHF_LINK_ORDER) != 0) {
        expect_comma(cursor, "a symbol of the other section, which the flag 'o' needs");
        if (cursor.peek().kind == XASM_TOKEN_INTEGER) {
            parser_.parse_constant(cursor, 0, 0);
        } else {
            declaration.key.linked_to = read_loose_symbol(cursor, "a symbol");
        }
    }
    if ((flags & SHF_GROUP) != 0) {
        read_group(cursor, declaration);
    } else if (const Section &current = emitter_.section(); same_group && current.group != 0) {
        flags |= SHF_GROUP;
        declaration.key.group = current.group;
        declaration.comdat = current.comdat;
    }
    if (accept_word_operand(cursor, "unique")) {
        expect_comma(cursor, "a number");
        declaration.key.unique = parser_.parse_constant(cursor, 0, UINT32_MAX);
    } else if ((flags & SHF_GNU_RETAIN) != 0 && !settings_.llvm_conventions) {
        declaration.key.unique = INT64_MAX; // kept apart from the same name without `R`, which may be discarded
    }
    declaration.flags = flags;
}

void SectionDirectives::read_group(Cursor &cursor, Declaration &declaration) {
    expect_comma(cursor, "the group's name, which the flag 'G' needs");
    declaration.key.group = read_loose_symbol(cursor, "the group's name");
    declaration.comdat = accept_word_operand(cursor, "comdat") || declaration.key.name.starts_with(".gnu.linkonce");
}

Symbol SectionDirectives::read_loose_symbol(Cursor &cursor, std::string_view expectation) {
    const Cursor start = cursor;
    std::string name = read_loose_name(cursor, expectation);
    const std::string_view written = cursor.since(start);
    return object_.symbols.intern(written == name ? written : object_.symbols.keep(std::move(name)));
}

// What a well-known name implies, or the name of a memory.
std::optional<SectionKind> SectionDirectives::kind_for(std::string_view name) const {
    const MemoryId id = object_.sections.memory_named_by(name);
    if (id == 0) {
        return usual_kind(name);
    }
    const Memory &memory = object_.sections.memories()[id];
    const std::uint64_t use = memory.is_writable ? SHF_WRITE : memory.space.empty() ? SHF_EXECINSTR : 0;
    return SectionKind{memory.has_contents ? SHT_PROGBITS : SHT_NOBITS, SHF_ALLOC | use};
}

Section &SectionDirectives::declare(Declaration &declaration) {
    // The code that names no memory is in this one already, so both must go on in one section.
    if (const Memories &memories = object_.sections.memories();
        !memories.all().empty() && memories.home() != 0 && memories[memories.home()].name == declaration.key.name) {
        declaration.key.name = ".text";
    }
    if (Section *known = object_.sections.find(declaration.key)) {
        check_same(declaration, *known);
        known->declared_at = known->declared_at.empty() ? declaration.range : known->declared_at;
        return *known;
    }
    const SectionKind usual = kind_for(declaration.key.name).value_or(SectionKind{SHT_PROGBITS, 0});
    // Old compilers declare `.init_array` and its like as %progbits. Flags that contradict the name are kept as
    // written.
    const bool keeps_type = is_array(usual.type) && declaration.type == SHT_PROGBITS;
    const std::uint32_t type = keeps_type ? usual.type : declaration.type.value_or(usual.type);
    std::uint64_t flags = declaration.flags.value_or(0);
    if ((flags & ~usual.flags & ~incidental_flags) == 0 || settings_.llvm_conventions) {
        flags |= usual.flags;
    }
    Section &section = object_.sections.find_or_add(declaration.key, type, flags);
    section.entry_size = is_array(type) && !settings_.llvm_conventions ? object_.address_size : declaration.entry_size;
    section.comdat = declaration.comdat;
    section.declared_at = declaration.range;
    return section;
}

// Checks a repeated `.section` against the first. Omitted or empty flags match anything.
void SectionDirectives::check_same(const Declaration &declaration, Section &section) {
    if (!declaration.flags) {
        return;
    }
    const std::optional<SectionKind> usual = kind_for(section.name);
    const std::uint64_t flags = *declaration.flags;
    constexpr std::uint64_t ignored = SHF_GROUP | SHF_MASKOS | SHF_MASKPROC;
    section.flags |= flags & (SHF_MASKOS | SHF_MASKPROC);
    const auto agrees = [&](std::uint64_t given) { return ((given ^ section.flags) & ~ignored) == 0; };
    std::string_view difference;
    if (flags != 0 && !agrees(flags) && !(usual && agrees(flags | usual->flags))) {
        difference = "other flags";
    } else if (declaration.type && declaration.type != section.type && !is_array(section.type)) {
        difference = "another type";
    } else if ((flags & SHF_MERGE) != 0 && declaration.entry_size != section.entry_size) {
        difference = "another entry size";
    } else {
        return;
    }
    const std::string message = format_text("the section '{}' already has {}", section.name, difference);
    const std::string_view note = section.declared_at.empty() ? "" : "it is first declared here";
    if (usual) {
        diagnostics_.warning(declaration.range, message + ", which it keeps", note, section.declared_at);
    } else {
        diagnostics_.error(declaration.range, message, note, section.declared_at);
    }
}

} // namespace xasm
