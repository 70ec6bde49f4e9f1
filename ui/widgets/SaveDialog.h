#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace solarflow {

/// Asks, without blocking, for a file with the suffix of `suggestion`, and calls `save` once the
/// user has agreed to any replacing.
void askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString& path)>& save);

} // namespace solarflow
