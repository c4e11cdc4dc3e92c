// How to know that a file is the output of an earlier run, and so may be removed after an error.
//
// Some formats show it in their header, as ELF does. A binary image looks like any other data, so it gets a tag, which
// the file system keeps beside the contents: their size and checksum. Maps, listings and rules for make get one too.
//
// The files that a name such as `rom-{memory}.bin` stands for depend on the source, so a run that fails does not know
// them. Their tags end in the mark of their *family*, by which they are found.
#pragma once

#include "platform/files.hpp"

#include <optional>
#include <vector>

namespace xasm {

// As OutputFormat::recognize.
using Recognizer = bool (*)(std::string_view start);

std::string tag_for(FileContents contents);

// The description must be the same for each run of one command, and differ between commands.
std::string family_for(std::string_view description);
// The folder is empty, or ends in a slash.
std::vector<std::string> files_of_family(const std::string &folder, std::string_view family);

// These are false for a file that cannot be read.
bool is_recognized(const std::string &path, Recognizer recognize);
bool is_for_machine(const std::string &path, unsigned machine);
// False too where the file has been changed since it was tagged.
bool has_matching_tag(const std::string &path);

struct ElfKind {
    std::uint16_t type; // ET_REL, ET_EXEC, ...
    std::uint16_t machine;
};

// From the first bytes of a file. There is none where it is not an ELF file.
std::optional<ElfKind> elf_kind(std::string_view start);
// Likewise, and also where it is no regular file or cannot be read.
std::optional<ElfKind> elf_kind_of_file(const std::string &path);

} // namespace xasm
