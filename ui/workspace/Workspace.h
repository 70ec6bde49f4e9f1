#pragma once

#include "ui/state/View.h"

namespace solarflow {

struct Bookmark
{
    QString title;
    /// Shown on its slides.
    QString note;
    View view;

    bool operator==(const Bookmark&) const = default;
};

/// What a workspace file holds. In memory every path is absolute. The file also has each one
/// relative to itself, which wins where something is there, so the two can move together.
struct Workspace
{
    /// What only the workspace that is kept automatically has.
    struct Session
    {
        /// The file that the user last opened or saved, and whether its bookmarks have changed.
        QString file{};
        bool hasUnsavedBookmarks = false;
        /// The newest first.
        QStringList recent{};

        bool operator==(const Session&) const = default;
    };

    View view{};
    /// The user's own, as openModel() takes them.
    QStringList models{};
    QList<Bookmark> bookmarks{};
    /// From QWidget::saveGeometry().
    QByteArray geometry{};
    std::optional<Session> session{};

    static constexpr const char* suffix = ".solarflow";
    static constexpr int formatVersion = 1;

    /// Throws Error if the file is no workspace, is damaged, or is from a later release.
    static Workspace read(const QString& path);
    /// The file holds the old content or the new, whatever happens. Throws Error.
    void write(const QString& path) const;

    bool operator==(const Workspace&) const = default;
};

} // namespace solarflow
