#pragma once

#include "evaluation/Measures.h"
#include "ui/analyse/AnalysisView.h"

class QLabel;

namespace solarflow {

/// The paper's Tables 1 and 6, error by level, spectra, and an ensemble's rank histogram.
class ScoresView : public AnalysisView
{
    Q_OBJECT

public:
    ScoresView();

    std::function<void()> prepare(const Subject& subject) override;

private:
    static Sheet scoresOf(const Results& results, const Summary& summary);
    static Sheet testsOf(const Results& results, const Summary& summary);
    static Plot::Content levelsOf(const Results& results);
    static Plot::Content spectraOf(const Results& results);
    /// The spectra divided by their last line, which is the reference's.
    static Plot::Content sharpnessOf(Plot::Content spectra);
    static Plot::Content ranksOf(const Results& results);

    SheetView* m_scores;
    SheetView* m_tests;
    Plot* m_levels;
    Plot* m_spectra;
    Plot* m_sharpness;
    Plot* m_ranks;
};

} // namespace solarflow
