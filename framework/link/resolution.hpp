// Which definition each global name stands for. Files are added one by one, and each may replace what is known so far:
//
//     undefined  <  weak  <  common  <  strong
//
// Of two weak definitions the first stays, of two commons the larger, and two strong ones are an error.
#pragma once

#include "link/link.hpp"

#include <unordered_map>

namespace xasm {

class NameResolution {
public:
    // A symbol for which archives are searched, if it is still undefined or common by then.
    struct Need {
        LinkSymbol *symbol;
        std::size_t hash;
    };

    explicit NameResolution(Link &link);

    // What a reference to that name is turned into by --wrap.
    std::string_view wrapped(std::string_view name) const;

    // A reference that comes from no file: -u, or the entry point.
    LinkSymbol &require(std::string_view name);
    // These two return what the file's symbol stands for. `own` says what the file has of it.
    LinkSymbol &refer(const LinkSymbol &own);
    LinkSymbol &define(const LinkSymbol &own);

    // Only the first COMDAT group of a name is kept. Returns a member of that one, which may be `member` itself.
    LinkSection &claim_group(std::string_view signature, LinkSection &member);

    // In the order in which they came to be needed. The list only grows.
    const std::vector<Need> &needs() const { return needs_; }

    // These are for when all files are read.
    void report_duplicates() const;
    void allocate_commons();

private:
    void note_reference(LinkSymbol &symbol, std::size_t hash, bool is_weak, ObjectFile *file);
    void define_common(LinkSymbol &symbol, std::size_t hash, const LinkSymbol &own);
    void warn_of_common(const LinkSymbol &symbol, const LinkSymbol &own) const;
    void allocate_commons(ObjectFile &file, std::span<LinkSymbol *const> commons, bool are_thread_local);

    Link &link_;
    std::vector<Need> needs_;
    std::unordered_map<std::string_view, std::string_view> wrapped_; // what a reference to each name is turned into
    std::unordered_map<std::string_view, LinkSection *> groups_;
    std::vector<std::pair<const LinkSymbol *, LinkSymbol>> duplicates_;
    bool has_commons_ = false;
};

} // namespace xasm
