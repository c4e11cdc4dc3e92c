// Late data in memories that are not made of bytes.
#include "emit/size_errors.hpp"
#include "emit/words.hpp"
#include "layout/fixups.hpp"

namespace xasm {

// A value of one word has the relocations of its container's size. No relocation spans several containers.
void Fixups::apply(const WordFixup &fixup) {
    const Site site = site_at(fixup.place, 0);
    if (is_left_out(site)) {
        return;
    }
    const AddressUnit unit = object_.sections[site.section].address_unit;
    const OperandClass &data = target_.data_class(unit.words_for(fixup.bits) == 1 ? unit.bytes() : 0);
    const Resolution resolution = resolver_.resolve(data, fixup.value, site);
    if (resolution.kind == Resolution::Kind::refused) {
        throw errors_.explain(resolution, data, fixup.value, {}, format_text("{}-bit data", fixup.bits));
    }
    const bool is_relocated = resolution.kind == Resolution::Kind::relocated;
    const bool is_stored = !is_relocated || !target_.settings.rela || resolution.type->is_stored;
    const std::size_t room = is_stored ? fixup.bits : 8 * std::size_t{object_.address_size};
    if (!fits_bits(resolution.number, room)) {
        throw does_not_fit_bits(resolution.number, room, {});
    }
    if (is_relocated) {
        relocations_.add(resolution, site);
    }
    store_words(bytes_at(site), is_stored ? static_cast<std::uint64_t>(resolution.number) : 0, fixup.bits, unit,
                object_.big_endian);
}

} // namespace xasm
