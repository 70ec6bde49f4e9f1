#pragma once

#include "dataset/ImportReport.h"

#include <QWidget>

namespace solarflow {

/// What became of each hour of each day.
struct Coverage
{
    struct Hour
    {
        /// A sample that starts in it, or else why there is none.
        std::optional<size_t> sample{};
        Split split = Split::Test;
        std::optional<Rejection> rejection{};
    };

    Day first;
    int days = 0;
    /// By hours since `first`.
    std::map<int, Hour> hours{};

    /// Of one site, or of any. `dropped` are those of the same.
    static Coverage of(const SampleSource& data, std::optional<int> site,
                       const std::vector<Dropped>& dropped);
};

/// Days across and UTC hours down, coloured by split. The mouse and the arrow keys move a cursor;
/// a click or Enter chooses its sample.
class Calendar : public QWidget
{
    Q_OBJECT

public:
    Calendar();

    void setCoverage(Coverage coverage);
    /// Where an hour is drawn.
    QRectF rectOf(Time time) const;
    /// About the hour under the cursor.
    QString cursorText() const;
    QSize sizeHint() const override { return {400, 17 * fontMetrics().height()}; }

signals:
    void sampleChosen(size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect frame() const;
    QColor colourOf(const Coverage::Hour& hour) const;
    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void moveCursor(std::optional<int> hour);
    void choose();

    Coverage m_coverage;
    std::optional<int> m_cursor;
    /// Of the hours, for one palette and size.
    QImage m_picture;
    qint64 m_paletteKey = 0;
};

} // namespace solarflow
