#include "support/RawFixture.h"

#include "formats/Files.h"
#include "formats/LibraryLock.h"
#include "support/GridFixture.h"

#include <hdf5.h>

namespace solarflow {
namespace {

constexpr int frames = 96;

void moveIntoZip(const std::vector<fs::path>& files, const fs::path& zip)
{
    std::map<std::string, std::string> members;
    for (const fs::path& file : files) {
        members["inner" / file.filename()] = contentOf(file);
        fs::remove(file);
    }
    writeZip(zip, members);
}

void addAttribute(hid_t dataset, const char* name, double value)
{
    const hid_t space = H5Screate(H5S_SCALAR);
    const hid_t attribute =
        H5Acreate2(dataset, name, H5T_NATIVE_DOUBLE, space, H5P_DEFAULT, H5P_DEFAULT);
    H5Awrite(attribute, H5T_NATIVE_DOUBLE, &value);
    H5Aclose(attribute);
    H5Sclose(space);
}

} // namespace

void RawFixture::write(const fs::path& folder) const
{
    fs::create_directories(folder);
    std::vector<fs::path> files;
    for (const char* variable : {"vis047", "vis086", "ir133", "sza", "cm", "ssr"})
        writeVariable(files.emplace_back(folder / (prefix + "_2018_2_" + variable + ".hdf")),
                      variable);
    if (isZipped)
        moveIntoZip(files, folder / (prefix + "_2018_2.zip"));
    const auto turned = [this](double offset) { return std::remainder(west + offset, 360); };
    writeFile(folder / (prefix + "_sitelist.csv"),
              QString("id,name,lats,lons,tile_id,lat_ulcnr,lon_ulcnr,lat_lrcnr,lon_lrcnr,test\n"
                      "2,fpk,47.5,%1,2,48.0,%2,47.0,%3,0\n")
                  .arg(turned(0.5))
                  .arg(turned(0))
                  .arg(turned(1.5))
                  .toStdString());
    writeGrib(folder / gribName);
}

void RawFixture::writeVariable(const fs::path& path, const std::string& variable) const
{
    const bool isMask = variable == "cm";
    const short fill = isMask ? -1 : -9999;
    const std::map<std::string, std::pair<double, double>> scaleAndValue{
        {"vis047", {1e-4, 0.5}}, {"vis086", {1e-4, 0.6}}, {"ir133", {0.01, 260}},
        {"sza", {0.01, 50}},     {"cm", {1, 1}},          {"ssr", {0.1, 0}}};
    const auto [scale, usual] = scaleAndValue.at(variable);
    std::vector<short> values(frames * rows * columns, fill);
    for (int frame = 40; frame < 52; ++frame) {
        const std::span cells = std::span(values).subspan(frame * rows * columns, rows * columns);
        const auto at = [&](Cell cell) -> short& {
            return cells[cell.row * columns + cell.column];
        };
        std::ranges::fill(
            cells, short(std::lround(
                       (variable == "ssr" ? irradiance(frame / 4, frame % 4) : usual) / scale)));
        if (variable == "ssr") {
            at(marker) = short(std::lround(markerValue / scale));
            at(sea) = fill;
        }
        if (frame % 4 == 0)
            at(flicker) = fill;
        if (edit)
            edit(variable, frame, cells);
    }

    const auto lock = lockFileLibraries();
    const std::array<hsize_t, 3> shape{frames, rows, columns};
    const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    const hid_t space = H5Screate_simple(3, shape.data(), nullptr);
    const hid_t dataset = H5Dcreate2(file, variable.c_str(), H5T_STD_I16LE, space, H5P_DEFAULT,
                                     H5P_DEFAULT, H5P_DEFAULT);
    H5Dwrite(dataset, H5T_NATIVE_SHORT, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
    if (!isMask) {
        addAttribute(dataset, "scale_factor", scale);
        addAttribute(dataset, "fillvalue", fill);
    }
    H5Dclose(dataset);
    H5Sclose(space);
    H5Fclose(file);
}

void RawFixture::writeGrib(const fs::path& path) const
{
    const Axis latitude = runsNorthward ? Axis{north - 1.5, 0.25, 9} : Axis{north + 0.5, -0.25, 9};
    const Axis longitude = isGlobal ? Axis{0, 0.25, 1440} : Axis{west - 0.5 + era5Shift, 0.25, 11};
    const Time newYear = std::chrono::sys_days(std::chrono::year(2018) / 1 / 1);
    GridFixture fixture{.grid = {latitude, longitude}, .stamps = {}};
    for (int stamp = 9; stamp <= 14; ++stamp)
        fixture.stamps.push_back(newYear + std::chrono::hours(stamp));
    std::string bytes;
    for (const long parameter : parameters) {
        fixture.value = [&](Time stamp, double y, double x) {
            return (parameter == 169 ? 3600 : 1800) *
                   era5(int((stamp - newYear).count() / 3600), y, x);
        };
        bytes += fixture.grib(parameter);
    }
    writeFile(path, bytes);
}

} // namespace solarflow
