#include "dataset/import/Importer.h"

#include "dataset/DatasetWriter.h"
#include "dataset/Stations.h"
#include "dataset/import/ImportPlan.h"
#include "dataset/import/Lag.h"
#include "dataset/import/Meaning.h"
#include "dataset/import/SolarCube.h"
#include "field/Filters.h"
#include "field/Version.h"

#include <algorithm>
#include <set>
#include <variant>

namespace solarflow {
namespace {

using namespace std::chrono;

/// No mean of sunlight on the ground comes near it.
constexpr double mostIrradiance = 1500;

/// The sources of one site, paired period by period.
class SitePairing
{
public:
    /// `solarCube` is the site's own series, if it is one of SolarCube's tiles.
    SitePairing(const Roles& roles, Site site, const std::vector<Series>& solarCube,
                const ImportOptions& options)
        : m_roles(roles), m_options(options), m_site(std::move(site)), m_isSolar(roles.isSolar())
    {
        const Grid area = m_site.grid;
        if (!solarCube.empty())
            m_site.grid = solarCube.front().first().grid;
        const auto own = [&](const std::string& name) {
            return seriesNamed(solarCube, name).at(0);
        };
        for (const auto& [channel, given, isOptional] : roles.conditions)
            m_conditions.emplace_back(given ? *given : own(channel.quantity.name),
                                      given ? area : m_site.grid,
                                      channel.coarse ? m_site.coarseGrid : m_site.grid);
        if (roles.reference || roles.hasSolarCubeReference) {
            m_referenceSeries = roles.reference ? *roles.reference : own(roles.target.name);
            m_reference.emplace(*m_referenceSeries, m_site.grid, m_site.grid);
        }
    }

    /// The coarse field's periods, and those of the same length in which only the reference has
    /// data.
    std::vector<Interval> periods() const
    {
        std::set<Interval, decltype(&isEarlier)> all(isEarlier);
        for (const Interval& time : m_conditions.front().times())
            all.insert({time.start + delay(), time.end + delay()});
        const Interval first = *all.begin();
        const seconds length = lengthOf(first);
        const auto isInStep = [&](const Interval& period) {
            return lengthOf(period) == length && (period.start - first.start) % length == 0s;
        };
        if (m_reference && length > 0s && std::ranges::all_of(all, isInStep))
            for (const Interval& time : m_reference->times()) {
                const Time start =
                    time.start - ((time.start - first.start) % length + length) % length;
                all.insert({start, start + length});
            }
        std::erase_if(all, [&](const Interval& period) { return !m_options.takes(period); });
        return {all.begin(), all.end()};
    }

    std::variant<Sample, Rejection> pair(const Interval& period)
    {
        std::optional<Field> coarse = condition(0, period);
        if (!coarse)
            return Rejection::NoCoarse;
        Sample sample{
            m_site, period, fillGaps(*coarse), resample(*coarse, m_site.coarseGrid, m_site.grid),
            {},     {}};
        if (m_roles.target.nonNegative)
            sample.baseline.clipBelow(0);
        const double brightness = checkedMean(sample.baseline, m_roles.coarse(), period);
        if (std::isnan(brightness))
            return Rejection::NoCoarse;
        m_coarseCurve[period.start - delay()] = brightness;
        // The reference is read even in the dark, which the lag is measured in too.
        const std::optional<Rejection> fault = m_reference ? addReference(sample) : std::nullopt;
        if (fault != Rejection::NoReference && isDark(brightness))
            return Rejection::Dark;
        if (fault)
            return *fault;

        for (size_t i = 0; i < m_conditions.size(); ++i) {
            const Channel& channel = m_roles.conditions[i].channel;
            std::optional<Field> field = i == 0 ? coarse : condition(i, period);
            if (!field)
                return Rejection::NoCondition;
            if ((channel.quantity.name == "vis047" || channel.quantity.name == "vis086") &&
                field->validFraction() < m_options.settings.number("min_visible"))
                return Rejection::SparseChannels;
            sample.conditions.push_back(
                {channel, channel.coarse ? fillGaps(*field) : std::move(*field)});
        }
        return sample;
    }

