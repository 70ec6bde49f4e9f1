#pragma once

#include <QTabBar>

namespace solarflow {

/// A call of QTabBar::setTabVisible() that changes nothing makes it forget to lay out the changes
/// before it, which leaves gaps.
inline void setTabShown(QTabBar& tabs, int index, bool isShown)
{
    if (tabs.isTabVisible(index) != isShown)
        tabs.setTabVisible(index, isShown);
}

} // namespace solarflow
