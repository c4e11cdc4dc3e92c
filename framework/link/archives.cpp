#include "link/archives.hpp"

#include <bit>

namespace xasm {
namespace {

// A weak reference takes nothing out of an archive.
bool is_sought(const LinkSymbol &symbol) {
    return !symbol.is_assigned &&
           (symbol.is_defined() ? symbol.kind == LinkSymbol::Kind::common : symbol.binding != STB_WEAK);
}

} // namespace

LinkArchive::LinkArchive(FileStore::File file, FileStore &store, Link &link, NameResolution &names,
                         ObjectLoader &loader)
    : file_(file), store_(store), link_(link), names_(names), loader_(loader), archive_({file.path, file.bytes}) {}

ArchiveMember LinkArchive::member_at(std::uint64_t offset) const {
    ArchiveMember member = archive_.member_at(offset);
    if (archive_.is_thin()) {
        member.contents = store_.open_regular(joined_path(folder_of(file_.path), member.name)).bytes;
    }
    return member;
}

// For an archive that ranlib has not seen, or whose index is BSD's.
void LinkArchive::index_members() {
    for (const std::uint64_t offset : archive_.list_members()) {
        const ArchiveMember member = member_at(offset);
        const std::string title = format_text("{}({})", file_.path, member.name);
        refuse_bitcode(title, member.contents);
        if (!is_elf(member.contents)) {
            continue;
        }
        for (const InputSymbol &symbol : read_elf({title, member.contents}, Relocations::stored).symbols) {
            if (symbol.binding != STB_LOCAL && symbol.home != InputSymbol::Home::undefined) {
                entries_.push_back({symbol.name, offset});
            }
        }
    }
}

// It also queues what is needed by now, so that the time does not grow with archives times symbols.
void LinkArchive::read_index() {
    if (archive_.has_index()) {
        entries_ = archive_.read_index();
    } else {
        index_members();
    }
    if (entries_.size() >= no_entry) {
        throw Error({}, format_text("'{}' has too many symbols", file_.path));
    }
    buckets_.assign(std::bit_ceil(entries_.size() + 1), no_entry);
    chains_.reserve(entries_.size());
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        const std::size_t hash = hash_name(entries_[index].name);
        chains_.push_back(
            {static_cast<std::uint32_t>(hash), std::exchange(buckets_[hash & (buckets_.size() - 1)], index)});
        if (LinkSymbol *symbol = link_.globals.find(entries_[index].name, hash);
            symbol != nullptr && is_sought(*symbol)) {
            queue_.push({index, symbol});
        }
    }
    needs_seen_ = names_.needs().size();
}

template <class Visit> void LinkArchive::for_each_entry(std::string_view name, std::size_t hash, Visit visit) const {
    for (std::uint32_t index = buckets_[hash & (buckets_.size() - 1)]; index != no_entry; index = chains_[index].next) {
        if (chains_[index].hash == static_cast<std::uint32_t>(hash) && entries_[index].name == name) {
            visit(index);
        }
    }
}

// An entry that the current pass has gone by must wait for the next one.
void LinkArchive::queue_new_needs(std::uint64_t now) {
    constexpr std::uint64_t one_pass = std::uint64_t{1} << 32;
    for (const NameResolution::Need &need : std::span(names_.needs()).subspan(needs_seen_)) {
        if (is_sought(*need.symbol)) {
            for_each_entry(need.symbol->name, need.hash, [&](std::uint32_t index) {
                const std::uint64_t order = now - now % one_pass + index;
                queue_.push({order < now ? order + one_pass : order, need.symbol});
            });
        }
    }
    needs_seen_ = names_.needs().size();
}

// A common symbol is replaced by a member's variable of that name, but not by another common or by a function.
bool LinkArchive::gives_value_to(std::uint64_t offset, std::string_view common) {
    const auto [variables, is_new] = initialized_.try_emplace(offset);
    if (is_new) {
        const ArchiveMember member = member_at(offset);
        const std::string title = format_text("{}({})", file_.path, member.name);
        for (const InputSymbol &symbol : read_elf({title, member.contents}, Relocations::stored).symbols) {
            if (symbol.binding == STB_GLOBAL && symbol.is_defined() && symbol.type != STT_FUNC) {
                variables->second.insert(symbol.name);
            }
        }
    }
    return variables->second.contains(common);
}

ObjectFile &LinkArchive::take(std::uint64_t offset) {
    const ArchiveMember member = member_at(offset);
    taken_.insert(offset);
    bytes_taken_ += archive_.is_thin() ? 0 : member.contents.size();
    if (bytes_taken_ > file_.bytes.size()) {
        InputBytes{file_.path, {}}.damaged("its members overlap");
    }
    return loader_.load({member.name, file_.path}, member.contents);
}

bool LinkArchive::take_needed() {
    const std::size_t taken_before = taken_.size();
    if (buckets_.empty()) {
        read_index();
    }
    queue_new_needs(0);
    while (!queue_.empty()) {
        const auto [order, symbol] = queue_.top();
        queue_.pop();
        const std::uint64_t offset = entries_[static_cast<std::uint32_t>(order)].member;
        if (!is_sought(*symbol) || taken_.contains(offset) ||
            (symbol->is_defined() && !gives_value_to(offset, symbol->name))) {
            continue;
        }
        const ObjectFile *user = symbol->file;
        ObjectFile &member = take(offset);
        member.wanted_for = symbol;
        member.wanted_by = user;
        queue_new_needs(order + 1);
    }
    return taken_.size() != taken_before;
}

void LinkArchive::take_all() {
    for (const std::uint64_t offset : archive_.list_members()) {
        if (!taken_.contains(offset)) {
            take(offset);
        }
    }
}

std::optional<std::string_view> LinkArchive::spare_definer(std::string_view name) const {
    std::optional<std::string_view> found;
    if (!buckets_.empty()) {
        for_each_entry(name, hash_name(name), [&](std::uint32_t index) {
            if (!taken_.contains(entries_[index].member)) {
                found = archive_.member_at(entries_[index].member).name;
            }
        });
    }
    return found;
}

void LinkArchive::list_names(std::vector<std::string_view> &names) const {
    for (const LazyArchive::IndexEntry &entry : entries_) {
        names.push_back(entry.name);
    }
}

} // namespace xasm
