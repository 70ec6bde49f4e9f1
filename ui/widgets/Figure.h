#pragma once

#include "ui/state/BackgroundTask.h"
#include "ui/widgets/Sheet.h"

class QLabel;
class QToolButton;

namespace solarflow {

class Plot;

/// Something that can be saved as PDF, as PNG, and as the CSV of its numbers.
class Figure : public QWidget
{
    Q_OBJECT

public:
    /// `name` is for files. Content that paints its own heading takes no `title`.
    Figure(const QString& name, const QString& title, QWidget* content,
           std::function<Sheet()> numbers);
    Figure(const QString& name, const QString& title, SheetView* table);
    Figure(const QString& name, Plot* plot);

    void setTitle(const QString& title);
    QString title() const;
    /// What the figure is of and what its reader must know, which every saved form carries.
    void setNotes(const QString& notes) { m_notes = notes; }
    bool isTable() const { return qobject_cast<SheetView*>(m_content) != nullptr; }
    Sheet numbers() const { return m_numbers(); }

    static QStringList formats() { return {"pdf", "png", "csv"}; }
    /// The content of a file in one of formats().
    QByteArray encoded(const QString& format);
    /// In the format that the path's suffix names. The file is written in the background.
    void save(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void askWhereToSave(const QString& format);
    QRect notesRect() const;
    void paintPage(QPaintDevice& device, const QRect& page);

    QLabel* m_title;
    QWidget* m_content;
    QToolButton* m_button;
    std::function<Sheet()> m_numbers;
    QString m_notes;
    BackgroundTask m_task{this};
};

} // namespace solarflow
