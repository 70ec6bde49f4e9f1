#pragma once

#include "ui/state/Opener.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace solarflow {

class Banner;
class ChannelsView;
class DroppedView;
class ImportAssistant;
class OverviewView;

/// What did I import, and was it read correctly? It is also of use while no data set is open.
class DataPage : public QWidget
{
    Q_OBJECT

public:
    DataPage(Selection& selection, Opener& opener);

    /// Brings the import assistant to the front.
    ImportAssistant& openAssistant();
    bool showsAssistant() const;

signals:
    /// The user has selected a scene, and wants to see it.
    void sceneRequested();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Overview, Channels, DroppedSamples, Import, Download };

    int usualTab() const;
    void showData();
    /// Reads the data set anew, now or when the page is next shown.
    void refresh();

    Selection& m_selection;
    Banner* m_banner;
    QLabel* m_simulated;
    QComboBox* m_sites;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    OverviewView* m_overview;
    ChannelsView* m_channels;
    DroppedView* m_dropped;
    ImportAssistant* m_assistant;
    bool m_isStale = true;
    BackgroundTask m_task{this};
};

} // namespace solarflow
