#include "ui/widgets/Rail.h"

#include "ui/Theme.h"
#include "ui/widgets/Labels.h"

#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace solarflow {
namespace {

class RailButton : public QToolButton
{
public:
    explicit RailButton(QAction* action)
    {
        setDefaultAction(action);
        setFont(scaledFont(font(), 0.85));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {std::max(fontMetrics().horizontalAdvance(text()) + 16, 60),
                fontMetrics().height() + 44};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (isChecked() || underMouse() || hasFocus())
            painter.fillRect(rect(), isChecked() ? palette().window() : palette().midlight());
        if (isChecked())
            painter.fillRect(0, 0, 3, height(), palette().accent());
        icon().paint(&painter, QRect(width() / 2 - 12, 9, 24, 24));
        painter.setPen(palette().windowText().color());
        painter.drawText(rect().adjusted(0, 35, 0, 0), Qt::AlignHCenter, text());
    }
};

} // namespace

Rail::Rail() : m_layout(new QVBoxLayout(this))
{
    fillWith(this, QPalette::AlternateBase);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addStretch();
}

void Rail::addPage(QAction* action)
{
    m_layout->insertWidget(m_pages++, new RailButton(action));
}

void Rail::addCommand(QAction* action)
{
    m_layout->addWidget(new RailButton(action));
}

} // namespace solarflow
