// The host's side of the plugin ABI.
#pragma once

#include "statements/statement_reader.hpp"

namespace xasm {
class Image;
struct WarmStart;
} // namespace xasm

// What the services work on. A plugin sees only a pointer to it.
struct xasm_assembly {
    const xasm::Target &target;
    xasm::TargetState &state;
    xasm::Object &object;
    xasm::Sources &sources;
    xasm::Emitter &emitter;
    xasm::ExpressionParser &parser;
    xasm::Definitions &definitions;
    xasm::LiteralPools &pools;
    xasm::Dwarf &dwarf;
    xasm::InstructionAssembler &instructions;
    xasm::InstructionWriter &writer;
    xasm::StatementReader &reader;
    xasm::Diagnostics &diagnostics;
    std::string_view triple;
    xasm::Image *image;                // null for an object
    const xasm::WarmStart *warm_start; // may be null

    bool has_started = false;
    bool has_finished = false;
    std::size_t names_found = 0;                       // before the start
    std::vector<const xasm::OperandClass *> classes{}; // that `find` has given numbers
    std::vector<xasm::Subsection *> pushed{};
    std::vector<xasm::MappingMark> outside_mappings{}; // of the labels in AssemblyOptions::externals
    std::string scratch{};                             // a message or a string, until the next call
};

namespace xasm {

extern const xasm_host host_services;
extern const xasm_output output_services;
extern const xasm_image image_services;
extern const xasm_architecture architecture_services;

// The table of the extension with that name; null where the host has none.
const void *find_extension(xasm_string name);

// The mapping symbol at that offset of a filled section; empty where there is none.
std::string_view mapping_in_force(const Section &section, std::uint64_t offset);

// Runs a service so that nothing is thrown into the plugin. After a failure the result is zero.
template <class Body> auto serve(xasm_assembly *assembly, Body body) noexcept -> decltype(body(*assembly)) {
    try {
        try {
            return body(*assembly);
        } catch (const FatalError &) {
            throw;
        } catch (const Error &error) {
            assembly->diagnostics.error(error);
        }
    } catch (...) {
        assembly->state.instance.postpone(std::current_exception());
    }
    return decltype(body(*assembly))();
}

} // namespace xasm
