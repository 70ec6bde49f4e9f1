#include "dataset/import/Meaning.h"
#include "field/Strings.h"
#include "formats/NetcdfFile.h"
#include "formats/TimeText.h"

#include <algorithm>
#include <set>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr size_t longestAxis = 200'000;
constexpr size_t mostFrames = 5'000'000;

/// A fault of one variable, which matters only if that variable is used.
struct Unreadable
{
    Text why;
};

/// Where a variable's values are along its dimensions.
struct Layout
{
    std::string name;
    size_t rank = 0;
    std::optional<size_t> latitude{};
    std::optional<size_t> longitude{};
    std::optional<size_t> time{};
    std::optional<size_t> expver{};
    size_t times = 1;
    /// The stored column with which the grid begins, and how many there are.
    int firstColumn = 0;
    int columns = 0;
};

/// With an expver dimension, the frames of its first entry come before those of the second.
Field readWindow(const NetcdfFile& file, const Layout& layout, size_t frame, const Window& window)
{
    std::vector<size_t> start(layout.rank, 0);
    std::vector<size_t> count(layout.rank, 1);
    if (layout.time)
        start[*layout.time] = frame % layout.times;
    if (layout.expver)
        start[*layout.expver] = frame / layout.times;
    start[*layout.latitude] = window.row;
    count[*layout.latitude] = window.rows;

    Field field(window.rows, window.columns);
    for (int done = 0; done < window.columns;) {
        const int first = (layout.firstColumn + window.column + done) % layout.columns;
        const int width = std::min(window.columns - done, layout.columns - first);
        start[*layout.longitude] = first;
        count[*layout.longitude] = width;
        const std::vector<double> values = file.read(layout.name, start, count);
        const bool isTransposed = layout.longitude < layout.latitude;
        for (int row = 0; row < window.rows; ++row)
            for (int column = 0; column < width; ++column)
                field(row, done + column) =
                    float(values[isTransposed ? column * window.rows + row : row * width + column]);
        done += width;
    }
    return field;
}

/// Undoes single precision: 49.049999 was 49.05.
double tidied(double degrees)
{
    const double round = std::round(degrees * 1e4) / 1e4;
    return float(round) == float(degrees) ? round : degrees;
}

/// The step of a single point is 0.
Axis evenAxis(const std::vector<double>& values, const std::string& name)
{
    const auto count = int(values.size());
    const double first = tidied(values.front());
    const Axis axis{first, (tidied(values.back()) - first) / std::max(count - 1, 1), count};
    for (int i = 0; i < count; ++i)
        if (const bool isInStep =
                std::abs(values[i] - axis.at(i)) <= 0.05 * std::abs(axis.step) + 1e-4 &&
                std::abs(values[i]) <= 720 && (count == 1 || std::abs(axis.step) > 1e-5);
            !isInStep)
            throw Unreadable{Text::tr("Its coordinate %1 is not evenly spaced degrees. Regrid it, "
                                      "for instance with 'cdo remapbil'.")
                                 .arg(name)};
    return axis;
}

class Scanner
{
public:
    explicit Scanner(const OpenedFile& source)
        : m_source(source), m_file(source.path, NetcdfFile::Mode::Read, source.name),
          m_names(m_file.variables())
    {
    }

    std::vector<Variable> variables() const
    {
        std::vector<Variable> found;
        for (const std::string& name : m_names) {
            Layout layout = layoutOf(name);
            if (!layout.latitude || !layout.longitude)
                continue;
            Variable& variable =
                found.emplace_back(m_source.name, Quantity{name, m_file.text(name, "units"),
                                                           m_file.text(name, "long_name"),
                                                           m_file.text(name, "standard_name")});
            try {
                readGrid(variable, layout);
                readFrames(variable, layout);
            } catch (const Unreadable& fault) {
                variable.problem = fault.why;
            }
            variable.open = [source = m_source, layout] {
                return std::bind_front(
                    [layout](const auto& file, size_t frame, const Window& window) {
                        return readWindow(*file, layout, frame, window);
                    },
                    std::make_shared<NetcdfFile>(source.path, NetcdfFile::Mode::Read, source.name));
            };
            interpret(variable, hintsFor(name));
        }
        return found;
    }

private:
    bool has(const std::string& name) const { return std::ranges::contains(m_names, name); }

