#include "link/veneers.hpp"

#include "relocate/veneer_kinds.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

std::uint64_t alignment_in_addresses(const VeneerKind &kind, AddressUnit unit) {
    return std::max<std::uint64_t>(unit.to_addresses(kind.alignment), 1);
}

std::uint64_t round_up_to(std::uint64_t number, std::uint64_t alignment) {
    return (number + alignment - 1) & -alignment;
}

// The relocator only looks at these bytes here.
std::span<std::uint8_t> for_trial(std::span<const std::uint8_t> bytes) {
    return {const_cast<std::uint8_t *>(bytes.data()), bytes.size()};
}

} // namespace

void Veneers::Destination::follow_symbol(const Relocator &relocator) {
    const std::uint64_t address = relocator.read_marks(symbol->address(), symbol->type).address;
    function.value = (address + static_cast<std::uint64_t>(addend)) | marked_bits;
}

std::uint64_t Veneers::Pool::next_address(const VeneerKind &kind) const {
    return round_up_to(section->address + section->extent(), alignment_in_addresses(kind, section->unit));
}

// A table of vectors may consist of branches, and yet not be marked as code.
bool Veneers::holds_code(const LinkSection &section) const {
    return section.is_code() || std::ranges::any_of(section.relocations, [this](const LinkRelocation &each) {
               return relocator_.rule(each.type).has_veneers;
           });
}

bool Veneers::update() {
    for (auto &[key, destination] : destinations_) {
        destination.follow_symbol(relocator_);
    }
    for (Veneer &veneer : veneers_) {
        const LinkSection &pool = *veneer.pool->section;
        veneer.is_retired |=
            !works_at(*veneer.kind, pool.address + pool.unit.to_addresses(veneer.offset), *veneer.destination);
    }
    const std::size_t count = veneers_.size();
    std::vector<LinkSection *> code;
    for (const placement::OutputSection *output : link_.placement->sections()) {
        code.clear();
        for (const placement::Part &part :
             output->is_allocated() ? output->parts : std::span<const placement::Part>()) {
            if (part.kind == placement::Part::Kind::input && part.input().file != &link_.own_file &&
                holds_code(as_link_section(part.input()))) {
                code.push_back(&as_link_section(part.input()));
            }
        }
        for (std::size_t index = 0; index < code.size(); ++index) {
            LinkSection &section = *code[index];
            for (LinkRelocation &relocation : section.relocations) {
                if (const RelocationRule &rule = relocator_.rule(relocation.type); rule.has_veneers) {
                    const RelocationSite site{for_trial(section.contents), relocation.offset,
                                              section.address + section.unit.to_addresses(relocation.offset),
                                              section.unit};
                    check({section, relocation, rule, site, code, index});
                }
            }
        }
    }
    list_relocations();
    return veneers_.size() != count;
}

void Veneers::check(const Branch &branch) {
    LinkRelocation &relocation = branch.relocation;
    const auto fits = [&] {
        return relocator_.fits(branch.rule, branch.site, relocation.symbol->for_relocation(), relocation.addend);
    };
    const auto redirect = [&relocation](LinkSymbol &symbol) {
        relocation.symbol = &symbol;
        relocation.addend = 0;
    };
    if (!relocation.symbol->is_defined() || relocation.symbol->is_dead()) {
        return;
    }
    if (relocation.symbol->file == &link_.own_file) {
        if (const auto used = by_entry_.find(relocation.symbol); used != by_entry_.end()) {
            if (!used->second->is_retired && fits()) {
                return;
            }
            redirect(used->second->destination->function);
        }
    }
    // A mere label says nothing of its instruction set, but the mapping symbol before it does.
    if (relocator_.has_marks() && relocation.symbol->type != STT_FUNC) {
        if (const std::optional<std::uint64_t> function = function_at_label(branch)) {
            const std::uint64_t address = relocation.symbol->address() + static_cast<std::uint64_t>(relocation.addend);
            if (*function != relocator_.function_entered_from(branch.rule, branch.site, address)) {
                redirect(destination_of(branch).function);
            }
        }
    }
    if (fits() || !relocator_.wants_veneer()) {
        return;
    }
    // A veneer may change a scratch register, which the code does not expect of a branch within a function.
    Destination &destination = destination_of(branch);
    if (destination.symbol->type != STT_FUNC && destination.symbol->section == &branch.section) {
        return;
    }
    if (const Veneer *veneer = find_veneer(branch, destination)) {
        redirect(*veneer->entry);
    }
}

