// Linking: from the sections and symbols of several files to the contents of memory.
//
// For an image, each source file is a *unit*. It has its own sections and its own names, as it would in an object
// file, but all units lie in one Object, and their references are still expressions. So a target needs no relocations
// for any of this. Take two files:
//
//     start.s:  .word tick                 main.s:  .global tick
//               idle: b idle                        tick: bx lr
//               .weak tick; .set tick, idle
//
// 1. Symbol resolution (global_symbols.hpp) finds two definitions of `tick`. The strong one wins, and start.s's `tick`
// becomes an alias of it. `idle` is local, and takes no part.
// 2. Grouping (output_sections.hpp) puts both files' `.text` into one output section, in the order of the files.
// 3. Relaxation sizes each section by itself, as for an object file. A reference to another section gets its longest
//    form, so that the result is what a linker would make. But where sizes may depend on addresses, the sections are
//    placed on trial before each pass.
// 4. The linker's placement gives each section its address (image_script.hpp). Every label is now a number. Where
//    there are memories (object/memories.hpp), each is filled from its own start, and checks.hpp tests what fits.
// 5. The fixups are applied, which makes `.word tick` the address in main.s, and a format writes the bytes.
#pragma once

#include "formats/memory_image.hpp"
#include "image/global_symbols.hpp"
#include "image/placed_sections.hpp"
#include "isa/settings.hpp"

namespace xasm {

class ImageScript;

class Image {
public:
    // Before any section exists.
    Image(Object &object, const Settings &settings, const ImageOptions &options, Diagnostics &diagnostics);
    ~Image();

    // Has each `unit` bytes of the code under that mapping symbol stored in reverse.
    void reverse_code(std::string_view mapping, std::size_t unit) { reversed_code_[std::string(mapping)] = unit; }

    // After the last unit, and before relaxation.
    void resolve();
    bool is_resolved() const { return undefined_.has_value(); }
    bool is_undefined(std::string_view name) const { return undefined_ && undefined_->contains(name); }

    // Whether the source can see addresses, so that a size may depend on one. Relaxation then needs `try_placement`.
    bool has_absolute_sections() const;
    // During relaxation, in Phase::placed: gives the sections the addresses that their present sizes would.
    void try_placement();

    // After relaxation. It sets Phase::placed.
    void place();

    // After the fixups.
    void finish();

    // After `place`, for a patch that is nothing but `.text`: that section, whose contents are the whole binary file.
    // Such a patch needs no placement. Null for any other image.
    const Section *sole_section() const { return sole_section_; }

    // What a format writes. The sections point into the image.
    std::vector<MemoryImage> memories();
    std::string map() const;

private:
    // A few bytes to be put into a running program, wherever its memories are.
    bool is_patch() const { return !options_.pads_code; }
    bool place_sole_section();
    void place_all();
    void check_start_of_patch();

    Object &object_;
    const Settings &settings_;
    const ImageOptions &options_;
    Diagnostics &diagnostics_;
    std::map<std::string, std::size_t, std::less<>> reversed_code_;
    std::optional<UndefinedNames> undefined_;
    std::vector<OutputSection> outputs_;
    std::unique_ptr<ImageScript> trial_;
    const Section *sole_section_ = nullptr;
    std::vector<PlacedSection> placed_;
    std::vector<Bytes> joined_; // the contents of those with several inputs
};

} // namespace xasm