    /// The variable along `dimensions` that gives a coordinate, by its units or one of its names.
    std::optional<std::string> coordinate(const std::vector<std::string>& dimensions,
                                          const std::vector<std::string>& names,
                                          const std::set<std::string>& units) const
    {
        for (const std::string& wanted : names)
            for (const std::string& name : m_names)
                if (m_file.dimensions(name) == dimensions &&
                    (lowerCase(name) == wanted || m_file.text(name, "standard_name") == wanted ||
                     units.contains(m_file.text(name, "units"))))
                    return name;
        return std::nullopt;
    }

    std::optional<std::string> latitudeAlong(const std::string& dimension) const
    {
        return coordinate({dimension}, {"latitude", "lat"}, {"degrees_north", "degree_north"});
    }

    std::optional<std::string> longitudeAlong(const std::string& dimension) const
    {
        return coordinate({dimension}, {"longitude", "lon"}, {"degrees_east", "degree_east"});
    }

    /// Files made from GRIB call a forecast's start "time", and the time of its values valid_time.
    std::optional<std::string> timeAlong(const std::vector<std::string>& dimensions) const
    {
        if (dimensions.size() == 1 && has(dimensions[0]) && !has("valid_time") &&
            m_file.text(dimensions[0], "units").contains(" since "))
            return dimensions[0];
        return coordinate(dimensions, {"valid_time", "time"}, {});
    }

    Layout layoutOf(const std::string& name) const
    {
        const std::vector<std::string> dimensions = m_file.dimensions(name);
        Layout layout{name, dimensions.size()};
        for (size_t i = 0; layout.rank > 1 && i < layout.rank; ++i) {
            if (latitudeAlong(dimensions[i]))
                layout.latitude = i;
            else if (longitudeAlong(dimensions[i]))
                layout.longitude = i;
            else if (timeAlong({dimensions[i]}))
                layout.time = i;
            else if (dimensions[i] == "expver" && has("expver"))
                layout.expver = i;
        }
        return layout;
    }

    std::vector<double> whole(const std::string& name, size_t most) const
    {
        const std::vector<size_t> shape = m_file.shape(name);
        double size = 1;
        for (const size_t length : shape)
            size *= double(length);
        if (size < 1 || size > double(most))
            throw Unreadable{Text::tr("Its coordinate %1 declares %2 values; from 1 to %3 can be "
                                      "read. Check that the file is whole.")
                                 .arg(name, size, most)};
        return m_file.read(name, std::vector<size_t>(shape.size()), shape);
    }

    void readGrid(Variable& variable, Layout& layout) const
    {
        const std::vector<std::string> dimensions = m_file.dimensions(layout.name);
        const std::string latitude = *latitudeAlong(dimensions[*layout.latitude]);
        const std::string longitude = *longitudeAlong(dimensions[*layout.longitude]);
        std::vector<double> degrees = whole(longitude, longestAxis);
        // A region across the seam either wraps round in mid-axis, or has its two halves sorted.
        const auto gap = [](double a, double b) { return std::abs(std::remainder(b - a, 360)); };
        const double closing = gap(degrees.back(), degrees.front());
        const auto jump = std::ranges::adjacent_find(degrees, [&](double a, double b) {
            return closing > 1e-4 && degrees.size() > 2 && gap(a, b) > 1.5 * closing;
        });
        layout.firstColumn = jump == degrees.end() ? 0 : int(jump - degrees.begin()) + 1;
        std::ranges::rotate(degrees, degrees.begin() + layout.firstColumn);
        for (size_t i = 1; i < degrees.size(); ++i)
            degrees[i] = tidied(degrees[i]) - 360 * std::round((degrees[i] - degrees[i - 1]) / 360);
        // Some global grids repeat their first meridian.
        if (degrees.size() > 2 && closing <= 1e-4)
            degrees.pop_back();
        layout.columns = int(degrees.size());

        Grid& grid = variable.grid = {evenAxis(whole(latitude, longestAxis), latitude),
                                      evenAxis(degrees, longitude)};
        constexpr double era5Step = 0.25;
        const double known = std::max(std::abs(grid.latitude.step), std::abs(grid.longitude.step));
        for (Axis* axis : {&grid.latitude, &grid.longitude})
            if (axis->count == 1)
                axis->step = known > 0 ? known : era5Step;
    }

