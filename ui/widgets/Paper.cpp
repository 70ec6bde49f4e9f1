#include "ui/widgets/Paper.h"

#include "field/Version.h"
#include "ui/state/BackgroundTask.h"

#include <QPdfWriter>
#include <QScreen>

namespace solarflow {
namespace {

constexpr const char* sharpnessKey = "sharpness";

} // namespace

QImage Drawing::image() const
{
    QImage image((size * ratio).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    // Only now, or it would change the size of the text.
    const int perMetre = qRound(dpi / 0.0254);
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    image.setText("Title", title);
    image.setText("Software", QString::fromStdString(productVersion()));
    return image;
}

QByteArray Drawing::pdf() const
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title);
    writer.setCreator(QString::fromStdString(productVersion()));
    // Fonts then have the sizes with which the widgets were laid out.
    writer.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInchY()));
    writer.setPageSize(QPageSize(size * ratio / dpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(writer.width() / size.width(), writer.height() / size.height());
    paint(painter);
    painter.end();
    return file.data();
}

QByteArray pngOf(const QImage& image)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    image.save(&file, "PNG");
    return file.data();
}

double sharpnessOf(const QWidget& widget)
{
    for (const QWidget* each = &widget; each; each = each->parentWidget())
        if (const double ratio = each->property(sharpnessKey).toDouble(); ratio > 0)
            return ratio;
    return widget.devicePixelRatio();
}

void setSharpness(QWidget& widget, double ratio)
{
    widget.setProperty(sharpnessKey, ratio);
    for (QWidget* each : widget.findChildren<QWidget*>() + QWidgetList{&widget}) {
        QEvent change(QEvent::DevicePixelRatioChange);
        QCoreApplication::sendEvent(each, &change);
    }
}

bool hasSettled(const QWidget& widget)
{
    return std::ranges::none_of(widget.findChildren<BackgroundTask*>(), &BackgroundTask::isBusy);
}

void whenSettled(QWidget& widget, const std::function<void()>& then)
{
    QTimer::singleShot(5, &widget, [&widget, then] {
        // Layouts and lists catch up through posted events, which may start more work.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (hasSettled(widget))
            then();
        else
            whenSettled(widget, then);
    });
}

} // namespace solarflow
