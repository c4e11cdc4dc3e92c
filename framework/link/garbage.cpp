#include "link/garbage.hpp"

#include "link/call_frames.hpp"
#include "link/relocations.hpp"

namespace xasm {
namespace {

bool has_allocated_member(const LinkSection &member) {
    const LinkSection *each = &member;
    while (!each->is_allocated() && each->next_in_group != &member) {
        each = each->next_in_group;
    }
    return each->is_allocated();
}

class GarbageCollector {
public:
    explicit GarbageCollector(Link &link) : link_(link) {}

    void collect() {
        std::vector<LinkSection *> roots;
        for (ObjectFile &file : link_.files) {
            for (LinkSection &section : file.sections) {
                if (!section.is_dropped() && prepare(section)) {
                    roots.push_back(&section);
                }
            }
        }
        std::ranges::for_each(roots, [this](LinkSection *root) { mark(*root); });
        mark_named_roots();
        scan_marked();
        // Otherwise it would keep the C library's start-up code in a program that has its own.
        if (!keeps_program_ && link_.entry_name().empty()) {
            mark_name(usual_entry);
            scan_marked();
        }
        if (has_program_ && !keeps_program_) {
            throw Error({}, "--gc-sections leaves nothing of the program",
                        "name its entry point with -e or ENTRY, or put KEEP around the sections that start it");
        }
        keep_frames_of_live_code();
        std::ranges::for_each(link_.files, drop_unused_debug_sections);
    }

private:
    struct Frames {
        LinkSection *section;
        std::vector<const LinkSection *> functions;
    };

    // Takes the section for dead until it is reached. Returns whether it is a root.
    bool prepare(LinkSection &section) {
        if (is_call_frames(section)) {
            frames_.push_back({&section, add_frame_references(section, frame_references_)});
            section.is_live = false;
            return section.is_kept || std::ranges::count(frames_.back().functions, &section) != 0;
        }
        const bool stands_alone = section.next_in_group == nullptr && section.linked_to == nullptr;
        // A section that lacks its flags may yet be part of the program, so one that refers to others is treated as
        // such.
        const bool refers = !section.table.empty() && !section.is_debug() && section.type != SHT_NOTE;
        if (!section.is_allocated() && stands_alone && !section.is_kept && !refers) {
            return false;
        }
        section.is_live = false;
        has_program_ = has_program_ || (section.is_allocated() && section.size != 0);
        if (section.is_kept || (section.flags & SHF_GNU_RETAIN) != 0 || (section.type == SHT_NOTE && stands_alone)) {
            return true;
        }
        // One member speaks for a group that has only debug information, so that each ring is walked once.
        return section.next_in_group != nullptr && section.next_in_group <= &section && section.linked_to == nullptr &&
               !has_allocated_member(section);
    }

    void scan_marked() {
        while (!unscanned_.empty()) {
            LinkSection &section = *unscanned_.back();
            unscanned_.pop_back();
            scan(section);
        }
    }

    void mark_name(std::string_view name) {
        if (const LinkSymbol *symbol = link_.globals.find(name)) {
            mark(*symbol);
        }
    }

    void mark_named_roots() {
        const auto mark_root = [this](std::string_view name) { mark_name(name); };
        mark_root(link_.entry_name().empty() ? implied_entry : link_.entry_name());
        std::ranges::for_each(link_.options.undefined, mark_root);
        std::ranges::for_each(link_.options.required, mark_root);
        std::ranges::for_each(link_.script.externs, mark_root);
        std::ranges::for_each(link_.placement->used_symbols(), mark_root);
        if (link_.options.keeps_exported) {
            for (const LinkSymbol &symbol : link_.globals.all()) {
                const unsigned visibility = symbol.other & visibility_mask;
                if (symbol.is_defined() && (visibility == STV_DEFAULT || visibility == STV_PROTECTED)) {
                    mark(symbol);
                }
            }
        }
    }

