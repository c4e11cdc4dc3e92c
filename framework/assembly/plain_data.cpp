#include "assembly/plain_data.hpp"

namespace xasm {

PlainData::PlainData(const Target &target) {
    const auto add = [this](std::initializer_list<std::string_view> names, DataFormat format) {
        for (const std::string_view name : names) {
            formats_[name] = format;
        }
    };
    add({".byte"}, DataFormat{1});
    add({".2byte", ".short", ".hword"}, DataFormat{2});
    add({".4byte", ".long", ".word"}, DataFormat{4});
    add({".8byte", ".quad"}, DataFormat{8});
    add({".uleb128"}, DataFormat::unsigned_leb128);
    add({".sleb128"}, DataFormat::signed_leb128);

    const auto leave_out = [this](std::string_view name) {
        if (DataFormat *format = formats_.find(name)) {
            *format = DataFormat::none;
        }
    };
    for (const xasm_directive &directive : target.plugin.directives) {
        leave_out(view(directive.name));
    }
    for (const auto &[name, meaning] : target.settings().directive_aliases) {
        leave_out(name);
    }
}

} // namespace xasm
