#include "link/unwind_index.hpp"

#include "relocate/target_linking.hpp"

namespace xasm {
namespace {

class UnwindIndex {
public:
    UnwindIndex(Link &link, const xasm_unwind_index &format) : link_(link), format_(format) {}

    bool complete() {
        for (LinkSection *code : code_by_address()) {
            if (LinkSection *part = part_for(*code)) {
                drop_repeats(*part);
                last_part_ = part;
                last_code_ = code;
            } else if (code->size != 0) {
                end_last_code();
            }
        }
        end_last_code();
        return has_changed_;
    }

private:
    static constexpr std::size_t word_size = 4;
    static constexpr std::size_t entry_size = 2 * word_size;

    std::vector<LinkSection *> code_by_address() const {
        std::vector<LinkSection *> code;
        for (ObjectFile &file : link_.files) {
            for (LinkSection &section : file.sections) {
                if (section.output != nullptr && section.is_allocated() && section.is_code()) {
                    code.push_back(&section);
                }
            }
        }
        std::ranges::stable_sort(code, {}, [](const LinkSection *section) { return section->address; });
        return code;
    }

    // Null where the code has no entries in the output.
    LinkSection *part_for(const LinkSection &code) const {
        for (LinkSection *part = code.first_dependent; part != nullptr; part = part->next_dependent) {
            if (part->type != format_.section_type || part->output == nullptr || part->size == 0) {
                continue;
            }
            if (part->size % entry_size == 0 && part->contents.size() == part->size) {
                return part;
            }
            link_.error_at(*part, 0, "this unwind index does not consist of whole entries");
        }
        return nullptr;
    }

    // A second word with a relocation points to a table of its own, which counts from its function's start.
    void drop_repeats(LinkSection &part) {
        const std::size_t count = part.contents.size() / entry_size;
        std::vector<bool> is_pointer(count + 1);
        for (const LinkRelocation &relocation : part.relocations) {
            if (relocation.offset % entry_size >= word_size) {
                is_pointer[to_size(relocation.offset / entry_size)] = true;
            }
        }
        Bytes kept;
        std::vector<std::optional<std::size_t>> new_offsets(count + 1);
        for (std::size_t index = 0; index < count; ++index) {
            const ByteSpan entry = part.contents.subspan(index * entry_size, entry_size);
            const std::uint64_t word = load_integer(entry.subspan(word_size), link_.identity.big_endian);
            if (is_pointer[index] || word != last_rules_) {
                new_offsets[index] = kept.size();
                kept.append(entry);
            }
            last_rules_ = is_pointer[index] ? std::nullopt : std::optional(word);
        }
        if (kept.size() == part.size) {
            return;
        }
        const auto new_offset = [&](const LinkRelocation &each) {
            return new_offsets[to_size(each.offset / entry_size)];
        };
        std::erase_if(part.relocations, [&](const LinkRelocation &each) { return !new_offset(each); });
        for (LinkRelocation &relocation : part.relocations) {
            relocation.offset = *new_offset(relocation) + relocation.offset % entry_size;
        }
        part.set_contents(std::move(kept));
        has_changed_ = true;
    }

    void end_last_code() {
        if (last_part_ == nullptr || last_rules_ == format_.cannot_unwind) {
            return;
        }
        // A section's symbol has no marks, and is not written to the symbol table.
        LinkSymbol &start = link_.add_local({}, *last_code_, 0, STT_SECTION);
        last_part_->relocations.push_back(
            {last_part_->size, static_cast<std::int64_t>(last_code_->extent()), &start, format_.relocation});
        Bytes longer;
        longer.append(last_part_->contents);
        longer.append(entry_size, 0);
        store_integer(&longer[longer.size() - word_size], format_.cannot_unwind, word_size, link_.identity.big_endian);
        last_part_->set_contents(std::move(longer));
        last_rules_ = format_.cannot_unwind;
        has_changed_ = true;
    }

    Link &link_;
    const xasm_unwind_index &format_;
    LinkSection *last_part_ = nullptr;
    LinkSection *last_code_ = nullptr;        // that it describes
    std::optional<std::uint64_t> last_rules_; // the last entry's second word, unless that is a pointer
    bool has_changed_ = false;
};

} // namespace

bool complete_unwind_index(Link &link) {
    const xasm_unwind_index &format = link.target_linking->unwind_index();
    return format.section_type != 0 && UnwindIndex(link, format).complete();
}

} // namespace xasm
