#pragma once

#include "field/Settings.h"

#include <QWidget>

namespace solarflow {

/// A field for each of some settings, made from their declarations.
class SettingsForm : public QWidget
{
    Q_OBJECT

public:
    SettingsForm();

    /// Replaces the fields. With `locksNetwork`, the settings of that scope cannot be edited.
    void showSettings(const Settings& settings, bool locksNetwork);
    /// As they now stand. Throws Error, naming the setting, if a field is not acceptable.
    Settings settings() const;

signals:
    void edited();

private:
    QWidget* makeField(const Setting& setting);

    Settings m_settings;
    SettingValues m_typed;
    QWidget* m_fields = nullptr;
};

} // namespace solarflow
