#pragma once

#include "ui/workspace/Workspace.h"

#include <QObject>

namespace solarflow {

class Opener;
class Selection;

/// The bookmarks in the order in which they are presented, and the way to each.
class Playlist : public QObject
{
    Q_OBJECT

public:
    Playlist(const Selection& selection, Opener& opener, QObject* parent);

    const QList<Bookmark>& bookmarks() const { return m_bookmarks; }
    /// The one that was last gone to, or -1.
    int current() const { return m_current; }
    bool isOnItsWay() const { return m_isOnItsWay; }
    /// The current one's, if its scene is among these of the open data set.
    QString noteFor(const std::vector<size_t>& scenes) const;

    void reset(const QList<Bookmark>& bookmarks);
    /// Appends what is selected, which must include data.
    void addSelection();
    void replace(int index, const Bookmark& bookmark);
    void move(int from, int to);
    void remove(int index);
    /// False if there is no such bookmark. A presentation stays one.
    bool goTo(int index);

signals:
    /// By the user, as opposed to reset().
    void edited();
    void changed();
    /// After goTo(), also if it failed.
    void arrived();

private:
    void announceEdit();

    const Selection& m_selection;
    Opener& m_opener;
    QList<Bookmark> m_bookmarks;
    int m_current = -1;
    bool m_isOnItsWay = false;
};

} // namespace solarflow
