#include "isa/target.hpp"

namespace xasm {

std::vector<std::string> Target::option_values(const TargetOption &option) const {
    std::vector<std::string> values;
    if (option.own == nullptr) {
        for (const Cpu &cpu : cpus.all()) {
            values.emplace_back(cpu.name);
        }
    } else if (option.own->list != nullptr) {
        const auto add = [](void *list, xasm_string value) {
            static_cast<std::vector<std::string> *>(list)->emplace_back(view(value));
        };
        option.own->list(option.own->context, {&values, add});
    }
    return values;
}

FeatureBits Target::default_features() const {
    if (!cpus.all().empty()) {
        return cpus.all().front().features;
    }
    FeatureBits features;
    const std::size_t count = flags.features().size();
    for (std::size_t word = 0; 64 * word < count; ++word) {
        features.words[word] = low_bits(std::min<std::size_t>(count - 64 * word, 64));
    }
    return features;
}

} // namespace xasm
