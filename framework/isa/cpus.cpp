#include "isa/cpus.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace xasm {
namespace {

template <class Items> Error unknown(std::string_view what, std::string_view name, const Items &items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto &item : items) {
        names.push_back(item.name);
    }
    const std::string suggestion = did_you_mean(name, names);
    return {name, format_text("unknown {} '{}'", what, name),
            suggestion.empty() ? "--target-help shows those there are" : suggestion};
}

} // namespace

Cpu Cpus::select(std::string_view text, const Flags &flags) const {
    const auto take_name = [&text] {
        const std::string_view name = text.substr(0, text.find('+'));
        text.remove_prefix(std::min(name.size() + 1, text.size()));
        return name;
    };
    const std::string_view cpu_name = take_name();
    const auto found =
        std::find_if(all_.begin(), all_.end(), [&](const Cpu &cpu) { return equal_ignoring_case(cpu.name, cpu_name); });
    if (found == all_.end()) {
        throw unknown("CPU", cpu_name, all_);
    }
    Cpu cpu = *found;
    while (!text.empty()) {
        const std::string_view name = take_name();
        const bool removes = flags.find(name) == nullptr && name.starts_with("no");
        const Flags::Position *feature = flags.find(name.substr(removes ? 2 : 0));
        if (feature == nullptr || feature->is_state) {
            throw unknown("feature", name, flags.features());
        }
        cpu.features.set(feature->bit, !removes);
        if (!removes) {
            cpu.features |= flags.details_of(feature->bit).implied;
            continue;
        }
        for (unsigned other = 0; other < flags.features().size(); ++other) {
            cpu.features.set(other, cpu.features.has(other) && !flags.details_of(other).implied.has(feature->bit));
        }
    }
    return cpu;
}

} // namespace xasm
