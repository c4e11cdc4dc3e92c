#include "environment/core.hpp"

namespace arm {
namespace {

using enum Feature;

std::string quoted(std::string_view name) { return "'" + std::string(name) + "'"; }

std::string in_capitals(std::string_view name) {
    std::string result(name);
    for (char &character : result) {
        character = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    }
    return result;
}

std::string architecture_name_for_attribute(std::string_view name) {
    constexpr std::string_view prefix = "armv";
    name = architecture_spelled(name);
    return name.starts_with(prefix) ? in_capitals(name.substr(prefix.size())) : std::string(name);
}

std::string processor_name_for_attribute(const Processor &processor, std::string_view name) {
    constexpr std::string_view cortex = "cortex-";
    if (!processor.recorded_name.empty()) {
        return std::string(processor.recorded_name);
    }
    name = name.substr(0, name.find('.')); // GCC's names for a pair of cores, or for a variant of one
    return name.starts_with(cortex) ? "Cortex-" + in_capitals(name.substr(cortex.size())) : in_capitals(name);
}

void refuse_old_coprocessors(std::string_view name) {
    struct Coprocessor {
        std::string_view title;
        Names names;
        std::string_view instead;
    };
    constexpr std::array coprocessors = std::to_array<Coprocessor>({
        {"FPA", "softfpa fpa fpa10 fpa11 fpe fpe2 fpe3 arm7500fe", "-mfpu=softvfp"},
        {"Maverick", "maverick", "-mcpu=arm920t"},
        {"iWMMXt", "iwmmxt iwmmxt2", "-mcpu=xscale"},
    });
    if (const Coprocessor *found = find_named<Coprocessor>(coprocessors, name)) {
        throw xasm::Error(
            name, quoted(name) + " asks for the " + std::string(found->title) + " coprocessor, which is not supported",
            "for code without its instructions, use " + std::string(found->instead));
    }
}

std::string list_extensions_of(const Architecture &architecture) {
    std::vector<std::string_view> names;
    for (const Extension &extension : extensions()) {
        if (suits(extension, architecture)) {
            append_names(extension.names, names);
        }
    }
    std::string list;
    for (const std::string_view name : names) {
        list += (list.empty() ? "its extensions are " : ", ") + std::string(name);
    }
    return list;
}

std::string_view before_plus(std::string_view text) { return text.substr(0, text.find('+')); }

} // namespace

Core::Core(xasm::Host host) : host_(host), architecture_(&architectures().back()) { enable_features(); }

template <class Entry>
const Entry &Core::look_up(std::span<const Entry> entries, std::string_view name, std::string_view kind) const {
    if (const Entry *entry = find_named(entries, name)) {
        return *entry;
    }
    refuse_old_coprocessors(name);
    if (name.empty()) {
        throw xasm::Error(name, "the name of the " + std::string(kind) + " is missing");
    }
    throw xasm::Error(name, "unknown " + std::string(kind) + " " + quoted(name),
                      host_.did_you_mean(name, names_in(entries)));
}

const Architecture &Core::architecture_named(std::string_view name) const {
    const Architecture *exact = find_named(architectures(), name);
    return exact != nullptr ? *exact : look_up(architectures(), architecture_spelled(name), "architecture");
}

void Core::select_architecture(std::string_view text) {
    const std::string_view name = before_plus(text);
    const Architecture &architecture = architecture_named(name);
    select(architecture, with_extensions(architecture, {}, text.substr(name.size())),
           architecture_name_for_attribute(name));
}

void Core::select_processor(std::string_view text) {
    const std::string_view name = before_plus(text);
    const Processor &processor = look_up(processors(), name, "processor");
    const Architecture &architecture = *find_named(architectures(), processor.architecture);
    select(architecture, with_extensions(architecture, processor.extensions, text.substr(name.size())),
           processor_name_for_attribute(processor, name));
    has_processor_ = true;
}

void Core::apply_architecture_option(std::string_view text) {
    if (!has_processor_) {
        select_architecture(text);
        return;
    }
    const std::string_view name = before_plus(text);
    with_extensions(architecture_named(name), {}, text.substr(name.size()));
    recorded_name_ = architecture_name_for_attribute(name);
}

void Core::extend(std::string_view name) {
    extensions_ = extended(*architecture_, extensions_, name);
    unit_came_last_ = false;
    enable_features();
}

void Core::add_unit(std::string_view name) {
    unit_ = look_up(floating_point_units(), name, "floating-point unit").features;
    enable_features();
}

void Core::select_unit(std::string_view name) {
    add_unit(name);
    // No unit's name includes the dot product, so clang has no way to ask for it again after its .cpu line.
    extensions_ = extensions_ - (floating_point_unit_features() - Features{dotprod});
    unit_came_last_ = true;
    enable_features();
}

void Core::record_as(std::string_view architecture) { recorded_architecture_ = &architecture_named(architecture); }

bool Core::parse_any_register(xasm::Cursor &cursor, xasm::Register &result) const {
    const xasm::Verdict verdict = host_.parse(cursor, result);
    if (!verdict.is_near_miss()) {
        return static_cast<bool>(verdict);
    }
    host_.set_features(enabled_ | Features{d32});
    const bool found = static_cast<bool>(host_.parse(cursor, result));
    host_.set_features(enabled_);
    return found;
}

Features Core::chosen_features() const {
    const Features base = is_chosen_ ? architecture_->features : Features{};
    return (unit_came_last_ ? base - floating_point_unit_features() : base) | extensions_ | unit_;
}

Features Core::extended(const Architecture &architecture, Features features, std::string_view name) const {
    constexpr std::string_view negation = "no";
    const bool removes = name.starts_with(negation);
    name.remove_prefix(removes ? negation.size() : 0);
    for (const Extension &extension : extensions()) {
        if (is_among(name, extension.names) && suits(extension, architecture)) {
            return removes ? features - extension.removes : features | extension.adds;
        }
    }
    // Removing an extension that the architecture cannot have, or adding one that it always has, is accepted and
    // ignored.
    const Extension &unsuited = look_up(extensions(), name, "extension");
    if (removes || architecture.features.has_all(unsuited.adds)) {
        return features;
    }
    throw xasm::Error(name,
                      "the extension " + quoted(name) + " does not apply to " +
                          std::string(architecture.names.substr(0, architecture.names.find(' '))),
                      list_extensions_of(architecture));
}

Features Core::with_extensions(const Architecture &architecture, Features features, std::string_view list) const {
    while (!list.empty()) {
        const std::string_view name = before_plus(list.substr(1));
        features = extended(architecture, features, name);
        list.remove_prefix(1 + name.size());
    }
    return features;
}

void Core::select(const Architecture &architecture, Features extensions, std::string name) {
    architecture_ = &architecture;
    newest_ = std::max(newest_, architecture.tag);
    extensions_ = extensions;
    recorded_name_ = std::move(name);
    is_chosen_ = true;
    unit_came_last_ = false;
    enable_features();
}

// An architecture lists its additions to VFP and NEON, but they exist only where the unit does.
void Core::enable_features() {
    Features features = architecture_->features | extensions_ | unit_;
    const auto needs = [&](Feature foundation, Features dependents) {
        features = features.has(foundation) ? features : features - dependents;
    };
    needs(vfp, {fp16, bf16});
    needs(vfp5, {v8_3});
    needs(fp16, {fp16fml});
    needs(neon_v8, {rdma, dotprod, fp16fml});
    features = features.has(mve) ? features | Features{fpregs} : features;
    features = features.has(mve_fp) ? features | Features{fp16} : features;
    enabled_ = is_chosen_ ? features : features | Features{any_core};
    host_.set_features(enabled_);
}

} // namespace arm
