#pragma once

#include <QComboBox>

// Boxes whose first entry is "all", and whose others are in the order of their values.

namespace solarflow {

class Selection;

QComboBox* splitFilter();
/// It shows and sets the selection's site.
QComboBox* siteFilter(Selection& selection);

template <typename Value>
std::optional<Value> filterValue(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(Value(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace solarflow
