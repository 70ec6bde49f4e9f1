#include "ui/widgets/Options.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

namespace solarflow {
namespace {

template <typename Toggle>
void bindToggle(Selection& selection, const QString& key, Toggle* toggle)
{
    const QString usual = viewOption(key).choices.first();
    followOption(selection, key, toggle, [=](const QString& value) {
        toggle->setChecked((value.isEmpty() ? usual : value) == "on");
    });
    QObject::connect(toggle, &Toggle::toggled, &selection, [=, &selection](bool isOn) {
        const QString value = isOn ? "on" : "off";
        selection.setOption(key, value == usual ? "" : value);
    });
}

/// Returns what shows the option.
template <typename Control>
std::function<void()> bindNumber(Selection& selection, const QString& key, Control* control)
{
    const auto wanted = [=, &selection, usual = control->value()] {
        return std::clamp(int(numbersIn(selection.option(key)).value(0, usual)), control->minimum(),
                          control->maximum());
    };
    auto show = [=] { control->setValue(wanted()); };
    followOption(selection, key, control, [=](const QString&) { show(); });
    QObject::connect(control, &Control::valueChanged, &selection, [=, &selection](int value) {
        if (value != wanted())
            selection.setOption(key, QString::number(value));
    });
    return show;
}

QStringList valuesOf(const QComboBox& box)
{
    QStringList values = viewOption(box.objectName()).choices;
    for (auto i = int(values.size()); i < box.count(); ++i)
        values << (box.itemData(i).isValid() ? box.itemData(i).toString() : box.itemText(i));
    return values;
}

} // namespace

void followOption(const Selection& selection, const QString& key, QObject* context,
                  const std::function<void(const QString&)>& show)
{
    show(selection.option(key));
    QObject::connect(&selection, &Selection::optionChanged, context,
                     [=, &selection](const QString& changed) {
                         if (changed == key)
                             show(selection.option(key));
                     });
}

void bindOption(Selection& selection, const QString& key, QAction* toggle)
{
    bindToggle(selection, key, toggle);
}

void bindOption(Selection& selection, const QString& key, QAbstractButton* toggle)
{
    bindToggle(selection, key, toggle);
}

void bindOption(Selection& selection, const QString& key, QSpinBox* box)
{
    bindNumber(selection, key, box);
}

void bindOption(Selection& selection, const QString& key, QSlider* slider)
{
    QObject::connect(slider, &QSlider::rangeChanged, slider, bindNumber(selection, key, slider));
}

void bindOption(Selection& selection, const QString& key, QTabBar* tabs,
                const std::function<int()>& fallback)
{
    tabs->setObjectName(key);
    const QStringList values = viewOption(key).choices;
    const auto wanted = [=, &selection] {
        const auto index = int(values.indexOf(selection.option(key)));
        return index < 0 ? fallback() : index;
    };
    followOption(selection, key, tabs, [=](const QString&) { tabs->setCurrentIndex(wanted()); });
    QObject::connect(tabs, &QTabBar::currentChanged, &selection, [=, &selection](int index) {
        if (index != wanted())
            selection.setOption(key, values.value(index));
    });
}

void bindOption(Selection& selection, const QString& key, QComboBox* box,
                const std::function<int()>& fallback)
{
    box->setObjectName(key);
    const auto wanted = [=, &selection] {
        const auto index = int(valuesOf(*box).indexOf(selection.option(key)));
        return index < 0 ? fallback() : index;
    };
    const auto show = [=] {
        if (box->count() == 0 || box->currentIndex() == wanted())
            return;
        box->setCurrentIndex(wanted());
        emit box->activated(box->currentIndex());
    };
    followOption(selection, key, box, [=](const QString&) { show(); });
    // Once the list has been filled anew.
    QObject::connect(box->model(), &QAbstractItemModel::rowsInserted, box, show,
                     Qt::QueuedConnection);
    QObject::connect(box, &QComboBox::activated, &selection, [=, &selection](int index) {
        if (index != wanted())
            selection.setOption(key, valuesOf(*box).value(index));
    });
}

std::optional<QStringList> offeredValues(const QWidget& window, const QString& key)
{
    if (const auto* box = window.findChild<QComboBox*>(key); box && box->isVisible())
        return valuesOf(*box);
    const auto* tabs = window.findChild<QTabBar*>(key);
    if (!tabs || !tabs->isVisible())
        return std::nullopt;
    QStringList offered;
    for (int i = 0; i < tabs->count(); ++i)
        if (tabs->isTabVisible(i))
            offered << viewOption(key).choices[i];
    return offered;
}

} // namespace solarflow
