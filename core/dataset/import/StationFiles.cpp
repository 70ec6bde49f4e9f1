#include "dataset/import/StationFiles.h"

#include "dataset/import/Meaning.h"
#include "dataset/import/Timeline.h"
#include "field/Strings.h"
#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/TimeText.h"

#include <algorithm>
#include <array>

namespace solarflow {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono;
using Stamp = StationConvention::Stamp;
using Sink = std::function<void(const StationReadings&)>;

/// Pyranometers read a little below zero at night, and bright cloud edges add to the sun.
constexpr double leastReading = -100;
constexpr double mostReading = 2500;

constexpr const char* timeHeading =
    "start|datetime|date_time|timestamp|time_utc|utc_time|datetime_utc|time|utc|date";
constexpr const char* valueHeading = "ghi|global_horizontal_irradiance|irradiance|global|swd|value";

/// Turns each stamp into the period of the usual step that it belongs to.
void widen(std::vector<Interval>& times, Stamp stamp, seconds step)
{
    const seconds before = stamp == Stamp::End ? step : stamp == Stamp::Middle ? step / 2 : 0s;
    for (Interval& time : times)
        time = {time.end - before, time.end - before + (stamp == Stamp::Instant ? 0s : step)};
}

// SolarCube

void readSolarCube(const fs::path& path, const Sink& sink)
{
    const CsvTable table(path, {"1", "2"}, CsvTable::SparseRows::Keep);
    const Time start = sys_days(2018y / 1 / 1);
    constexpr size_t rows = 365 * 24 * 60;
    const auto wrongLength = [&] {
        return Error(Text::tr("%1 has %2 rows, but its rows are the %3 minutes of 2018. Use "
                              "SolarCube's whole file.")
                         .arg(path, table.rowCount(), rows));
    };
    if (table.rowCount() < rows)
        throw wrongLength();
    StationReadings readings;
    for (size_t i = 0; i < rows; ++i)
        readings.times.push_back({start + minutes(i), start + minutes(i + 1)});
    for (int tile = 1; table.heading(std::to_string(tile)); ++tile) {
        readings.tile = tile;
        readings.name = std::to_string(tile);
        readings.values = table.measurements(readings.name, leastReading, mostReading);
        if (std::any_of(readings.values.begin() + rows, readings.values.end(), isValid))
            throw wrongLength();
        readings.values.resize(rows);
        sink(readings);
    }
}

// SURFRAD

/// The numbers with which a line begins.
std::vector<double> numbersOf(std::string_view line)
{
    constexpr std::string_view blanks = " \t\r";
    std::vector<double> numbers;
    for (size_t at = line.find_first_not_of(blanks); at != std::string_view::npos;) {
        const size_t end = line.find_first_of(blanks, at);
        const std::optional<double> number = parseNumber(line.substr(at, end - at));
        if (!number)
            break;
        numbers.push_back(*number);
        at = line.find_first_not_of(blanks, end);
    }
    return numbers;
}

bool isSurfradHeader(const std::vector<std::string>& lines)
{
    if (lines.size() < 3)
        return false;
    const std::vector<double> place = numbersOf(lines[1]);
    return place.size() == 3 && std::abs(place[0]) <= 90 && std::abs(place[1]) <= 180;
}

std::optional<Time> surfradTime(const std::vector<double>& row)
{
    enum Column { Year, DayOfYear, Month, DayOfMonth, Hour, Minute };
    if (row[Year] < 1900 || row[Year] > 2200 || row[DayOfYear] < 1 || row[DayOfYear] > 366 ||
        row[Hour] < 0 || row[Hour] > 24 || row[Minute] < 0 || row[Minute] > 59)
        return std::nullopt;
    return sys_days(year(int(row[Year])) / 1 / 1) + days(int(row[DayOfYear]) - 1) +
           hours(int(row[Hour])) + minutes(int(row[Minute]));
}

StationReadings readSurfrad(const fs::path& path)
{
    constexpr size_t maxBytes = 16U << 20U;
    const std::vector<std::string> lines = split(readFile(path, maxBytes), '\n');
    const auto damaged = [&](size_t line) {
        return Error(Text::tr("%1 is cut off, damaged or not a SURFRAD daily file at line %2. "
                              "Download it again.")
                         .arg(path, line));
    };
    if (!isSurfradHeader(lines))
        throw damaged(2);
    const std::vector<double> place = numbersOf(lines[1]);
    StationReadings readings{trimmed(lines[0]), place[0], -std::abs(place[1])};

    constexpr size_t globalColumn = 8;
    const size_t columns = std::max(numbersOf(lines[2]).size(), globalColumn + 2);
    for (size_t i = 2; i < lines.size(); ++i) {
        if (trimmed(lines[i]).empty())
            continue;
        const std::vector<double> row = numbersOf(lines[i]);
        const std::optional<Time> end = row.size() == columns ? surfradTime(row) : std::nullopt;
        if (!end || (!readings.times.empty() && *end <= readings.times.back().end))
            throw damaged(i + 1);
        const double value = row[globalColumn];
        const bool isGood =
            row[globalColumn + 1] == 0 && value >= leastReading && value <= mostReading;
        readings.times.push_back({*end, *end});
        readings.values.push_back(isGood ? float(value) : missing);
    }
    if (readings.times.empty())
        throw damaged(3);
    // Files before 2009 have a row every three minutes.
    widen(readings.times, Stamp::End, std::clamp<seconds>(usualStep(readings.times), 1min, 3min));
    return readings;
}

// A user's own table

/// A whole column, since only some of its dates may show whether the day comes first.
std::vector<Time> timesOf(const CsvTable& table, const std::string& heading,
                          const StationConvention& convention)
{
    const bool isSplit = heading == timeHeading && table.heading("date") && table.heading("time") &&
                         table.heading(heading) == table.heading("time");
    const auto textAt = [&](size_t row) {
        return (isSplit ? table.text(row, "date") + " " : "") + table.text(row, heading);
    };
    const auto readAll = [&](DateOrder order) {
        std::vector<WrittenTime> times;
        for (std::optional<WrittenTime> time;
             times.size() < table.rowCount() && (time = parseTime(textAt(times.size()), order));)
            times.push_back(*time);
        return times;
    };
    const std::vector<WrittenTime> dayFirst = readAll(DateOrder::DayFirst);
    const std::vector<WrittenTime> monthFirst = readAll(DateOrder::MonthFirst);
    const auto& written = dayFirst.size() >= monthFirst.size() ? dayFirst : monthFirst;
    if (written.size() < table.rowCount())
        throw Error(Text::tr("%1: '%2' is not a date and time with a four-digit year. Write it as "
                             "2018-06-01 17:00.")
                        .arg(table.place(written.size()), textAt(written.size())));

    const std::string title = lowerCase(*table.heading(heading));
    const bool saysUtc = title.ends_with("utc") || title.starts_with("utc_") ||
                         title.ends_with("(utc)") || title.ends_with("[utc]");
    std::vector<Time> times(written.size());
    for (size_t row = 0; row < times.size(); ++row) {
        if (dayFirst.size() == monthFirst.size() && dayFirst[row].time != monthFirst[row].time)
            throw Error(Text::tr("%1: '%2' may have the day or the month first, and no other row "
                                 "tells. Write the dates as 2018-06-01.")
                            .arg(table.place(row), textAt(row)));
        const bool isUtc = written[row].hasZone || saysUtc;
        if (!isUtc && !convention.utcOffset)
            throw Error(Text::tr("%1: '%2' has no time zone. State how many hours the table's "
                                 "clock is ahead of UTC, with --utc-offset.")
                            .arg(table.place(row), textAt(row)));
        times[row] =
            written[row].time - seconds(isUtc ? 0 : std::lround(*convention.utcOffset * 3600));
    }
    return times;
}

void requireWatts(const CsvTable& table, const fs::path& path)
{
    const std::string heading = *table.heading(valueHeading);
    const size_t open = heading.find_first_of("([");
    if (open == std::string::npos)
        return;
    if (standardUnits(heading.substr(open + 1, heading.find_first_of(")]") - open - 1)) != "W m-2")
        throw Error(
            Text::tr("%1 has the heading '%2'. Give the irradiance in W/m2.").arg(path, heading));
}

void readTable(const fs::path& path, const StationConvention& convention, const Sink& sink)
{
    const CsvTable table(path, stationTableHeadings());
    requireWatts(table, path);
    const std::vector<float> values = table.measurements(valueHeading, leastReading, mostReading);
    const std::vector<Time> starts = timesOf(table, timeHeading, convention);
    const bool hasPeriods = table.heading("start") && table.heading("end");
    const std::vector<Time> ends = hasPeriods ? timesOf(table, "end", convention) : starts;
    if (values.empty())
        throw Error(
            Text::tr("%1 has no row with a time and an irradiance. Check the file.").arg(path));
    const std::optional<Stamp> stamp = table.heading("start") ? Stamp::Start : convention.stamp;
    if (!stamp)
        throw Error(Text::tr("%1 does not say whether a row's time is the start, middle or end of "
                             "its period, or an instant. State it with --station-stamp.")
                        .arg(path));

    constexpr const char* nameHeading = "station|site|name";
    std::map<std::string, std::vector<size_t>> rowsOf;
    for (size_t row = 0; row < values.size(); ++row)
        rowsOf[table.heading(nameHeading) ? table.text(row, nameHeading) : path.stem().string()]
            .push_back(row);
    for (auto& [name, rows] : rowsOf) {
        StationReadings readings{name};
        if (table.heading("latitude|lat") && table.heading("longitude|lon")) {
            readings.latitude = table.number(rows.front(), "latitude|lat", -90, 90);
            readings.longitude = table.number(rows.front(), "longitude|lon", -360, 360);
        } else if (convention.place) {
            std::tie(readings.latitude, readings.longitude) = *convention.place;
        }
        std::ranges::stable_sort(rows, {}, [&](size_t row) { return starts[row]; });
        for (const size_t row : rows) {
            if (ends[row] < starts[row] || ends[row] > starts[row] + 24h)
                throw Error(Text::tr("%1: the end is not within a day after the start. Correct "
                                     "the row.")
                                .arg(table.place(row)));
            if (readings.times.empty() || readings.times.back().start != starts[row]) {
                readings.times.push_back({starts[row], ends[row]});
                readings.values.push_back(values[row]);
            } else if (isValid(values[row]) && values[row] != readings.values.back()) {
                throw Error(Text::tr("%1 gives another value for the time of an earlier row. If "
                                     "the clock changes for summer, write the times in UTC.")
                                .arg(table.place(row)));
            }
        }
        if (!hasPeriods)
            widen(readings.times, *stamp, usualStep(readings.times));
        sink(readings);
    }
}

} // namespace

Stamp parseStamp(const std::string& key)
{
    constexpr std::array keys{"start", "middle", "end", "instant"};
    const auto* found = std::ranges::find(keys, lowerCase(key));
    if (found == keys.end())
        throw Error(
            Text::tr("There is no stamp '%1'. Use start, middle, end or instant.").arg(key));
    return Stamp(found - keys.begin());
}

void readStationFile(const StationFile& file, const StationConvention& convention, const Sink& sink)
{
    if (file.kind == StationFile::Kind::SolarCube)
        readSolarCube(file.path, sink);
    else if (file.kind == StationFile::Kind::Surfrad)
        sink(readSurfrad(file.path));
    else
        readTable(file.path, convention, sink);
}

std::vector<std::string> stationTableHeadings()
{
    return {timeHeading, valueHeading};
}

bool isSurfradFile(const fs::path& path)
{
    return isSurfradHeader(split(readBeginning(path, 1024), '\n'));
}

} // namespace solarflow
