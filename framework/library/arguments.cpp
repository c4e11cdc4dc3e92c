#include "library/arguments.hpp"

#include "library/assembler.hpp"
#include "options/assembly_options.hpp"
#include "platform/shared_library.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// An older caller's structure is shorter, and a newer one's is longer.
template <class Structure> Structure in_own_layout(const Structure &given, std::string_view what) {
    constexpr std::size_t largest_size = 4096; // a greater one is no size, but whatever was in memory
    if (given.size > largest_size || given.size % sizeof(std::uint32_t) != 0 ||
        (given.size < sizeof given && given.size % sizeof(void *) != 0)) {
        throw Error({}, format_text("{} cannot be the 'size' of {}", given.size, what));
    }
    const std::string_view bytes(reinterpret_cast<const char *>(&given), given.size);
    if (bytes.find_first_not_of('\0', sizeof given) != std::string_view::npos) {
        throw Error({}, "this call asks for something that only a later library has");
    }
    Structure own{};
    std::memcpy(&own, &given, std::min(given.size, sizeof own));
    return own;
}

template <class Item> void check_array(const Item *items, std::size_t count, std::string_view member) {
    if (items == nullptr && count != 0) {
        throw Error({}, format_text("'{}' is null, but has a count of {}", member, count));
    }
    if (count > PTRDIFF_MAX / sizeof(Item)) {
        throw Error({}, format_text("'{}' cannot have a count of {}", member, count));
    }
}

template <class Item> void check_named(const Item *items, std::size_t count, std::string_view member) {
    check_array(items, count, member);
    for (std::size_t index = 0; index < count; ++index) {
        if (items[index].name == nullptr || items[index].name[0] == '\0') {
            throw Error({}, format_text("'{}[{}]' has no name", member, index));
        }
    }
}

using SharedRows = AssemblyOptionRows<OptionWords>;
constexpr auto shared_rows = joined(SharedRows::target(), SharedRows::symbol(), SharedRows::limit(),
                                    SharedRows::object(), SharedRows::debug(), SharedRows::warning());
constexpr std::array shared_groups{OptionGroup<OptionWords>{{}, shared_rows}};

std::vector<std::string> shared_spellings() {
    std::vector<std::string> spellings;
    for (const OptionSyntax &option : shared_rows) {
        const std::vector<std::string_view> each = option.each_spelling();
        spellings.insert(spellings.end(), each.begin(), each.end());
    }
    return spellings;
}

} // namespace

xasm_job checked(const xasm_job *given) {
    if (given == nullptr || given->size < offsetof(xasm_job, text_size) || given->text == nullptr) {
        throw Error({}, "a job needs its 'size' and its 'text'");
    }
    const xasm_job job = in_own_layout(*given, "a job");
    if (job.format > XASM_FORMAT_OBJECT) {
        throw Error({}, format_text("this library has no format {}", job.format));
    }
    if (job.format == XASM_FORMAT_OBJECT && job.address != 0) {
        throw Error({}, "an object has no address");
    }
    if ((job.wants & ~std::uint64_t{XASM_WANT_STATEMENTS}) != 0) {
        throw Error({}, "this job wants something that only a later library has");
    }
    check_array(job.text, job.text_size, "text");
    check_named(job.constants, job.constant_count, "constants");
    check_named(job.externals, job.external_count, "externals");
    return job;
}

xasm_code checked(const xasm_code *given) {
    if (given == nullptr || given->size < offsetof(xasm_code, address)) {
        throw Error({}, "code to disassemble needs its 'size', its 'bytes' and its 'byte_count'");
    }
    const xasm_code code = in_own_layout(*given, "code to disassemble");
    check_array(code.bytes, code.byte_count, "bytes");
    return code;
}

std::vector<std::string> strings_of(const char *const *list) {
    std::vector<std::string> strings;
    for (; list != nullptr && *list != nullptr; ++list) {
        strings.emplace_back(*list);
    }
    return strings;
}

OptionWords::OptionWords(const char *const *words, AssemblyOptions earlier) : assembly(std::move(earlier)) {
    for (; words != nullptr && *words != nullptr; ++words) {
        const std::string_view word = *words;
        Argument argument = split_option(word);
        if (word.starts_with("-I") && argument.name != "I") {
            argument = {"I", std::string(word.substr(2)), "-I"};
        }
        const Option<OptionWords> *option = find_option(table(), argument.name);
        if (option != nullptr && option->needs_value() && !argument.value && words[1] != nullptr) {
            argument.value = *++words;
        }
        if (option != nullptr) {
            apply_option(*this, *option, argument);
        }
        if (!mistakes.empty()) {
            throw Error(mistakes.front());
        }
        if (option == nullptr || is_byte_order(argument)) {
            unclaimed.push_back(std::move(argument));
        }
    }
}

std::span<const OptionGroup<OptionWords>> OptionWords::table() { return shared_groups; }

PluginSearch OptionWords::plugin_search() const { return {plugin_folders, {library_folder() + "/xasm"}}; }

AssemblyOptions OptionWords::options_for(const Target &target) {
    for (const Argument &argument : unclaimed) {
        assembly.target_options.push_back(accept_target_option(target, argument, shared_spellings));
    }
    return std::move(assembly);
}

AssemblyOptions options_for_call(const xasm_assembler &assembler, const char *const *words) {
    OptionWords read(words, assembler.options);
    if (!read.plugin_folders.empty() || !read.forms.empty()) {
        throw Error({}, format_text("the option '{}' can be given only when the target is opened",
                                    read.forms.empty() ? "--plugin-dir" : "--forms"));
    }
    return read.options_for(assembler.target);
}

} // namespace xasm
