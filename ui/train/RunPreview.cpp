#include "ui/train/RunPreview.h"

#include "dataset/OpenDataset.h"
#include "ui/Wording.h"
#include "ui/maps/LinkedMaps.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QVBoxLayout>

namespace solarflow {

RunPreview::RunPreview() : m_caption(quietLabel({}, 0.9)), m_maps(new LinkedMaps)
{
    m_caption->setWordWrap(true);
    m_maps->setMinimumHeight(170);
    m_maps->setObjectName("preview");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(plainLabel(tr("The best model so far"), 1, QFont::DemiBold));
    layout->addWidget(m_caption);
    layout->addWidget(new Figure("best-so-far", {}, m_maps, nullptr), 1);
    connect(&m_runner, &SceneRunner::finished, this, &RunPreview::showResult);
    connect(&m_runner, &SceneRunner::failed, this, &RunPreview::showNothing);
    connect(&m_task, &BackgroundTask::failed, this, &RunPreview::showNothing);
}

void RunPreview::showRun(const RunStatus& run)
{
    const RunFolder folder = run.isOnGenerator ? run.folder.generatorRun() : run.folder;
    m_task.start([this, folder, dataset = run.plan.dataset, shown = m_shown,
                  open = m_selection.data()](const BackgroundTask::Request& request) {
        std::error_code absent;
        const Shown wanted{dataset, folder.modelFile(),
                           std::filesystem::last_write_time(folder.modelFile(), absent)};
        if (absent)
            request.post(
                [this] { showNothing(tr("A scene appears here after the first checkpoint.")); });
        else if (wanted != shown)
            request.post(
                [=, this, source = dataset == shown.dataset ? open : openDataset(dataset)] {
                    select(wanted, source);
                });
    });
}

QString RunPreview::units() const
{
    return m_selection.data() ? unitsText(m_selection.data()->description().target.units)
                              : QString();
}

void RunPreview::select(const Shown& wanted, const std::shared_ptr<const SampleSource>& source)
{
    // A slow model is left to finish; the next change of the run asks again.
    if (m_runner.isRunning() && wanted.model == m_shown.model)
        return;
    m_shown = wanted;
    m_selection.setModel(m_selection.addModel({}, wanted.model));
    if (source != m_selection.data()) {
        const std::vector<size_t> held = source->indices(Split::Validation);
        m_selection.setData(source, held.empty() ? 0 : held[held.size() / 2]);
        emit unitsChanged();
    }
}

void RunPreview::showResult()
{
    const Prediction& prediction = m_runner.prediction();
    if (!prediction.isComplete() || m_shown.model.empty())
        return;
    const Scene& scene = *m_runner.scene();
    const Measured& result = prediction.steps.back();
    QStringList caption{tr("%1, %2, after %3 steps: MAE %4.")
                            .arg(QString::fromStdString(scene.sample.site.name),
                                 dayText(scene.info.interval, scene.sample.site.grid.isGeographic),
                                 QLocale().toString(prediction.card->history.back().steps),
                                 scene.errorText(result.errors.mae()))};
    if (scene.isSimulated)
        caption << tr("The scene is simulated.");
    else if (prediction.card->learnedFromSimulation())
        caption << tr("The model learned from simulated data.");
    if (prediction.wasTrainedOnScene)
        caption << tr("The model is trained on it.");
    m_caption->setText(caption.join(' '));
    setFigureNotes(*this, m_caption->text());

    std::vector<MapPanel> panels{{tr("Model"), result.field, scene.valueScale}};
    if (scene.reference) {
        panels.push_back({tr("Reference"), scene.reference->field, scene.valueScale});
        panels.push_back({tr("Error"),
                          std::make_shared<Field>(*result.field - *scene.reference->field),
                          scene.errorScale});
    }
    m_maps->showPanels(scene.sample.site, panels);
}

void RunPreview::showNothing(const QString& reason)
{
    m_shown.model.clear();
    m_caption->setText(reason);
    m_maps->showPanels({}, {});
}

} // namespace solarflow
