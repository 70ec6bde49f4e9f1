#pragma once

#include "ui/state/Selection.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace solarflow {

/// The selected model, and the ones that it is compared with.
class ModelChooser : public QWidget
{
    Q_OBJECT

public:
    explicit ModelChooser(Selection& selection);

private:
    void showModels();

    Selection& m_selection;
    QComboBox* m_lead;
    QPushButton* m_rivals;
};

} // namespace solarflow
