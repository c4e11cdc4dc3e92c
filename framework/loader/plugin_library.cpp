#include "loader/plugin_library.hpp"

#include "support/text.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

#include <unwind.h>

namespace xasm {
namespace {

constexpr const char *entry_name = "xasm_describe_plugin";

std::shared_ptr<boost::dll::shared_library> open_library(const std::string &path) {
    // Binding at once turns a missing symbol into this error, not a crash in the middle of a file.
    const auto mode = boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local;
    std::error_code failure;
    auto library = std::make_shared<boost::dll::shared_library>(path, mode, failure);
    if (failure) {
        const char *reason = dlerror();
        throw Error({}, format_text("'{}' is not a plugin: it cannot be loaded as a shared library", path),
                    reason != nullptr ? reason : failure.message());
    }
    return library;
}

} // namespace

void prepare_unwinder() {
    _Unwind_Backtrace([](_Unwind_Context *, void *) { return _URC_END_OF_STACK; }, nullptr);
}

TargetDefinition load_plugin_library(const std::string &path) {
    const auto library = open_library(path);
    if (!library->has(entry_name)) {
        throw Error({}, format_text("'{}' is a shared library, but not a plugin", path),
                    format_text("a plugin exports the function '{}'", entry_name));
    }
    const xasm_plugin *plugin = nullptr;
    try {
        plugin = library->get<decltype(xasm_describe_plugin)>(entry_name)();
    } catch (...) {
        throw Error({}, format_text("the plugin '{}' threw an exception from '{}'", path, entry_name));
    }
    if (plugin == nullptr) {
        throw Error({}, format_text("the plugin '{}' failed to describe itself", path));
    }
    if (plugin->abi_major != XASM_ABI_MAJOR) {
        throw Error({},
                    format_text("the plugin '{}' is built for ABI version {}; this host loads version {}", path,
                                plugin->abi_major, XASM_ABI_MAJOR),
                    "build it again with this host's SDK");
    }
    return {path, plugin, library, {}, {}};
}

std::string program_folder() {
    std::error_code unknown;
    return boost::dll::program_location(unknown).parent_path();
}

std::string library_folder() {
    std::error_code unknown;
    return boost::dll::this_line_location(unknown).parent_path();
}

} // namespace xasm
