#pragma once

#include <QDialog>

namespace solarflow {

class Selection;

/// Fixes the colour ranges of all scenes of the open data set.
class RangesDialog : public QDialog
{
    Q_OBJECT

public:
    RangesDialog(Selection& selection, QWidget* parent);
};

} // namespace solarflow
