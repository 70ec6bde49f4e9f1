#include "ui/analyse/GroundView.h"

#include "ui/Theme.h"
#include "ui/Wording.h"
#include "ui/widgets/Figure.h"
#include "ui/widgets/Labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSlider>

namespace solarflow {
namespace {

using namespace std::chrono_literals;

constexpr int daysShown = 5;

QString dateOf(Day day)
{
    return dayText({day, day});
}

} // namespace

GroundView::GroundView()
    : m_station(new QComboBox), m_firstDay(new QSlider(Qt::Horizontal)), m_scores(new SheetView),
      m_scoresFigure(new Figure("ground-scores", tr("Against the pyranometer"), m_scores)),
      m_series(new Plot), m_totals(new Plot)
{
    m_station->setObjectName("station");
    m_firstDay->setObjectName("first-day");
    m_station->setAccessibleName(tr("Station"));
    m_station->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_firstDay->setAccessibleName(tr("First day"));
    m_firstDay->setPageStep(daysShown);
    auto* choices = new QHBoxLayout;
    choices->setSpacing(10);
    choices->addWidget(quietLabel(tr("Station")));
    choices->addWidget(m_station);
    choices->addSpacing(14);
    choices->addWidget(quietLabel(tr("Days")));
    choices->addWidget(m_firstDay, 1);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(12);
    grid->addLayout(choices, 0, 0, 1, 2);
    grid->addWidget(new Figure("ground-series", m_series), 1, 0, 1, 2);
    grid->addWidget(m_scoresFigure, 2, 0);
    grid->addWidget(new Figure("ground-daily-totals", m_totals), 2, 1);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_station, &QComboBox::activated, this, &GroundView::showStation);
    connect(m_firstDay, &QSlider::valueChanged, this, &GroundView::showDays);
    connect(m_series, &Plot::clicked, this, [this](double x) {
        if (!m_shownSamples.empty())
            emit sceneChosen(std::ranges::min_element(m_shownSamples, {}, [x](const auto& entry) {
                                 return std::abs(entry.first - x);
                             })->second);
    });
    connect(m_totals, &Plot::clicked, this, [this](double x) {
        const Day day{std::chrono::days(std::lround(x))};
        m_firstDay->setValue(int(std::ranges::lower_bound(m_days, day) - m_days.begin()) -
                             daysShown / 2);
    });
}

std::function<void()> GroundView::prepare(const Subject& subject)
{
    const Results& results = subject.results;
    const QStringList sources = QStringList{tr("Pyranometer"), tr("Satellite reference"),
                                            baselineTitle(results.data->description())} +
                                modelNames(results);
    std::vector<AtStation> all;
    for (size_t i = 0; i < results.stations->size(); ++i)
        if (GroundComparison comparison = GroundComparison::at(results, i);
            !comparison.hours.empty()) {
            Sheet scores = scoresOf(comparison, sources);
            all.push_back({QString::fromStdString(results.stations->at(i).name),
                           std::move(comparison), scores});
        }
    return [=, this] {
        m_sources = sources;
        m_all = all;
        const QString chosen = m_station->currentText();
        m_station->clear();
        for (const AtStation& station : m_all)
            m_station->addItem(station.name);
        m_station->setCurrentText(chosen);
        showStation();
    };
}

Sheet GroundView::scoresOf(const GroundComparison& comparison, const QStringList& sources)
{
    Sheet sheet{{tr("Source"), tr("MAE\nW/m²"), tr("RMSE\nW/m²"), tr("Bias\nW/m²"),
                 tr("Daily MAE\nkWh/m²"), tr("Daily bias\nkWh/m²")}};
    for (size_t source = GroundComparison::Reference; std::cmp_less(source, sources.size());
         ++source) {
        const ErrorSums hourly = comparison.hourlyErrors(source);
        const ErrorSums daily = comparison.dailyErrors(source);
        QList<Sheet::Entry>& row =
            sheet.rows.emplace_back(QList<Sheet::Entry>{{sources[int(source)]}});
        for (const double value : {hourly.mae(), hourly.rmse(), hourly.bias()})
            row << Sheet::Entry{numberText(value, 100), value};
        for (const double value : {daily.mae(), daily.bias()})
            row << Sheet::Entry{numberText(value, 10), value};
    }
    return sheet;
}

