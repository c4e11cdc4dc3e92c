// The linking extension in C++. The instance's type offers it with static members (see xasm_linking):
//
//     static void link(const xasm::LinkJob &);
//     static std::span<const xasm::LinkOption> link_options();     optional
//     static constexpr xasm_unwind_index unwind_index;             optional
//
// merged_attributes.hpp helps with build attributes.
#pragma once

#include <xasm/host.hpp>
#include <xasm/linking.h>

#include <span>

namespace xasm {

using LinkOption = xasm_link_option;
using LinkedObject = xasm_link_input;

class LinkJob {
public:
    explicit LinkJob(const xasm_link &link) : link_(link) {}

    bool is_big_endian() const { return link_.is_big_endian != 0; }
    unsigned address_size() const { return link_.address_size; }
    std::vector<LinkedObject> inputs() const { return items<LinkedObject>(link_.inputs); }

    // The value that it was last given, which is empty for an option without one.
    std::optional<std::string_view> option(std::string_view name) const {
        std::optional<std::string_view> value;
        for (const LinkOption &given : items<LinkOption>(link_.options)) {
            value = view(given.name) == name ? view(given.value) : value;
        }
        return value;
    }

    void report(std::uint32_t severity, std::string_view message, std::string_view note = {}) const {
        link_.report(link_.context, severity, abi_string(message), abi_string(note));
    }
    // For objects that do not fit together. The user may have allowed that, so go on with the merge afterwards.
    void conflict(std::string_view message, std::string_view note = {}, std::uint32_t severity = XASM_ERROR) const {
        if (link_.allows_conflicts == 0) {
            report(severity, message, note);
        }
    }
    void set_elf_flags(std::uint32_t flags) const { link_.set_elf_flags(link_.context, flags); }
    void set_attributes(std::string_view vendor, std::span<const Attribute> attributes) const {
        link_.set_attributes(link_.context, abi_string(vendor), attributes.data(), attributes.size());
    }
    void turn_on(std::string_view flag) const { link_.turn_on(link_.context, abi_string(flag)); }
    void reverse_code(std::string_view mapping, std::uint32_t unit) const {
        link_.reverse_code(link_.context, abi_string(mapping), unit);
    }

private:
    // A later host's items may be larger.
    template <class Item> static std::vector<Item> items(const xasm_table &table) {
        std::vector<Item> result;
        result.reserve(table.count);
        for (std::size_t index = 0; index < table.count; ++index) {
            const void *item = static_cast<const char *>(table.items) + index * table.item_size;
            result.push_back(*static_cast<const Item *>(item));
        }
        return result;
    }

    const xasm_link &link_;
};

namespace detail {

template <class Instance> void merge_inputs(const xasm_link *raw) noexcept {
    const LinkJob link(*raw);
    try {
        Instance::link(link);
    } catch (const Error &error) {
        link.report(XASM_ERROR, error.message, error.note);
    } catch (const std::exception &exception) {
        link.report(XASM_FAULT, exception.what());
    } catch (...) {
        link.report(XASM_FAULT, "an exception of unknown type");
    }
}

// Null where the instance's type has no `link`.
template <class Instance> const xasm_linking *linking_extension() noexcept {
    if constexpr (requires(Instance & instance, const LinkJob &job) { instance.link(job); }) {
        static_assert(
            requires(const LinkJob &job) { Instance::link(job); }, "'link' must be static");
        static const xasm_linking extension = [] {
            xasm_linking made{sizeof made, {}, merge_inputs<Instance>, {}};
            if constexpr (requires { &Instance::link_options; }) {
                const std::span<const LinkOption> options = Instance::link_options();
                made.options = {options.data(), static_cast<std::uint32_t>(options.size()), sizeof(LinkOption)};
            }
            if constexpr (requires { Instance::unwind_index; }) {
                made.unwind_index = Instance::unwind_index;
            }
            return made;
        }();
        return &extension;
    }
    return nullptr;
}

} // namespace detail
} // namespace xasm
