#include "support/GridFixture.h"

#include "formats/LibraryLock.h"

#include <eccodes.h>
#include <netcdf.h>

#include <numbers>

namespace solarflow {
namespace {

using namespace std::chrono;

std::vector<double> pointsOf(const Axis& axis)
{
    std::vector<double> points(axis.count);
    for (int i = 0; i < axis.count; ++i)
        points[i] = axis.at(i);
    return points;
}

/// Collects the values, since NetCDF-3 takes them only after all definitions.
class Writer
{
public:
    Writer(const fs::path& path, int format) { nc_create(path.c_str(), format, &m_file); }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    ~Writer()
    {
        nc_enddef(m_file);
        for (const auto& [variable, values] : m_values)
            nc_put_var_double(m_file, variable, values.data());
        nc_close(m_file);
    }

    int dimension(const std::string& name, size_t length) const
    {
        int id = 0;
        nc_def_dim(m_file, name.c_str(), length, &id);
        return id;
    }

    void variable(const std::string& name, nc_type type, const std::vector<int>& dimensions,
                  const std::vector<double>& values, const Attributes& attributes)
    {
        int id = 0;
        nc_def_var(m_file, name.c_str(), type, int(dimensions.size()), dimensions.data(), &id);
        describe(id, type, attributes);
        m_values[id] = values;
    }

    int coordinate(const std::string& name, nc_type type, const std::vector<double>& values,
                   const Attributes& attributes)
    {
        const int id = dimension(name, values.size());
        variable(name, type, {id}, values, attributes);
        return id;
    }

