// Takes members out of an archive, in the order in which GNU ld does.
//
// That linker goes through the index from its start, and takes the member of each symbol that is undefined just then.
// A member may need an earlier one, so it goes through the index again until nothing is taken. The order decides the
// addresses, but repeated passes take quadratic time. So the entries that are wanted are kept in a queue instead, by
// their pass and their place in the index.
#pragma once

#include "link/file_store.hpp"
#include "link/object_loader.hpp"
#include "read/archive.hpp"

#include <queue>
#include <unordered_set>

namespace xasm {

// All methods throw Error.
class LinkArchive {
public:
    LinkArchive(FileStore::File file, FileStore &store, Link &link, NameResolution &names, ObjectLoader &loader);

    // Returns whether it has taken a member. It may be called again, as for a group.
    bool take_needed();
    void take_all();

    std::string_view path() const { return file_.path; }
    // The name of a member that was not taken and defines the symbol, if there is one.
    std::optional<std::string_view> spare_definer(std::string_view name) const;
    void list_names(std::vector<std::string_view> &names) const;

private:
    static constexpr std::uint32_t no_entry = UINT32_MAX;

    struct Chain {
        std::uint32_t hash;
        std::uint32_t next; // in the same bucket
    };
    struct Wanted {
        bool operator<(const Wanted &other) const { return order > other.order; }

        std::uint64_t order; // the pass in the upper half, and the entry in the lower
        LinkSymbol *symbol;
    };

    void read_index();
    void index_members();
    template <class Visit> void for_each_entry(std::string_view name, std::size_t hash, Visit visit) const;
    void queue_new_needs(std::uint64_t now);
    ArchiveMember member_at(std::uint64_t offset) const;
    bool gives_value_to(std::uint64_t offset, std::string_view common);
    ObjectFile &take(std::uint64_t offset);

    FileStore::File file_;
    FileStore &store_;
    Link &link_;
    NameResolution &names_;
    ObjectLoader &loader_;
    LazyArchive archive_;

    std::vector<LazyArchive::IndexEntry> entries_;
    std::vector<Chain> chains_;          // for each entry
    std::vector<std::uint32_t> buckets_; // empty until the index is read
    std::priority_queue<Wanted> queue_;
    std::size_t needs_seen_ = 0;
    std::unordered_set<std::uint64_t> taken_;
    std::uint64_t bytes_taken_ = 0;
    std::unordered_map<std::uint64_t, std::unordered_set<std::string_view>> initialized_; // the variables of members
};

} // namespace xasm
