#include "ui/explore/SceneHeader.h"

#include "ui/state/SceneNotes.h"
#include "ui/widgets/Labels.h"

#include <QHBoxLayout>

namespace solarflow {

SceneHeader::SceneHeader() : m_site(plainLabel({}, 1.45, QFont::DemiBold))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_site->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_site, 1);
    for (const SceneNotes::Warning& warning : SceneNotes::warnings(nullptr, {})) {
        layout->addWidget(m_badges.emplace_back(new Badge(warning.text, warning.explanation)));
        m_badges.last()->hide();
    }
}

void SceneHeader::showScene(const Scene& scene, std::span<const Prediction> predictions)
{

    m_site->setText(QString::fromStdString(scene.sample.site.name));
    for (int i = 0; const SceneNotes::Warning& warning : SceneNotes::warnings(&scene, predictions))
        m_badges[i++]->setVisible(warning.applies);
}

} // namespace solarflow
