#pragma once

#include "dataset/import/ImportOptions.h"
#include "dataset/import/Survey.h"

#include <QListWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace solarflow {

/// A short list whose entries are ticked.
class TickList : public QListWidget
{
    Q_OBJECT

public:
    TickList();

    void add(const QString& text, const QVariant& value, bool isTicked);
    QVariantList ticked() const;
    QSize sizeHint() const override;
};

/// A field for each of the ImportOptions that some files call for.
class ImportForm : public QWidget
{
    Q_OBJECT

public:
    ImportForm();

    /// Offers the survey's variables, and takes back all choices of roles and tiles.
    void showSurvey(const Survey& survey);
    /// Offers the tiles that the survey would give, unless it already does.
    void offerTiles(const std::vector<Site>& sites);
    /// Throws Error if a field is not acceptable.
    ImportOptions options() const;

signals:
    void edited();

private:
    QLineEdit* addLine(const QString& label, const QString& placeholder);
    QComboBox* addBox(const QString& label, const QStringList& entries);
    void addHeading(const QString& title);
    void addSettings(const std::vector<Setting>& settings);

    QFormLayout* m_form;
    QComboBox* m_coarse = nullptr;
    QComboBox* m_reference = nullptr;
    TickList* m_conditions;
    TickList* m_tiles;
    QLineEdit* m_box = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
    QComboBox* m_pairing = nullptr;
    QCheckBox* m_ignoresLag;
    std::map<std::string, QDoubleSpinBox*> m_settings;
    /// The rows from these on are about a station's table, and then about arrays and images.
    int m_firstStationRow = 0;
    int m_firstStackRow = 0;
    QComboBox* m_stamp = nullptr;
    QLineEdit* m_utcOffset = nullptr;
    QLineEdit* m_stationPlace = nullptr;
    QComboBox* m_stackRole = nullptr;
    QLineEdit* m_array = nullptr;
    QLineEdit* m_name = nullptr;
};

} // namespace solarflow
