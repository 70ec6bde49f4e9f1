#include "ui/publish/Headless.h"

#include "ui/Language.h"
#include "ui/Theme.h"
#include "ui/widgets/Paper.h"

namespace solarflow {

Headless::Headless()
{
    useLanguage("en");
    applyTheme(Qt::ColorScheme::Light);
}

void Headless::waitFor(const QWidget& widget, const std::function<void()>& check)
{
    // It wakes the loop, so that a signal to stop is noticed.
    QTimer pulse;
    pulse.start(100);
    const auto isBusy = [&] {
        QApplication::sendPostedEvents();
        QApplication::processEvents();
        check();
        return !hasSettled(widget);
    };
    while (isBusy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace solarflow
