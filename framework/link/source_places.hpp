// Where a place in an object comes from, for messages. Nothing here runs in a link that has nothing to say.
//
// By then the link has changed the object's sections and symbols, so it is read afresh from its bytes. Its sections are
// laid end to end from address 16, and its debug information is relocated for those addresses.
#pragma once

#include "link/link.hpp"

#include <unordered_map>

namespace xasm {

struct DebugLine;

struct SourcePlace {
    Location location;       // the source line, or only the object's name where there is no debug information
    std::string description; // "in 'main', at .text+0x12 of boot.o"
};

class SourcePlaces {
public:
    // A source file that is larger is not shown.
    static constexpr std::uint64_t largest_source = std::uint64_t{64} << 20;

    explicit SourcePlaces(const Link &link);
    ~SourcePlaces();

    // Of the relocation at that offset, in bytes.
    SourcePlace of_use(const LinkSection &section, std::uint64_t offset);
    SourcePlace of_definition(const LinkSymbol &symbol);

private:
    class ObjectPlaces;
    struct SourceText;

    ObjectPlaces &places_in(const ObjectFile &file);
    const SourceText &source_at(const std::string &path);
    Location locate(const ObjectFile &file, const std::optional<DebugLine> &line, std::string_view name);

    const Link &link_;
    std::unordered_map<const ObjectFile *, std::unique_ptr<ObjectPlaces>> objects_;
    std::unordered_map<std::string, std::unique_ptr<SourceText>> sources_;
};

} // namespace xasm
