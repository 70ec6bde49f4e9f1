#pragma once

#include "ui/state/Scene.h"

#include <QWidget>

class QLabel;

namespace solarflow {

/// Which scene this is, and badges for what its viewer must know about the data and the model.
class SceneHeader : public QWidget
{
    Q_OBJECT

public:
    SceneHeader();

    void showScene(const Scene& scene, std::span<const Prediction> predictions);

private:
    QLabel* m_site;
    QList<QLabel*> m_badges;
};

} // namespace solarflow
