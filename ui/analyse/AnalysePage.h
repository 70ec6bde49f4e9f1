#pragma once

#include "ui/analyse/AnalysisRunner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace solarflow {

class AnalysisTabs;
class Banner;

/// Which model is better, where, when, and how surely?
class AnalysePage : public QWidget
{
    Q_OBJECT

public:
    AnalysePage(Selection& selection, const std::string& device);

signals:
    /// The user has selected a scene, and wants to see it.
    void sceneRequested();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeChoices();
    AnalysisRunner::Job job() const;
    /// Starts the job that the choices describe, if it is another than the last.
    void request();
    void restart(bool fetches = false);
    int usualSplit() const;
    void showData();
    void showResults(const std::shared_ptr<const Results>& results);
    void showProgress(const QString& activity, int done, int total);
    void showIdle(bool canResume);
    void chooseWeights();

    Selection& m_selection;
    Banner* m_banner;
    QLabel* m_simulatedScenes;
    QLabel* m_simulatedModels;
    QLabel* m_trainedOn;
    QComboBox* m_splits;
    QSpinBox* m_members;
    QCheckBox* m_perceptual;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    AnalysisTabs* m_tabs;
    std::filesystem::path m_weights = Perception::defaultFolder();
    AnalysisRunner::Job m_job;
    AnalysisRunner m_runner;
};

} // namespace solarflow
