#pragma once

#include "training/RunPlan.h"

#include <QProcess>

namespace solarflow {

/// Estimates a run's time and memory from a few of its steps. They run in a process of their own,
/// where running out of memory harms nothing.
class Trial : public QObject
{
    Q_OBJECT

public:
    explicit Trial(QObject* parent);
    ~Trial() override;

    /// Replaces any trial that is under way.
    void start(const RunPlan& plan, bool startsFromModel, const QString& device);
    void cancel();

signals:
    /// A sentence: the estimate, or why there is none.
    void finished(const QString& result);

private:
    QProcess* m_process = nullptr;
};

} // namespace solarflow
