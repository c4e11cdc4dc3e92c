#include "link/object_loader.hpp"

#include "read/compressed.hpp"
#include "rows/row_target.hpp"

#include <cctype>

namespace xasm {
namespace {

constexpr std::string_view warning_section = ".gnu.warning";

std::string_view byte_order_name(bool big_endian) { return big_endian ? "big-endian" : "little-endian"; }

[[noreturn]] void refuse_lto(std::string_view title) {
    throw Error({}, format_text("'{}' is an LTO object, and link-time optimization is not supported", title),
                std::string(lto_advice));
}

} // namespace

void refuse_bitcode(std::string_view title, ByteSpan bytes) {
    if (as_characters(bytes).starts_with("BC\xc0\xde") || as_characters(bytes).starts_with("\xde\xc0\x17\x0b")) {
        refuse_lto(title);
    }
}

ObjectLoader::ObjectLoader(Link &link, NameResolution &names) : link_(link), names_(names) {
    left_out_.name = "a section that is not linked";
    left_out_.file = &link.own_file;
    left_out_.is_live = false;
}

ObjectFile &ObjectLoader::load(placement::PlaceableFile name, ByteSpan bytes) {
    ObjectFile named;
    static_cast<placement::PlaceableFile &>(named) = name;
    const std::string title = named.title();
    refuse_bitcode(title, bytes);
    const InputBytes input{title, bytes};
    const InputElf elf = read_elf(input, Relocations::stored);
    if (elf.type == ET_EXEC) {
        throw Error({}, format_text("'{}' is an executable, and not an object", title),
                    "to use only its symbols, put -R before it");
    }
    check_identity(elf, title);

    ObjectFile &file = link_.files.emplace_back(std::move(named));
    file.bytes = bytes;
    file.elf_flags = elf.flags;
    add_sections(input, elf, file);
    add_groups(elf);
    add_dependents(elf, file);
    add_symbols(input, elf, file);
    return file;
}

void ObjectLoader::load_symbols(std::string_view path, ByteSpan bytes) {
    const std::string title(path);
    const InputElf elf = read_elf({title, bytes}, Relocations::stored);
    check_identity(elf, title);
    ObjectFile &file = link_.files.emplace_back();
    file.name = path;
    file.elf_flags = elf.flags;
    for (const InputSymbol &stored : elf.symbols) {
        // A thread-local variable has no address, and its offset is in the other program's block.
        if (stored.binding == STB_LOCAL || !stored.is_defined() || stored.type == STT_TLS) {
            continue;
        }
        if (elf.is_object() && stored.home == InputSymbol::Home::section) {
            throw Error({}, format_text("-R needs addresses, but '{}' of '{}' has none yet", stored.name, title),
                        "link that object first");
        }
        file.symbols.push_back(&names_.define({.name = stored.name,
                                               .file = &file,
                                               .value = stored.value,
                                               .size = stored.size,
                                               .kind = LinkSymbol::Kind::defined,
                                               .binding = stored.binding,
                                               .type = stored.type}));
    }
}

void ObjectLoader::load_bytes(std::string_view path, ByteSpan bytes) {
    ObjectFile &file = link_.files.emplace_back();
    file.name = path;
    LinkSection &section = file.sections.emplace_back();
    section.name = ".data";
    section.file = &file;
    section.type = SHT_PROGBITS;
    section.flags = SHF_ALLOC | SHF_WRITE;
    section.contents = bytes;
    section.size = bytes.size();
    first_bytes_ = first_bytes_ != nullptr ? first_bytes_ : &section;

    std::string stem(path);
    std::ranges::replace_if(
        stem, [](unsigned char each) { return std::isalnum(each) == 0; }, '_');
    const auto define = [&](std::string_view suffix, LinkSection *home, std::uint64_t value) {
        file.symbols.push_back(
            &names_.define({.name = link_.arena.keep_text(format_text("_binary_{}_{}", stem, suffix)),
                            .section = home,
                            .file = &file,
                            .value = value,
                            .kind = LinkSymbol::Kind::defined,
                            .binding = STB_GLOBAL}));
    };
    define("start", &section, 0);
    define("end", &section, section.size);
    define("size", nullptr, section.size);
}

void ObjectLoader::check_bytes() const {
    if (first_bytes_ != nullptr && link_.unit_of(*first_bytes_).bits() != 8) {
        throw Error(
            {},
            format_text("-b binary cannot add '{}', since the target's data is not in bytes", first_bytes_->file->name),
            "'.incbin' puts any file into an object");
    }
}

void ObjectLoader::choose_target(const InputElf &elf, const std::string &title) {
    link_.identity = {title, elf.machine, elf.flags, elf.address_size, elf.big_endian};
    const RowTarget &target = link_.options.find_target(link_.identity);
    const Settings &settings = target.settings;
    const auto refuse = [&](std::string_view its, std::string_view wanted) {
        throw Error({}, format_text("'{}' is {}, but the target '{}' is {}", title, its, settings.name, wanted));
    };
    if (elf.machine != settings.elf_machine) {
        refuse(format_text("for ELF machine {}", elf.machine), format_text("machine {}", settings.elf_machine));
    }
    if (elf.address_size != settings.address_size && !settings.either_address_size) {
        refuse(format_text("ELF{}", 8 * elf.address_size), format_text("ELF{}", 8 * settings.address_size));
    }
    if (elf.big_endian != settings.big_endian && !settings.either_byte_order) {
        refuse(byte_order_name(elf.big_endian), byte_order_name(settings.big_endian));
    }
    if (link_.options.big_endian == !elf.big_endian) {
        throw Error({}, format_text("'{}' is {}, but {} was given", title, byte_order_name(elf.big_endian),
                                    elf.big_endian ? "-EL" : "-EB"));
    }
    link_.target = &target;
    link_.target_linking = &target_linking_.emplace(target);
}

void ObjectLoader::check_identity(const InputElf &elf, const std::string &title) {
    if (elf.type == ET_DYN) {
        throw Error({}, format_text("'{}' is a shared library, and dynamic linking is not supported", title),
                    "link with its static library instead");
    }
    if (!elf.is_object() && elf.type != ET_EXEC) {
        throw Error({}, format_text("'{}' is some other kind of ELF file, and not an object", title));
    }
    if (link_.target == nullptr) {
        choose_target(elf, title);
    }
    const ObjectIdentity &first = link_.identity;
    const auto refuse = [&](std::string_view its, std::string_view firsts) {
        throw Error({}, format_text("'{}' is {}, but '{}' is {}", title, its, first.name, firsts));
    };
    if (elf.machine != first.machine) {
        refuse(format_text("for ELF machine {}", elf.machine), format_text("for machine {}", first.machine));
    }
    if (elf.address_size != first.address_size) {
        refuse(format_text("ELF{}", 8 * elf.address_size), format_text("ELF{}", 8 * first.address_size));
    }
    if (elf.big_endian != first.big_endian) {
        refuse(byte_order_name(elf.big_endian), byte_order_name(first.big_endian));
    }
}

// Takes what it needs of a section that is meant for the linker itself.
bool ObjectLoader::is_linked(const InputSection &section, ObjectFile &file) {
    switch (section.type) {
    case SHT_NULL:
    case SHT_SYMTAB:
    case SHT_SYMTAB_SHNDX:
    case SHT_REL:
    case SHT_RELA:
    case SHT_GROUP:
        return false;
    default:
        break;
    }
    const std::string_view name = section.name;
    if ((section.flags & SHF_EXCLUDE) != 0) {
        return false;
    }
    if (name.starts_with(warning_section)) {
        std::string_view text = as_characters(section.contents);
        text = text.substr(0, text.find('\0'));
        if (name.size() > warning_section.size()) {
            LinkSymbol &symbol = link_.globals.intern(name.substr(warning_section.size() + 1));
            symbol.has_warning = true;
            warnings_.emplace(&symbol, text);
        } else {
            link_.diagnostics.report({Severity::warning, {.file = file.title()}, std::string(text), {}});
        }
        return false;
    }
    if (section.is_allocated()) {
        return true;
    }
    if (section.type == target_linking_->attributes_type()) {
        file.attributes = section.contents;
        link_.attributes_name = name;
        return false;
    }
    if (name.starts_with(".debug") || name.starts_with(".zdebug") || name.starts_with(".stab")) {
        return link_.options.strip == LinkOptions::Strip::nothing;
    }
    // Attributes that no target merges would be unreadable if they were joined.
    const bool is_attributes = section.type != SHT_PROGBITS && name.ends_with(".attributes");
    return section.type != SHT_STRTAB && !is_attributes && name != ".note.GNU-stack";
}

void ObjectLoader::add_sections(const InputBytes &input, const InputElf &elf, ObjectFile &file) {
    by_index_.assign(elf.sections.size(), &left_out_);
    std::size_t count = 0;
    for (std::size_t index = 0; index < elf.sections.size(); ++index) {
        if (is_linked(elf.sections[index], file)) {
            by_index_[index] = nullptr;
            ++count;
        }
    }
    const bool has_commons =
        std::ranges::find(elf.symbols, InputSymbol::Home::common, &InputSymbol::home) != elf.symbols.end();
    file.sections.reserve(count + (has_commons ? 2 : 0));
    for (std::uint32_t index = 0; index < elf.sections.size(); ++index) {
        if (by_index_[index] != nullptr) {
            continue;
        }
        const InputSection &stored = elf.sections[index];
        LinkSection &section = file.sections.emplace_back();
        by_index_[index] = &section;
        section.name = stored.name;
        section.file = &file;
        section.flags = stored.flags;
        section.size = stored.size;
        section.alignment = stored.alignment;
        section.type = stored.type;
        section.contents = stored.contents;
        section.table = stored.stored_relocations;
        section.entry_size = stored.entry_size;
        section.index = index;
        // It is expanded only once it is known to be live.
        if (is_compressed(stored)) {
            if (stored.is_allocated()) {
                input.damaged(format_text("the section '{}' is both compressed and allocated", escaped(stored.name)));
            }
            const CompressedSection packed = read_compression_header(input, elf, stored);
            if (stored.name.starts_with(".zdebug")) {
                section.name = link_.arena.keep_text(format_text(".{}", stored.name.substr(2)));
            }
            section.flags |= SHF_COMPRESSED;
            section.contents = packed.stream;
            section.size = packed.size;
            section.alignment = packed.alignment;
        }
        section.unit = link_.unit_of(section);
    }
}

// Debug information in a group, such as a table of macros, may be referred to from outside of it.
void ObjectLoader::drop_duplicate(LinkSection &member, LinkSection &kept) {
    constexpr int most_tried = 16; // keeps a huge group from taking quadratic time
    member.is_duplicate = true;
    member.is_live = false;
    LinkSection *other = &kept;
    for (int tried = 0; !member.is_allocated() && other != nullptr && tried < most_tried; ++tried) {
        if (other->name == member.name && other->size == member.size) {
            member.replacement = other;
            return;
        }
        other = other->next_in_group;
    }
}

void ObjectLoader::add_groups(const InputElf &elf) {
    std::vector<LinkSection *> members;
    for (const InputGroup &group : elf.groups) {
        members.clear();
        for (const std::uint32_t index : group.sections) {
            if (by_index_[index] != &left_out_) {
                members.push_back(by_index_[index]);
            }
        }
        if (members.empty()) {
            continue;
        }
        std::ranges::sort(members); // so that the ring goes back only once
        LinkSection &kept = group.is_comdat ? names_.claim_group(group.signature, *members.front()) : *members.front();
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (&kept == members.front()) {
                members[index]->next_in_group = members[(index + 1) % members.size()];
            } else {
                drop_duplicate(*members[index], kept);
            }
        }
    }
    // Before ELF had groups, such a name said the same.
    for (LinkSection *section : by_index_) {
        if (section->name.starts_with(".gnu.linkonce.") && (section->flags & SHF_GROUP) == 0) {
            if (LinkSection &kept = names_.claim_group(section->name, *section); &kept != section) {
                drop_duplicate(*section, kept);
            }
        }
    }
}

