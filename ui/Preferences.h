#pragma once

#include <QSettings>

namespace solarflow {

/// One of the user's choices for every window, "theme" or "language", in
/// ~/.config/solarflow/preferences.conf. It is "system" until one is made.
inline QString preference(const QString& key)
{
    return QSettings("solarflow", "preferences").value(key, "system").toString();
}

inline void setPreference(const QString& key, const QString& value)
{
    QSettings settings("solarflow", "preferences");
    settings.setValue("format_version", 1);
    settings.setValue(key, value);
}

} // namespace solarflow
