#pragma once

#include "ui/state/Scene.h"
#include "ui/state/Selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace solarflow {

class Plot;

/// The column beside the maps: the choice of model, this step's scores, and the plots.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Selection& selection);

    /// `step` is one that has been computed, or -1.
    void showStep(const Scene& scene, const Prediction& prediction, int step);

private:
    struct ScoreTile
    {
        QLabel* name;
        QLabel* value;
        QLabel* baseline;
    };

    QLayout* makeChoices();
    QLayout* makeScores();
    void showModels();
    void showUpdateRule(const Prediction& prediction);
    void showScores(const Scene& scene, const Measured* step);

    Selection& m_selection;
    QComboBox* m_models;
    QSpinBox* m_seed;
    QComboBox* m_rules;
    QLabel* m_stepName;
    std::array<ScoreTile, 3> m_scores{};
    Plot* m_errorPlot;
    Plot* m_spectrumPlot;
    Plot* m_pixelPlot;
};

} // namespace solarflow
