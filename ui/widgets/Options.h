#pragma once

#include "ui/state/Selection.h"

class QAction;
class QAbstractButton;
class QComboBox;
class QSlider;
class QSpinBox;
class QTabBar;

// Each bind() makes a control show one of the selection's options, and set it.

namespace solarflow {

/// Calls `show` with an option's value, now and after each change. It is empty for the default.
void followOption(const Selection& selection, const QString& key, QObject* context,
                  const std::function<void(const QString&)>& show);

void bindOption(Selection& selection, const QString& key, QAction* toggle);
void bindOption(Selection& selection, const QString& key, QAbstractButton* toggle);
void bindOption(Selection& selection, const QString& key, QSpinBox* box);
void bindOption(Selection& selection, const QString& key, QSlider* slider);
/// `fallback` gives the entry to show by default.
void bindOption(
    Selection& selection, const QString& key, QTabBar* tabs,
    const std::function<int()>& fallback = [] { return 0; });
/// Without declared choices, an entry stands for its data, or else for its text.
void bindOption(
    Selection& selection, const QString& key, QComboBox* box,
    const std::function<int()>& fallback = [] { return 0; });

/// The values that an option's list or tab bar now offers, if one is visible in `window`.
std::optional<QStringList> offeredValues(const QWidget& window, const QString& key);

} // namespace solarflow
