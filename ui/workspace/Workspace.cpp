#include "ui/workspace/Workspace.h"

#include "field/Error.h"
#include "formats/Files.h"
#include "formats/Json.h"

namespace solarflow {
namespace {

constexpr size_t mostBytes = 16U << 20U;

Json jsonOf(const QString& text)
{
    return text.toStdString();
}

QString textOf(const Json& json)
{
    return QString::fromStdString(json.get<std::string>());
}

/// Converts between JSON and what may hold paths, for a file in one folder.
class Places
{
public:
    explicit Places(const QString& file) : m_folder(QFileInfo(file).absoluteDir()) {}

    /// Simulated data and shipped models have names rather than paths.
    Json store(const QString& reference) const
    {
        if (!QDir::isAbsolutePath(reference))
            return jsonOf(reference);
        return {{"relative", jsonOf(m_folder.relativeFilePath(reference))},
                {"absolute", jsonOf(reference)}};
    }

    QString reference(const Json& json) const
    {
        if (json.is_string())
            return textOf(json);
        const QString near = QDir::cleanPath(m_folder.filePath(textOf(json.at("relative"))));
        return QFileInfo::exists(near) ? near : textOf(json.at("absolute"));
    }

    Json store(const QStringList& references) const
    {
        Json list = Json::array();
        for (const QString& each : references)
            list.push_back(store(each));
        return list;
    }

    QStringList references(const Json& json) const
    {
        QStringList list;
        for (const Json& each : json)
            list << reference(each);
        return list;
    }

    Json store(const View& view) const
    {
        Json options = Json::object();
        for (const auto [key, value] : view.options.asKeyValueRange())
            options[key.toStdString()] = jsonOf(value);
        return {{"data", store(view.data)},
                {"model", store(view.model)},
                {"rivals", view.rivals ? store(*view.rivals) : Json()},
                {"settings", view.overrides},
                {"options", options}};
    }

    View view(const Json& json) const
    {
        View view{reference(json.at("data")), reference(json.at("model")), {}, json.at("settings")};
        if (!json.at("rivals").is_null())
            view.rivals = references(json.at("rivals"));
        for (const auto& [name, value] : json.at("options").items()) {
            const QString key = QString::fromStdString(name);
            view.options[key] = checkedOption(key, textOf(value));
        }
        return view;
    }

private:
    QDir m_folder;
};

Workspace workspaceOf(const Json& json, const Places& places)
{
    Workspace workspace{places.view(json.at("view")), places.references(json.at("models"))};
    for (const Json& mark : json.at("bookmarks"))
        workspace.bookmarks << Bookmark{textOf(mark.at("title")), textOf(mark.at("note")),
                                        places.view(mark.at("view"))};
    workspace.geometry = QByteArray::fromBase64(textOf(json.at("window")).toLatin1());
    if (json.contains("session")) {
        const Json& session = json.at("session");
        workspace.session = {places.reference(session.at("file")), session.at("unsaved_bookmarks"),
                             places.references(session.at("recent"))};
    }
    return workspace;
}

} // namespace

Workspace Workspace::read(const QString& path)
{
    const std::filesystem::path file = path.toStdString();
    const std::string text = readFile(file, mostBytes);
    const auto damage = [&](const Text& cause) {
        return Error(Text::tr("%1 is not a workspace, or is damaged. Open an earlier copy. (%2)")
                         .arg(file, cause));
    };
    try {
        const Json json = Json::parse(text);
        requireVersion(file, json.at("format_version"), formatVersion);
        try {
            return workspaceOf(json, Places(path));
        } catch (const Error& error) {
            throw damage(error.text());
        }
    } catch (const Json::exception& error) {
        throw damage(Text::verbatim(error.what()));
    }
}

void Workspace::write(const QString& path) const
{
    const Places places(path);
    Json json{{"format_version", formatVersion},
              {"view", places.store(view)},
              {"models", places.store(models)},
              {"bookmarks", Json::array()},
              {"window", geometry.toBase64().toStdString()}};
    for (const Bookmark& mark : bookmarks)
        json["bookmarks"].push_back({{"title", jsonOf(mark.title)},
                                     {"note", jsonOf(mark.note)},
                                     {"view", places.store(mark.view)}});
    if (session)
        json["session"] = {{"file", places.store(session->file)},
                           {"unsaved_bookmarks", session->hasUnsavedBookmarks},
                           {"recent", places.store(session->recent)}};
    writeFile(path.toStdString(), jsonText(json));
}

} // namespace solarflow
