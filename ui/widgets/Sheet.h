#pragma once

#include <QTableWidget>

namespace solarflow {

/// A table of results, for the screen, for HTML and for CSV.
struct Sheet
{
    struct Entry
    {
        /// As people read it.
        QString text;
        /// CSV has this in place of the text, and two more columns for an interval.
        std::optional<double> value{};
        double low = qQNaN();
        double high = qQNaN();
        /// A second, quiet line.
        QString detail{};
        bool isBest = false;

        static Entry number(double value) { return {{}, value}; }
    };

    QStringList headings;
    QList<QList<Entry>> rows{};
    /// Explanations of the first headings, or of none.
    QStringList tips{};

    /// `notes` go into a last column of the first row.
    std::string csv(const QString& notes) const;
    QString html() const;
};

class SheetView : public QTableWidget
{
    Q_OBJECT

public:
    SheetView();

    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return m_sheet; }
    /// Tall enough for all rows.
    QSize sizeHint() const override;

signals:
    /// By a click or the Enter key.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void spreadColumns();

    Sheet m_sheet;
    QList<int> m_leastWidths;
};

} // namespace solarflow
