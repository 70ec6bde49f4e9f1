#pragma once

#include "ui/state/BackgroundTask.h"

#include <QDialog>

namespace solarflow {

class Selection;

/// What a report of a fault should say about this installation, in English. The home folder is
/// written as ~, and nothing is sent anywhere.
class Diagnostics : public QDialog
{
    Q_OBJECT

public:
    Diagnostics(const Selection& selection, const std::string& device, const QStringList& failures,
                QWidget* parent);

private:
    BackgroundTask m_task{this};
};

} // namespace solarflow
