#include "ui/workspace/RangesDialog.h"

#include "ui/Wording.h"
#include "ui/state/Selection.h"
#include "ui/widgets/Labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace solarflow {
namespace {

/// A point or a comma is the decimal mark. A comma before just three digits might group thousands.
QString plainNumber(const QLineEdit* field)
{
    static const QRegularExpression grouped(R"(^[-−]?[1-9]\d{0,2}[.,]\d{3}$)");
    QString text = field->text().trimmed();
    if (grouped.match(text).hasMatch())
        text.remove(QLocale().groupSeparator());
    return text.replace(',', '.').replace(u'−', '-');
}

} // namespace

RangesDialog::RangesDialog(Selection& selection, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Colour ranges"));
    const QString units = unitsText(selection.data()->description().target.units);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto add = [&](const QString& name, const QString& key, int index) {
        const QList<double> numbers = numbersIn(selection.option(key));
        auto* field = new QLineEdit(index < numbers.size() ? tickText(numbers[index]) : QString());
        field->setPlaceholderText(tr("By scene"));
        field->setMinimumWidth(10 * fontMetrics().height());
        form->addRow(withUnits(name, units), field);
        return field;
    };
    const QLineEdit* low = add(tr("&Lowest value"), "value-range", 0);
    const QLineEdit* high = add(tr("&Highest value"), "value-range", 1);
    const QLineEdit* error = add(tr("Largest &error"), "error-range", 0);
    QLabel* fault = plainLabel();
    fault->setForegroundRole(QPalette::BrightText);
    fault->setWordWrap(true);
    form->addRow(fault);
    form->setRowVisible(fault, false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &selection] {
        const auto checked = [](const QString& key, const QString& value) {
            return value.trimmed().isEmpty() ? QString() : checkedOption(key, value);
        };
        try {
            const QString values =
                checked("value-range", plainNumber(low) + " " + plainNumber(high));
            selection.setOption("error-range", checked("error-range", plainNumber(error)));
            selection.setOption("value-range", values);
            accept();
        } catch (const Error&) {
            fault->setText(tr("Give both values, the lowest first, or neither. The largest error "
                              "must be above zero."));
            form->setRowVisible(fault, true);
        }
    });
}

} // namespace solarflow
