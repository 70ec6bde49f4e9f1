#pragma once

#include "support/Support.h"

namespace solarflow {

/// Writes a small benchmark in SolarCube's and ERA5's own formats: tile 2 on 1 January 2018, with
/// 20 x 30 cells. Only the hours from 10:00 to 13:00 UTC have daylight in the satellite's files.
struct RawFixture
{
    static constexpr int rows = 20;
    static constexpr int columns = 30;
    static constexpr double north = 48;
    /// The one cell whose irradiance is `markerValue`.
    static constexpr Cell marker{3, 22};
    static constexpr float markerValue = 900;
    /// Missing in every frame, and in each hour's first frame.
    static constexpr Cell sea{15, 4};
    static constexpr Cell flicker{10, 10};

    /// Frame 4 H + i holds this irradiance.
    static float irradiance(int hour, int i) { return float(20 * hour + 4 * i); }
    /// ERA5's ssrd in the hour that ends at `stamp`: a plane, which interpolation keeps exactly.
    double era5(int stamp, double latitude, double longitude) const
    {
        return 30 * stamp + 40 * (north - latitude) + 12 * std::remainder(longitude - west, 360);
    }

    double west = -105;
    bool isZipped = true;
    std::string prefix = "SolarCube";
    /// ERA5's grid: 0 to 360 all round the globe instead of a box, and from south to north.
    bool isGlobal = false;
    bool runsNorthward = false;
    /// Moves ERA5's box away from the tile.
    double era5Shift = 0;
    std::vector<long> parameters{169, 176, 228129, 228021, 228022};
    /// Changes a variable's frame after it has been filled, in stored units.
    std::function<void(const std::string& variable, int frame, std::span<short> values)> edit{};

    void write(const fs::path& folder) const;

    static constexpr const char* zipName = "SolarCube_2018_2.zip";
    static constexpr const char* siteListName = "SolarCube_sitelist.csv";
    static constexpr const char* gribName = "era5.grib";

private:
    void writeVariable(const fs::path& path, const std::string& variable) const;
    void writeGrib(const fs::path& path) const;
};

} // namespace solarflow
