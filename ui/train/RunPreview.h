#pragma once

#include "training/RunStatus.h"
#include "ui/state/SceneRunner.h"

#include <QWidget>

class QLabel;

namespace solarflow {

class LinkedMaps;

/// One fixed validation scene, predicted anew whenever a run has a better model.
class RunPreview : public QWidget
{
    Q_OBJECT

public:
    RunPreview();

    void showRun(const RunStatus& run);
    /// Of the run's target, once they are known.
    QString units() const;
    bool isSimulated() const
    {
        return m_selection.data() && m_selection.data()->description().simulated;
    }

signals:
    void unitsChanged();

private:
    struct Shown
    {
        std::string dataset;
        std::filesystem::path model;
        std::filesystem::file_time_type written;

        bool operator==(const Shown&) const = default;
    };

    void select(const Shown& wanted, const std::shared_ptr<const SampleSource>& source);
    void showResult();
    void showNothing(const QString& reason);

    /// Its own, so that the other pages keep their scene.
    Selection m_selection;
    /// On the CPU, since the run may need all of a GPU's memory.
    SceneRunner m_runner{m_selection, "cpu", this};
    QLabel* m_caption;
    LinkedMaps* m_maps;
    Shown m_shown;
    BackgroundTask m_task{this};
};

} // namespace solarflow
