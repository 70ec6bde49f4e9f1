#pragma once

#include "ui/analyse/AnalysisView.h"
#include "ui/state/BackgroundTask.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace solarflow {

/// All views of some results. Only the one in front is kept up to date.
class AnalysisTabs : public QWidget
{
    Q_OBJECT

public:
    AnalysisTabs();

    /// Null takes everything off the screen, and shows `absence`.
    void showResults(std::shared_ptr<const Results> results, const QString& absence = {});
    void setSite(std::optional<int> site);

    QTabBar& tabs() const { return *m_tabs; }
    AnalysisView& currentView() const;

    /// What the results are of, and all that their reader must be told.
    static QString notesOf(const Results& results, std::optional<int> site);

signals:
    void sceneChosen(size_t index);
    void siteChosen(std::optional<int> site);
    void failed(const QString& message);
    /// The view in front has taken in the latest results.
    void shown();

private:
    void addView(const QString& title, AnalysisView* view);
    void refresh();

    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    QLabel* m_absence;
    QLabel* m_notes;
    QList<AnalysisView*> m_views;
    std::shared_ptr<const Results> m_results;
    std::optional<int> m_site;
    BackgroundTask m_task{this};
};

} // namespace solarflow
