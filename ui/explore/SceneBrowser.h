#pragma once

#include "ui/state/Selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListView;

namespace solarflow {

class SceneListModel;

/// The list of scenes, with filters for site and split. Its actions() have the keys.
class SceneBrowser : public QWidget
{
    Q_OBJECT

public:
    explicit SceneBrowser(Selection& selection);

private:
    /// Selects the scene so many rows further down the list.
    void stepThrough(int rows);
    void showData();
    void applyFilters();
    void showSelected();

    Selection& m_selection;
    SceneListModel* m_model;

    QComboBox* m_splits;
    QLabel* m_count;
    QListView* m_list;
};

} // namespace solarflow
