#include "support/StackFixture.h"

#include "formats/Files.h"

#include <QtGui/QImage>

#include <hdf5.h>

#include <numeric>

namespace solarflow {
namespace {

std::vector<float> counting(const std::vector<size_t>& shape)
{
    std::vector<float> values(
        std::reduce(shape.begin(), shape.end(), size_t(1), std::multiplies()));
    std::ranges::iota(values, 0);
    return values;
}

} // namespace

void writeCountingNpy(const fs::path& path, const std::vector<size_t>& shape)
{
    std::string header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const size_t length : shape)
        header += std::to_string(length) + ", ";
    header += "), }";
    header.resize(117, ' ');
    const std::vector<float> values = counting(shape);
    writeFile(path,
              std::string("\x93NUMPY\x01\x00\x76\x00", 10) + header + "\n" +
                  std::string(reinterpret_cast<const char*>(values.data()), 4 * values.size()));
}

void writeCountingHdf5(const fs::path& path,
                       const std::map<std::string, std::vector<size_t>>& shapes)
{
    const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    for (const auto& [name, shape] : shapes) {
        const std::vector<hsize_t> extent(shape.begin(), shape.end());
        const hid_t space = H5Screate_simple(int(extent.size()), extent.data(), nullptr);
        const hid_t dataset = H5Dcreate2(file, name.c_str(), H5T_IEEE_F32LE, space, H5P_DEFAULT,
                                         H5P_DEFAULT, H5P_DEFAULT);
        H5Dwrite(dataset, H5T_NATIVE_FLOAT, H5S_ALL, H5S_ALL, H5P_DEFAULT, counting(shape).data());
        H5Dclose(dataset);
        H5Sclose(space);
    }
    H5Fclose(file);
}

void writeRampImage(const fs::path& path, int rows, int columns)
{
    QImage image(columns, rows, QImage::Format_RGB32);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            image.setPixel(column, row, qRgb(row, column, 200));
    if (!image.save(text(path), nullptr, 95))
        qFatal("Qt cannot write %s.", path.c_str());
}

} // namespace solarflow
