#pragma once

#include "field/Field.h"
#include "field/Interval.h"

#include <filesystem>
#include <memory>

struct grib_handle;

namespace solarflow {

/// Steps through the messages of a GRIB file. Every failure is an Error that names it.
class GribReader
{
public:
    explicit GribReader(std::filesystem::path path);

    /// Moves to the next message; false after the last.
    bool next();

    /// ECMWF's parameter number.
    long parameter() const { return integer("paramId"); }
    /// The MARS class: "ea" for ERA5, "l5" for ERA5-Land, empty if there is none.
    std::string product() const { return text("marsClass"); }
    /// The time at which the message is valid, which for an accumulation is its end.
    Time stamp() const;
    long accumulatedHours() const { return integer("endStep") - integer("startStep"); }
    /// In the file's own order, in which either axis may run either way.
    Grid grid() const;
    Field values() const;

private:
    long integer(const char* key) const;
    double real(const char* key) const;
    std::string text(const char* key) const;
    void check(int status) const;

    std::filesystem::path m_path;
    std::unique_ptr<FILE, int (*)(FILE*)> m_file;
    std::unique_ptr<grib_handle, int (*)(grib_handle*)> m_message;
    bool m_hasMessages = false;
};

} // namespace solarflow