void ObjectLoader::add_dependents(const InputElf &elf, ObjectFile &file) {
    for (LinkSection &section : file.sections) {
        const std::uint32_t link = elf.sections[section.index].link;
        if ((section.flags & SHF_LINK_ORDER) == 0 || link == 0) {
            continue;
        }
        LinkSection &leader = *by_index_[link];
        if (!leader.is_live) {
            section.is_duplicate = true;
            section.is_live = false;
        } else if (section.is_live) {
            section.linked_to = &leader;
            section.next_dependent = std::exchange(leader.first_dependent, &section);
        }
    }
}

void ObjectLoader::add_symbols(const InputBytes &input, const InputElf &elf, ObjectFile &file) {
    using Home = InputSymbol::Home;
    file.locals.reserve(static_cast<std::size_t>(std::ranges::count(elf.symbols, STB_LOCAL, &InputSymbol::binding)));
    file.symbols.reserve(elf.symbols.size());
    file.symbols.push_back(&link_.zero);
    for (const InputSymbol &stored : std::span(elf.symbols).subspan(1)) {
        LinkSymbol own{.name = stored.name,
                       .section = stored.home == Home::section ? by_index_[stored.section] : nullptr,
                       .file = &file,
                       .value = stored.value,
                       .size = stored.size,
                       .kind = LinkSymbol::Kind::defined,
                       .binding = stored.binding,
                       .type = stored.type,
                       .other = stored.other};
        if (stored.home == Home::reserved) {
            throw Error({},
                        format_text("the symbol '{}' of '{}' is in the special section {:#x}, which is not supported",
                                    stored.name, input.name, stored.section));
        }
        if (stored.binding == STB_LOCAL) {
            own.kind = stored.is_defined() ? own.kind : LinkSymbol::Kind::undefined;
            file.symbols.push_back(&file.locals.emplace_back(own));
        } else if (stored.home == Home::undefined) {
            file.symbols.push_back(file.undefined.emplace_back(&names_.refer(own)));
        } else {
            if (stored.home == Home::common) {
                if (stored.name == lto_marker) {
                    refuse_lto(input.name);
                }
                own.kind = LinkSymbol::Kind::common;
                own.value = std::max<std::uint64_t>(own.value, 1);
                if (!is_single_bit(own.value)) {
                    input.damaged(
                        format_text("the alignment of the common symbol '{}' is no power of two", escaped(own.name)));
                }
            }
            file.symbols.push_back(&names_.define(own));
        }
    }
}

} // namespace xasm
