#include "ui/widgets/ModelChooser.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace solarflow {

ModelChooser::ModelChooser(Selection& selection)
    : m_selection(selection), m_lead(new QComboBox), m_rivals(new QPushButton)
{
    m_lead->setAccessibleName(tr("Model"));
    m_lead->setToolTip(tr("The model that the others are compared with"));
    m_lead->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_lead->setMaximumWidth(15 * fontMetrics().height());
    m_rivals->setMenu(new QMenu(this));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_lead);
    layout->addWidget(m_rivals);
    connect(m_lead, &QComboBox::activated, &selection, &Selection::setModel);
    // Queued, since it replaces the menu's actions, one of which may be the cause.
    connect(&selection, &Selection::modelsChanged, this, &ModelChooser::showModels,
            Qt::QueuedConnection);
    showModels();
}

void ModelChooser::showModels()
{
    m_lead->clear();
    m_rivals->menu()->clear();
    int rivals = 0;
    for (const ModelChoice& model : m_selection.models()) {
        const int index = m_lead->count();
        m_lead->addItem(model.name);
        if (index == m_selection.model())
            continue;
        QAction* action = m_rivals->menu()->addAction(QString(model.name).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(model.isCompared);
        connect(action, &QAction::toggled, this,
                [=, this](bool isOn) { m_selection.setCompared(index, isOn); });
        rivals += model.isCompared;
    }
    m_lead->setCurrentIndex(m_selection.model());
    m_rivals->setText(tr("against %n model(s)", nullptr, rivals));
}

} // namespace solarflow
