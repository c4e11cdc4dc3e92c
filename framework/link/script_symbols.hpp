// The way between the files' symbols and the script's: each may use the other's.
#pragma once

#include "link/link.hpp"

#include <unordered_map>

namespace xasm {

class ScriptSymbols final : public placement::InputSymbols {
public:
    explicit ScriptSymbols(Link &link) : link_(link) {}

    std::optional<Definition> find(std::string_view name) override;
    bool is_wanted(std::string_view name) override;

    // After `Placement::arrange`: from now on, each name that the script defines stands for that definition.
    void bind();
    // After each placement: gives them their values.
    void update() const;

private:
    // What the files say of a name, even if the script has replaced that.
    const LinkSymbol *files_symbol(std::string_view name) const;

    Link &link_;
    std::vector<LinkSymbol *> bound_; // for each of the placement's symbols
    std::unordered_map<const LinkSymbol *, LinkSymbol> replaced_;
};

} // namespace xasm
