#include "dataset/import/Series.h"

#include "dataset/import/Meaning.h"
#include "field/Strings.h"

#include <algorithm>

namespace solarflow {

using namespace std::chrono;

std::string Series::choice() const
{
    return name() + "@" + formatNumber(step(), 4);
}

Text Series::label() const
{
    if (parts.size() == 1)
        return Text::tr("%1 of %2").arg(name(), first().file);
    return Text::tr("%1 of %2 files from %3 on").arg(name(), parts.size(), first().file);
}

std::optional<Interval> Series::span() const
{
    std::vector<Interval> spans;
    for (const auto& part : parts)
        if (!part->times.empty())
            spans.push_back(spanOf(part->times));
    return spans.empty() ? std::nullopt : std::optional(spanOf(spans));
}

bool Series::covers(const Grid& grid) const
{
    return std::ranges::any_of(parts,
                               [&](auto& part) { return coverOf(part->grid, grid).has_value(); });
}

void Series::requireReadable() const
{
    for (const auto& part : parts)
        if (!part->problem.isEmpty())
            throw Error(Text::tr("Cannot read %1 of %2. %3")
                            .arg(part->quantity.name, part->file, part->problem));
}

std::vector<Series> gatherSeries(std::vector<Variable> variables)
{
    const auto keyOf = [](const Variable& variable) {
        const Quantity quantity = solarChannelOf(variable).value_or(variable.quantity);
        return std::tuple(lowerCase(quantity.name), quantity.units,
                          std::lround(1e4 * std::abs(variable.grid.longitude.step)),
                          variable.isRunning, variable.times.empty());
    };
    std::map<decltype(keyOf({})), size_t> places;
    std::vector<Series> all;
    for (Variable& variable : variables) {
        const size_t place = places.try_emplace(keyOf(variable), all.size()).first->second;
        all.resize(places.size());
        all[place].parts.push_back(std::make_shared<Variable>(std::move(variable)));
    }
    return all;
}

std::vector<Series> seriesNamed(const std::vector<Series>& all, const std::string& choice)
{
    const size_t colon = choice.rfind(':');
    const std::string file = colon == std::string::npos ? "" : choice.substr(0, colon);
    const std::string name = lowerCase(trimmed(choice.substr(colon + 1)));
    std::vector<Series> named;
    for (Series series : all) {
        const bool isWhole = lowerCase(series.choice()) == name;
        std::erase_if(series.parts, [&](const auto& part) {
            return (!isWhole && lowerCase(part->quantity.name) != name) ||
                   !part->file.contains(file);
        });
        if (!series.parts.empty())
            named.push_back(std::move(series));
    }
    return named;
}

SeriesReader::SeriesReader(const Series& series, const Grid& area, const Grid& grid) : m_grid(grid)
{
    series.requireReadable();
    for (const auto& variable : series.parts) {
        const std::optional<Grid> cover = coverOf(variable->grid, area);
        if (!cover)
            continue;
        if (double(cover->rows()) * cover->columns() > Grid::maxCells)
            throw Error(Text::tr("%1 has more than %2 cells there. Choose a smaller --box.")
                            .arg(series.label(), Grid::maxCells));
        for (size_t i = 0; i < variable->times.size(); ++i)
            m_frames.push_back({variable->times[i],
                                std::ranges::binary_search(variable->preliminary, i),
                                m_parts.size(), i});
        m_parts.push_back({variable, *cover});
    }
    if (m_parts.empty())
        throw Error(Text::tr("%1 does not cover the grid %2. Download it for that area.")
                        .arg(series.label(), gridText(area)));

    std::ranges::stable_sort(m_frames, {}, [](const Frame& frame) {
        return std::tuple(frame.time.start, frame.time.end, frame.isPreliminary);
    });
    std::vector<Interval> times;
    for (size_t i = 0; i < m_frames.size(); ++i) {
        if (i == 0 || m_frames[i].time != times.back())
            times.push_back(m_frames[i].time);
        else
            m_repeatedTimes += m_frames[i].isPreliminary == m_frames[i - 1].isPreliminary;
    }
    m_timeline = Timeline(series.first().isRunning ? differencedTimes(times) : times);
}

/// The periods between successive sums of one day, of the length that most of them have.
std::vector<Interval> SeriesReader::differencedTimes(const std::vector<Interval>& sums) const
{
    std::vector<Interval> periods;
    std::vector<seconds> steps;
    for (size_t i = 0; i < sums.size(); ++i) {
        const bool follows = i > 0 && sums[i - 1].start == sums[i].start;
        periods.push_back({follows ? sums[i - 1].end : sums[i].start, sums[i].end});
        if (follows)
            steps.push_back(lengthOf(periods.back()));
    }
    const seconds usual = steps.empty() ? 1h : commonest(steps);
    std::erase_if(periods, [&](const Interval& period) { return lengthOf(period) != usual; });
    if (periods.empty())
        throw Error(Text::tr("%1 holds sums since 00 UTC, as ERA5-Land and monthly means do, but "
                             "no two of one day to subtract. Download consecutive hours.")
                        .arg(m_parts.front().variable->file));
    return periods;
}

std::optional<Field> SeriesReader::over(const Interval& period)
{
    if (m_frames.empty())
        return read({period, false, 0, 0});
    const std::vector<Timeline::Share> shares = m_timeline.over(period);
    double coverage = 0;
    for (const Timeline::Share& share : shares)
        coverage += share.weight;
    if (coverage < leastCoverage)
        return std::nullopt;
    if (shares.size() == 1)
        return at(times()[shares.front().index]);

    Field sum(m_grid);
    Field weights(m_grid);
    for (const Timeline::Share& share : shares) {
        const Field frame = at(times()[share.index]);
        const auto weight = float(share.weight);
        for (size_t i = 0; i < sum.size(); ++i) {
            const bool isThere = isValid(frame[i]);
            const float value = isThere ? frame[i] : 0.F;
            sum[i] += weight * value;
            weights[i] += isThere ? weight : 0.F;
        }
    }
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] /= weights[i];
    return sum;
}

Field SeriesReader::at(const Interval& time)
{
    const Variable& variable = *m_parts.front().variable;
    const Time midnight = time.day();
    Field field;
    if (variable.isRunning && time.start > midnight) {
        const Field before = stored({midnight, time.start});
        field = stored({midnight, time.end});
        const double ratio = duration<double>(time.start - midnight) / lengthOf(time);
        for (size_t i = 0; i < field.size(); ++i)
            field[i] += float(ratio * (double(field[i]) - before[i]));
    } else {
        field = stored(time);
    }
    // Packing leaves ERA5's nights slightly off zero.
    if (variable.quantity.nonNegative)
        field.clipBelow(0);
    return field;
}

/// From the first file that has values for the time. They are never added up.
Field SeriesReader::stored(const Interval& time)
{
    const auto frames = std::ranges::equal_range(m_frames, time, isEarlier, &Frame::time);
    for (const Frame& frame : std::ranges::subrange(frames.begin(), frames.end() - 1))
        if (Field field = read(frame); field.validFraction() > 0)
            return field;
    return read(frames.back());
}

Field SeriesReader::read(const Frame& frame)
{
    const auto& [variable, cover] = m_parts[frame.part];
    if (!m_reader || m_openPart != frame.part) {
        m_reader = {};
        m_reader = variable->open();
        m_openPart = frame.part;
    }
    const auto window = [&](const Window& cells) { return m_reader(frame.index, cells); };
    return resample(cut(window, variable->grid, cover), cover, m_grid);
}

} // namespace solarflow
