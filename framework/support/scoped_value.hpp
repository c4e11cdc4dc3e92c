#pragma once

#include <utility>

namespace xasm {

// Gives a variable another value, and its old one back however the scope is left.
template <class Value> class ScopedValue {
public:
    ScopedValue(Value &variable, Value value) : variable_(variable), old_(std::exchange(variable, value)) {}
    ScopedValue(const ScopedValue &) = delete;
    ScopedValue &operator=(const ScopedValue &) = delete;
    ~ScopedValue() { variable_ = old_; }

private:
    Value &variable_;
    Value old_;
};

} // namespace xasm
