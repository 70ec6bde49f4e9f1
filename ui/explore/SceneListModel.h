#pragma once

#include "field/SampleSource.h"
#include "ui/state/BackgroundTask.h"

#include <QAbstractListModel>
#include <QCache>
#include <QImage>

namespace solarflow {

/// A data set's scenes, or those of one site or split. Thumbnails are made in the background,
/// only for rows that a view asks about, the most recently asked first.
class SceneListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The display role is the site.
    enum Role { DayRole = Qt::UserRole, HoursRole };

    explicit SceneListModel(QObject* parent);

    void setScenes(std::shared_ptr<const SampleSource> data, std::optional<int> site,
                   std::optional<Split> split);
    size_t sceneAt(int row) const { return m_scenes[row]; }
    /// Invalid if the scene is filtered out.
    QModelIndex indexOf(size_t scene) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void thumbnailWanted(size_t scene) const;

private:
    void queueThumbnail(size_t scene);
    void loadNextThumbnail();

    std::shared_ptr<const SampleSource> m_data;
    std::vector<size_t> m_scenes;
    QCache<size_t, QImage> m_thumbnails{600};
    QList<size_t> m_wanted;
    BackgroundTask m_task{this};
};

} // namespace solarflow
