#pragma once

#include "ui/analyse/AnalysisView.h"

namespace solarflow {

/// The paper's Figure 5: one scene of each site, by every model. A click opens the scene.
class ExamplesView : public AnalysisView
{
    Q_OBJECT

public:
    ExamplesView();

    std::function<void()> prepare(const Subject& subject) override;

private:
    class Gallery;
    Gallery* m_gallery;
};

} // namespace solarflow
