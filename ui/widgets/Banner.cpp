#include "ui/widgets/Banner.h"

#include "ui/Theme.h"
#include "ui/widgets/Labels.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace solarflow {

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_text(plainLabel()), m_bar(new QProgressBar), m_button(new QPushButton)
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    m_bar->setFixedWidth(220);
    m_bar->setAccessibleName(tr("Progress"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 7, 12, 7);
    layout->setSpacing(12);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_bar);

    layout->addWidget(m_button);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        if (m_kind == Kind::Working)
            emit cancelRequested();
    });
    hide();
}

void Banner::showProgress(const QString& activity, int percent)
{
    m_bar->setMaximum(percent < 0 ? 0 : 100);
    m_bar->setValue(percent);
    showText(Kind::Working, activity);
}

void Banner::showNotice(const QString& notice)
{
    showText(Kind::Notice, notice);
}

void Banner::showBriefly(const QString& notice)
{
    showNotice(notice);
    m_expiry.start(4000);
}

void Banner::showFailure(const QString& message)
{
    showText(Kind::Failure, message);
}

void Banner::offerRemedy(const QString& text, const std::function<void()>& remedy)
{
    QPushButton* button = m_remedies.emplace_back(new QPushButton(text));
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, button);
    connect(button, &QPushButton::clicked, this, remedy);
}

void Banner::showText(Kind kind, const QString& text)
{
    m_kind = kind;
    m_expiry.stop();
    m_text->setText(text);
    for (QPushButton* remedy : std::exchange(m_remedies, {})) {
        remedy->hide();
        remedy->deleteLater();
    }
    m_bar->setVisible(kind == Kind::Working);
    m_button->setText(kind == Kind::Working ? tr("Cancel") : tr("Close"));
    setVisible(!text.isEmpty());
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QColor colour =
        m_kind == Kind::Failure ? palette().brightText().color() : seriesColour(palette(), 1);
    QPainter painter(this);
    painter.fillRect(0, 0, 4, height(), colour);
    colour.setAlphaF(0.13F);
    painter.fillRect(rect(), colour);
}

} // namespace solarflow
