#include "ui/workspace/Playlist.h"

#include "ui/Wording.h"
#include "ui/state/Opener.h"

namespace solarflow {

Playlist::Playlist(const Selection& selection, Opener& opener, QObject* parent)
    : QObject(parent), m_selection(selection), m_opener(opener)
{
    connect(&opener, &Opener::finished, this, [this] {
        if (std::exchange(m_isOnItsWay, false))
            emit arrived();
    });
}

QString Playlist::noteFor(const std::vector<size_t>& scenes) const
{
    if (m_current < 0)
        return {};
    const Bookmark& mark = m_bookmarks[m_current];
    const SampleSource& source = *m_selection.data();
    const bool isHere = mark.view.data.toStdString() == source.name() &&
                        std::ranges::any_of(scenes, [&](size_t scene) {
                            return sceneKey(source, scene) == mark.view.options["scene"];
                        });
    return isHere ? mark.note : QString();
}

void Playlist::reset(const QList<Bookmark>& bookmarks)
{
    m_bookmarks = bookmarks;
    m_current = -1;
    emit changed();
}

void Playlist::addSelection()
{
    m_current = int(m_bookmarks.size());
    m_bookmarks << Bookmark{
        sceneText(*m_selection.data(), m_selection.scene()), {}, m_selection.view()};
    announceEdit();
}

void Playlist::replace(int index, const Bookmark& bookmark)
{
    if (std::exchange(m_bookmarks[index], bookmark) != bookmark)
        announceEdit();
}

void Playlist::move(int from, int to)
{
    m_bookmarks.move(from, to);
    m_current = -1;
    announceEdit();
}

void Playlist::remove(int index)
{
    m_bookmarks.remove(index);
    m_current = -1;
    announceEdit();
}

bool Playlist::goTo(int index)
{
    if (index < 0 || index >= m_bookmarks.size())
        return false;
    View view = m_bookmarks[index].view;
    if (m_selection.option("page") == "present")
        view.options["page"] = "present";
    m_current = index;
    m_isOnItsWay = true;
    m_opener.openView(view);
    return true;
}

void Playlist::announceEdit()
{
    emit edited();
    emit changed();
}

} // namespace solarflow
