#include "placement/script_symbols.hpp"

#include <functional>
#include <unordered_map>

namespace xasm::placement {
namespace {

using VisitName = std::function<void(std::string_view)>;

// In `DEFINED(a) ? a : 0` the script can do without `a`, so that is no use of it.
void visit_uses(const script::Expression &expression, const VisitName &visit) {
    using Kind = script::Expression::Kind;
    if (expression.kind == Kind::symbol) {
        visit(expression.name);
    } else if (expression.kind == Kind::conditional && expression.operands[0].kind == Kind::defined) {
        visit_uses(expression.operands[1], [&](std::string_view name) {
            if (name != expression.operands[0].name) {
                visit(name);
            }
        });
        visit_uses(expression.operands[2], visit);
    } else {
        for (const script::Expression &operand : expression.operands) {
            visit_uses(operand, visit);
        }
    }
}

// Goes through a script in its order, and hands over its assignments and the uses in all other expressions.
struct ScriptWalk {
    void operator()(const script::Assignment &assignment) const { assign(assignment); }
    void operator()(const script::Assertion &assertion) const { visit_uses(assertion.condition, use); }
    void operator()(const script::Data &data) const { visit_uses(data.value, use); }
    void operator()(const script::Fill &fill) const { visit_uses(fill.value, use); }
    void operator()(const script::InputSections & /*description*/) const {}

    void operator()(const std::optional<script::Expression> &expression) const {
        if (expression) {
            visit_uses(*expression, use);
        }
    }

    void operator()(const script::OutputSection &output) const {
        for (const auto *each : {&output.address, &output.load_address, &output.alignment, &output.input_alignment}) {
            (*this)(*each);
        }
        for (const script::SectionCommand &command : output.commands) {
            std::visit(*this, command);
        }
        if (output.fill) {
            (*this)(*output.fill);
        }
    }

    void operator()(const script::Script &script) const {
        for (const script::Statement &statement : script.statements) {
            std::visit(*this, statement);
        }
        for (const script::Region &region : script.regions) {
            visit_uses(region.origin, use);
            visit_uses(region.length, use);
        }
        for (const script::ProgramHeader &header : script.program_headers) {
            (*this)(header.load_address);
            (*this)(header.flags);
        }
    }

    std::function<void(const script::Assignment &)> assign;
    VisitName use;
};

} // namespace

SymbolUse find_symbol_use(const script::Script &script, InputSymbols &symbols) {
    SymbolUse result;
    std::unordered_set<std::string_view> seen;
    const VisitName use = [&](std::string_view name) {
        if (seen.insert(name).second) {
            result.used.push_back(name);
        }
    };
    std::unordered_map<std::string_view, const script::Assignment *> first_assignments;
    std::vector<const script::Assignment *> offers;
    const auto assign = [&](const script::Assignment &assignment) {
        const bool is_first = first_assignments.try_emplace(assignment.symbol, &assignment).second;
        if (!assignment.is_provided) {
            visit_uses(assignment.value, use);
        } else if (is_first) {
            offers.push_back(&assignment);
        }
    };
    ScriptWalk{assign, use}(script);

    const auto accept = [&](const script::Assignment &offer) {
        if (result.provided.insert(&offer).second) {
            visit_uses(offer.value, use);
        }
    };
    for (const script::Assignment *offer : offers) {
        if (symbols.is_wanted(offer->symbol)) {
            accept(*offer);
        }
    }
    // The list grows, since one PROVIDE may use the symbol of another.
    for (std::size_t next = 0; next != result.used.size();) {
        const auto found = first_assignments.find(result.used[next++]);
        if (found != first_assignments.end() && found->second->is_provided && !symbols.find(found->first)) {
            accept(*found->second);
        }
    }
    return result;
}

std::vector<std::string_view> needed_symbols(const script::Script &script) {
    std::vector<std::string_view> needed;
    std::unordered_set<std::string_view> known;
    const VisitName use = [&](std::string_view name) {
        if (known.insert(name).second) {
            needed.push_back(name);
        }
    };
    const auto assign = [&](const script::Assignment &assignment) {
        if (!assignment.is_provided) {
            visit_uses(assignment.value, use);
            known.insert(assignment.symbol);
        }
    };
    ScriptWalk{assign, use}(script);
    return needed;
}

} // namespace xasm::placement
