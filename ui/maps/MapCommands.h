#pragma once

class QWidget;

namespace solarflow {

class LinkedMaps;
class Selection;

/// Ties the maps' mark and zoom to the selection, and gives `owner` the actions that move and zoom.
void addMapCommands(QWidget& owner, LinkedMaps& maps, Selection& selection);

} // namespace solarflow
