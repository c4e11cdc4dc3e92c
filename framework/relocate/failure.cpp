#include "relocate/failure.hpp"

#include "support/text.hpp"

namespace xasm {

Error RelocationFailure::explain(std::string_view relocation, std::string_view symbol) const {
    const std::string subject =
        symbol.empty() ? std::string(relocation) : format_text("{} against '{}'", relocation, symbol);
    const std::string amount = is_distance ? format_text("the distance is {} {}", with_commas(value), units)
                                           : format_text("the value is {} ({:#x})", with_commas(value), value);
    const auto cannot = [&subject](std::string_view why, std::string note = {}) {
        return Error({}, format_text("{} cannot be applied: {}", subject, why), std::move(note));
    };
    switch (kind) {
    case Kind::refused:
        return cannot(message);
    case Kind::outside:
        return cannot("it reaches past the end of its section");
    case Kind::no_row:
        return cannot("the bytes there are no instruction that takes it");
    case Kind::ambiguous:
        return cannot("the bytes there may belong to several instructions, which would take it in different ways",
                      "the target needs a type of relocation for each of them");
    case Kind::linkage:
        return cannot(message.empty() ? "this instruction cannot refer to such a symbol" : message);
    case Kind::no_base:
        return cannot(format_text("it counts from '{}', which is not defined", message));
    case Kind::not_held:
        return cannot("the relocation before it lacks its second half");
    case Kind::unknown_type:
        return cannot("the target has no such relocation");
    case Kind::condition:
        return {{}, format_text("{} does not fit: {}", subject, amount), std::string(message)};
    case Kind::range:
        break;
    }
    if (range.holds(value)) {
        return {{}, format_text("{} does not fit: {}, and must be a multiple of {}", subject, amount, step)};
    }
    return {{},
            format_text("{} is out of range: {}, and {} from {} to {}", subject, amount,
                        is_distance ? "the reach is" : "it must be", with_commas(range.low), with_commas(range.high))};
}

} // namespace xasm
