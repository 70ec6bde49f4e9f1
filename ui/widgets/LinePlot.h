#pragma once

#include <QMap>
#include <QWidget>

#include <optional>

class QCustomPlot;

namespace solarflow {

/// A titled plot of a few lines, in the theme's colours, with its key beside the title.
class LinePlot : public QWidget
{
    Q_OBJECT

public:
    struct Axis
    {
        QString label;
        bool isLogarithmic = false;
        bool isReversed = false;
        /// Named places; without any, the ticks are round numbers.
        QMap<double, QString> ticks{};
        /// Without one, the axis fits the lines.
        std::optional<std::pair<double, double>> range{};
    };

    struct Line
    {
        /// For the key; a line without a name is left out of it.
        QString name;
        QList<double> x;
        QList<double> y;
        /// An index for seriesColour(), or -1 for the quiet colour.
        int colour = 0;
        bool isDashed = false;
        bool hasDots = false;
    };

    struct Content
    {
        QString title;
        Axis x{};
        Axis y{};
        QList<Line> lines{};
        /// A point to emphasise.
        std::optional<QPointF> mark{};
        /// Shown in place of the plot when there are no lines.
        QString placeholder{};
    };

    explicit LinePlot(QWidget* parent = nullptr);

    void setContent(Content content);
    const Content& content() const { return m_content; }

signals:
    void clicked(double x);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();

    Content m_content;
    QCustomPlot* m_plot;
};

} // namespace solarflow
