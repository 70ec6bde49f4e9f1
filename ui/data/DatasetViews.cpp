#include "ui/data/DatasetViews.h"

#include "dataset/SolarBenchmark.h"
#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/data/Calendar.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Plot.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QScrollArea>

namespace solarflow {

Account::Account() : m_text(new QLabel)
{
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long file name must not widen the page.
    m_text->setMinimumWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(m_text, QPalette::Base));
}

void Account::setSections(const QList<Section>& sections)
{
    QString html;
    for (const auto& [title, sentences] : sections) {
        if (sentences.empty())
            continue;
        html += QString("<p style=\"margin: %1px 0 2px; font-weight: 600\">%2</p>")
                    .arg(html.isEmpty() ? "0" : "12", title.toHtmlEscaped());
        for (const Text& sentence : sentences)
            html += "<p style=\"margin: 3px 0\">" + translated(sentence).toHtmlEscaped() + "</p>";
    }
    m_text->setText(html);
}

OverviewView::OverviewView() : m_calendar(new Calendar), m_curves(new Plot), m_account(new Account)
{
    auto* below = new QHBoxLayout;
    below->setSpacing(24);
    below->addWidget(new Figure("mean-day", m_curves), 4);
    below->addWidget(m_account, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(new Figure("calendar", {}, m_calendar, nullptr), 4);
    layout->addLayout(below, 5);
}

void OverviewView::showReport(const SampleSource& source, const std::optional<ImportReport>& report)
{
    const DataDescription& description = source.description();
    for (QWidget* ofTime : std::initializer_list<QWidget*>{m_calendar, m_curves})
        ofTime->parentWidget()->setVisible(description.isGeographic());
    const auto count = [&](Split split) {
        return QLocale().toString(source.indices(split).size()).toStdString();
    };
    QList<Account::Section> sections{
        {QString::fromStdString(description.origin),
         {Text::tr("Samples: %1 train, %2 validation, %3 test.")
              .arg(count(Split::Train), count(Split::Validation), count(Split::Test))}}};
    if (report)
        sections.append({{tr("How it was read"), report->conversions},
                         {tr("Left out"), report->omissions()},
                         {tr("Lag"), report->lags(description)}});
    else
        sections.first().sentences.push_back(
            Text::tr("These samples were not imported, so nothing was converted or dropped."));
    m_account->setSections(sections);
}

void OverviewView::showSummary(const DataSummary& summary, const DataDescription& source)
{
    Plot::Content content{
        .title = summary.isAtStations ? tr("The mean day at the stations") : tr("The mean day"),
        .x = {tr("Mean solar time (h), from %n sample(s)", nullptr, int(summary.samplesRead))},
        .y = {unitsText(source.target.units)},
        .placeholder = tr("Reading samples…")};
    const auto add = [&](const QString& name, double DataSummary::Hour::* value, int colour) {
        Plot::Line line{name, {}, {}, colour, false, true};
        for (const DataSummary::Hour& hour : summary.day) {
            line.x << hour.time;
            line.y << hour.*value;
        }
        if (!line.y.isEmpty() && !std::isnan(line.y.first()))
            content.lines << line;
    };
    add(baselineTitle(source), &DataSummary::Hour::baseline, 1);
    add(tr("Reference"), &DataSummary::Hour::reference, 0);
    add(tr("Pyranometer"), &DataSummary::Hour::station, textColour);
    m_curves->setContent(content);
}

ChannelsView::ChannelsView() : m_grid(new QGridLayout), m_note(quietLabel({}, 0.85))
{
    m_grid->setSpacing(14);
    m_grid->setContentsMargins({});
    auto* histograms = new QWidget;
    histograms->setAccessibleName(tr("Histograms"));
    histograms->setLayout(m_grid);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        new Figure("histograms", {}, histograms,
                   [this] { return Plot::numbersOf({m_plots.begin(), m_plots.end()}); }),
        1);
    layout->addWidget(m_note);
}

void ChannelsView::showSummary(const DataSummary& summary, const DataDescription& source)
{
    qDeleteAll(std::exchange(m_plots, {}));
    m_note->setText(summary.samplesRead == 0
                        ? tr("Reading samples…")
                        : tr("From %n sample(s).", nullptr, int(summary.samplesRead)));
    QStringList roles{baselineTitle(source)};
    if (summary.hasReference)
        roles.prepend(tr("Reference"));
    const auto columns = int(std::ceil(std::sqrt(summary.histograms.size())));
    for (const auto& [quantity, shares, low, high, validFraction] : summary.histograms) {
        const auto place = int(m_plots.size());
        QStringList about{unitsText(quantity.units)};
        if (validFraction < 1)
            about << tr("%1% missing").arg(numberText(100 * (1 - validFraction), 100));
        about.removeAll(QString());
        Plot::Content content{.title = roles.value(place, translated(quantityName(quantity))),
                              .x = {about.join(" · ")},
                              .y = {tr("% of cells")},
                              .placeholder = tr("Missing everywhere")};
        // The outline of the bars.
        Plot::Line outline{{}, {low}, {0}, place < roles.size() ? 0 : 1};
        for (size_t bin = 0; bin < shares.size(); ++bin)
            for (const size_t edge : {bin, bin + 1}) {
                outline.x << std::lerp(low, high, double(edge) / double(shares.size()));
                outline.y << 100 * shares[bin];
            }
        outline.x << high;
        outline.y << 0;
        if (!shares.empty())
            content.lines << outline;
        Plot* plot = m_plots.emplace_back(new Plot);
        plot->setContent(content);
        m_grid->addWidget(plot, place / columns, place % columns);
    }
}

class DroppedView::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<Dropped> dropped, const std::vector<Site>& sites)
    {
        beginResetModel();
        m_dropped = std::move(dropped);
        m_names.clear();
        for (const Site& site : sites)
            m_names[site.tile] = QString::fromStdString(site.name);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_dropped.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return int(m_headings.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const auto& [tile, interval, reason] = m_dropped[index.row()];
        return QStringList{m_names.value(tile, DroppedView::tr("Tile %1").arg(tile)),
                           dayText(interval), hoursText(interval),
                           translated(rejectionName(reason))}
            .at(index.column());
    }

private:
    QStringList m_headings{DroppedView::tr("Site"), DroppedView::tr("Day"),
                           DroppedView::tr("Period"), DroppedView::tr("Reason")};
    std::vector<Dropped> m_dropped;
    QHash<int, QString> m_names;
};

DroppedView::DroppedView() : m_model(new Model(this))
{
    setModel(m_model);
    setAccessibleName(tr("Dropped samples"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setDefaultSectionSize(12 * fontMetrics().height());
    horizontalHeader()->setStretchLastSection(true);
}

void DroppedView::showDropped(std::vector<Dropped> dropped, const std::vector<Site>& sites)
{
    m_model->reset(std::move(dropped), sites);
}

} // namespace solarflow
