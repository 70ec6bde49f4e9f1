#pragma once

#include "ui/present/Deck.h"
#include "ui/state/BackgroundTask.h"

#include <QTimer>

namespace solarflow {

class Playlist;
class Slide;

/// The selection as slides. Its actions() have the keys, a presenter's clicker's among them.
class PresentPage : public QWidget
{
    Q_OBJECT

public:
    /// `exporting` gets a button beside the page's own.
    PresentPage(Selection& selection, Playlist& playlist, const std::string& device,
                QAction* exporting);

    /// These two start at the first step.
    void beginScene();
    void beginPlaylist();

signals:
    void leaveRequested();
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QAction*> addSteps();
    QList<QAction*> addLooks();
    void addOtherKeys();
    void makeControls(const QList<QList<QAction*>>& groups);
    void showControls();

    /// Makes the deck that the selection describes, if it is another than the last.
    void request();
    void refresh();
    void dropDeck();
    bool isDay() const { return m_request && m_request->kind == DeckRequest::Kind::TimeLapse; }
    int position() const;
    void goTo(int slide);
    /// Past either end of the deck, it goes on to the neighbouring bookmark.
    void advance(int way);
    void goToBookmark(int way, bool fromStart);
    void setPlaying(bool plays);

    Selection& m_selection;
    Playlist& m_playlist;
    Slide* m_slide;
    QWidget* m_blank;
    QWidget* m_controls;
    QAction* m_play = nullptr;
    QTimer m_clock;
    QTimer m_hiding;
    std::optional<DeckRequest> m_request;
    /// Empty while that of m_request is being made.
    Deck m_deck;
    /// Where to begin the next bookmark's deck; else where the selection is.
    std::optional<bool> m_beginsAtStart;

    OpenModels m_models;
    BackgroundTask m_task{this};
};

} // namespace solarflow
