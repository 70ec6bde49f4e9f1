#pragma once

#include "ui/state/SceneRunner.h"

#include <QTimer>
#include <QWidget>

class QMenu;

namespace solarflow {

class Banner;
class Inspector;
class SceneBrowser;
class SceneHeader;
class SceneMaps;
class StepBar;

/// What did the model do to this scene, step by step?
class ExplorePage : public QWidget
{
    Q_OBJECT

public:
    ExplorePage(Selection& selection, const std::string& device);

    /// Its commands, for the window's menus.
    void fillMenus(QMenu& view, QMenu& go);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Its keys, such as Space, must not act while another page is shown.
    void enableCommands(bool areEnabled);
    void refresh();
    void showFailure(const QString& message);

    Selection& m_selection;
    SceneRunner m_runner;
    SceneBrowser* m_browser;
    Banner* m_banner;
    QWidget* m_sceneArea;
    SceneHeader* m_header;
    SceneMaps* m_maps;
    StepBar* m_stepBar;
    Inspector* m_inspector;
    /// While it runs, the last scene stays up. A fast model's steps would otherwise flash past on
    /// the way to the selected one.
    QTimer m_patience;
};

} // namespace solarflow