    /// Once all periods are paired. Throws Error if the sources are clearly shifted.
    void addFindings(ImportReport& report) const
    {
        for (const SeriesReader* reader :
             {&m_conditions.front(), m_reference ? &*m_reference : nullptr})
            if (reader && reader->repeatedTimes() > 0)
                report.conversions.push_back(
                    Text::tr(
                        "%1: %2 times are in more than one file, and the first file's are used.")
                        .arg(m_site.name, reader->repeatedTimes()));
        const std::optional<Lag> lag = measureLag(m_coarseCurve, m_referenceCurve);
        if (!lag)
            return;
        report.lagMinutes[m_site.tile] = std::round(lag->minutes) + 0.0;
        if (lag->clearHours != 0 && m_isSolar && m_options.pairing == Pairing::Aligned &&
            !m_options.ignoresLag)
            throw Error((lag->clearHours > 0
                             ? Text::tr("At %1, %2 runs %3 h behind %4. Correct the times of the "
                                        "one that is not in UTC or is stamped otherwise than it "
                                        "says, or pass --ignore-lag.")
                             : Text::tr("At %1, %2 runs %3 h ahead of %4. Correct the times of the "
                                        "one that is not in UTC or is stamped otherwise than it "
                                        "says, or pass --ignore-lag."))
                            .arg(m_site.name, m_referenceSeries->label(), std::abs(lag->clearHours),
                                 m_roles.coarse().label()));
    }

private:
    seconds delay() const { return m_options.pairing == Pairing::Paper ? 1h : 0h; }
    bool isDark(double mean) const
    {
        return m_isSolar && mean < m_options.settings.number("min_irradiance");
    }

    std::optional<Field> condition(size_t index, const Interval& period)
    {
        const auto& [channel, series, isOptional] = m_roles.conditions[index];
        const seconds back = series && series->first().isEra5 ? delay() : 0s;
        std::optional<Field> field =
            m_conditions[index].over({period.start - back, period.end - back});
        return field && channel.coarse && field->validFraction() == 0 ? std::nullopt : field;
    }

    double checkedMean(const Field& field, const Series& series, const Interval& period) const
    {
        const double mean = field.mean();
        if (m_isSolar && mean > mostIrradiance)
            throw Error(Text::tr("%1 averages %2 W/m² at %3, which sunlight cannot. Check its "
                                 "units and the period that it sums over.")
                            .arg(series.label(), mean, isoTime(period.start)));
        return mean;
    }

    std::optional<Rejection> addReference(Sample& sample)
    {
        sample.reference = m_reference->over(sample.interval);
        if (!sample.reference)
            return Rejection::NoReference;
        Field& reference = *sample.reference;
        const float offset =
            *offsetBetween(m_referenceSeries->first().quantity.units, m_roles.target.units);
        // Where the baseline has no value, as over ERA5-Land's sea, nothing can be scored.
        for (size_t i = 0; i < reference.size(); ++i)
            reference[i] += isValid(sample.baseline[i]) ? offset : missing;
        const double mean = checkedMean(reference, *m_referenceSeries, sample.interval);
        if (std::isnan(mean) ||
            reference.validFraction() < m_options.settings.number("min_reference"))
            return Rejection::SparseReference;
        m_referenceCurve[sample.interval.start] = mean;
        return isDark(mean) ? std::optional(Rejection::Dark) : std::nullopt;
    }

    const Roles& m_roles;
    const ImportOptions& m_options;
    Site m_site;
    bool m_isSolar;
    std::vector<SeriesReader> m_conditions;
    std::optional<Series> m_referenceSeries;
    std::optional<SeriesReader> m_reference;
    Curve m_coarseCurve;
    Curve m_referenceCurve;
};

class Import
{
public:
    Import(const Survey& survey, const Destination& destination, const ImportOptions& options,
           const Progress& progress)
        : m_survey(survey), m_options(options), m_progress(progress),
          m_plan(ImportPlan::make(survey, options, progress)),
          m_writer(destination, m_plan.description, true)
    {
    }