    void mark(LinkSection &section) {
        if (!section.is_live && !section.is_discarded && !section.is_duplicate && section.file != &link_.own_file) {
            section.is_live = true;
            unscanned_.push_back(&section);
        }
    }

    void mark(const LinkSymbol &symbol) {
        if (symbol.section != nullptr) {
            mark(*symbol.section);
            // What lacks its flags counts as a part of the program once something names it.
            keeps_program_ = keeps_program_ || (!symbol.section->is_allocated() && !symbol.section->is_debug());
        } else if (!symbol.is_defined()) {
            for (const std::string_view prefix : {"__start_", "__stop_"}) {
                if (symbol.name.starts_with(prefix)) {
                    mark_sections_named(symbol.name.substr(prefix.size()));
                }
            }
        }
    }

    // Code that walks from `__start_NAME` to `__stop_NAME` uses every section of that name.
    void mark_sections_named(std::string_view name) {
        if (!by_name_) {
            by_name_.emplace();
            for (ObjectFile &file : link_.files) {
                for (LinkSection &section : file.sections) {
                    if (!section.name.starts_with('.')) {
                        (*by_name_)[section.name].push_back(&section);
                    }
                }
            }
        }
        if (const auto named = by_name_->extract(name)) {
            std::ranges::for_each(named.mapped(), [this](LinkSection *section) { mark(*section); });
        }
    }

    void scan(LinkSection &section) {
        // A member that the script discards must not break the ring.
        LinkSection *member = section.next_in_group;
        while (member != nullptr && (member->is_discarded || member->is_duplicate)) {
            member = member->next_in_group;
        }
        if (member != nullptr) {
            mark(*member);
        }
        if (section.linked_to != nullptr) {
            mark(as_link_section(*const_cast<placement::Placeable *>(section.linked_to)));
        }
        for (LinkSection *dependent = section.first_dependent; dependent != nullptr;
             dependent = dependent->next_dependent) {
            mark(*dependent);
        }
        for (auto [each, end] = frame_references_.equal_range(&section); each != end; ++each) {
            mark(*each->second);
        }
        if (section.is_debug() || is_call_frames(section)) {
            return;
        }
        keeps_program_ = keeps_program_ || (section.is_allocated() && section.size != 0);
        for (std::size_t index = 0; index < section.table.size(); ++index) {
            mark(symbol_of(section, section.table[index]));
        }
    }

    // A section without FDEs ends the list, which is needed as long as that has any.
    void keep_frames_of_live_code() {
        bool has_any = false;
        for (const auto &[section, functions] : frames_) {
            if (std::ranges::any_of(functions, [](const LinkSection *each) { return !each->is_dropped(); })) {
                section->is_live = has_any = true;
            }
        }
        for (const auto &[section, functions] : frames_) {
            section->is_live = section->is_live || (has_any && functions.empty());
        }
    }

    // Other files may use debug information that is in a group, or that has a global symbol, and that may use the rest.
    static void drop_unused_debug_sections(ObjectFile &file) {
        const bool is_used = std::ranges::any_of(file.sections, [](const LinkSection &section) {
            return !section.is_dropped() &&
                   (section.is_allocated() ? section.type != SHT_NOTE && !is_call_frames(section)
                                           : section.next_in_group != nullptr);
        });
        if (is_used || std::ranges::any_of(file.symbols, [](const LinkSymbol *symbol) {
                return !symbol->is_local() && symbol->section != nullptr && symbol->section->is_debug();
            })) {
            return;
        }
        for (LinkSection &section : file.sections) {
            section.is_live = section.is_live && (!section.is_debug() || section.is_kept);
        }
    }

    Link &link_;
    std::vector<LinkSection *> unscanned_;
    std::vector<Frames> frames_;
    FrameReferences frame_references_;
    std::optional<std::unordered_map<std::string_view, std::vector<LinkSection *>>> by_name_;
    bool has_program_ = false;
    bool keeps_program_ = false;
};

} // namespace

void collect_garbage(Link &link) { GarbageCollector(link).collect(); }

} // namespace xasm
