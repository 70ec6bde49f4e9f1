#include "ui/Theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QSvgRenderer>

#include <iostream>

namespace solarflow {
namespace {

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString file) : m_file(std::move(file)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_file); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(m_file).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter.fillRect(pixmap.rect(), QApplication::palette().color(group, QPalette::WindowText));
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_file;
};

/// Fusion's own outlines are darker than the window, and vanish on our dark pages.
void outlineIfDark(const QStyleOption& option, QPainter& painter)
{
    if (!isDark(option.palette) || option.state.testFlag(QStyle::State_HasFocus))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.palette.color(QPalette::Disabled, QPalette::Text).darker(125));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
}

/// Fusion, with tabs, scroll bars and sliders as quiet as the rest.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_FrameLineEdit || element == PE_IndicatorCheckBox)
            outlineIfDark(*option, *painter);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element != CE_TabBarTabShape) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        const QRect tab = option->rect;
        if (option->state & State_MouseOver)
            painter->fillRect(tab, option->palette.window());
        if (option->state & State_Selected)
            painter->fillRect(tab.adjusted(0, tab.height() - 3, 0, 0), option->palette.accent());
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override
    {
        if (control != CC_ScrollBar && control != CC_Slider) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            if (control == CC_SpinBox)
                outlineIfDark(*option, *painter);
            return;
        }
        const QPalette& palette = option->palette;
        const auto pill = [painter](const QRectF& rect, const QBrush& brush) {
            const double radius = std::min(rect.width(), rect.height()) / 2;
            painter->setBrush(brush);
            painter->drawRoundedRect(rect, radius, radius);
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (control == CC_ScrollBar) {
            QColor colour = palette.placeholderText().color();
            colour.setAlphaF(option->state & State_MouseOver ? 0.8F : 0.4F);
            painter->fillRect(option->rect, palette.window());
            pill(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                 colour);
        } else {
            const QPointF knob =
                QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center();
            const QBrush& filled =
                option->state & State_Enabled ? palette.accent() : palette.midlight();
            const double radius = option->state & State_HasFocus ? 7 : 6;
            pill({2, knob.y() - 2, option->rect.width() - 4.0, 4}, palette.midlight());
            pill({2, knob.y() - 2, knob.x(), 4}, filled);
            pill({knob - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, filled);
        }
        painter->restore();
    }
};

} // namespace

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor text = pick(0x1d2026, 0xe7e9ed);
    const QColor panel = pick(0xf4f5f7, 0x1f2228);
    QPalette palette(pick(0xffffff, 0x30343c), panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9aa0aa, 0x6c727d));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x16181c));
    palette.setColor(QPalette::AlternateBase, pick(0xe9ebef, 0x2a2e36));
    palette.setColor(QPalette::ToolTipBase, panel);
    palette.setColor(QPalette::PlaceholderText, pick(0x5f6673, 0x9ba2ae));
    palette.setColor(QPalette::Midlight, pick(0xdde0e5, 0x343841));
    palette.setColor(QPalette::BrightText, pick(0xb3261e, 0xff8a80));
    palette.setColor(QPalette::Link, pick(0x0072b2, 0x56b4e9));
    palette.setColor(QPalette::Accent, pick(0xc25a0a, 0xf2a444));
    palette.setColor(QPalette::Highlight, pick(0xf3d9c2, 0x5a4426));
    palette.setColor(QPalette::HighlightedText, text);
    return palette;
}

QMap<QString, Qt::ColorScheme> colourSchemes()
{
    return {{"system", Qt::ColorScheme::Unknown},
            {"light", Qt::ColorScheme::Light},
            {"dark", Qt::ColorScheme::Dark}};
}

void applyTheme(Qt::ColorScheme scheme)
{
    // Qt's off-screen platform complains of this at every change of layout.
    qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains("propagateSizeHints"))
                std::cerr << qFormatLogMessage(type, context, message).toStdString() << '\n';
        });
    QApplication::setStyle(new FlatStyle);
    const auto apply = [](Qt::ColorScheme current) {
        QApplication::setPalette(themePalette(current == Qt::ColorScheme::Dark));
    };
    QStyleHints* system = QGuiApplication::styleHints();
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    if (scheme == Qt::ColorScheme::Unknown) {
        scheme = system->colorScheme();
        following = QObject::connect(system, &QStyleHints::colorSchemeChanged, apply);
    }
    apply(scheme);
}

bool isDark(const QPalette& palette)
{
    return palette.base().color().lightness() < 128;
}

QColor seriesColour(const QPalette& palette, int index)
{
    if (index < 0)
        return palette.color(index == textColour ? QPalette::Text : QPalette::PlaceholderText);
    // After the accent, Okabe and Ito's blue, green and purple, in a shade for each theme, and then
    // others that differ from those in lightness.
    const QColor accent = palette.accent().color();
    const QList<QColor> colours =
        isDark(palette) ? QList<QColor>{accent,   0x56b4e9, 0x2fc49b, 0xdd94bc, 0x9ba2ae,
                                        0xf0e442, 0x8f86f2, 0xf0705a, 0xb5ece0, 0xb08a5a}
                        : QList<QColor>{accent,   0x0072b2, 0x00805d, 0xb0578a, 0x7b828f,
                                        0xd9a800, 0x3d2c8d, 0x8c1d18, 0x4fbfe0, 0x7da33a};
    return colours[index % colours.size()];
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

double lineScale(const QFont& font)
{
    return std::max(QFontInfo(font).pixelSize() / 14.0, 1.0);
}

QFont fittedFont(const QFont& font, const QString& text, int width)
{
    QFont fitted = font;
    for (int percent = 95; percent >= 75 && QFontMetrics(fitted).horizontalAdvance(text) >= width;
         percent -= 5)
        fitted = scaledFont(font, percent / 100.0, font.weight());
    return fitted;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF((font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF()) *
                       factor);
    font.setWeight(weight);
    return font;
}

} // namespace solarflow
