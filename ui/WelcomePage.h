#pragma once

#include <QWidget>

namespace solarflow {

/// Stands in for the pages while no data set is open, and says how to open one.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    /// Each action gets a button.
    explicit WelcomePage(const QList<QAction*>& ways);
};

} // namespace solarflow
