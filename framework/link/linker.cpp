#include "link/linker.hpp"

#include "link/build_id.hpp"
#include "link/call_frames.hpp"
#include "link/garbage.hpp"
#include "link/merging.hpp"
#include "link/output.hpp"
#include "link/piecewise.hpp"
#include "link/references.hpp"
#include "link/relaxation.hpp"
#include "link/script_symbols.hpp"
#include "link/source_places.hpp"
#include "link/unwind_index.hpp"
#include "link/veneers.hpp"
#include "read/compressed.hpp"
#include "rows/row_target.hpp"

namespace xasm {

class Linker::Run {
public:
    Run(const LinkOptions &options, Sources &sources, Diagnostics &diagnostics)
        : link(options, diagnostics), inputs_(link, sources, names_) {}

    // A step's errors would only cause more in the next one.
    bool run() {
        for (const auto step :
             {&Run::read, &Run::join_objects, &Run::choose_sections, &Run::edit_sections, &Run::place, &Run::fill}) {
            (this->*step)();
            if (link.diagnostics.error_count() != 0) {
                return false;
            }
        }
        return true;
    }

    Link link;
    bool is_placed = false;
    std::optional<OutputBytes> bytes;
    std::uint64_t entry = 0;

private:
    void read() { inputs_.read(); }
    void join_objects();
    placement::PlacementOptions placement_options() const;
    void choose_sections();
    void expand_compressed_sections();
    void adopt_unallocated_sections();
    void edit_sections();
    bool place_once();
    void place();
    void fill();

