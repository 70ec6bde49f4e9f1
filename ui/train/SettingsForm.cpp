#include "ui/train/SettingsForm.h"

#include "ui/Wording.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace solarflow {
namespace {

/// Scrolling the form must not change the value that passes under the cursor.
class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SettingsForm::SettingsForm()
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void SettingsForm::showSettings(const Settings& settings, bool locksNetwork)
{
    m_settings = settings;
    m_typed.clear();
    delete std::exchange(m_fields, new QWidget);
    auto* form = new QFormLayout(m_fields);
    form->setContentsMargins(14, 0, 6, 8);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    // The trainer's own settings are declared last, and are the ones that people change most.
    std::vector<Setting> declarations = settings.declarations();
    std::ranges::rotate(declarations, std::ranges::find(declarations, "steps", &Setting::key));
    using enum Setting::Scope;
    for (const auto& [scope, title] : {std::pair(Training, tr("Training")),
                                       {Network, tr("Network")},
                                       {Prediction, tr("Prediction")}}) {
        QLabel* heading = plainLabel(title, 1, QFont::DemiBold);
        heading->setContentsMargins(0, 10, 0, 2);
        form->addRow(heading);
        for (const Setting& setting : declarations) {
            if (setting.scope != scope)
                continue;
            QWidget* field = makeField(setting);
            QLabel* label = plainLabel(QString::fromStdString(setting.key));
            field->setObjectName(label->text());
            field->setAccessibleName(label->text());
            field->setEnabled(!locksNetwork || scope != Network);
            field->setToolTip(plainToolTip(
                tr("%1 Takes %2.").arg(translated(setting.help), translated(setting.range()))));
            label->setToolTip(field->toolTip());
            form->addRow(label, field);
        }
    }
    layout()->addWidget(m_fields);
    emit edited();
}

QWidget* SettingsForm::makeField(const Setting& setting)
{
    const QString value = QString::fromStdString(m_settings.choice(setting.key));
    const auto store = [this, key = setting.key](const QString& text) {
        m_typed[key] = text.toStdString();
        emit edited();
    };
    if (setting.type != Setting::Type::Choice) {
        auto* line = new QLineEdit(value);
        connect(line, &QLineEdit::textChanged, this, store);
        return line;
    }
    auto* box = new SteadyComboBox;
    box->setFocusPolicy(Qt::StrongFocus);
    for (const std::string& choice : setting.choices)
        box->addItem(QString::fromStdString(choice));
    box->setCurrentText(value);
    connect(box, &QComboBox::currentTextChanged, this, store);
    return box;
}

Settings SettingsForm::settings() const
{
    Settings settings = m_settings;
    settings.set(m_typed);
    return settings;
}

} // namespace solarflow
