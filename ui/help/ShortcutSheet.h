#pragma once

#include <QDialog>

namespace solarflow {

/// Every key, taken from the commands themselves.
class ShortcutSheet : public QDialog
{
    Q_OBJECT

public:
    struct Group
    {
        QString title;
        QList<QAction*> actions;
    };

    /// Each list of groups is a column.
    ShortcutSheet(const QList<QList<Group>>& columns, QWidget* parent);
};

} // namespace solarflow
