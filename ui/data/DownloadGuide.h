#pragma once

#include "ui/state/BackgroundTask.h"

#include <QWidget>

class QDateEdit;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace solarflow {

class TickList;

/// Says where SolarCube is, and writes the request for the ERA5 that goes with it.
class DownloadGuide : public QWidget
{
    Q_OBJECT

public:
    DownloadGuide();

    /// Writes the request as it stands, in the background.
    void save(const QString& path);

signals:
    void failed(const QString& message);

private:
    QWidget* makeSteps();
    void showRequest();

    TickList* m_tiles;
    QLineEdit* m_box;
    QDateEdit* m_first;
    QDateEdit* m_last;
    QPlainTextEdit* m_script;
    QList<QPushButton*> m_buttons;
    BackgroundTask m_task{this};
};

} // namespace solarflow