// A script gives a function in ROM as a number, which means what it would in a pointer to that function. But where the
// CPU has no such instruction set, and so no veneer for it, the number merely lacks its marks.
std::optional<std::uint64_t> Veneers::function_at_label(const Branch &branch) {
    const LinkSymbol &symbol = *branch.relocation.symbol;
    if (!symbol.is_number) {
        return function_by_mapping(symbol, branch.relocation.addend);
    }
    const std::uint64_t function = symbol.value + static_cast<std::uint64_t>(branch.relocation.addend);
    const bool can_run = std::ranges::any_of(relocator_.veneer_kinds(branch.rule), [&](const VeneerKind *kind) {
        return kind->serves(function, branch.section.flags);
    });
    return can_run ? std::optional(function) : std::nullopt;
}

std::optional<std::uint64_t> Veneers::function_by_mapping(const LinkSymbol &symbol, std::int64_t addend) {
    const std::uint64_t offset = symbol.value + static_cast<std::uint64_t>(addend);
    if (symbol.section == nullptr || offset >= symbol.section->extent()) {
        return std::nullopt;
    }
    const ObjectFile &file = symbol.section->object();
    const auto [found, is_new] = mappings_.try_emplace(&file);
    auto &mappings = found->second;
    for (const LinkSymbol &local : is_new ? file.locals : std::span<const LinkSymbol>()) {
        if (local.type == STT_NOTYPE && local.name.starts_with('$')) {
            mappings[{local.section, local.value}] = local.name.substr(0, local.name.find('.'));
        }
    }
    const auto after = mappings.upper_bound({symbol.section, offset});
    if (after == mappings.begin() || std::prev(after)->first.first != symbol.section) {
        return std::nullopt;
    }
    return relocator_.function_under(std::prev(after)->second, symbol.section->address + offset);
}

Veneers::Destination &Veneers::destination_of(const Branch &branch) {
    LinkSymbol &symbol = *branch.relocation.symbol;
    if (const auto known = by_function_.find(&symbol); known != by_function_.end()) {
        return *known->second;
    }
    const std::int64_t addend = branch.relocation.addend;
    std::uint64_t function = symbol.address();
    if (symbol.type != STT_FUNC && relocator_.has_marks()) {
        const std::uint64_t address = symbol.address() + static_cast<std::uint64_t>(addend);
        const std::optional<std::uint64_t> mapped = function_at_label(branch);
        const bool has_marks = relocator_.read_marks(address, STT_FUNC).address != address;
        function = mapped      ? *mapped
                   : has_marks ? address
                               : relocator_.function_entered_from(branch.rule, branch.site, address);
    }
    const std::uint64_t marked_bits = function - relocator_.read_marks(function, STT_FUNC).address;
    const auto [found, is_new] =
        destinations_.try_emplace({&symbol, addend, marked_bits}, Destination{&symbol, addend, marked_bits});
    Destination &destination = found->second;
    if (is_new) {
        destination.function = {.name = symbol.type == STT_SECTION ? symbol.section->name : symbol.name,
                                .kind = LinkSymbol::Kind::defined,
                                .type = STT_FUNC};
        destination.follow_symbol(relocator_);
        by_function_[&destination.function] = &destination;
    }
    return destination;
}

// Null where none can be had. Applying the relocation then reports what is wrong with it.
Veneers::Veneer *Veneers::find_veneer(const Branch &branch, Destination &destination) {
    const std::span<const VeneerKind *const> kinds = relocator_.veneer_kinds(branch.rule);
    const auto serves = [&](const VeneerKind *kind) {
        return kind->serves(destination.function.value, branch.section.flags);
    };
    for (Veneer *veneer : by_destination_[&destination]) {
        if (!veneer->is_retired && veneer->pool->section->output == branch.section.output && serves(veneer->kind) &&
            std::ranges::count(kinds, veneer->kind) != 0 &&
            reaches(branch, *veneer->kind, veneer->entry->address() - veneer->kind->entry)) {
            return veneer;
        }
    }
    for (const VeneerKind *kind : kinds) {
        const std::optional<Anchor> anchor = serves(kind) ? find_anchor(branch, *kind) : std::nullopt;
        if (anchor && works_at(*kind, next_address_at(*anchor, *kind), destination)) {
            return &add_veneer(pool_at(*anchor, *kind), *kind, destination);
        }
    }
    return nullptr;
}

bool Veneers::reaches(const Branch &branch, const VeneerKind &kind, std::uint64_t address) const {
    return relocator_.fits(branch.rule, branch.site, {.value = address + kind.entry, .type = STT_FUNC}, 0);
}

// With a sixteenth to spare, for the veneers that may yet come between.
bool Veneers::reaches_well(const Branch &branch, const VeneerKind &kind, std::uint64_t address) const {
    const auto spare = static_cast<std::uint64_t>(static_cast<std::int64_t>(address - branch.site.address) / 16);
    return reaches(branch, kind, address) &&
           reaches(branch, kind, (address + spare) & -alignment_in_addresses(kind, branch.section.unit));
}