    void describe(int variable, nc_type type, const Attributes& attributes) const
    {
        for (const auto& [key, value] : attributes) {
            if (const auto* words = std::get_if<std::string>(&value))
                nc_put_att_text(m_file, variable, key.c_str(), words->size(), words->data());
            else
                nc_put_att_double(m_file, variable, key.c_str(),
                                  key == "_FillValue" ? type : NC_DOUBLE, 1,
                                  &std::get<double>(value));
        }
    }

private:
    int m_file = 0;
    std::map<int, std::vector<double>> m_values;
};

/// With a scale of this file's own.
void pack(std::vector<double>& values, Attributes& attributes)
{
    double most = 1;
    for (const double value : values)
        most = std::fmax(most, value);
    const double scale = most / 65'000;
    for (double& value : values)
        value = std::isnan(value) ? -32767 : std::round((value - most / 2) / scale);
    attributes.insert(
        {{"scale_factor", scale}, {"add_offset", most / 2}, {"_FillValue", -32767.0}});
}

} // namespace

std::vector<Time> GridFixture::stampsFrom(double first, double last, double step)
{
    std::vector<Time> stamps;
    for (int i = 0; first + i * step <= last; ++i)
        stamps.push_back(day() + seconds(std::lround(3600 * (first + i * step))));
    return stamps;
}

double GridFixture::sunshine(Time time)
{
    const double hoursFromNoon = duration<double>(time - floor<days>(time)) / 1h - 11.6;
    return std::max(0.0, 290 + 580 * std::cos(hoursFromNoon * std::numbers::pi / 12));
}

double GridFixture::hourlySunshine(Time stamp)
{
    return (sunshine(stamp - 45min) + sunshine(stamp - 15min)) / 2;
}

GridFixture GridFixture::satellite()
{
    return {"SIS",
            "W m-2",
            Form::Plain,
            {{49.75, 0.05, 21}, {5.25, 0.05, 31}},
            stampsFrom(0, 23.5, 0.5),
            [](Time time, double, double) { return sunshine(time + 15min); }};
}

void GridFixture::writeNetcdf(const fs::path& path) const
{
    const auto lock = lockFileLibraries();
    fs::create_directories(path.parent_path());
    const bool isOld = form == Form::Old;
    Writer file(path, isOld ? NC_64BIT_OFFSET : NC_NETCDF4);
    if (form != Form::Plain)
        file.describe(NC_GLOBAL, NC_CHAR,
                      {{isOld ? "history" : "GRIB_centre", isOld ? "by grib_to_netcdf" : "ecmf"}});

    std::vector<double> times;
    std::vector<double> limits;
    const auto number = [&](Time time) {
        return isOld ? double((time - sys_days(1900y / 1 / 1)) / 1h)
                     : double(secondsSince1970(time));
    };
    for (const Time stamp : stamps) {
        times.push_back(number(stamp));
        limits.insert(limits.end(), {number(stamp - bounds.value_or(0s)), number(stamp)});
    }
    std::vector dimensions{file.coordinate(
        form == Form::New ? "valid_time" : "time", NC_DOUBLE, times,
        {{"units", isOld ? "hours since 1900-01-01 00:00:0.0" : "seconds since 1970-01-01"},
         {"calendar", calendar},
         {"bounds", "time_bnds"}})};
    if (bounds)
        file.variable("time_bnds", NC_DOUBLE, {dimensions[0], file.dimension("nv", 2)}, limits, {});
    if (finalUntil)
        dimensions.push_back(file.coordinate("expver", NC_INT, {5, 1}, {}));

    std::vector<double> longitudes = pointsOf(grid.longitude);
    if (sortsLongitudes) {
        for (double& degrees : longitudes)
            degrees = std::fmod(degrees + 360, 360);
        std::ranges::sort(longitudes);
    }
    dimensions.push_back(
        file.coordinate("lat", NC_FLOAT, pointsOf(grid.latitude), {{"units", "degrees_north"}}));
    dimensions.insert(dimensions.end() - isTransposed,
                      file.coordinate("lon", NC_FLOAT, longitudes, {{"units", "degrees_east"}}));

    std::vector<double> values;
    for (const Time stamp : stamps) {
        std::vector<double> factors{1};
        if (finalUntil)
            factors = stamp < *finalUntil ? std::vector{0.5, 1.0} : std::vector<double>{1, NAN};
        for (const double factor : factors)
            for (int i = 0; i < grid.rows() * grid.columns(); ++i)
                values.push_back(
                    factor *
                    value(stamp,
                          grid.latitude.at(isTransposed ? i % grid.rows() : i / grid.columns()),
                          longitudes[isTransposed ? i / grid.rows() : i % grid.columns()]));
    }
    Attributes own = attributes;
    own["units"] = units;
    if (isOld)
        pack(values, own);
    file.variable(name, isOld ? NC_SHORT : NC_FLOAT, dimensions, values, own);
}

std::string GridFixture::grib(long parameter, const std::string& marsClass) const
{
    const Axis& latitude = grid.latitude;
    const Axis& longitude = grid.longitude;
    std::string bytes;
    for (const Time stamp : stamps) {
        const Day start = floor<days>(stamp - 1s);
        const year_month_day date(start);
        codes_handle* message = codes_grib_handle_new_from_samples(nullptr, "regular_ll_sfc_grib1");
        size_t length = marsClass.size();
        codes_set_string(message, "marsClass", marsClass.c_str(), &length);
        for (const auto& [key, number] : std::initializer_list<std::pair<const char*, long>>{
                 {"paramId", parameter},
                 {"dataDate",
                  10'000 * int(date.year()) + 100 * unsigned(date.month()) + unsigned(date.day())},
                 {"dataTime", 0},
                 {"timeRangeIndicator", 4},
                 {"P1", (stamp - start) / 1h - 1},
                 {"P2", (stamp - start) / 1h},
                 {"Nj", latitude.count},
                 {"Ni", longitude.count},
                 {"jScansPositively", latitude.step > 0},
                 {"bitsPerValue", 24}})
            codes_set_long(message, key, number);
        for (const auto& [key, degrees] : std::initializer_list<std::pair<const char*, double>>{
                 {"latitudeOfFirstGridPointInDegrees", latitude.first},
                 {"latitudeOfLastGridPointInDegrees", latitude.at(latitude.count - 1)},
                 {"longitudeOfFirstGridPointInDegrees", longitude.first},
                 {"longitudeOfLastGridPointInDegrees", longitude.at(longitude.count - 1)},
                 {"iDirectionIncrementInDegrees", longitude.step},
                 {"jDirectionIncrementInDegrees", std::abs(latitude.step)}})
            codes_set_double(message, key, degrees);
        std::vector<double> values(latitude.count * longitude.count);
        for (int i = 0; i < std::ssize(values); ++i) {
            const auto [row, column] = std::div(i, longitude.count);
            values[i] = value(stamp, latitude.at(row), longitude.at(column));
        }
        codes_set_double_array(message, "values", values.data(), values.size());
        const void* encoded = nullptr;
        codes_get_message(message, &encoded, &length);
        bytes.append(static_cast<const char*>(encoded), length);
        codes_handle_delete(message);
    }
    return bytes;
}

} // namespace solarflow
