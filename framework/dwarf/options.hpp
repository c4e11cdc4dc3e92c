#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace xasm {

struct DwarfOptions {
    bool describe_source = false; // -g, --gdwarf-N: line numbers for the assembly source itself
    unsigned version = 0;         // --gdwarf-N; zero leaves it to the source
    unsigned cie_version = 1;     // --gdwarf-cie-version: 1, 3 or 4
    std::vector<std::pair<std::string, std::string>> prefix_map; // --debug-prefix-map OLD=NEW; the last match wins
    std::function<std::string()> working_directory; // the compilation's, where the source names none; may be empty
    std::string producer = "xasm";
};

} // namespace xasm
