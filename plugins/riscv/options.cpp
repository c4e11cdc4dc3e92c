// The options of the command line, and `.option`, as far as they concern the architecture. The switches are in
// rows/1-options.isa.
#include "riscv.hpp"

#include <xasm/parsing.hpp>

namespace riscv {
namespace {

// `+zba`, `-c`, or a whole string. Without C, there are none of the other compressed instructions either.
Architecture changed(Architecture architecture, std::string_view change) {
    if (change.starts_with('+')) {
        architecture.add(change.substr(1));
    } else if (change.starts_with('-')) {
        Architecture(architecture).add(change.substr(1)); // refuses what is no name
        std::erase_if(architecture.extensions, [change](const auto &each) {
            return each.first == change.substr(1) || (change == "-c" && each.first.starts_with("zc"));
        });
    } else {
        architecture = Architecture(change);
    }
    return architecture;
}

void option_directive(Riscv &self, xasm::Cursor &cursor) {
    constexpr std::size_t deepest = 1000;
    const xasm::Cursor start = cursor;
    const std::string_view word = cursor.expect_name();
    if (word == "arch") {
        Architecture architecture = self.options.architecture;
        do {
            cursor.expect(',');
            architecture = changed(std::move(architecture), cursor.unbroken_text());
        } while (!cursor.at_end());
        self.use_architecture(architecture);
    } else if (word == "rvc" || word == "norvc") {
        self.use_architecture(changed(self.options.architecture, word == "rvc" ? "+c" : "-c"));
    } else if (word == "push" && self.pushed.size() < deepest) {
        self.options.state = self.host.state();
        self.pushed.push_back(self.options);
    } else if (word == "pop" && !self.pushed.empty()) {
        self.options = std::move(self.pushed.back());
        self.pushed.pop_back();
        self.host.set_state(self.options.state);
        self.apply_options();
    } else if (word == "push" || word == "pop") {
        throw xasm::Error(word, word == "pop" ? "there is no '.option push' before this"
                                              : "'.option push' nests at most 1,000 deep");
    } else {
        cursor = start; // which leaves it to the rows
    }
}

constexpr auto abis = std::to_array<std::string_view>(
    {"ilp32", "ilp32f", "ilp32d", "ilp32q", "ilp32e", "lp64", "lp64f", "lp64d", "lp64q", "lp64e"});
constexpr auto editions = std::to_array<std::string_view>({"2.2", "20190608", "20191213"});
constexpr auto privileged_versions = std::to_array<std::string_view>({"1.9.1", "1.10", "1.11", "1.12", "1.13"});

} // namespace

void define_options(Plugin &plugin) {
    plugin.directive(".option", option_directive);
    plugin.option("march", "STRING", "the architecture, such as rv32imac_zicsr (default rv64g)",
                  [](Riscv &self, std::string_view text) { self.file_architecture = Architecture(text); });
    xasm::define_choice<abis>(plugin, "mabi", "the calling convention", "ABI",
                              [](Riscv &self, std::size_t index) { self.abi = abis[index]; });
    xasm::define_choice<editions>(plugin, "misa-spec", "the manual that gives the default versions", "edition",
                                  [](Riscv &self, std::size_t index) { self.edition = static_cast<Edition>(index); });
    xasm::define_choice<privileged_versions>(
        plugin, "mpriv-spec", "the privileged manual that is recorded", "version", [](Riscv &self, std::size_t index) {
            self.privileged_version = {1, 9 + static_cast<unsigned>(index), index == 0 ? 1U : 0U};
        });
    plugin.option("march-attr", {}, "write .riscv.attributes (the default)",
                  [](Riscv &self, std::string_view) { self.has_attributes = true; });
    plugin.option("mno-arch-attr", {}, "only if the source has '.attribute'",
                  [](Riscv &self, std::string_view) { self.has_attributes = false; });
    plugin.option("mbig-endian", {}, "is refused",
                  [](Riscv &, std::string_view) { throw xasm::Error({}, "big-endian RISC-V is not supported"); });
}

} // namespace riscv
