#pragma once

class QWidget;

namespace solarflow {

/// Makes the Tab key follow the layouts, whatever the order in which their widgets were made.
void orderTabsAsLaidOut(QWidget& root);

} // namespace solarflow
