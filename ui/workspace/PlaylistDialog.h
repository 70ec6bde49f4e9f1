#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace solarflow {

class Playlist;

/// Orders, names and annotates the bookmarks. Each change holds at once.
class PlaylistDialog : public QDialog
{
    Q_OBJECT

public:
    /// `add` and `present` get buttons.
    PlaylistDialog(Playlist& playlist, QAction* add, QAction* present, QWidget* parent);

private:
    QWidget* makeDetails();
    void showList();
    void showDetails();
    void storeDetails();

    Playlist& m_playlist;
    QListWidget* m_list;
    QLineEdit* m_title;
    QComboBox* m_slide;
    QPlainTextEdit* m_note;
    QWidget* m_empty;
    QWidget* m_details = nullptr;
    /// While one of the dialog and the playlist is being made to agree with the other.
    bool m_isCopying = false;
};

} // namespace solarflow