bool Veneers::works_at(const VeneerKind &kind, std::uint64_t address, const Destination &destination) const {
    const AddressUnit unit = kind.unit;
    return std::ranges::all_of(kind.references, [&](const VeneerKind::Reference &each) {
        const RelocationSymbol symbol =
            each.is_to_target ? destination.function.for_relocation() : RelocationSymbol{.value = address};
        return relocator_.fits(relocator_.rule(each.type),
                               {for_trial(kind.bytes), each.offset, address + unit.to_addresses(each.offset), unit},
                               symbol, each.addend);
    });
}

// For a new pool this is near enough, until the next placement.
std::uint64_t Veneers::next_address_at(Anchor anchor, const VeneerKind &kind) const {
    if (const auto pool = by_anchor_.find(anchor); pool != by_anchor_.end()) {
        return pool->second->next_address(kind);
    }
    const LinkSection &section = *anchor.section;
    const std::uint64_t alignment = alignment_in_addresses(kind, section.unit);
    return anchor.is_before ? section.address & -alignment : round_up_to(section.address + section.extent(), alignment);
}

std::optional<Veneers::Anchor> Veneers::find_anchor(const Branch &branch, const VeneerKind &kind) const {
    for (const Pool &pool : pools_) {
        if (pool.section->output == branch.section.output && reaches_well(branch, kind, pool.next_address(kind))) {
            return pool.anchor;
        }
    }
    const auto ends_in_reach = [&](const LinkSection *section) {
        return reaches_well(branch, kind, next_address_at({section}, kind));
    };
    const std::span<LinkSection *const> ahead = branch.code.subspan(branch.index);
    if (const auto too_far = std::ranges::partition_point(ahead, ends_in_reach); too_far != ahead.begin()) {
        return Anchor{too_far[-1]};
    }
    // The branch's own section is about as large as the reach, so only its two ends are left.
    for (const bool is_before : {true, false}) {
        if (const Anchor anchor{&branch.section, is_before}; reaches(branch, kind, next_address_at(anchor, kind))) {
            return anchor;
        }
    }
    return std::nullopt;
}

Veneers::Pool &Veneers::pool_at(Anchor anchor, const VeneerKind &kind) {
    if (const auto known = by_anchor_.find(anchor); known != by_anchor_.end()) {
        return *known->second;
    }
    LinkSection &section =
        link_.add_section(format_text("{}.veneers", anchor.section->name), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, 1);
    if (anchor.is_before) {
        link_.placement->insert_before(*anchor.section, section);
    } else {
        link_.placement->insert_after(*anchor.section, section);
    }
    section.unit = anchor.section->unit;
    section.address = next_address_at(anchor, kind);
    Pool &pool = pools_.emplace_back(Pool{&section, anchor, {.section = &section, .kind = LinkSymbol::Kind::defined}});
    by_anchor_[anchor] = &pool;
    return pool;
}

Veneers::Veneer &Veneers::add_veneer(Pool &pool, const VeneerKind &kind, Destination &destination) {
    LinkSection &section = *pool.section;
    section.alignment = std::max(section.alignment, kind.alignment);
    section.address = round_up_to(section.address, section.address_alignment());
    const std::uint64_t offset = round_up_to(section.size, kind.alignment);
    Bytes bytes = std::move(section.owned);
    const std::size_t growth = to_size(round_up_to(offset + kind.bytes.size(), kind.alignment)) - bytes.size();
    std::fill_n(bytes.extend(growth), growth, 0);
    std::ranges::copy(kind.bytes, bytes.data() + offset);
    section.set_contents(std::move(bytes));

    const std::uint64_t start = section.unit.to_addresses(offset);
    LinkSymbol &entry =
        link_.add_local(format_text("__{}_veneer", destination.function.name), section, start + kind.entry, STT_FUNC);
    entry.size = section.unit.extent(kind.bytes.size());
    for (const Mapping &mapping : kind.mappings) {
        link_.add_local(mapping.name, section, start + section.unit.to_addresses(mapping.offset), STT_NOTYPE);
    }
    Veneer &veneer = veneers_.emplace_back(Veneer{&kind, &destination, &pool, offset, &entry});
    by_entry_[&entry] = &veneer;
    by_destination_[&destination].push_back(&veneer);
    return veneer;
}

void Veneers::list_relocations() {
    for (const Pool &pool : pools_) {
        pool.section->relocations.clear();
    }
    for (const Veneer &veneer : veneers_) {
        LinkSection &section = *veneer.pool->section;
        const auto start = static_cast<std::int64_t>(section.unit.to_addresses(veneer.offset));
        for (const VeneerKind::Reference &each :
             veneer.is_retired ? std::span<const VeneerKind::Reference>() : veneer.kind->references) {
            section.relocations.push_back({veneer.offset + each.offset, each.addend + (each.is_to_target ? 0 : start),
                                           each.is_to_target ? &veneer.destination->function : &veneer.pool->start,
                                           each.type});
        }
    }
}

} // namespace xasm
