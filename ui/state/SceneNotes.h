#pragma once

#include "ui/state/Scene.h"

#include <QCoreApplication>

namespace solarflow {

/// What anyone who sees some models' results on a scene must be told.
class SceneNotes
{
    Q_DECLARE_TR_FUNCTIONS(solarflow::SceneNotes)

public:
    struct Warning
    {
        QString text;
        QString explanation;
        bool applies = false;
    };

    /// Always the same ones in the same order, for badges. Without a scene none applies.
    static std::vector<Warning> warnings(const Scene* scene,
                                         std::span<const Prediction> predictions);
    /// For the foot of a saved figure.
    static QString sentences(const Scene& scene, std::span<const Prediction> predictions);
};

} // namespace solarflow