    ImportReport run()
    {
        resume();
        try {
            for (const Site& site : m_plan.description.sites)
                if (!std::ranges::contains(m_report.finishedTiles, site.tile))
                    importSite(site);
        } catch (const Cancelled&) {
            if (m_report.samples > 0)
                m_writer.keep();
            throw;
        }

        ImportReport report = m_report;
        report.conversions.insert(report.conversions.begin(), m_plan.conversions.begin(),
                                  m_plan.conversions.end());
        report.leftOut = m_plan.leftOut;
        if (report.samples == 0)
            throw nothingPassed(report);
        report.write(m_writer.folder());
        if (!m_plan.stations.empty())
            writeStations(m_writer.folder(), m_plan.stations);
        m_writer.finish(!m_plan.paper || !m_plan.paper->hasSplits);
        return report;
    }

private:
    void resume()
    {
        m_report.job = Random(m_survey.files.fingerprint())
                           .fork(m_options.fingerprint())
                           .fork(productVersion())
                           .next();
        if (const auto earlier = ImportReport::read(m_writer.folder());
            earlier && earlier->job == m_report.job)
            m_report = *earlier;
        m_writer.resume(m_report.finishedTiles);
    }

    void importSite(const Site& site)
    {
        const Text activity = Text::tr("Importing %1").arg(site.name);
        if (m_plan.stacks)
            m_plan.stacks->forEachSample(
                site, [this](const Sample& sample) { m_writer.add(sample); }, m_progress);
        else if (m_plan.paper)
            copyPaperSamples(site, activity);
        else
            pairSources(site, activity);
        m_writer.checkpoint();
        m_report.samples = m_writer.size();
        m_report.finishedTiles.push_back(site.tile);
        m_report.write(m_writer.folder());
    }

    void pairSources(const Site& site, const Text& activity)
    {
        std::vector<Series> solarCube;
        if (m_plan.roles->usesSolarCube)
            solarCube = gatherSeries(solarCubeVariables(m_survey.files.tiles.at(site.tile),
                                                        site.grid, m_writer.folder(), m_progress));
        SitePairing pairing(*m_plan.roles, site, solarCube, m_options);
        const std::vector<Interval> periods = pairing.periods();
        for (size_t i = 0; i < periods.size(); ++i) {
            m_progress(activity, i, periods.size());
            const auto outcome = pairing.pair(periods[i]);
            if (const auto* sample = std::get_if<Sample>(&outcome))
                m_writer.add(*sample);
            else
                m_report.dropped.push_back({site.tile, periods[i], std::get<Rejection>(outcome)});
        }
        pairing.addFindings(m_report);
    }

    void copyPaperSamples(const Site& site, const Text& activity)
    {
        PaperReader reader(*m_plan.paper);
        const auto& entries = m_plan.paper->tiles.at(site.tile);
        size_t done = 0;
        for (const auto& [start, entry] : entries) {
            m_progress(activity, done++, entries.size());
            if (entry.split || !m_plan.paper->hasSplits)
                m_writer.add(reader.load(site, start), entry.split.value_or(Split::Test));
            else
                m_report.dropped.push_back(
                    {site.tile, Interval::hourFrom(start), Rejection::NotListed});
        }
    }

    Error nothingPassed(ImportReport report) const
    {
        report.leftOut.clear();
        Text reasons;
        for (const Text& omission : report.omissions())
            reasons = Text::tr("%1 %2").arg(reasons, omission);
        return Error(Text::tr("%1 gives no usable sample.%2 Check that the sources cover the same "
                              "place and days, in daylight.")
                         .arg(m_survey.files.searched, reasons));
    }

    const Survey& m_survey;
    const ImportOptions& m_options;
    const Progress& m_progress;
    ImportPlan m_plan;
    DatasetWriter m_writer;
    /// Of the finished tiles, without what the plan has to say.
    ImportReport m_report;
};

} // namespace

ImportReport importSurveyed(const Survey& survey, const Destination& destination,
                            const ImportOptions& options, const Progress& progress)
{
    return Import(survey, destination, options, progress).run();
}

ImportReport importFiles(const std::vector<std::filesystem::path>& paths,
                         const Destination& destination, const ImportOptions& options,
                         const Progress& progress)
{
    return importSurveyed(Survey::of(paths, progress), destination, options, progress);
}

} // namespace solarflow
