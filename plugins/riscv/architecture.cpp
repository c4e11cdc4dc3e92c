#include "architecture.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace riscv {
namespace {

constexpr std::string_view standard_letters = "eigmafdqlcbkjtpvnh"; // in canonical order
constexpr std::string_view prefixes = "zsx";                        // of the longer names
constexpr std::string_view digits = "0123456789";
constexpr std::size_t nowhere = std::string_view::npos;

// Each character's position in the text, or else a number that is greater than any.
constexpr std::uint8_t absent = UINT8_MAX;
constexpr std::array<std::uint8_t, 256> positions_in(std::string_view text) {
    std::array<std::uint8_t, 256> positions{};
    positions.fill(absent);
    for (std::size_t index = 0; index < text.size(); ++index) {
        positions[static_cast<std::uint8_t>(text[index])] = static_cast<std::uint8_t>(index);
    }
    return positions;
}
constexpr auto letter_positions = positions_in(standard_letters);
constexpr auto prefix_positions = positions_in(prefixes);

// The other features are the rows' own, or stand for several extensions.
bool is_extension(std::string_view name) {
    return name != "g" && !name.empty() &&
           (name.size() == 1 ? letter_positions : prefix_positions)[static_cast<std::uint8_t>(name[0])] != absent;
}

// Takes `2`, `2p1` or `2.1` off the front of the text.
std::optional<Version> take_version(std::string_view &text, char separator) {
    const auto take_number = [&text](unsigned &number, std::size_t start) {
        const auto [end, failure] = std::from_chars(text.data() + start, text.data() + text.size(), number);
        text.remove_prefix(failure == std::errc() ? static_cast<std::size_t>(end - text.data()) : 0);
        return failure == std::errc();
    };
    Version version;
    const bool has_major = take_number(version.first, 0);
    if (has_major && text.starts_with(separator)) {
        take_number(version.second, 1);
    }
    return has_major ? std::optional(version) : std::nullopt;
}

// The rows have the versions of the last edition. Those that were raised since an earlier one had been 2.0.
Version default_version(const xasm::FeatureCatalog::Entry &feature, Edition edition) {
    std::string_view text = feature.version;
    const std::string_view older = edition == Edition::v2_2 ? "iafdq" : edition == Edition::june_2019 ? "a" : "";
    return older.find(feature.name) != nowhere ? Version(2, 0) : take_version(text, '.').value_or(Version(1, 0));
}

} // namespace

bool CanonicalOrder::operator()(std::string_view left, std::string_view right) const {
    const auto rank = [](std::string_view name) {
        const auto at = [name](std::size_t index) { return static_cast<std::uint8_t>(name[index]); };
        const unsigned letter = name.size() == 1 ? letter_positions[at(0)]
                                : name[0] == 'z' ? letter_positions[at(1)]
                                                 : 0;
        return (name.size() > 1 ? 1U << 16 : 0) | unsigned{prefix_positions[at(0)]} << 8 | letter;
    };
    return rank(left) != rank(right) ? rank(left) < rank(right) : left < right;
}

Architecture::Architecture(std::string_view text) {
    const bool has_base = text.size() > 4 && std::string_view("ieg").find(text[4]) != nowhere;
    const bool is_profile = text.starts_with("rv") && text.size() >= 8 && digits.find(text[2]) == nowhere;
    const std::string_view width = text.substr(0, 2) == "rv" ? text.substr(is_profile ? 6 : 2, 2) : "";
    if ((width != "32" && width != "64") || (!has_base && !is_profile)) {
        throw xasm::Error({}, "'" + std::string(text) + "' is no architecture",
                          "it starts with rv32 or rv64 and then i, e or g, in lower case: rv32imac_zicsr");
    }
    xlen = width == "32" ? 32 : 64;
    if (is_profile) {
        extensions[std::string(text.substr(0, 8))];
    }
    for (text.remove_prefix(is_profile ? 8 : 4); !text.empty();) {
        std::string_view rest =
            text.substr(prefixes.find(text[0]) != nowhere ? std::min(text.find('_'), text.size()) : 1);
        if (text[0] != '_') {
            take_version(rest, 'p');
            add(text.substr(0, text.size() - rest.size()));
        }
        text = rest;
    }
}

