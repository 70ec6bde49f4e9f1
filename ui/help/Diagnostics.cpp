#include "ui/help/Diagnostics.h"

#include "field/Strings.h"
#include "field/Version.h"
#include "inference/ModelLibrary.h"
#include "ui/maps/MapRenderer.h"
#include "ui/publish/Film.h"
#include "ui/state/Selection.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

#include <unistd.h>

namespace solarflow {
namespace {

QString line(const char* name, const QString& value)
{
    return QString("%1 %2\n").arg(QString(name) + ":", -12).arg(value);
}

/// What a function gives, or why it could not.
QString outcomeOf(const std::function<QString()>& ask)
{
    try {
        return ask();
    } catch (const std::exception& failure) {
        return failure.what();
    }
}

QString aboutMachine(const std::string& device)
{
    const double gigabytes = double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE)) / 1e9;
    return line("Version", productVersion().c_str()) +
           line("System", QSysInfo::prettyProductName() + ", Linux " + QSysInfo::kernelVersion()) +
           line("Processor", QString("%1 threads, %2 GB")
                                 .arg(QThread::idealThreadCount())
                                 .arg(gigabytes, 0, 'f', 1)) +
           line("Devices", joined(Device::available()).c_str()) +
           line("In use",
                outcomeOf([&] { return QString::fromStdString(Device(device).name()); })) +
           line("Graphics", outcomeOf([] { return MapRenderer().driver(); })) +
           line("FFmpeg", ffmpegProgram().isEmpty() ? "none" : ffmpegProgram()) +
           line("Shared", sharedFolder().c_str()) +
           line("Models", joined(shippedModelNames()).c_str());
}

QString aboutWindow(const QWidget& window, const Selection& selection, const QStringList& failures)
{
    const QSize screen = window.screen()->size();
    const View view = selection.view();
    QString text = line("Qt", QString("%1 on %2").arg(qVersion(), QApplication::platformName())) +
                   line("Screen", QString("%1 x %2 at %3%")
                                      .arg(screen.width())
                                      .arg(screen.height())
                                      .arg(100 * window.devicePixelRatio())) +
                   line("Locale", QLocale().name()) + line("Data", view.data) +
                   line("Scene", view.options.value("scene")) + line("Model", view.model);
    for (const QString& failure : failures)
        text += line("Failure", failure);
    return text;
}

} // namespace

Diagnostics::Diagnostics(const Selection& selection, const std::string& device,
                         const QStringList& failures, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Diagnostics"));
    auto* report = new QPlainTextEdit;
    report->setAccessibleName(windowTitle());
    report->setReadOnly(true);
    report->setTabChangesFocus(true);
    report->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("Co&py"), QDialogButtonBox::ActionRole);
    copy->setEnabled(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this,
            [report] { QApplication::clipboard()->setText(report->toPlainText()); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(report);
    layout->addWidget(buttons);
    resize(50 * fontMetrics().height(), 26 * fontMetrics().height());

    m_task.start([=, window = aboutWindow(*parent, selection, failures)](
                     const BackgroundTask::Request& request) {
        request.post(
            [=, all = (aboutMachine(device) + window).replace(QDir::homePath() + "/", "~/")] {
                report->setPlainText(all.trimmed());
                copy->setEnabled(true);
            });
    });
}

} // namespace solarflow
