#include "ui/help/ShortcutSheet.h"

#include "ui/Wording.h"
#include "ui/widgets/Labels.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace solarflow {
namespace {

QLayout* columnOf(const QList<ShortcutSheet::Group>& groups)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    int row = 0;
    for (const auto& [title, actions] : groups) {
        if (row > 0)
            grid->setRowMinimumHeight(row++, 10);
        grid->addWidget(plainLabel(withoutMnemonic(title), 1, QFont::DemiBold), row++, 0, 1, 2);
        for (const QAction* action : actions) {
            QStringList keys;
            for (const QKeySequence& key : action->shortcuts().mid(0, 2))
                keys << key.toString(QKeySequence::NativeText);
            if (keys.isEmpty())
                continue;
            grid->addWidget(plainLabel(withoutMnemonic(action->text())), row, 0);
            grid->addWidget(quietLabel(keys.join(" / ")), row++, 1);
        }
    }
    grid->setRowStretch(row, 1);
    return grid;
}

} // namespace

ShortcutSheet::ShortcutSheet(const QList<QList<Group>>& columns, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    auto* row = new QHBoxLayout;
    row->setSpacing(32);
    for (const QList<Group>& groups : columns)
        row->addLayout(columnOf(groups));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(row);
    layout->addWidget(buttons);
}

} // namespace solarflow
