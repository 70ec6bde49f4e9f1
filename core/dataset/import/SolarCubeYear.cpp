#include "dataset/import/SolarCubeYear.h"

#include "dataset/SolarBenchmark.h"
#include "formats/Files.h"
#include "formats/ZipArchive.h"

#include <array>

namespace solarflow {
namespace {

using namespace std::chrono;

struct Variable
{
    float usualFill;
    /// A mean outside these shows that the file was unpacked with a wrong scale.
    double lowest;
    double highest;
};

std::map<std::string, Variable> variables()
{
    return {{"vis047", {-9999, -1, 20}}, {"vis086", {-9999, -1, 20}}, {"ir133", {-9999, 0, 400}},
            {"sza", {-9999, 0, 180}},    {"cm", {-1, 0, 1}},          {"ssr", {-9999, -50, 2000}}};
}

} // namespace

void SolarCubeYear::requireComplete(const TileYearFiles& files)
{
    for (const auto& [name, variable] : variables())
        if (!files.contains(name))
            throw Error(Text::tr("The tile of %1 has no file for %2. SolarCube has six for each "
                                 "tile: vis047, vis086, ir133, sza, cm and ssr.")
                            .arg(files.begin()->second.name(), name));
}

SolarCubeYear::SolarCubeYear(const TileYearFiles& files, int year,
                             const std::filesystem::path& scratch, const Progress& progress)
{
    requireComplete(files);
    for (const auto& [name, variable] : variables()) {
        const RawFile& file = files.at(name);
        requireFile(file.path);
        const std::filesystem::path unpacked = scratch / (name + ".hdf");
        if (!file.member.empty())
            extractZipMember(file.path, file.member, unpacked, [&](double done) {
                progress(Text::tr("Unpacking %1").arg(file.path.filename()),
                         size_t(100 * (m_frames.size() + done)), 100 * files.size());
            });
        auto frames = std::make_unique<Hdf5Frames>(file.member.empty() ? file.path : unpacked, name,
                                                   file.name());
        std::filesystem::remove(unpacked);

        const Hdf5Frames& first = m_frames.empty() ? *frames : *m_frames.begin()->second;
        if (frames->frameCount() != first.frameCount() || frames->rows() != first.rows() ||
            frames->columns() != first.columns())
            throw Error(Text::tr("%1 and %2 differ in shape. Download the tile again.")
                            .arg(frames->name(), first.name()));
        m_frames[name] = std::move(frames);
    }

    const Time start = sys_days(std::chrono::year(year) / 1 / 1);
    const Time nextYear = sys_days(std::chrono::year(year + 1) / 1 / 1);
    const size_t hourCount = std::min<size_t>(
        m_frames.begin()->second->frameCount() / framesPerHour, (nextYear - start) / 1h);
    m_period = {start, start + hours(hourCount)};
}

Field SolarCubeYear::hourlyMean(const std::string& variable, Time start) const
{
    const Hdf5Frames& file = *m_frames.at(variable);
    const auto [usualFill, lowest, highest] = variables().at(variable);
    std::array<Field, framesPerHour> frames;
    for (int i = 0; i < framesPerHour; ++i)
        frames[i] = file.read((start - m_period.start) / 1h * framesPerHour + i, usualFill);
    Field mean = meanOfFrames(frames);
    if (const double value = mean.mean(); value < lowest || value > highest)
        throw Error(Text::tr("%1 averages %2 at %3, which is impossible for %4. Check its "
                             "scale_factor and fillvalue attributes.")
                        .arg(file.name(), value, isoTime(start), variable));
    return mean;
}

} // namespace solarflow
