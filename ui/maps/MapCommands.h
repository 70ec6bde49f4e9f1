#pragma once

class QWidget;

namespace solarflow {

class LinkedMaps;
class Selection;

/// Ties the maps' mark to the selected pixel, and gives `owner` the actions that move and zoom.
void addMapCommands(QWidget& owner, LinkedMaps& maps, Selection& selection);

} // namespace solarflow
