#include "directives/directives.hpp"

#include "directives/commons.hpp"
#include "directives/control.hpp"
#include "directives/data.hpp"
#include "directives/inert.hpp"
#include "directives/linking.hpp"
#include "directives/remarks.hpp"
#include "directives/sections.hpp"
#include "directives/spacing.hpp"
#include "directives/structures.hpp"
#include "directives/symbols.hpp"
#include "expand/conditionals.hpp"
#include "expand/line_marker.hpp"
#include "expand/macros.hpp"
#include "expand/repeats.hpp"

namespace xasm {

struct Directives::Groups {
    explicit Groups(Parts &parts)
        : sources(parts.sources), expander(parts.input, parts.sources, parts.limits),
          macros(parts.table, expander, parts.input, parts.parser, parts.diagnostics),
          repeats(parts.table, expander, parts.input, parts.parser),
          conditionals(parts.table, parts.input, parts.sources, parts.parser, parts.object.symbols, parts.diagnostics),
          control(parts.table, parts.input, parts.sources, parts.parser, parts.diagnostics, std::move(parts.print)),
          data(parts.table, parts.emitter, parts.parser, parts.sources, parts.object, parts.settings.address_size),
          spacing(parts.table, parts.emitter, parts.parser, parts.object, parts.diagnostics, parts.settings),
          sections(parts.table, parts.object, parts.emitter, parts.parser, parts.diagnostics, parts.settings,
                   std::move(parts.before_leaving_subsection)),
          symbols(parts.table, parts.object.symbols, parts.parser, parts.definitions,
                  [this](Cursor &cursor) { spacing.move_to(cursor); }),
          commons(parts.table, parts.object, parts.emitter, parts.parser, parts.definitions, parts.diagnostics,
                  parts.settings),
          linking(parts.table, parts.object, parts.emitter, parts.parser, parts.definitions, parts.diagnostics,
                  std::move(parts.find_relocation)),
          structures(parts.table, parts.input, parts.sources, parts.parser, parts.definitions, parts.diagnostics,
                     sections, parts.settings, parts.emitter, [this](Cursor &cursor) { symbols.assignment(cursor); }) {
        define_remarks(parts.table, parts.object);
        define_inert_directives(parts.table);
    }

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

Directives::Directives(Parts parts) : groups_(std::make_unique<Groups>(parts)) {}

Directives::~Directives() = default;

void Directives::assignment(Cursor &cursor) { groups_->symbols.assignment(cursor); }

void Directives::line_marker(const Token &token) { read_line_marker(token, groups_->sources); }

void Directives::finish() {
    groups_->conditionals.finish();
    groups_->linking.finish();
}

} // namespace xasm
