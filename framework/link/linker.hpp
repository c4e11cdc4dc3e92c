// The linker: from objects, archives and scripts to a program. It is static, and decides as GNU ld does. Take:
//
//     main.o    .text: `bl puts` with a relocation, and the symbols `main` (defined) and `puts` (undefined)
//     libc.a    puts.o defines `puts`; abort.o defines `abort`
//
// 1. inputs.hpp reads the files in order. At libc.a, `puts` is undefined, so puts.o is taken and abort.o is not.
//    resolution.hpp decides which definition each global name stands for, and which copy of a COMDAT group is kept.
// 2. Placement matches the sections with the script's patterns. garbage.hpp may then drop those that nothing reaches.
// 3. merging.hpp keeps one copy of equal strings and constants, and call_frames.hpp drops the frames of dead code.
// 4. Placement gives each section its address. Relaxation, veneers and the unwind index change sizes, so it is repeated
//    until none does.
// 5. contents.hpp copies the sections to their places. The target's rows then encode `bl` for the address of `puts`.
// 6. output.hpp hands the result to formats/, as an ELF executable or as the memories of an image.
//
// objects.hpp has the data that these steps work on, and link.hpp joins it into one link.
#pragma once

#include "formats/image_files.hpp"
#include "link/link.hpp"

namespace xasm {

class Linker {
public:
    // All three must outlive it. Scripts are added to the sources, so that messages can show their lines.
    Linker(const LinkOptions &options, Sources &sources, Diagnostics &diagnostics);
    ~Linker();

    // False if it has reported an error. Only a mistake in the target is thrown, as TargetError.
    bool run();

    // Whether the sections have addresses, so that a map can be made. That may be so after an error too.
    bool is_placed() const;
    // The files, symbols, script and placement. After an error, they are as far as the link got.
    const Link &link() const;

    // These are for a link that has succeeded. They throw Error, and their results point into the linker.
    Pieces write_executable() const;
    // For a format without sections. The entry point is the program's, whatever the options say.
    std::vector<OutputFile> write_image(ImageOptions options) const;

private:
    class Run;
    std::unique_ptr<Run> run_;
};

} // namespace xasm
