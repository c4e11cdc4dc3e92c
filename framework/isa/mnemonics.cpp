#include "isa/mnemonics.hpp"

namespace xasm {

Readings &Mnemonics::readings_in(std::string_view spelling, const Mode *mode) {
    Spelling *known = cache_.find(spelling);
    if (known == nullptr) {
        spelling = arena_->keep_text(spelling);
        return cache_[spelling].latest = {mode, {}, source_->entries_for(spelling, mode, *arena_), spelling};
    }
    if (known->latest.mode != mode) {
        std::vector<Readings> &others = known->in_other_modes;
        auto found =
            std::find_if(others.begin(), others.end(), [mode](const Readings &each) { return each.mode == mode; });
        if (found == others.end()) {
            found =
                others.insert(found, {mode, {}, source_->entries_for(spelling, mode, *arena_), known->latest.spelling});
        }
        std::swap(known->latest, *found);
    }
    return known->latest;
}

Readings &Mnemonics::complete_readings(std::string_view spelling, const Mode *mode) {
    Readings &readings = readings_in(spelling, mode);
    while (find_more(readings)) {
    }
    return readings;
}

void Mnemonics::limit_spellings() {
    constexpr std::size_t most_spellings = 8192;
    if (cache_.entries().size() > most_spellings) {
        ++times_dropped_;
        source_->forget_spellings();
        cache_ = WordMap<Spelling>();
        arena_ = std::make_unique<Arena>();
    }
}

std::vector<const Reading *> Mnemonics::all_readings(std::string_view spelling) {
    const Readings &readings = complete_readings(spelling, nullptr);
    std::vector<const Reading *> all;
    for (const Readings::Pattern &pattern : readings.patterns) {
        if ((all.empty() || all.back() != pattern.reading) && is_usable(*pattern.reading, nullptr)) {
            all.push_back(pattern.reading);
        }
    }
    return all;
}

} // namespace xasm
