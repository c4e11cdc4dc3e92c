#include "relocate/link_clauses.hpp"

#include "rows/bits_compiler.hpp"
#include "rows/row_target.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

bool at_link_clause(RowScanner &scanner) {
    constexpr std::array<std::string_view, 16> words{"nothing", "got",  "refuse", "as",    "of",       "from",
                                                     "let",     "if",   "=",      "range", "optional", "bits",
                                                     "read",    "hold", "absent", ""};
    return std::ranges::find(words, scanner.peek_word()) != words.end();
}

class LinkClauseReader {
public:
    LinkClauseReader(const RowTarget &target, LinkClauses &clauses) : target_(target), clauses_(clauses) {
        for (const std::string_view name : {"P", "S", "A", "B", "old", "value", "absent", "section", "tls", "tls_size",
                                            "tls_align", "address_bits", "keep"}) {
            add_variable(name);
        }
    }

    void read(RowScanner scanner) {
        while (!scanner.at_end()) {
            if (!read_kind(scanner) && !read_value(scanner) && !read_layout(scanner)) {
                scanner.fail_expecting("a clause for the linker, such as '=', 'bits' or 'nothing'");
            }
        }
        // The bits come last, since their own formulas get the variables after those of all `let`s.
        clauses_.bits = compile_layout(bits_text_);
        clauses_.if_absent = compile_layout(absent_text_);
        if (clauses_.bits) {
            infer_range(*clauses_.bits);
        }
        if (clauses_.reads(LinkClauses::base) && clauses_.base_name.empty()) {
            scanner.fail("'B' needs the clause 'from'", "it names the symbol whose value B is");
        }
    }

private:
    bool read_kind(RowScanner &scanner) {
        const auto read_names = [&](std::vector<std::uint32_t> &numbers) {
            do {
                numbers.push_back(read_relocation_name(target_, scanner));
            } while (!at_link_clause(scanner));
        };
        if (scanner.accept_word("nothing")) {
            clauses_.does_nothing = true;
        } else if (scanner.accept_word("got")) {
            clauses_.refusal = "it needs a global offset table, which this linker does not make";
        } else if (scanner.accept_word("refuse")) {
            clauses_.refusal = scanner.quoted();
            if (clauses_.refusal.empty()) {
                scanner.fail("a refusal needs a reason");
            }
        } else if (scanner.accept_word("as")) {
            read_names(clauses_.lenders);
        } else if (scanner.accept_word("of")) {
            read_names(clauses_.high_parts);
        } else {
            return false;
        }
        return true;
    }

    bool read_value(RowScanner &scanner) {
        if (scanner.accept_word("from")) {
            clauses_.base_name = scanner.quoted();
        } else if (scanner.accept_word("let")) {
            const std::string_view name = scanner.name();
            if (find_field(form_, name) || slots_.size() == max_variables / 2) {
                scanner.fail(find_field(form_, name) ? format_text("there is already a variable '{}'", name)
                                                     : "this line has too many variables");
            }
            scanner.expect("=");
            assign(scanner, static_cast<unsigned>(slots_.size()));
            add_variable(name);
        } else if (scanner.accept_word("if")) {
            clauses_.steps.push_back({read_formula(scanner), LinkClauses::Step::is_test, scanner.optional_quoted()});
        } else if (scanner.accept("=")) {
            if (std::exchange(clauses_.gives_value, true)) {
                scanner.fail("this line already has a formula for the value");
            }
            assign(scanner, LinkClauses::value);
            clauses_.is_distance = (of_place_ >> LinkClauses::value & 1) != 0;
        } else if (scanner.accept_word("range")) {
            clauses_.range = scanner.range();
            clauses_.step = scanner.accept_word("step") ? scanner.number(1, INT64_MAX) : 1;
        } else {
            return false;
        }
        return true;
    }

    bool read_layout(RowScanner &scanner) {
        if (scanner.accept_word("bits")) {
            clauses_.is_leb128 = scanner.accept_word("uleb128");
            bits_text_ = clauses_.is_leb128 ? std::string_view() : take_pieces(scanner);
        } else if (scanner.accept_word("absent")) {
            clauses_.absent_is_zero = scanner.accept_word("zero");
            absent_text_ = clauses_.absent_is_zero ? std::string_view() : take_pieces(scanner);
        } else if (scanner.accept_word("read")) {
            clauses_.read = compile_row_formula(scanner, form_, target_.flags, target_.arena);
            if ((clauses_.read.reads() & ~(std::uint64_t{1} << LinkClauses::old)) != 0) {
                scanner.fail("the formula after 'read' has only the variable 'old'");
            }
        } else if (scanner.accept_word("hold")) {
            clauses_.holds = true;
        } else if (scanner.accept_word("optional")) {
            clauses_.is_optional = true;
        } else {
            return false;
        }
        return true;
    }

