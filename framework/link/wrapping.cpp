#include "link/wrapping.hpp"

namespace xasm {
namespace {

struct SymbolWrapper {
    void operator()(script::Expression &expression) const {
        if (expression.kind == script::Expression::Kind::symbol ||
            expression.kind == script::Expression::Kind::defined) {
            expression.name = names.wrapped(expression.name);
        }
        std::ranges::for_each(expression.operands, *this);
    }
    void operator()(script::Assignment &assignment) const { (*this)(assignment.value); }
    void operator()(script::Assertion &assertion) const { (*this)(assertion.condition); }
    void operator()(script::Data &data) const { (*this)(data.value); }
    void operator()(script::Fill &fill) const { (*this)(fill.value); }
    void operator()(script::InputSections & /*description*/) const {}
    void operator()(script::OutputSection &output) const {
        for (auto *each : {&output.address, &output.load_address, &output.alignment, &output.input_alignment}) {
            if (*each) {
                (*this)(**each);
            }
        }
        for (script::SectionCommand &command : output.commands) {
            std::visit(*this, command);
        }
        if (output.fill) {
            (*this)(*output.fill);
        }
    }

    const NameResolution &names;
};

} // namespace

void wrap_symbols(std::span<script::Statement> statements, const NameResolution &names) {
    for (script::Statement &statement : statements) {
        std::visit(SymbolWrapper{names}, statement);
    }
}

} // namespace xasm
