// After the magic string, each member is a header of 60 characters and then its contents, padded to an even size:
//
//     boot.o/         0           0     0     644     812       `\n
//     name            date        owner group mode    size      end
//
// A name of more than 15 characters is `/OFFSET`, into the member named `//`. In BSD's form it is `#1/SIZE`, and stands
// at the start of the contents. The member named `/` is the index: a count, for each symbol the offset of a member's
// header, and then the symbols' names. Its numbers are big-endian, and have 8 bytes where it is named `/SYM64/`.
#include "read/archive.hpp"

#include <algorithm>
#include <charconv>

namespace xasm {
namespace {

constexpr std::string_view archive_magic = "!<arch>\n";
constexpr std::string_view thin_archive_magic = "!<thin>\n";

std::string_view without_trailing(std::string_view text, char padding) {
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

} // namespace

// The index and the table of names come before all members.
LazyArchive::LazyArchive(const InputBytes &input)
    : input_(input), text_(as_characters(input.bytes)), is_thin_(text_.starts_with(thin_archive_magic)) {
    if (!is_archive(input.bytes)) {
        throw Error({}, format_text("'{}' is not an archive", escaped(input.name)));
    }
    for (std::size_t offset = archive_magic.size(); offset < text_.size();) {
        const Header header = header_at(offset);
        if (!header.is_table()) {
            break;
        }
        if (header.name == "//") {
            long_names_ = header.contents;
        } else if (!has_index()) {
            index_ = header.contents;
            index_number_size_ = header.name == "/" ? 4 : 8;
        }
        offset = header.next;
    }
}

void LazyArchive::bad_member(std::uint64_t offset, std::string_view problem, std::string note) const {
    input_.damaged(format_text("the member at offset {} {}", offset, problem), std::move(note));
}

std::size_t LazyArchive::read_decimal(std::uint64_t offset, std::string_view field, std::string_view what) const {
    const std::string_view digits = without_trailing(field, ' ');
    std::size_t number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (failure != std::errc() || end != digits.data() + digits.size()) {
        bad_member(offset, format_text("has '{}' as {}", escaped(digits), what));
    }
    return number;
}

LazyArchive::Header LazyArchive::header_at(std::uint64_t offset) const {
    constexpr std::size_t header_size = 60;
    if (offset >= text_.size()) {
        bad_member(offset, "lies beyond the archive's end", "the file may have been cut short");
    }
    const std::string_view fields = text_.substr(to_size(offset), header_size);
    if (fields.size() < header_size || !fields.ends_with("`\n")) {
        bad_member(offset, fields.size() < header_size ? "has only part of a header" : "has no header");
    }
    Header header{without_trailing(fields.substr(0, 16), ' '), {}, to_size(offset) + header_size};
    const std::size_t size = read_decimal(offset, fields.substr(48, 10), "its size");
    if (!is_thin_ || header.is_table()) {
        header.contents = text_.substr(header.next, size);
        if (header.contents.size() < size) {
            bad_member(offset, "goes beyond the archive's end", "the file may have been cut short");
        }
        header.next += size + size % 2;
    }
    return header;
}

ArchiveMember LazyArchive::member_at(std::uint64_t offset) const {
    const Header header = header_at(offset);
    std::string_view name = header.name;
    if (name.starts_with("#1/") && name != "#1/") {
        const std::size_t size = read_decimal(offset, name.substr(3), "the size of its name");
        if (size > header.contents.size() || size > longest_member_name) {
            bad_member(offset, format_text("has a name of {} bytes", size));
        }
        return {without_trailing(header.contents.substr(0, size), '\0'), as_byte_span(header.contents.substr(size))};
    }
    if (name.starts_with('/')) {
        // In a thin archive, the first name may have a stray `/` after its blanks.
        const std::size_t place = read_decimal(offset, name.substr(1, name.find(' ') - 1), "the place of its name");
        name = long_names_.substr(std::min(place, long_names_.size()), longest_member_name + 2);
        if (name.find('\n') == std::string_view::npos) {
            bad_member(offset, format_text("has no name of up to {} bytes in the table of names", longest_member_name));
        }
        name = name.substr(0, name.find('\n'));
    }
    return {name.substr(0, name.size() - (name.ends_with('/') ? 1 : 0)), as_byte_span(header.contents)};
}

std::vector<std::uint64_t> LazyArchive::list_members() const {
    std::vector<std::uint64_t> members;
    for (std::size_t offset = archive_magic.size(); offset < text_.size();) {
        const Header header = header_at(offset);
        if (!header.is_table() && !member_at(offset).name.starts_with("__.SYMDEF")) {
            members.push_back(offset);
        }
        offset = header.next;
    }
    return members;
}

std::vector<LazyArchive::IndexEntry> LazyArchive::read_index() const {
    if (!has_index()) {
        return {};
    }
    const std::size_t size = index_number_size_;
    const auto number = [&](std::size_t index) {
        return load_integer(as_byte_span(index_.substr(index * size, size)), true);
    };
    if (index_.size() < size || number(0) >= index_.size() / size) {
        input_.damaged("its index is shorter than it says");
    }
    const auto count = static_cast<std::size_t>(number(0));
    std::string_view names = index_.substr((count + 1) * size);
    std::vector<IndexEntry> entries;
    entries.reserve(count);
    for (std::size_t index = 1; index <= count; ++index) {
        const std::size_t end = names.find('\0');
        if (end == std::string_view::npos) {
            input_.damaged("its index has fewer names than it says");
        }
        entries.push_back({names.substr(0, end), number(index)});
        names.remove_prefix(end + 1);
    }
    return entries;
}

bool is_archive(ByteSpan bytes) {
    return as_characters(bytes).starts_with(archive_magic) || as_characters(bytes).starts_with(thin_archive_magic);
}

Archive read_archive(const InputBytes &input) {
    const LazyArchive lazy(input);
    if (lazy.is_thin()) {
        throw Error({}, format_text("'{}' is a thin archive, which does not hold its members", escaped(input.name)),
                    "name the members' own files");
    }
    Archive archive;
    const std::vector<std::uint64_t> offsets = lazy.list_members();
    for (const std::uint64_t offset : offsets) {
        archive.members.push_back(lazy.member_at(offset));
    }
    for (const auto &[name, offset] : lazy.read_index()) {
        const auto member = std::ranges::lower_bound(offsets, offset);
        if (member == offsets.end() || *member != offset) {
            input.damaged(
                format_text("its index puts '{}' at offset {}, where there is no member", escaped(name), offset),
                "the file may have been cut short");
        }
        archive.symbols.push_back({name, static_cast<std::size_t>(member - offsets.begin())});
    }
    return archive;
}

} // namespace xasm
