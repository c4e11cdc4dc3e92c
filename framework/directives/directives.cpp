#include "directives/directives.hpp"

#include "directives/assertions.hpp"
#include "directives/commons.hpp"
#include "directives/control.hpp"
#include "directives/data.hpp"
#include "directives/identification.hpp"
#include "directives/ignored.hpp"
#include "directives/linking.hpp"
#include "directives/sections.hpp"
#include "directives/spacing.hpp"
#include "directives/stabs.hpp"
#include "directives/structures.hpp"
#include "directives/symbols.hpp"
#include "expand/conditionals.hpp"
#include "expand/line_marker.hpp"
#include "expand/macros.hpp"
#include "expand/repeats.hpp"

namespace xasm {

struct Directives::Groups {
    Groups(StatementTable &table, Object &its_object, Emitter &its_emitter, ExpressionParser &its_parser,
           Definitions &definitions, Input &input, Sources &its_sources, Diagnostics &diagnostics,
           const Settings &settings, const Limits &limits, Callbacks &callbacks)
        : object(its_object), emitter(its_emitter), parser(its_parser), sources(its_sources),
          expander(input, sources, limits), macros(table, expander, input, parser, diagnostics),
          repeats(table, expander, input, parser), conditionals(table, input, sources, parser, diagnostics),
          control(table, input, sources, parser, diagnostics, std::move(callbacks.print)),
          data(table, emitter, parser, sources, object, settings.strings_in_data),
          spacing(table, emitter, parser, object, diagnostics, settings),
          sections(table, object, emitter, parser, diagnostics, settings,
                   std::move(callbacks.before_leaving_subsection)),
          symbols(table, object.symbols, parser, definitions, [this](Cursor &cursor) { spacing.move_to(cursor); }),
          commons(table, object, emitter, parser, definitions, diagnostics, settings),
          linking(table, object, emitter, parser, definitions, diagnostics, std::move(callbacks.find_relocation)),
          structures(table, input, sources, parser, definitions, diagnostics, sections, settings, emitter,
                     [this](Cursor &cursor) { symbols.assignment(cursor); }) {
        define_identification_directives(table, object);
        define_ignored_directives(table);
        table[".assert"] = [this](Cursor &cursor) { read_assertion(cursor, parser, object, emitter); };
        for (const std::string_view name : {".stabs", ".stabn", ".stabd"}) {
            table[name] = [this, kind = name.back()](Cursor &cursor) {
                read_stab_directive(kind, cursor, parser, object, emitter);
            };
        }
    }

    Object &object;
    Emitter &emitter;
    ExpressionParser &parser;
    Sources &sources;
    Expander expander;
    Macros macros;
    Repeats repeats;
    Conditionals conditionals;
    ControlDirectives control;
    DataDirectives data;
    SpacingDirectives spacing;
    SectionDirectives sections;
    SymbolDirectives symbols;
    CommonDirectives commons;
    LinkingDirectives linking;
    StructureDirectives structures;
};

Directives::Directives(StatementTable &table, Object &object, Emitter &emitter, ExpressionParser &parser,
                       Definitions &definitions, Input &input, Sources &sources, Diagnostics &diagnostics,
                       const Settings &settings, const Limits &limits, Callbacks callbacks)
    : groups_(std::make_unique<Groups>(table, object, emitter, parser, definitions, input, sources, diagnostics,
                                       settings, limits, callbacks)) {}

Directives::~Directives() = default;

void Directives::assignment(Cursor &cursor) { groups_->symbols.assignment(cursor); }

void Directives::line_marker(const Token &token) { read_line_marker(token, groups_->sources); }

const Macros &Directives::macros() const { return groups_->macros; }

void Directives::finish() {
    groups_->conditionals.finish();
    groups_->linking.finish();
}

} // namespace xasm
