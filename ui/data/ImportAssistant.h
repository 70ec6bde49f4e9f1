#pragma once

#include "ui/state/Opener.h"
#include "ui/widgets/Sheet.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace solarflow {

class Account;
class ImportForm;
struct ImportPlan;

/// Shows what some files hold and what an import would do with them, and then starts it.
class ImportAssistant : public QWidget
{
    Q_OBJECT

public:
    explicit ImportAssistant(Opener& opener);

    /// Begins anew with these files.
    void showSurvey(const QStringList& paths, std::shared_ptr<const Survey> survey);
    /// Looks into these as well.
    void addPaths(const QStringList& paths);

private:
    QLayout* makeFileButtons();
    QLayout* makeStart();
    /// What was found, in the roles that the plan gives it, if there is one.
    static Sheet sheetOf(const Survey& survey, const ImportPlan* plan);
    void replan();
    void showPlan(const ImportPlan& plan);
    void showStatus(const QString& text, bool isProblem);
    void start();

    Opener& m_opener;
    ImportForm* m_form;
    QLineEdit* m_folder;
    QPushButton* m_start;
    QLabel* m_status;
    SheetView* m_found;
    Account* m_account;
    QStringList m_paths;
    std::shared_ptr<const Survey> m_survey;
    BackgroundTask m_surveyTask{this};
    BackgroundTask m_planTask{this};
};

} // namespace solarflow
