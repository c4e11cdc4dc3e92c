#pragma once

#include "emit/emitter.hpp"
#include "emit/statement_record.hpp"

namespace xasm {

// Is told of each statement that is recorded, for an editor. The tokens start after any labels.
class StatementWatcher {
public:
    virtual void before_statement(const Token *statement) = 0;
    // Not for one that throws.
    virtual void after_statement(const Token *statement, const StatementRecord &record) = 0;

protected:
    ~StatementWatcher() = default;
};

// Notes which bytes each statement gave, for listings.
class StatementRecorder {
public:
    StatementRecorder(const Emitter &emitter, std::vector<StatementRecord> &records)
        : emitter_(emitter), records_(records) {}

    // `run` carries the statement out, and may add to the record. A statement that it throws for gets none.
    template <class Run> void record(const Token *statement, Run run) {
        Cursor end(statement);
        end.skip_rest();
        const Subsection *subsection = &emitter_.subsection();
        StatementRecord record{end.since(Cursor(statement)), emitter_.here(), {}, false, {}};
        if (watcher != nullptr) {
            watcher->before_statement(statement);
        }
        run(record);
        record.end = subsection == &emitter_.subsection() ? emitter_.here() : record.begin;
        if (watcher != nullptr) {
            watcher->after_statement(statement, record);
        } else {
            records_.push_back(std::move(record));
        }
    }

    StatementWatcher *watcher = nullptr; // which then keeps what it needs of the records

private:
    const Emitter &emitter_;
    std::vector<StatementRecord> &records_;
};

} // namespace xasm
