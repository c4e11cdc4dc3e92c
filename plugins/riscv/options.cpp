// The options of the command line, and `.option`, which changes most of them for a part of the source.
#include "riscv.hpp"

#include <xasm/parsing.hpp>

namespace riscv {
namespace {

struct Switch {
    std::string_view word; // of `.option`
    std::string_view option;
    State state;
    bool is_on;
    std::string_view help;
};

constexpr auto switches = std::to_array<Switch>({
    {"relax", "mrelax", relax, true, "let the linker shorten the code (the default)"},
    {"norelax", "mno-relax", relax, false, "do not"},
    {"pic", "fpic", pic, true, "'la' loads an address from the GOT"},
    {"pic", "fPIC", pic, true, "the same"},
    {"nopic", "fno-pic", pic, false, "'la' computes the address (the default)"},
    {"csr-check", "mcsr-check", csr_check, true, "warn of a write to a read-only CSR, and of one that the core lacks"},
    {"no-csr-check", "mno-csr-check", csr_check, false, "do not (the default)"},
    {"exact", "mexact", exact, true, "give each instruction the size that it is written with"},
    {"noexact", "mno-exact", exact, false, "compress, lengthen and relax them (the default)"},
});

void flip(Options &options, const Switch &which) {
    options.state = which.is_on ? options.state | which.state : options.state & ~which.state;
}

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
    const std::string_view word = cursor.unbroken_text();
    if (word == "arch") {
        Architecture architecture = self.options.architecture;
        do {
            cursor.expect(',');
            architecture = changed(std::move(architecture), cursor.unbroken_text());
        } while (!cursor.at_end());
        self.use_architecture(std::move(architecture));
    } else if (word == "rvc" || word == "norvc") {
        self.use_architecture(changed(self.options.architecture, word == "rvc" ? "+c" : "-c"));
    } else if (word == "push" && self.pushed.size() < deepest) {
        self.pushed.push_back(self.options);
    } else if (word == "pop" && !self.pushed.empty()) {
        self.options = std::move(self.pushed.back());
        self.pushed.pop_back();
    } else if (word == "push" || word == "pop") {
        throw xasm::Error(word, word == "pop" ? "there is no '.option push' before this"
                                              : "'.option push' nests at most 1,000 deep");
    } else if (const auto *found = std::ranges::find(switches, word, &Switch::word); found != switches.end()) {
        flip(self.options, *found);
    } else {
        throw xasm::Error(word, "unknown option '" + std::string(word) + "'",
                          "there are arch, push, pop, and rvc, pic, relax, exact and csr-check with their opposites");
    }
    self.apply_options();
}

// An option whose value is one of some words. `apply` gets its place among them.
template <const auto &Words, class Apply>
void define_choice(Plugin &plugin, std::string_view name, std::string_view help, std::string_view kind, Apply apply) {
    plugin.option(
        name, "NAME", help, [=](Riscv &self, std::string_view word) { apply(self, xasm::choose(word, Words, kind)); },
        [] { return Words; });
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
    define_choice<abis>(plugin, "mabi", "the calling convention", "ABI",
                        [](Riscv &self, std::size_t index) { self.abi = abis[index]; });
    define_choice<editions>(plugin, "misa-spec", "the manual that gives the default versions", "edition",
                            [](Riscv &self, std::size_t index) { self.edition = static_cast<Edition>(index); });
    define_choice<privileged_versions>(
        plugin, "mpriv-spec", "the privileged manual that is recorded", "version", [](Riscv &self, std::size_t index) {
            self.privileged_version = {1, 9 + static_cast<unsigned>(index), index == 0 ? 1U : 0U};
        });
    for (const Switch &each : switches) {
        plugin.option(each.option, {}, each.help, [&each](Riscv &self, std::string_view) { flip(self.options, each); });
    }
    plugin.option("march-attr", {}, "write .riscv.attributes (the default)",
                  [](Riscv &self, std::string_view) { self.has_attributes = true; });
    plugin.option("mno-arch-attr", {}, "only if the source has '.attribute'",
                  [](Riscv &self, std::string_view) { self.has_attributes = false; });
    plugin.option("mbig-endian", {}, "is refused",
                  [](Riscv &, std::string_view) { throw xasm::Error({}, "big-endian RISC-V is not supported"); });
}

} // namespace riscv
