#include "ui/explore/SceneHeader.h"

#include "ui/widgets/Labels.h"

#include <QHBoxLayout>

namespace solarflow {

SceneHeader::SceneHeader()
    : m_site(plainLabel({}, 1.45, QFont::DemiBold)),
      m_simulatedScene(
          new Badge(tr("Simulated scene"),
                    tr("This scene comes from SolarFlow's simulator. It was never observed."))),
      m_simulatedModel(new Badge(tr("Model learned from simulated data"),
                                 tr("Fine-tune it on real data before relying on its numbers."))),
      m_trainedOn(new Badge(tr("Trained on this scene"),
                            tr("The model has seen this day, so its score here flatters it."))),
      m_unvalidated(new Badge(tr("Unvalidated"),
                              tr("No samples were held out when this model was trained."))),
      m_otherPairing(
          new Badge(tr("Hours paired differently"),
                    tr("The model learned from ERA5 hours that were an hour apart from these.")))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_site->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_site, 1);
    for (QLabel* badge :
         {m_simulatedScene, m_simulatedModel, m_trainedOn, m_unvalidated, m_otherPairing}) {
        layout->addWidget(badge);
        badge->hide();
    }
}

void SceneHeader::showScene(const Scene& scene, std::span<const Prediction> predictions)
{
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(predictions,
                                   [&](const Prediction& p) { return p.card && holds(p); });
    };
    m_site->setText(QString::fromStdString(scene.sample.site.name));
    m_simulatedScene->setVisible(scene.isSimulated);
    m_simulatedModel->setVisible(
        any([](const Prediction& p) { return p.card->learnedFromSimulation(); }));
    m_otherPairing->setVisible(any(std::mem_fn(&Prediction::hasOtherPairing)));
    m_trainedOn->setVisible(any(std::mem_fn(&Prediction::wasTrainedOnScene)));
    m_unvalidated->setVisible(any([](const Prediction& p) { return p.card->isUnvalidated(); }));
}

} // namespace solarflow
