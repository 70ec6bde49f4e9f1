#pragma once

#include "ui/compare/CompareRunner.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QSlider;
class QSpinBox;
class QTabBar;

namespace solarflow {

class Banner;
class Figure;
class LinkedMaps;
class Plot;
class SceneHeader;

/// How do models differ on this scene?
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    ComparePage(Selection& selection, const std::string& device);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Mode { SideBySide, Difference, Swipe, Ensemble };

    QLayout* makeChoices();
    QWidget* makeSceneArea();
    void request();
    void refresh();
    void showTransect();
    void showNotes();

    Selection& m_selection;
    CompareRunner m_runner;
    Banner* m_banner;
    SceneHeader* m_header;
    QLabel* m_time;
    QTabBar* m_modes;
    QComboBox* m_rival;
    QSlider* m_divider;
    QSpinBox* m_members;
    LinkedMaps* m_maps;
    Plot* m_transect;
    Figure* m_mapsFigure;
    QWidget* m_sceneArea;

    /// While it runs, the last scene stays up, so that quick models do not flash placeholders.
    QTimer m_patience;
};

} // namespace solarflow