    // The text up to the next clause.
    static std::string_view take_pieces(RowScanner &scanner) {
        const char *start = scanner.rest().data();
        std::ptrdiff_t depth = 0;
        do {
            if (scanner.at_end()) {
                scanner.fail_expecting(depth > 0 ? "')'" : "bits");
            }
            const std::string_view word = scanner.word();
            depth += std::ranges::count(word, '(') - std::ranges::count(word, ')');
        } while (depth > 0 || !at_link_clause(scanner));
        return {start, scanner.rest().data()};
    }

    std::optional<OwnBits> compile_layout(std::string_view text) {
        if (text.empty()) {
            return std::nullopt;
        }
        RowScanner scanner(text, clauses_.line);
        compile_bits(scanner, form_, slots_, target_.flags, target_.settings, target_.arena);
        scanner.expect_end();
        for (const Encoding::Computed &computed : form_.encoding.computed) {
            clauses_.read_variables |= computed.formula.reads();
        }
        for (const Encoding::Piece &piece : form_.encoding.pieces) {
            clauses_.read_variables |= std::uint64_t{1} << piece.variable;
        }
        return OwnBits{form_.encoding, LinkClauses::keep};
    }

    // As in a row, no bit of the value may be lost, unless a formula drops it.
    void infer_range(const OwnBits &bits) {
        std::uint64_t placed = 0;
        bool is_checked = false;
        for (const Encoding::Piece &piece : bits.encoding.pieces) {
            if (piece.variable == LinkClauses::value) {
                placed |= std::rotr(piece.mask, piece.rotation);
                is_checked |= piece.room != Encoding::Piece::any_number;
            }
        }
        if (!is_checked) {
            return;
        }
        const std::int64_t least_step = std::int64_t{1} << std::countr_zero(placed);
        clauses_.step = clauses_.step % least_step == 0 ? clauses_.step : least_step;
        if (clauses_.range == NumberRange{}) {
            const auto width = static_cast<std::size_t>(std::bit_width(placed));
            const auto highest = static_cast<std::int64_t>(low_bits(clauses_.is_distance ? width - 1 : width));
            clauses_.range = {-(std::int64_t{1} << (width - 1)), highest & -least_step};
        }
    }

    Formula read_formula(RowScanner &scanner) {
        const Formula formula = compile_row_formula(scanner, form_, target_.flags, target_.arena);
        clauses_.read_variables |= formula.reads();
        return formula;
    }

    void assign(RowScanner &scanner, unsigned variable) {
        const Formula formula = read_formula(scanner);
        of_place_ |= std::uint64_t{(formula.reads() & of_place_) != 0} << variable;
        clauses_.steps.push_back({formula, variable});
    }

    // The compilers of formulas and of bits look names up in a form, so each variable is a slot of one.
    void add_variable(std::string_view name) {
        slots_.push_back({&any_number_, static_cast<std::uint8_t>(slots_.size()), 1, 0, name});
        form_.slots = slots_;
        form_.field_variable_count = static_cast<std::uint8_t>(slots_.size());
    }

    const RowTarget &target_;
    LinkClauses &clauses_;
    const OperandClass any_number_{};
    std::vector<Slot> slots_;
    Form form_;
    std::uint64_t of_place_ = std::uint64_t{1} << LinkClauses::place; // the variables that depend on it
    std::string_view bits_text_;
    std::string_view absent_text_;
};

} // namespace

std::uint32_t read_relocation_name(const RowTarget &target, RowScanner &scanner) {
    const std::string_view name = scanner.name();
    const RelocationType *type = target.find_relocation(name);
    if (type == nullptr) {
        scanner.fail(format_text("unknown relocation '{}'", name),
                     did_you_mean(name, target.declarations.names(Named::relocation)));
    }
    return type->number;
}

LinkClauses read_link_clauses(const RowTarget &target, const RelocationType &type) {
    LinkClauses clauses;
    clauses.line = target.declarations.find(Named::relocation, type.name).front();
    const bool has_fragments = clauses.line.text.find('$') != std::string_view::npos;
    RowScanner whole(has_fragments ? target.preprocessor.expand_declaration(clauses.line)
                                   : without_comment(clauses.line.text),
                     clauses.line);
    whole.word();
    whole.name();
    if (RowScanner scanner(target.relocations.link_part_of(whole.rest()), clauses.line); scanner.accept_word("link")) {
        clauses.is_given = true;
        LinkClauseReader(target, clauses).read(scanner);
    }
    clauses.does_nothing |= type.is_marker;
    return clauses;
}

} // namespace xasm
