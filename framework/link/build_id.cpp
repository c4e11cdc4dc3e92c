#include "link/build_id.hpp"

#include <boost/uuid/detail/sha1.hpp>

namespace xasm {
namespace {

constexpr std::size_t sha1_size = 20;

} // namespace

LinkSection *add_build_id(Link &link) {
    const LinkOptions &options = link.options;
    if (options.build_id == LinkOptions::BuildId::none) {
        return nullptr;
    }
    constexpr std::string_view owner("GNU\0", 4);
    constexpr std::size_t word = 4;
    const bool is_given = options.build_id == LinkOptions::BuildId::given;
    const std::size_t size = is_given ? options.given_build_id.size() : sha1_size;
    Bytes note;
    for (const std::size_t field : {owner.size(), size, std::size_t{NT_GNU_BUILD_ID}}) {
        append_integer(note, field, word, link.identity.big_endian);
    }
    append_text(note, owner);
    if (is_given) {
        note.append(options.given_build_id);
    }
    note.append(is_given ? -size % word : size, 0);
    LinkSection &section = link.add_section(".note.gnu.build-id", SHT_NOTE, SHF_ALLOC, word);
    section.set_contents(std::move(note));
    return &section;
}

void compute_build_id(const Link &link, const LinkSection &note, const OutputBytes &bytes) {
    if (link.options.build_id != LinkOptions::BuildId::sha1 || bytes.of(note).empty()) {
        return;
    }
    boost::uuids::detail::sha1 hash;
    for (const placement::OutputSection *section : link.placement->sections()) {
        const std::array place{section->address, section->load, section->size};
        hash.process_bytes(place.data(), sizeof place);
        hash.process_bytes(bytes.of(*section).data(), bytes.of(*section).size());
    }
    boost::uuids::detail::sha1::digest_type digest;
    hash.get_digest(digest);
    std::uint8_t *out = bytes.of(note).last(sha1_size).data();
    for (const auto part : digest) {
        store_integer(out, part, sizeof part, true);
        out += sizeof part;
    }
}

} // namespace xasm
