#pragma once

#include <QWidget>

class QVBoxLayout;

namespace solarflow {

/// The strip at the window's left edge: pages at the top, other commands at the bottom.
class Rail : public QWidget
{
    Q_OBJECT

public:
    Rail();

    /// A checkable action, checked while its page is shown.
    void addPage(QAction* action);
    void addCommand(QAction* action);

private:
    QVBoxLayout* m_layout;
    int m_pages = 0;
};

} // namespace solarflow
