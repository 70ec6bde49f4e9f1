#include "ui/train/Trial.h"

#include "ui/Wording.h"
#include "ui/state/Jobs.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace solarflow {

Trial::Trial(QObject* parent) : QObject(parent) {}

Trial::~Trial()
{
    cancel();
    for (QProcess* process : findChildren<QProcess*>())
        process->waitForFinished();
}

void Trial::start(const RunPlan& plan, bool startsFromModel, const QString& device)
{
    cancel();
    QStringList arguments{"bench",
                          "train",
                          "--json",
                          "--runs",
                          "1",
                          "--device",
                          device,
                          "--method",
                          plan.method.c_str(),
                          "--dataset",
                          QString::fromStdString(plan.dataset),
                          "--split",
                          plan.usesAllSamples ? "all" : "train"};
    for (const auto& [key, value] : plan.settings.values())
        arguments << "--set" << QString("%1=%2").arg(key.c_str(), value.c_str());

    m_process = new QProcess(this);
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit finished(std::exchange(m_process, nullptr)->errorString());
    });
    connect(m_process, &QProcess::finished, this, [this, startsFromModel] {
        QProcess* process = std::exchange(m_process, nullptr);
        const QJsonObject cost = QJsonDocument::fromJson(process->readAllStandardOutput()).object();
        const double seconds = cost["seconds_per_run"].toDouble() +
                               (startsFromModel ? 0 : cost["seconds_for_generator"].toDouble());
        if (process->exitStatus() == QProcess::CrashExit)
            emit finished(tr("The trial was killed, most likely for lack of memory. Use a smaller "
                             "batch, crop or network."));
        else if (cost.isEmpty())
            emit finished(QString(process->readAllStandardError()).section(": ", 1).trimmed());
        else
            emit finished(tr("About %1 and %2 of memory on %3.")
                              .arg(durationText(seconds),
                                   QLocale().formattedDataSize(cost["peak_bytes"].toInteger(), 1,
                                                               QLocale::DataSizeSIFormat),
                                   cost["device"].toString()));
    });
    m_process->start(Jobs::program(), arguments);
}

void Trial::cancel()
{
    if (QProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        process->kill();
    }
}

} // namespace solarflow
