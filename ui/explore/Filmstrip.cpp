#include "ui/explore/Filmstrip.h"

#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace solarflow {
namespace {

constexpr int largestSide = 52;
constexpr int stageGap = 12;
constexpr int border = 2;

QRect middleSquare(const QImage& image)
{
    const int side = std::min(image.width(), image.height());
    return {(image.width() - side) / 2, (image.height() - side) / 2, side, side};
}

} // namespace

Filmstrip::Filmstrip()
{
    setAccessibleName(tr("Steps"));
    setFont(scaledFont(font(), 0.85));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Filmstrip::showSteps(const Prediction& prediction, int current)
{
    m_prediction = prediction;
    m_current = current;
    const std::vector<StepLabel>& labels = prediction.labels;
    m_stages.assign(labels.size(), 0);
    for (size_t i = 1; i < labels.size(); ++i)
        m_stages[i] =
            m_stages[i - 1] + (labels[i].stage.english() != labels[i - 1].stage.english());
    update();
}

QSize Filmstrip::sizeHint() const
{
    return {400, largestSide + 2 * (fontMetrics().height() + border)};
}

QRect Filmstrip::frameOf(int step) const
{
    const auto count = int(m_stages.size());
    const int gaps = stageGap * m_stages.back();
    const double pitch = std::min(double(width() - gaps) / count, largestSide + 2.0 * border);
    const int side = std::max(int(pitch) - 2 * border, 2);
    const double left =
        (width() - gaps - count * pitch) / 2 + step * pitch + stageGap * m_stages[step];
    return {int(left) + border, (height() - side) / 2, side, side};
}

int Filmstrip::stepAt(int x) const
{
    int step = int(m_stages.size()) - 1;
    while (step > 0 && frameOf(step).left() - border > x)
        --step;
    return step;
}

bool Filmstrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_stages.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), translated(m_prediction.labels[stepAt(help->x())].name),
                       this);
    return true;
}

void Filmstrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int lineHeight = fontMetrics().height();
    for (int i = 0; i < std::ssize(m_stages); ++i) {
        const QRect frame = frameOf(i);
        const StepLabel& label = m_prediction.labels[i];
        if (i == m_current)
            painter.fillRect(frame.adjusted(-border, -border, border, border), palette().accent());
        if (i < std::ssize(m_prediction.steps))
            painter.drawImage(frame, m_prediction.steps[i].thumbnail,
                              middleSquare(m_prediction.steps[i].thumbnail));
        else
            painter.fillRect(frame, palette().midlight());

        painter.setPen(palette().placeholderText().color());
        if (i == 0 || m_stages[i] != m_stages[i - 1])
            painter.drawText(frame.left(), frame.top() - border - fontMetrics().descent(),
                             translated(label.stage));
        if (i == m_current)
            painter.setPen(palette().accent().color());
        if (i == m_current || frame.width() > lineHeight)
            painter.drawText(
                QRect(frame.center().x() - 20, frame.bottom() + border + 1, 42, lineHeight),
                Qt::AlignCenter, QLocale().toString(label.number));
    }
}

void Filmstrip::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Filmstrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_stages.empty())
        emit stepClicked(stepAt(event->pos().x()));
}

} // namespace solarflow
