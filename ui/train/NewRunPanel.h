#pragma once

#include "ui/state/Jobs.h"
#include "ui/state/Selection.h"
#include "ui/train/Trial.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace solarflow {

class SettingsForm;

/// Describes a run on the open data set, and estimates, exports or starts it.
class NewRunPanel : public QWidget
{
    Q_OBJECT

public:
    NewRunPanel(const Selection& selection, Jobs& jobs);

    /// As --device takes it.
    QString device() const;
    /// Runs a study file or a shipped study on the open data set, with the chosen preset and
    /// device.
    void startStudy(const QString& study);

signals:
    void failed(const QString& message);
    void noticed(const QString& message);

private:
    QLayout* makeChoices();
    QLayout* makeButtons();
    void showData();
    void showModels();
    void loadStartingModel();
    void resetSettings();
    void suggestFolder();
    void validate();
    void exportSlurmScript();

    /// These throw Error if the form is not acceptable.
    RunPlan plan() const;
    RunFolder folder() const;
    std::string startingModel() const;

    const Selection& m_selection;
    Jobs& m_jobs;
    QLabel* m_data;
    QComboBox* m_samples;
    QComboBox* m_method;
    QComboBox* m_preset;
    QComboBox* m_from;
    QComboBox* m_device;
    QLineEdit* m_folder;
    SettingsForm* m_form;
    QLabel* m_note;
    QList<QPushButton*> m_buttons;
    /// Of the model in `m_from`, once it has been read.
    std::optional<ModelCard> m_card;
    Trial m_trial{this};
    BackgroundTask m_modelTask{this};
    BackgroundTask m_deviceTask{this};
    BackgroundTask m_exportTask{this};
};

} // namespace solarflow
