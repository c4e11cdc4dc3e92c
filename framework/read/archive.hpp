// An archive of `ar`, in the System V form that GNU's tools write, or in BSD's.
#pragma once

#include "read/input.hpp"

namespace xasm {

struct ArchiveMember {
    std::string_view name;
    ByteSpan contents;
};

// An entry of the index that `ar s` and ranlib write.
struct ArchiveSymbol {
    std::string_view name;
    std::size_t member; // that defines it
};

struct Archive {
    std::vector<ArchiveMember> members; // without the index and the table of names
    std::vector<ArchiveSymbol> symbols; // empty where there is no index, or only BSD's
};

inline constexpr std::size_t longest_member_name = 4096;

// Also true for a thin archive, which holds only the paths of its members. `read_archive` refuses those.
bool is_archive(ByteSpan bytes);

// Throws Error.
Archive read_archive(const InputBytes &input);

// Reads only what it is asked for: a linker needs few members of a large library. A member is known by the offset of
// its header. All methods throw Error.
class LazyArchive {
public:
    struct IndexEntry {
        std::string_view name;
        std::uint64_t member; // not yet checked
    };

    explicit LazyArchive(const InputBytes &input);

    // Then a member has no contents, and its name is a path from the archive's folder.
    bool is_thin() const { return is_thin_; }
    bool has_index() const { return index_number_size_ != 0; }

    std::vector<IndexEntry> read_index() const;
    std::vector<std::uint64_t> list_members() const;
    ArchiveMember member_at(std::uint64_t offset) const;

private:
    struct Header {
        bool is_table() const { return name == "/" || name == "/SYM64/" || name == "//"; }

        std::string_view name; // as it stands there
        std::string_view contents;
        std::size_t next;
    };

    [[noreturn]] void bad_member(std::uint64_t offset, std::string_view problem, std::string note = {}) const;
    std::size_t read_decimal(std::uint64_t offset, std::string_view field, std::string_view what) const;
    Header header_at(std::uint64_t offset) const;

    InputBytes input_;
    std::string_view text_;
    bool is_thin_;
    std::string_view long_names_;
    std::string_view index_;
    std::size_t index_number_size_ = 0;
};

} // namespace xasm