// A name may hold digits, but does not end in one: `zvl128b1p0`.
void Architecture::add(std::string_view name_and_version) {
    std::size_t end = name_and_version.find_last_not_of(digits) + 1;
    if (end > 2 && end < name_and_version.size() && name_and_version[end - 1] == 'p' &&
        digits.find(name_and_version[end - 2]) != nowhere) {
        end = name_and_version.find_last_not_of(digits, end - 2) + 1;
    }
    const std::string name(name_and_version.substr(0, end));
    std::string_view rest = name_and_version.substr(end);
    const std::optional<Version> version = take_version(rest, 'p');
    const bool lacks_minor = name.size() > 2 && name.back() == 'p' && digits.find(name[name.size() - 2]) != nowhere;
    const auto is_plain = [](char each) { return (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9'); };
    if ((!is_extension(name) && name != "g") || !std::ranges::all_of(name, is_plain) || !rest.empty() || lacks_minor) {
        throw xasm::Error(
            {}, "'" + std::string(name_and_version) + "' is no extension",
            "that is a standard letter, or a name that starts with z, s or x, and then any version: zba1p0");
    }
    if (name.size() > 64 || (extensions.size() >= 256 && !has(name))) {
        throw xasm::Error({}, "an architecture has at most 256 extensions, of at most 64 characters each");
    }
    if (std::optional<Version> &known = extensions[name]; version) {
        known = version;
    }
}

// There are few, and to compare names is much quicker than to rank them.
bool Architecture::has(std::string_view name) const {
    return std::ranges::any_of(extensions, [name](const auto &each) { return each.first == name; });
}

void Architecture::refuse_conflicts() const {
    for (const auto &[one, other] : {std::pair("e", "i"),
                                     {"e", "h"},
                                     {"f", "zfinx"},
                                     {"zcd", "zcmp"},
                                     {"zcd", "zcmt"},
                                     {"zcf", "zclsd"},
                                     {"xwchc", "zcb"},
                                     {"zcd", "xwchc"},
                                     {"zcmp", "xwchc"},
                                     {"zcmt", "xwchc"}}) {
        if (!has(other)) {
            continue;
        }
        // With C, the compressed loads and stores of floats come unasked.
        const bool is_implied =
            std::string_view(one).starts_with("zc") && has("c") && has(std::string_view(one).substr(2));
        if (has(one) || is_implied) {
            throw xasm::Error({}, std::string("no architecture has both '") + one + "' and '" + other + "'");
        }
    }
}

std::string Architecture::text() const {
    std::string text = xlen == 32 ? "rv32" : "rv64";
    for (const auto &[name, given] : extensions) {
        const Version version = given.value_or(Version(1, 0));
        text +=
            (text.size() > 4 ? "_" : "") + name + std::to_string(version.first) + 'p' + std::to_string(version.second);
    }
    return text;
}

void Architecture::complete(const xasm::FeatureCatalog &known, Edition edition) {
    // Before version 2.1 the base held these two, and edition 2.2 has no names for them.
    const auto base = extensions.find("i");
    const bool is_old_base = base != extensions.end() && base->second ? *base->second < Version(2, 1)
                                                                      : edition == Edition::v2_2 && !has("e");
    const Features in_base = is_old_base ? known.with_implied("zicsr") | known.with_implied("zifencei") : Features{};

    features = in_base;
    for (const auto &[name, version] : extensions) {
        features = features | known.with_implied(name);
    }
    for (const xasm::FeatureCatalog::Entry &feature : known.entries()) {
        if (!features.has(feature.bit)) {
            const bool is_always_on = !is_extension(feature.name) && feature.implied == Features{};
            if (is_always_on && (feature.name != "rv64" || xlen == 64)) {
                features = features | Features{feature.bit};
            }
        } else if (!is_extension(feature.name) || (in_base.has(feature.bit) && edition == Edition::v2_2)) {
            extensions.erase(std::string(feature.name));
        } else if (!feature.version.empty() || has(feature.name)) {
            std::optional<Version> &version = extensions[std::string(feature.name)];
            version = version.value_or(default_version(feature, edition));
        }
    }
    if (!has("i") && !has("e")) {
        throw xasm::Error({}, "this architecture has no base, or names a profile that is not known");
    }
    refuse_conflicts();
}

} // namespace riscv
