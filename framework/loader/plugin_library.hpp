#pragma once

#include "target/target_definition.hpp"

namespace xasm {

// Loads a shared library, and asks it for its descriptor. Throws an Error that says why it is no plugin.
TargetDefinition load_plugin_library(const std::string &path);

// The folder of the running program, and of the program or shared library that holds this code.
std::string program_folder();
std::string library_folder();

// No exception may leave a plugin, but one that does should become an error. The plugin has an unwinder of its own,
// and ours aborts if it is asked to catch for another before it has set itself up. This makes it do so.
void prepare_unwinder();

} // namespace xasm
