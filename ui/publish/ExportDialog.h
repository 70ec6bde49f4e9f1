#pragma once

#include "ui/publish/Output.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace solarflow {

class Selection;

/// Chooses what to export from the page in front, and at which size. It is kept between uses, and
/// so are its choices.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(const Selection& selection, QWidget& window);

    /// Offers what the window now shows, starting on the figure of that name if there is one.
    void prepare(const QString& figure, const QString& note);
    /// With a suggested file name for its path.
    Output output() const;
    /// Whether `solarflow render` can show the page.
    bool hasCommand() const;

signals:
    void chosen(const solarflow::Output& output);
    void commandRequested();

private:
    struct Subject
    {
        /// For the file's name.
        QString name;
        QStringList formats;
        QString figure{};
        QString slide{};
    };

    void addSubject(const QString& title, const Subject& subject);
    void showFormats();
    void showSizes();
    void showPaper();

    const Selection& m_selection;
    QList<Subject> m_subjects;
    QString m_note;
    QFormLayout* m_form;
    QComboBox* m_subject;
    QComboBox* m_format;
    QComboBox* m_size;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QCheckBox* m_dark;
    QLabel* m_measure;
    QPushButton* m_copy;
};

} // namespace solarflow
