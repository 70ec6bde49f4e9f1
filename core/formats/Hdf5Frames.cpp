#include "formats/Hdf5Frames.h"

#include "field/Error.h"
#include "field/Strings.h"
#include "formats/LibraryLock.h"

#include <hdf5.h>

#include <array>

namespace solarflow {

/// Owns an HDF5 identifier of any kind.
class Hdf5Frames::Handle
{
public:
    explicit Handle(hid_t id) : m_id(id) {}
    ~Handle()
    {
        const auto lock = lockFileLibraries();
        if (m_id >= 0)
            H5Idec_ref(m_id);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

namespace {

/// The link in the root group whose name is `wanted` in some letter case, or nothing.
std::string findLink(hid_t file, const std::string& wanted)
{
    std::array<char, 256> name{};
    for (hsize_t i = 0; H5Lget_name_by_idx(file, ".", H5_INDEX_NAME, H5_ITER_INC, i, name.data(),
                                           name.size(), H5P_DEFAULT) > 0;
         ++i)
        if (lowerCase(name.data()) == wanted)
            return name.data();
    return {};
}

} // namespace

Hdf5Frames::Hdf5Frames(const std::filesystem::path& path, const std::string& variable,
                       std::string shownAs)
    : m_name(std::move(shownAs))
{
    const auto lock = lockFileLibraries();
    m_file = std::make_unique<Handle>(H5Fopen(path.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    require(*m_file >= 0);
    // A chunk may span many frames, and would otherwise be inflated anew for each of them.
    const Handle access(H5Pcreate(H5P_DATASET_ACCESS));
    H5Pset_chunk_cache(access, 10'007, cachedBytes(*m_file, findLink(*m_file, variable)), 0);
    m_dataset =
        std::make_unique<Handle>(H5Dopen2(*m_file, findLink(*m_file, variable).c_str(), access));
    const Handle space(H5Dget_space(*m_dataset));
    if (H5Sget_simple_extent_ndims(space) != 3)
        throw Error(Text::tr("%1 has no array named %2 with the axes time, row and column. Use "
                             "SolarCube's own file.")
                        .arg(m_name, variable));
    std::array<hsize_t, 3> extent{};
    H5Sget_simple_extent_dims(space, extent.data(), nullptr);
    if (const double cells = double(extent[1]) * double(extent[2]);
        cells < 1 || cells > Grid::maxCells)
        throw Error(Text::tr("%1 declares frames of %2 x %3 cells; from 1 to %4 cells can be read.")
                        .arg(m_name, extent[1], extent[2], Grid::maxCells));
    m_frames = extent[0];
    m_rows = int(extent[1]);
    m_columns = int(extent[2]);
    m_scale = attribute("scale_factor", 1);
    m_offset = attribute("add_offset", 0);
    m_fill = float(attribute("fillvalue", attribute("_FillValue", missing)));
}

Hdf5Frames::~Hdf5Frames() = default;

/// The size of the chunks that one frame lies in.
size_t Hdf5Frames::cachedBytes(int64_t file, const std::string& link)
{
    constexpr double most = 1U << 30U;
    const Handle dataset(H5Dopen2(file, link.c_str(), H5P_DEFAULT));
    const Handle space(H5Dget_space(dataset));
    std::array<hsize_t, 3> chunk{};
    std::array<hsize_t, 3> extent{};
    if (H5Pget_chunk(Handle(H5Dget_create_plist(dataset)), 3, chunk.data()) != 3 ||
        H5Sget_simple_extent_dims(space, extent.data(), nullptr) != 3)
        return 0;
    const auto padded = [&](int axis) {
        return std::ceil(double(extent[axis]) / double(chunk[axis])) * double(chunk[axis]);
    };
    const auto width = double(H5Tget_size(Handle(H5Dget_type(dataset))));
    return size_t(std::min(double(chunk[0]) * padded(1) * padded(2) * width, most));
}

Field Hdf5Frames::read(size_t frame, float usualFill) const
{
    Field field(m_rows, m_columns);
    {
        const auto lock = lockFileLibraries();
        const std::array<hsize_t, 3> start{frame, 0, 0};
        const std::array<hsize_t, 3> count{1, hsize_t(m_rows), hsize_t(m_columns)};
        const Handle inFile(H5Dget_space(*m_dataset));
        const Handle inMemory(H5Screate_simple(3, count.data(), nullptr));
        require(H5Sselect_hyperslab(inFile, H5S_SELECT_SET, start.data(), nullptr, count.data(),
                                    nullptr) >= 0 &&
                H5Dread(*m_dataset, H5T_NATIVE_FLOAT, inMemory, inFile, H5P_DEFAULT,
                        field.values().data()) >= 0);
    }
    for (float& value : field.values())
        value = value == m_fill || value == usualFill ? missing : float(value * m_scale + m_offset);
    return field;
}

double Hdf5Frames::attribute(const char* name, double fallback) const
{
    if (H5Aexists(*m_dataset, name) <= 0)
        return fallback;
    const Handle attribute(H5Aopen(*m_dataset, name, H5P_DEFAULT));
    double value = 0;
    require(H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))) == 1 &&
            H5Aread(attribute, H5T_NATIVE_DOUBLE, &value) >= 0);
    return value;
}

void Hdf5Frames::require(bool condition) const
{
    if (!condition)
        throw Error(
            Text::tr("%1 is cut off, damaged or not an HDF5 file. Download it again.").arg(m_name));
}

} // namespace solarflow
