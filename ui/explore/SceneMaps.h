#pragma once

#include "ui/state/Scene.h"
#include "ui/state/Selection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace solarflow {

class LinkedMaps;

/// Explore's maps, under a line that says when the scene is and chooses the optional maps. Its
/// actions() have the keys.
class SceneMaps : public QWidget
{
    Q_OBJECT

public:
    explicit SceneMaps(Selection& selection);

    /// `step` is one that has been computed, or -1; `absence` then says why there is none.
    void showStep(const Scene& scene, const Prediction& prediction, int step,
                  const QString& absence);

signals:
    /// The user wants other maps of the same step.
    void choiceChanged();
    void failed(const QString& message);

private:
    void showChannels();
    int usualChannel() const;

    Selection& m_selection;
    LinkedMaps* m_maps;
    QLabel* m_time;
    QLabel* m_place;
    QComboBox* m_channels;
    QAction* m_showInput = nullptr;
    QAction* m_showChange = nullptr;
};

} // namespace solarflow