QList<Plot::Line> GroundView::sourceLines() const
{
    QList<Plot::Line> lines;
    constexpr int referenceColour = 5;
    constexpr int firstModel = GroundComparison::FirstModel;
    const std::array colours{textColour, referenceColour, quietColour};
    for (int source = 0; source < m_sources.size(); ++source)
        lines << Plot::Line{m_sources[source],
                            {},
                            {},
                            source < firstModel ? colours[source] : source - firstModel,
                            source > 0 && source < firstModel};
    return lines;
}

void GroundView::showStation()
{
    m_days.clear();
    const AtStation none;
    const AtStation& station = m_all.empty() ? none : m_all[m_station->currentIndex()];
    const GroundComparison& comparison = station.comparison;
    for (const GroundComparison::Hour& hour : comparison.hours)
        if (m_days.isEmpty() || m_days.last() != hour.day)
            m_days << hour.day;
    m_scores->setSheet(station.scores);
    m_scoresFigure->setTitle(
        tr("Against the pyranometer at %1: %2, %3")
            .arg(station.name, tr("%n sample(s)", nullptr, int(comparison.hours.size())),
                 tr("%n whole day(s)", nullptr, int(comparison.totals.size()))));

    Plot::Content totals{.title = tr("Daily totals"),
                         .x = {tr("Day")},
                         .y = {tr("Irradiation (kWh/m²)")},
                         .placeholder = tr("No day has been scored from morning to evening.")};
    if (!comparison.totals.empty()) {
        totals.lines = sourceLines();
        for (const auto& [day, values] : comparison.totals)
            for (int source = 0; source < totals.lines.size(); ++source) {
                totals.lines[source].x << day.time_since_epoch().count();
                totals.lines[source].y << values[source];
                totals.lines[source].hasDots = comparison.totals.size() < 40;
            }
        const Day first = comparison.totals.front().day;
        const auto span = (comparison.totals.back().day - first).count();
        for (const int eighth : {1, 4, 7}) {
            const Day day = first + std::chrono::days((span * eighth + 4) / 8);
            totals.x.ticks[day.time_since_epoch().count()] = dateOf(day);
        }
    }
    m_totals->setContent(totals);
    m_firstDay->setMaximum(std::max(int(m_days.size()) - daysShown, 0));
    m_firstDay->setEnabled(m_firstDay->maximum() > 0);
    showDays();
}

/// The days stand side by side, however far apart they are.
void GroundView::showDays()
{
    Plot::Content content{.title = tr("Hour by hour"),
                          .x = {tr("Daylight hours of the scored days")},
                          .y = {tr("Irradiance (W/m²)")},
                          .placeholder = tr("No station has a value for a scored sample here.")};
    m_shownSamples.clear();
    const QList<Day> days = m_days.mid(m_firstDay->value(), daysShown);
    if (!days.isEmpty())
        content.lines = sourceLines();
    const auto add = [&](double x, const std::vector<double>& values) {
        for (int source = 0; source < content.lines.size(); ++source) {
            content.lines[source].x << x;
            content.lines[source].y << (values.empty() ? qQNaN() : values[source]);
        }
    };
    double begins = 0;
    for (const Day day : days) {
        const auto hours =
            std::ranges::equal_range(m_all[m_station->currentIndex()].comparison.hours, day, {},
                                     &GroundComparison::Hour::day);
        const auto placeOf = [&](Time time) {
            return begins + double((time - hours.front().interval.start) / 1min) / 60;
        };
        Time reached = hours.front().interval.start;
        for (const GroundComparison::Hour& hour : hours) {
            if (std::exchange(reached, hour.interval.end) != hour.interval.start)
                add(placeOf(hour.interval.start), {});
            add(placeOf(hour.interval.middle()), hour.values);
            m_shownSamples[placeOf(hour.interval.middle())] = hour.sample;
        }
        content.x.ticks[(begins + placeOf(reached)) / 2] = dateOf(day);
        add(placeOf(reached), {});
        begins = placeOf(reached) + 1;
    }
    if (!days.isEmpty())
        content.lines.first().hasDots = true;
    m_series->setContent(content);
}

} // namespace solarflow
