#pragma once

#include "field/Field.h"
#include "field/Interval.h"

#include <filesystem>
#include <map>
#include <memory>

struct grib_handle;

namespace solarflow {

/// What a GRIB message says about its values.
struct GribMessage
{
    /// As in NetCDF files from the same source: "t2m".
    std::string name;
    std::string longName;
    std::string units;
    /// The MARS class: "ea" for ERA5, "l5" for ERA5-Land, empty if there is none.
    std::string product;
    /// ERA5's early release, which the final one later replaces.
    bool isPreliminary = false;
    /// Its level and ensemble member.
    std::pair<long, long> layer;
    /// In the file's own order, in which either axis may run either way.
    Grid grid;
    /// Its range of steps.
    Interval interval;
    /// Where it begins in the file.
    long offset = 0;
};

/// Reads the messages of a GRIB file. Every failure is an Error that names it.
class GribReader
{
public:
    /// `shownAs` is what messages call the file, which may have been unpacked to another place.
    GribReader(const std::filesystem::path& path, std::string shownAs);

    /// Null after the last, and valid until the next call.
    const GribMessage* next();
    /// Of the message at an offset. next() cannot follow it.
    Field values(long offset);

private:
    void decode(long offset);
    GribMessage describe() const;
    Grid grid() const;
    long integer(const char* key) const;
    double real(const char* key) const;
    std::string text(const char* key) const;
    void check(int status) const;

    std::string m_name;
    std::unique_ptr<FILE, int (*)(FILE*)> m_file;
    std::unique_ptr<grib_handle, int (*)(grib_handle*)> m_handle;
    GribMessage m_message;
    /// By their headers without the date, with intervals that count from that date.
    std::map<std::string, GribMessage> m_known;
};

} // namespace solarflow