    NameResolution names_{link};
    LinkInputs inputs_;
    ScriptSymbols script_symbols_{link};
    SourcePlaces places_{link};
    ProgramTraits traits_;
    std::optional<Relocator> relocator_;
    std::optional<placement::Placement> placement_;
    std::optional<LinkedFrames> frames_;
    std::optional<LinkRelaxation> relaxation_;
    std::optional<Veneers> veneers_;
    LinkSection *build_id_ = nullptr;
};

void Linker::Run::join_objects() {
    std::vector<ObjectTraits> objects;
    for (const ObjectFile &file : link.files) {
        const bool has_code = std::ranges::any_of(
            file.sections, [](const LinkSection &each) { return each.is_code() && each.size != 0; });
        objects.push_back({file.title(), file.elf_flags, has_code, as_characters(file.attributes)});
    }
    const ObjectIdentity &identity = link.identity;
    traits_ = link.target_linking->merge(objects, link.options.target_options, identity.big_endian,
                                         identity.address_size, link.diagnostics, !link.options.checks_compatibility);
    if (link.diagnostics.error_count() != 0) {
        return;
    }
    link.traits = &traits_;
    link.relocator = &relocator_.emplace(*link.target, &traits_, identity.big_endian, identity.address_size);
    link.places = &places_;
    names_.report_duplicates();
    names_.allocate_commons();
    build_id_ = add_build_id(link);
    if (!traits_.attributes.empty() && !link.attributes_name.empty()) {
        LinkSection &section = link.add_section(link.attributes_name, link.target_linking->attributes_type(), 0, 1);
        section.contents = traits_.attributes;
        section.size = section.contents.size();
    }
}

placement::PlacementOptions Linker::Run::placement_options() const {
    const LinkOptions &given = link.options;
    const Settings &settings = link.target->settings;
    const ElfFormat format(link.identity.address_size, link.identity.big_endian, false);
    placement::PlacementOptions options;
    for (const auto &[name, address] : given.section_starts) {
        options.starts.push_back({name, address});
    }
    options.sort = given.section_order == LinkOptions::SectionOrder::name        ? script::Sort::name
                   : given.section_order == LinkOptions::SectionOrder::alignment ? script::Sort::alignment
                                                                                 : script::Sort::unsorted;
    options.orphans = given.orphans;
    options.checks_overlaps = given.checks_overlaps;
    options.is_paged = given.is_paged;
    options.max_page_size = given.max_page_size.value_or(ElfExecutable::usual_page);
    options.common_page_size =
        given.common_page_size.value_or(std::min(options.max_page_size, ElfExecutable::usual_page));
    options.file_header_size = format.file_header_size() + (given.executable_stack ? format.program_header_size() : 0);
    options.program_header_size = format.program_header_size();
    options.address_bits = std::min(8 * link.identity.address_size, settings.address_bits);
    options.unit = settings.address_unit;
    options.memories = &settings.memories;
    if (const xasm_unwind_index &index = link.target_linking->unwind_index(); index.segment_type != 0) {
        options.segment_types.push_back({index.section_type, index.segment_type});
    }
    return options;
}

void Linker::Run::choose_sections() {
    link.placement = &placement_.emplace(link.script, placement_options(), script_symbols_, link.diagnostics);
    std::vector<placement::Placeable *> sections;
    std::ranges::transform(link.own_sections, std::back_inserter(sections), [](LinkSection &each) { return &each; });
    for (ObjectFile &file : link.files) {
        for (LinkSection &section : file.sections) {
            if (!section.is_duplicate) {
                sections.push_back(&section);
            }
        }
    }
    placement_->match(sections);
    if (link.options.collects_garbage) {
        collect_garbage(link);
    }
    if (link.diagnostics.error_count() == 0) {
        placement_->arrange();
    }
}

void Linker::Run::expand_compressed_sections() {
    std::uint64_t bytes_left = link.options.most_output_bytes;
    for (ObjectFile &file : link.files) {
        for (LinkSection &section : file.sections) {
            if ((section.flags & SHF_COMPRESSED) == 0 || section.output == nullptr || section.type == SHT_NOBITS) {
                continue;
            }
            const std::string title = file.title();
            if (section.size > bytes_left) {
                throw Error({},
                            format_text("with the compressed sections of '{}', the output is over its limit", title),
                            "--max-output-size raises the limit");
            }
            bytes_left -= section.size;
            section.set_contents(decompress({title, file.bytes}, section.name, section.contents, section.size));
            section.flags &= ~SHF_COMPRESSED;
        }
    }
}

// Start-up code often has a bare `.section .vectors`, without flags. It is part of the program if the script says so.
void Linker::Run::adopt_unallocated_sections() {
    for (ObjectFile &file : link.files) {
        for (LinkSection &section : file.sections) {
            if (section.output != nullptr && section.output->is_allocated()) {
                section.flags |= SHF_ALLOC;
            }
        }
    }
}

void Linker::Run::edit_sections() {
    expand_compressed_sections();
    adopt_unallocated_sections();
    merge_sections(link);
    frames_.emplace(link);
    move_symbols_with_pieces(link);
    script_symbols_.bind();
    check_references(link, inputs_);
}

bool Linker::Run::place_once() {
    is_placed = placement_->place();
    if (!is_placed) {
        return false;
    }
    script_symbols_.update();
    LinkedLayout layout;
    std::optional<std::uint64_t> start;
    for (const placement::OutputSection *section : placement_->sections()) {
        if ((section->flags & SHF_TLS) != 0 && section->is_allocated()) {
            start = start.value_or(section->address);
            layout.tls_start = *start;
            layout.tls_size = section->address + section->size - *start;
            layout.tls_alignment = std::max(layout.tls_alignment, section->alignment);
        }
    }
    layout.address_of = [this](std::string_view name) -> std::optional<std::uint64_t> {
        if (const LinkSymbol *symbol = link.globals.find(name);
            symbol != nullptr && symbol->is_defined() && !symbol->is_dead()) {
            return symbol->address();
        }
        const auto sections = placement_->sections();
        const auto found = std::ranges::find(sections, name, &placement::OutputSection::name);
        return found != sections.end() ? std::optional((*found)->address) : std::nullopt;
    };
    relocator_->set_layout(std::move(layout));
    return true;
}

void Linker::Run::place() {
    constexpr int most_rounds = 200;
    if (place_once() && complete_unwind_index(link)) {
        place_once();
    }
    relaxation_.emplace(link);
    veneers_.emplace(link);
    for (int round = 0; is_placed && (relaxation_->update() || veneers_->update()); ++round) {
        if (round == most_rounds) {
            throw Error({}, format_text("the addresses still change after {} rounds of placement", most_rounds));
        }
        place_once();
    }
    placement_->check();
}

void Linker::Run::fill() {
    frames_->finish();
    bytes.emplace(link);
    if (build_id_ != nullptr) {
        compute_build_id(link, *build_id_, *bytes);
    }
    entry = find_entry_point(link);
}

Linker::Linker(const LinkOptions &options, Sources &sources, Diagnostics &diagnostics)
    : run_(std::make_unique<Run>(options, sources, diagnostics)) {}

Linker::~Linker() = default;

bool Linker::run() {
    try {
        return run_->run();
    } catch (const Error &error) {
        run_->link.diagnostics.error(error);
        return false;
    }
}

bool Linker::is_placed() const { return run_->is_placed; }

const Link &Linker::link() const { return run_->link; }

Pieces Linker::write_executable() const {
    const ObjectIdentity &identity = link().identity;
    return xasm::write_executable(as_executable(link(), *run_->bytes, run_->entry),
                                  {identity.address_size, identity.big_endian, false});
}

std::vector<OutputFile> Linker::write_image(ImageOptions options) const {
    options.entry.clear();
    options.entry_address = options.format->has_entry ? std::optional(run_->entry) : std::nullopt;
    return make_image_files(as_memories(link(), *run_->bytes), link().identity.big_endian, options,
                            link().options.most_output_bytes);
}

} // namespace xasm
