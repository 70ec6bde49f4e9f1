#include "ui/explore/SceneListModel.h"

#include "field/Error.h"
#include "ui/Wording.h"
#include "ui/state/Scene.h"

namespace solarflow {
namespace {

/// More than fit on a screen; older wishes were for rows that have scrolled away.
constexpr qsizetype mostWanted = 40;

/// Null for a scene that cannot be read; selecting it shows why.
QImage loadThumbnail(const SampleSource& data, size_t scene)
{
    try {
        const Sample sample = data.load(scene);
        return thumbnailOf(sample.reference ? *sample.reference : sample.baseline,
                           valueScaleOf(sample, data.description().target));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

SceneListModel::SceneListModel(QObject* parent) : QAbstractListModel(parent)
{
    connect(this, &SceneListModel::thumbnailWanted, this, &SceneListModel::queueThumbnail);
    connect(&m_task, &BackgroundTask::finished, this, &SceneListModel::loadNextThumbnail);
}

void SceneListModel::setScenes(std::shared_ptr<const SampleSource> data, std::optional<int> site,
                               std::optional<Split> split)
{
    beginResetModel();
    m_task.cancel();
    m_wanted.clear();
    if (data != m_data)
        m_thumbnails.clear();
    m_data = std::move(data);
    m_scenes = m_data->indices(split);
    std::erase_if(m_scenes,
                  [&](size_t scene) { return site && m_data->samples()[scene].site != site; });
    endResetModel();
}

QModelIndex SceneListModel::indexOf(size_t scene) const
{
    const auto found = std::ranges::equal_range(m_scenes, scene);
    return found.empty() ? QModelIndex() : index(int(found.begin() - m_scenes.begin()));
}

int SceneListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_scenes.size());
}

QVariant SceneListModel::data(const QModelIndex& index, int role) const
{
    const size_t scene = m_scenes[index.row()];
    const SampleInfo& info = m_data->samples()[scene];
    QString site = QString::fromStdString(m_data->description().sites[info.site].name);
    const bool isGeographic = m_data->description().isGeographic();
    QString day = dayText(info.interval, isGeographic);
    QString hours = hoursText(info.interval, isGeographic);
    switch (role) {
    case Qt::DisplayRole:
        return site;
    case DayRole:
        return day;
    case HoursRole:
        return hours;
    case Qt::AccessibleTextRole:
        return QStringList{site, day, hours}.join(", ");
    case Qt::DecorationRole:
        if (const QImage* thumbnail = m_thumbnails.object(scene))
            return *thumbnail;
        emit thumbnailWanted(scene);
        return {};
    default:
        return {};
    }
}

void SceneListModel::queueThumbnail(size_t scene)
{
    m_wanted.removeOne(scene);
    m_wanted.append(scene);
    if (m_wanted.size() > mostWanted)
        m_wanted.removeFirst();
    if (!m_task.isBusy())
        loadNextThumbnail();
}

void SceneListModel::loadNextThumbnail()
{
    m_wanted.removeIf([this](size_t scene) { return m_thumbnails.contains(scene); });
    if (m_wanted.isEmpty())
        return;
    m_task.start([this, source = m_data,
                  scene = m_wanted.takeLast()](const BackgroundTask::Request& request) {
        request.post([this, scene, thumbnail = loadThumbnail(*source, scene)] {
            m_thumbnails.insert(scene, new QImage(thumbnail));
            emit dataChanged(indexOf(scene), indexOf(scene), {Qt::DecorationRole});
        });
    });
}

} // namespace solarflow
