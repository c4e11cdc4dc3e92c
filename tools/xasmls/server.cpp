#include "xasmls/server.hpp"

#include "assembly/failures.hpp"
#include "support/text.hpp"
#include "xasmls/questions.hpp"

namespace xasm::lsp {
namespace {

std::int64_t version_in(const Json &document) {
    const auto version = document.find("version");
    return version != document.end() && version->is_number_integer() ? version->get<std::int64_t>() : 0;
}

class Server {
public:
    Server(Connection &connection, Launch launch)
        : connection_(connection), workspace_(std::move(launch), documents_) {}

    bool run() {
        while (!has_exited_) {
            const std::optional<Connection::Received> received = connection_.receive();
            if (!received) {
                break;
            }
            handle(*received);
            // While keys come faster than assemblies, only the last text is assembled.
            if (!connection_.has_more()) {
                guard([this] { catch_up(); }, {}, true);
            }
        }
        return stage_ == Stage::shut_down;
    }

private:
    enum class Stage : std::uint8_t { starting, running, shut_down };

    void send(Json message) {
        message["jsonrpc"] = "2.0";
        // A message may quote bytes of a file that are not UTF-8.
        connection_.send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    void notify(std::string_view method, Json params) { send({{"method", method}, {"params", std::move(params)}}); }
    // The editor's answer is of no use here.
    void ask(std::string_view method, Json params = {}) {
        Json request = {{"id", ++requests_sent_}, {"method", method}};
        if (!params.is_null()) {
            request["params"] = std::move(params);
        }
        send(std::move(request));
    }

    void handle(const Connection::Received &received) {
        Json message;
        if (!guard([&] { message = parse_message(received); }, {}, false)) {
            return;
        }
        const Json &method = member_at(message, {"method"});
        const Json &params = member_at(message, {"params"});
        const Json &own_id = member_at(message, {"id"});
        const Json id = own_id.is_string() || own_id.is_number_integer() ? own_id : Json();
        const bool has_id = message.contains("id");
        if (has_id && method.is_null() && (message.contains("result") || message.contains("error"))) {
            return;
        }
        if (member_at(message, {"jsonrpc"}) != "2.0" || !method.is_string() || (has_id && id.is_null())) {
            refuse(
                id, false,
                {ErrorCode::invalid_request,
                 R"(a message is an object with "jsonrpc": "2.0", a method, and as any id a whole number or a string)"});
        } else if (has_id) {
            guard([&] { respond(id, answer(method, params)); }, id, false);
        } else {
            guard([&] { take_notification(method, params); }, id, true);
        }
    }

    void respond(const Json &id, Json result) {
        Json response;
        response["id"] = id;
        response["result"] = std::move(result);
        send(std::move(response));
    }

    // Whatever goes wrong costs only that one message. Returns whether all went well.
    template <class Work> bool guard(Work work, const Json &id, bool is_notification) {
        try {
            work();
            return true;
        } catch (const Refusal &refusal) {
            refuse(id, is_notification, refusal);
        } catch (const Json::exception &mistake) {
            refuse(id, is_notification, {ErrorCode::invalid_params, mistake.what()});
        } catch (...) {
            refuse(id, is_notification, {ErrorCode::internal_error, current_failure().message});
        }
        return false;
    }

    // A notification gets no response, so its mistake goes to the editor's log.
    void refuse(const Json &id, bool is_notification, const Refusal &refusal) {
        constexpr int error_type = 1;
        if (is_notification) {
            notify("window/logMessage", {{"type", error_type}, {"message", refusal.what()}});
        } else {
            send({{"id", id}, {"error", {{"code", refusal.code}, {"message", refusal.what()}}}});
        }
    }

    void take_notification(const std::string &method, const Json &params) {
        has_exited_ = method == "exit";
        if (stage_ != Stage::running || has_exited_) {
            return;
        }
        if (method == "initialized" && client_.watches_files) {
            watch_files();
        } else if (method == "textDocument/didOpen") {
            const Json &document = params.at("textDocument");
            documents_.open(document.at("uri"), document.value("languageId", ""), document.at("text"),
                            version_in(document));
        } else if (method == "textDocument/didChange") {
            change(params);
        } else if (method == "textDocument/didClose") {
            documents_.close(document_in(params).uri);
        }
        is_behind_ = true;
        if (method != "textDocument/didChange") {
            catch_up();
        }
    }

    const Document &document_in(const Json &params) const {
        const std::string uri = params.at("textDocument").at("uri");
        const Document *document = documents_.with_uri(uri);
        if (document == nullptr) {
            throw Refusal(ErrorCode::invalid_params, format_text("the document '{}' is not open", uri));
        }
        return *document;
    }

    // The server asks for whole texts, but some editors send ranges all the same.
    void change(const Json &params) {
        constexpr std::size_t most_changes = 1000;
        const Document &document = document_in(params);
        const Json &changes = params.at("contentChanges");
        if (!changes.is_array() || changes.size() > most_changes) {
            throw Refusal(ErrorCode::invalid_params,
                          format_text("'contentChanges' is a list of at most {}", with_commas(most_changes)));
        }
        std::string text = document.text;
        for (const Json &each : changes) {
            std::size_t begin = 0;
            std::size_t end = text.size();
            if (const Json &range = member_at(each, {"range"}); !range.is_null()) {
                const LineIndex lines(text);
                begin = lines.offset_of(position_in(range.at("start")));
                end = std::max(begin, lines.offset_of(position_in(range.at("end"))));
            }
            text.replace(begin, end - begin, each.at("text").get_ref<const std::string &>());
        }
        if (text.size() > Documents::longest_text) {
            throw Refusal(ErrorCode::invalid_params, format_text("a document is over the limit of {} bytes",
                                                                 with_commas(Documents::longest_text)));
        }
        documents_.change(document.uri, std::move(text), version_in(params.at("textDocument")));
    }

    // Any message makes the server look at the files on disk. These only spare the user a wait for the next one.
    void watch_files() {
        const Json watcher = {{"globPattern", "**/{.xasm,*.isa,*.s,*.S,*.asm,*.inc,*.h}"}};
        const Json registration = {{"id", "files"},
                                   {"method", "workspace/didChangeWatchedFiles"},
                                   {"registerOptions", {{"watchers", Json::array({watcher})}}}};
        ask("client/registerCapability", {{"registrations", Json::array({registration})}});
    }

    // Brings the results up to date, and tells the editor what has changed.
    void catch_up() {
        if (stage_ != Stage::running || !std::exchange(is_behind_, false)) {
            return;
        }
        const bool has_changed = workspace_.update();
        bool has_new_text = false;
        bool has_stale_colours = false;
        std::map<std::string, std::uint64_t> serials;
        for (const auto &[uri, document] : documents_.all()) {
            const bool is_new_text = document.revision > published_revision_;
            has_new_text |= is_new_text;
            // The editor asks for the colours of a document that it has changed, but not for those that depend on it.
            serials[uri] = workspace_.serial_of(document);
            has_stale_colours |= !is_new_text && serials[uri] != serials_[uri];
        }
        if (has_changed || has_new_text || serials.size() != serials_.size()) {
            publish_diagnostics();
        }
        serials_ = std::move(serials);
        if (has_stale_colours && client_.refreshes_tokens) {
            ask("workspace/semanticTokens/refresh");
        }
    }

    void publish_diagnostics() {
        Replies replies(documents_, client_);
        std::map<std::string, Json> lists; // by URI
        for (const auto &[uri, list] : published_) {
            lists[uri] = Json::array();
        }
        for (const auto &[uri, document] : documents_.all()) {
            lists[uri] = Json::array();
        }
        for (const auto &[path, findings] : workspace_.findings()) {
            lists[replies.uri_of(path)] = replies.diagnostics(findings);
        }
        std::uint64_t latest_revision = published_revision_;
        for (const auto &[uri, list] : lists) {
            const Document *document = documents_.with_uri(uri);
            const auto earlier = published_.find(uri);
            const bool is_new_text = document != nullptr && document->revision > published_revision_;
            if (is_new_text || (earlier != published_.end() ? earlier->second != list : !list.empty())) {
                Json params = {{"uri", uri}, {"diagnostics", list}};
                if (document != nullptr) {
                    params["version"] = document->version;
                    latest_revision = std::max(latest_revision, document->revision);
                }
                notify("textDocument/publishDiagnostics", std::move(params));
            }
        }
        std::erase_if(lists, [](const auto &entry) { return entry.second.empty(); });
        published_ = std::move(lists);
        published_revision_ = latest_revision;
    }

    Json answer(const std::string &method, const Json &params) {
        if (stage_ == Stage::starting && method == "initialize") {
            return initialize(params);
        }
        if (stage_ == Stage::starting) {
            throw Refusal(ErrorCode::not_initialized, "the first request must be 'initialize'");
        }
        if (stage_ == Stage::shut_down || method == "initialize") {
            throw Refusal(ErrorCode::invalid_request,
                          format_text("the server has already {}", stage_ == Stage::running ? "started" : "shut down"));
        }
        is_behind_ = true;
        catch_up();
        if (method == "shutdown") {
            stage_ = Stage::shut_down;
            return nullptr;
        }
        if (const Question question = find_question(method)) {
            Replies replies(documents_, client_);
            return question({workspace_, document_in(params), params, replies});
        }
        throw Refusal(ErrorCode::method_not_found, format_text("the server has no method '{}'", method));
    }

    Json initialize(const Json &params) {
        const Json &for_documents = member_at(params, {"capabilities", "textDocument"});
        const Json &for_workspace = member_at(params, {"capabilities", "workspace"});
        const Json &formats = member_at(for_documents, {"hover", "contentFormat"});
        client_ = {std::find(formats.begin(), formats.end(), "markdown") != formats.end(),
                   member_at(for_documents, {"publishDiagnostics", "relatedInformation"}) == true,
                   member_at(for_workspace, {"semanticTokens", "refreshSupport"}) == true,
                   member_at(for_workspace, {"didChangeWatchedFiles", "dynamicRegistration"}) == true};
        if (const Json &root = member_at(params, {"rootUri"}); root.is_string()) {
            if (std::string folder = path_of_uri(root.get<std::string>()); folder.starts_with('/')) {
                workspace_.set_root(std::move(folder));
            }
        }
        stage_ = Stage::running;
        constexpr int whole_texts = 1;
        return {{"serverInfo", {{"name", "xasmls"}, {"version", XASM_VERSION}}},
                {"capabilities",
                 {{"positionEncoding", "utf-16"},
                  {"textDocumentSync", {{"openClose", true}, {"change", whole_texts}, {"save", true}}},
                  {"hoverProvider", true},
                  {"completionProvider", {{"triggerCharacters", Json::array({"."})}}},
                  {"definitionProvider", true},
                  {"referencesProvider", true},
                  {"documentSymbolProvider", true},
                  {"semanticTokensProvider", {{"legend", token_legend()}, {"full", true}}}}}};
    }

    Connection &connection_;
    Documents documents_;
    Workspace workspace_;
    ClientAbilities client_;
    Stage stage_ = Stage::starting;
    bool has_exited_ = false;
    bool is_behind_ = false; // something may have changed since the last update
    std::int64_t requests_sent_ = 0;

    // What the editor has been told: the lists that are not empty, by URI, and of which documents.
    std::map<std::string, Json> published_;
    std::uint64_t published_revision_ = 0;
    std::map<std::string, std::uint64_t> serials_; // of each open document's analysis
};

} // namespace

bool serve(Connection &connection, Launch launch) { return Server(connection, std::move(launch)).run(); }

} // namespace xasm::lsp
