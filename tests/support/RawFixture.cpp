#include "support/RawFixture.h"

#include "formats/Files.h"
#include "formats/LibraryLock.h"

#include <eccodes.h>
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
    std::string bytes;
    for (int stamp = 9; stamp <= 14; ++stamp) {
        for (const long parameter : parameters) {
            codes_handle* message =
                codes_grib_handle_new_from_samples(nullptr, "regular_ll_sfc_grib1");
            size_t length = marsClass.size();
            codes_set_string(message, "marsClass", marsClass.c_str(), &length);
            for (const auto& [key, value] : std::initializer_list<std::pair<const char*, long>>{
                     {"paramId", parameter},
                     {"dataDate", 20180101},
                     {"dataTime", 600},
                     {"timeRangeIndicator", 4},
                     {"P1", stamp - 7},
                     {"P2", stamp - 6},
                     {"Nj", latitude.count},
                     {"Ni", longitude.count},
                     {"jScansPositively", runsNorthward},
                     {"bitsPerValue", 24}})
                codes_set_long(message, key, value);
            for (const auto& [key, value] : std::initializer_list<std::pair<const char*, double>>{
                     {"latitudeOfFirstGridPointInDegrees", latitude.first},
                     {"latitudeOfLastGridPointInDegrees", latitude.at(latitude.count - 1)},
                     {"longitudeOfFirstGridPointInDegrees", longitude.first},
                     {"longitudeOfLastGridPointInDegrees", longitude.at(longitude.count - 1)},
                     {"iDirectionIncrementInDegrees", 0.25},
                     {"jDirectionIncrementInDegrees", 0.25}})
                codes_set_double(message, key, value);
            std::vector<double> joules(latitude.count * longitude.count);
            for (size_t i = 0; i < joules.size(); ++i)
                joules[i] = (parameter == 169 ? 3600 : 1800) *
                            era5(stamp, latitude.at(int(i / longitude.count)),
                                 longitude.at(int(i % longitude.count)));
            codes_set_double_array(message, "values", joules.data(), joules.size());
            const void* encoded = nullptr;
            codes_get_message(message, &encoded, &length);
            bytes.append(static_cast<const char*>(encoded), length);
            codes_handle_delete(message);
        }
    }
    writeFile(path, bytes);
}

} // namespace solarflow
