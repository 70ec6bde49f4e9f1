#pragma once

#include "ui/widgets/Paper.h"
#include "ui/widgets/Sheet.h"

class QLabel;
class QToolButton;

namespace solarflow {

class Plot;

/// Something that can be saved as a picture, and as the CSV of its numbers.
class Figure : public QWidget
{
    Q_OBJECT

public:
    /// `name` is for files and commands. Content that paints its own heading takes no `title`.
    /// `numbers` may be null.
    Figure(const QString& name, const QString& title, QWidget* content,
           std::function<Sheet()> numbers);
    Figure(const QString& name, const QString& title, SheetView* table);
    Figure(const QString& name, Plot* plot);

    /// The visible ones in `window`, in reading order.
    static QList<Figure*> shownIn(const QWidget& window);

    /// It floats over the top right corner, unless it is put into a layout.
    QWidget* button() const;
    void setTitle(const QString& title);
    QString title() const;
    /// What the figure is of and what its reader must know, which every saved form carries.
    void setNotes(const QString& notes) { m_notes = notes; }
    bool isTable() const { return qobject_cast<SheetView*>(m_content) != nullptr; }
    bool hasNumbers() const { return m_numbers != nullptr; }
    Sheet numbers() const { return m_numbers(); }
    std::string csv() const { return numbers().csv(m_notes); }

    /// As it is on the screen, at twice the resolution.
    Drawing drawing();
    /// Lays it out anew, with text of 7 points, and passes the result to `take` when all of it has
    /// been rendered. Meanwhile the screen shows it as it was.
    void print(const Paper& paper, const std::function<void(const Drawing&)>& take);

signals:
    void saveRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The room that the title and the notes take on a page with content this wide.
    QMargins surroundings(int width) const;
    int naturalHeight(int width) const;
    /// The content without the blank rows at its top and bottom.
    QRect inkedPart() const;
    Drawing drawingOf(const QRect& part, double ratio, int dpi);

    QLabel* m_title;
    QWidget* m_content;
    QToolButton* m_button;
    std::function<Sheet()> m_numbers;
    QString m_notes;
    bool m_isPrinting = false;
};

/// Gives them to every figure in `page`.
void setFigureNotes(const QWidget& page, const QString& notes);

} // namespace solarflow
