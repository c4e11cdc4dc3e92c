// The part of Symbols that a dialect's rules for names use.
#include "object/symbols.hpp"

#include "support/text.hpp"

namespace xasm {

void Symbols::use_naming(bool ignores_case, std::string_view local_prefixes) {
    naming_ = std::make_unique<Naming>(Naming{ignores_case, local_prefixes, {}, {}, {}});
}

// Rules that change no name still lead every lookup here, so a run without a watcher tests for none.
void Symbols::watch(Watcher watcher) {
    if (!naming_) {
        use_naming(false, {});
    }
    naming_->watcher = std::move(watcher);
}

bool Symbols::is_local_name(std::string_view name) const {
    return naming_ && name.size() > 1 && naming_->local_prefixes.find(name.front()) != std::string_view::npos;
}

void Symbols::open_scope(std::string_view label) {
    if (naming_) {
        naming_->scope = label;
    }
}

std::string Symbols::full_name(std::string_view name) const {
    constexpr std::size_t longest_scope = 255; // each of its local labels has a copy
    const std::string_view scope = naming_->scope;
    if (scope.empty() || !is_local_name(name)) {
        return std::string(name);
    }
    if (scope.size() > longest_scope) {
        throw Error(name, format_text("the label that this belongs to is over the limit of {} bytes", longest_scope));
    }
    return format_text("{}{}{}", scope, name.starts_with('.') ? "" : ".", name);
}

std::string Symbols::key_for(std::string_view full_name) const {
    return naming_->ignores_case ? lower_case(full_name) : std::string(full_name);
}

Symbol Symbols::intern_by_naming(std::string_view name) {
    std::string full = full_name(name);
    Symbol &symbol = naming_->by_key[key_for(full)];
    if (symbol == 0) {
        symbol = make_anonymous();
        records_[symbol].is_anonymous = false;
        rename(symbol, full == name ? name : keep(std::move(full)));
    }
    return watched(name, symbol);
}

} // namespace xasm
