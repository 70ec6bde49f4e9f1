#include "ui/explore/SceneBrowser.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/explore/SceneListModel.h"
#include "ui/widgets/Filters.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace solarflow {
namespace {

constexpr int padding = 6;

class SceneDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, 3 * option.fontMetrics.height() + 2 * padding + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, palette.alternateBase());
        if (option.state & QStyle::State_Selected)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              palette.accent());

        const QRect inner = option.rect.adjusted(2 * padding, padding, -padding, -padding);
        const QRect square(inner.topLeft(), QSize(inner.height(), inner.height()));
        if (const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
            thumbnail.isNull()) {
            painter->fillRect(square, palette.midlight());
        } else {
            QRect fitted({}, thumbnail.size().scaled(square.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(square.center());
            painter->drawImage(fitted, thumbnail);
        }

        QRect line(square.right() + 10, inner.top() + 2, inner.right() - square.right() - 10,
                   option.fontMetrics.height());
        for (const int role : std::initializer_list<int>{Qt::DisplayRole, SceneListModel::DayRole,
                                                         SceneListModel::HoursRole}) {
            const bool isTitle = role == Qt::DisplayRole;
            painter->setFont(isTitle ? scaledFont(option.font, 1, QFont::DemiBold)
                                     : scaledFont(option.font, 0.9));
            painter->setPen(palette.color(isTitle ? QPalette::Text : QPalette::PlaceholderText));
            painter->drawText(line, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(index.data(role).toString(),
                                                                Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
        painter->restore();
    }
};

} // namespace

SceneBrowser::SceneBrowser(Selection& selection)
    : m_selection(selection), m_model(new SceneListModel(this)), m_splits(splitFilter()),
      m_count(quietLabel({}, 0.9)), m_list(new QListView)
{

    m_list->setAccessibleName(tr("Scenes"));
    m_list->setObjectName("scenes");
    m_list->setModel(m_model);
    m_list->setItemDelegate(new SceneDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->viewport()->setAttribute(Qt::WA_Hover);

    auto* filters = new QGridLayout;
    filters->setContentsMargins(12, 12, 12, 4);
    filters->addWidget(plainLabel(tr("Scenes"), 1, QFont::DemiBold), 0, 0);
    filters->addWidget(m_count, 0, 1, Qt::AlignRight);
    filters->addWidget(siteFilter(selection), 1, 0, 1, 2);
    filters->addWidget(m_splits, 2, 0, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(filters);
    layout->addWidget(m_list);
    setFixedWidth(15 * fontMetrics().height());

    connect(&selection, &Selection::dataChanged, this, &SceneBrowser::showData);
    connect(&selection, &Selection::predictionChanged, this, &SceneBrowser::showSelected);
    connect(&selection, &Selection::siteChanged, this, &SceneBrowser::applyFilters);
    connect(m_splits, &QComboBox::activated, this, &SceneBrowser::applyFilters);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    m_selection.setScene(m_model->sceneAt(current.row()));
            });
    addAction(tr("Previous scene"), Qt::Key_PageUp, this, [this] { stepThrough(-1); });
    addAction(tr("Next scene"), Qt::Key_PageDown, this, [this] { stepThrough(1); });
    if (selection.data())
        applyFilters();
}

void SceneBrowser::stepThrough(int rows)
{
    if (const QModelIndex next = m_model->index(m_list->currentIndex().row() + rows);
        next.isValid())
        m_list->setCurrentIndex(next);
}

void SceneBrowser::showData()
{

    m_splits->setCurrentIndex(0);
    applyFilters();
}

void SceneBrowser::applyFilters()
{
    m_model->setScenes(m_selection.data(), m_selection.site(), filterValue<Split>(*m_splits));
    m_count->setText(m_model->rowCount() > 0 ? QLocale().toString(m_model->rowCount())
                                             : tr("None match"));
    if (m_model->rowCount() > 0 && !m_model->indexOf(m_selection.scene()).isValid())
        m_selection.setScene(m_model->sceneAt(0));
    showSelected();
}

void SceneBrowser::showSelected()
{
    m_list->setCurrentIndex(m_model->indexOf(m_selection.scene()));
}

} // namespace solarflow
