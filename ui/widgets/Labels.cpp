#include "ui/widgets/Labels.h"

#include "ui/Theme.h"
#include "ui/Wording.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace solarflow {

QLabel* plainLabel(const QString& text, double size, QFont::Weight weight)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(scaledFont(label->font(), size, weight));
    return label;
}

QLabel* quietLabel(const QString& text, double size)
{
    QLabel* label = plainLabel(text, size);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QWidget* buttonFor(QAction* action)
{
    auto* button = new QPushButton(withoutMnemonic(action->text()));
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QWidget* rule(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    fillWith(line, QPalette::Midlight);
    return line;
}

void fillWith(QWidget* widget, QPalette::ColorRole role)
{
    widget->setBackgroundRole(role);
    widget->setAutoFillBackground(true);
}

QScrollArea* scrolling(QWidget* content, QPalette::ColorRole role)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    fillWith(content, role);
    return area;
}

QWidget* canvasUnder(QWidget* banner, QWidget* content)
{
    auto* canvas = new QWidget;
    fillWith(canvas, QPalette::Base);
    auto* layout = new QVBoxLayout(canvas);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner, 0, Qt::AlignTop);
    layout->addWidget(content, 1);
    return canvas;
}

Badge::Badge(const QString& text, const QString& explanation) : QLabel(text)
{
    setToolTip(plainToolTip(explanation));
    setFont(scaledFont(font(), 0.9));
    setContentsMargins(9, 3, 9, 3);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Badge::paintPill(QPainter& painter, const QRect& rect, const QPalette& palette)
{
    QColor tint = palette.accent().color();
    tint.setAlphaF(0.2F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
}

void Badge::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintPill(painter, rect(), palette());
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace solarflow