    void readFrames(Variable& variable, Layout& layout) const
    {
        const std::vector<std::string> dimensions = m_file.dimensions(layout.name);
        const std::vector<size_t> shape = m_file.shape(layout.name);
        for (size_t i = 0; i < layout.rank; ++i)
            if (shape[i] != 1 && i != layout.latitude && i != layout.longitude &&
                i != layout.time && i != layout.expver)
                throw Unreadable{Text::tr("It has a further dimension, %1. Keep one entry of it.")
                                     .arg(dimensions[i])};
        const std::optional<std::string> time =
            layout.time ? timeAlong({dimensions[*layout.time]}) : timeAlong({});
        if (!time)
            return;
        const std::vector<Interval> times = readTimes(*time);
        layout.times = times.size();

        constexpr size_t mostVersions = 4;
        const std::vector<double> versions =
            layout.expver ? whole("expver", mostVersions) : std::vector{1.0};
        const std::vector<std::string> labels =
            has("valid_time") ? m_file.strings("expver") : std::vector<std::string>();
        for (const double version : versions)
            for (size_t i = 0; i < times.size(); ++i) {
                if (version != 1 || (!labels.empty() && labels[i % labels.size()] == "0005"))
                    variable.preliminary.push_back(variable.times.size());
                variable.times.push_back(times[i]);
            }
    }

    std::vector<Interval> readTimes(const std::string& name) const
    {
        const std::string calendar = lowerCase(m_file.text(name, "calendar"));
        const bool isProleptic = calendar == "proleptic_gregorian";
        if (!calendar.empty() && calendar != "standard" && calendar != "gregorian" && !isProleptic)
            throw Unreadable{Text::tr("It uses the calendar %1, whose days are not real dates. "
                                      "Convert it to the standard calendar.")
                                 .arg(calendar)};
        const std::optional<TimeUnits> units = parseTimeUnits(m_file.text(name, "units"));
        if (!units || (!isProleptic && units->epoch < sys_days(1583y / 1 / 1)))
            throw Unreadable{Text::tr("Its times are in '%1'. Give them in seconds, minutes, hours "
                                      "or days since a date after 1582.")
                                 .arg(m_file.text(name, "units"))};
        const auto instant = [&](double value) {
            const double since1970 =
                double(secondsSince1970(units->epoch)) + value * units->seconds;
            if (!(std::abs(since1970) < 1e10))
                throw Unreadable{Text::tr("One of its times, %1, is no date. Check that the file "
                                          "is whole.")
                                     .arg(value)};
            return timeFromSeconds(std::llround(since1970));
        };

        const std::vector<double> stamps = whole(name, mostFrames);
        const std::string boundsName = m_file.text(name, "bounds");
        const std::vector<double> bounds =
            has(boundsName) ? whole(boundsName, 2 * mostFrames) : std::vector<double>();
        std::vector<Interval> times(stamps.size());
        for (size_t i = 0; i < times.size(); ++i) {
            const auto [start, end] = bounds.size() == 2 * stamps.size()
                                          ? std::minmax(bounds[2 * i], bounds[2 * i + 1])
                                          : std::minmax(stamps[i], stamps[i]);
            times[i] = {instant(start), instant(end)};
        }
        return times;
    }

    Hints hintsFor(const std::string& name) const
    {
        const std::string methods = m_file.text(name, "cell_methods");
        const std::string stepType = m_file.text(name, "GRIB_stepType");
        return {.isFromEcmwf = m_file.globalText("GRIB_centre") == "ecmf" ||
                               m_file.globalText("history").contains("grib_to_netcdf"),
                .isSum = stepType == "accum",
                .isMean = stepType == "avg" || methods.contains("time: mean")};
    }

    const OpenedFile& m_source;
    NetcdfFile m_file;
    std::vector<std::string> m_names;
};

} // namespace

std::vector<Variable> netcdfVariables(const OpenedFile& file)
{
    return Scanner(file).variables();
}

} // namespace solarflow
