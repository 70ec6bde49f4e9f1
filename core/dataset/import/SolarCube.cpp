#include "dataset/import/SolarCube.h"

#include "dataset/SolarBenchmark.h"
#include "formats/Files.h"
#include "formats/Hdf5Frames.h"
#include "formats/ZipArchive.h"

#include <atomic>
#include <future>
#include <random>

namespace solarflow {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono;

struct Stored
{
    float usualFill;
    /// A mean outside these shows that the file was unpacked with a wrong scale.
    double lowest;
    double highest;
};

std::map<std::string, Stored> storedVariables()
{
    return {{"vis047", {-9999, -1, 20}}, {"vis086", {-9999, -1, 20}}, {"ir133", {-9999, 0, 400}},
            {"sza", {-9999, 0, 180}},    {"cm", {-1, 0, 1}},          {"ssr", {-9999, -50, 2000}}};
}

struct Member
{
    int year;
    std::string variable;
    RawFile file;
};

std::shared_ptr<Hdf5Frames> openMember(const Member& member, const fs::path& scratch,
                                       const std::function<void(double)>& onBlock)
{
    const RawFile& file = member.file;
    requireFile(file.path);
    if (file.member.empty())
        return std::make_shared<Hdf5Frames>(file.path, member.variable, file.name());
    const fs::path unpacked = scratch / ("solarflow-" + std::to_string(std::random_device()()));
    const std::shared_ptr<void> remover(nullptr, [&](void*) {
        std::error_code ignored;
        fs::remove(unpacked, ignored);
    });
    extractZipMember(file.path, file.member, unpacked, onBlock);
    return std::make_shared<Hdf5Frames>(unpacked, member.variable, file.name());
}

std::vector<std::shared_ptr<Hdf5Frames>> openAll(const std::vector<Member>& members,
                                                 const fs::path& scratch, const Progress& progress)
{
    std::atomic<bool> isAbandoned = false;
    std::vector<std::atomic<double>> done(members.size());
    std::vector<std::future<std::shared_ptr<Hdf5Frames>>> jobs;
    jobs.reserve(members.size());
    for (size_t i = 0; i < members.size(); ++i)
        jobs.push_back(std::async(std::launch::async, [&, i] {
            return openMember(members[i], scratch, [&](double fraction) {
                done[i] = fraction;
                if (isAbandoned)
                    throw Cancelled();
            });
        }));
    std::vector<std::shared_ptr<Hdf5Frames>> opened;
    try {
        for (auto& job : jobs) {
            while (job.wait_for(50ms) != std::future_status::ready) {
                double sum = 0;
                for (const double fraction : done)
                    sum += fraction;
                progress(Text::tr("Unpacking %1").arg(members.front().file.path.filename()),
                         size_t(100 * sum), 100 * members.size());
            }
            opened.push_back(job.get());
        }
    } catch (...) {
        isAbandoned = true;
        throw;
    }
    return opened;
}

Variable variableOf(const Member& member, const std::shared_ptr<Hdf5Frames>& frames,
                    const Grid& area)
{
    const DataDescription solar = solarDescription();
    Variable variable{frames->name(), solar.target,
                      divided(area, frames->rows(), frames->columns())};
    for (const Channel& channel : solar.channels)
        if (channel.quantity.name == member.variable)
            variable.quantity = channel.quantity;
    variable.conversions = {Text::tr("stored values are multiplied by %1").arg(frames->scale())};

    const Time start = sys_days(year(member.year) / 1 / 1);
    const Time end = sys_days(year(member.year + 1) / 1 / 1);
    constexpr seconds step = seconds(1h) / framesPerHour;
    for (Time time = start; time < end && variable.times.size() < frames->frameCount();
         time += step)
        variable.times.push_back({time, time});
    if (variable.times.empty())
        throw Error(Text::tr("%1 is empty. Copy or download it again.").arg(frames->name()));

    variable.open = [=, name = member.variable, stored = storedVariables().at(member.variable)] {
        return [=](size_t frame, const Window& window) {
            Field field = frames->read(frame, stored.usualFill);
            const double mean = frame % framesPerHour == 0 ? field.mean() : missing;
            if (mean < stored.lowest || mean > stored.highest)
                throw Error(
                    Text::tr("%1 averages %2 at %3, which is impossible for %4. Check its "
                             "scale_factor and fillvalue attributes.")
                        .arg(frames->name(), mean, isoTime(start + long(frame) * step), name));
            return windowOf(std::move(field), window);
        };
    };
    return variable;
}

} // namespace

void requireComplete(const TileFiles& files)
{
    for (const auto& [year, variables] : files)
        for (const auto& [name, stored] : storedVariables())
            if (!variables.contains(name))
                throw Error(Text::tr("The tile of %1 has no file for %2. SolarCube has six for "
                                     "each tile: vis047, vis086, ir133, sza, cm and ssr.")
                                .arg(variables.begin()->second.name(), name));
}

std::vector<Variable> solarCubeVariables(const TileFiles& files, const Grid& area,
                                         const fs::path& scratch, const Progress& progress)
{
    std::vector<Member> members;
    for (const auto& [year, variables] : files)
        for (const auto& [name, file] : variables)
            if (storedVariables().contains(name))
                members.push_back({year, name, file});
    const auto opened = openAll(members, scratch, progress);

    std::vector<Variable> variables;
    for (size_t i = 0; i < members.size(); ++i) {
        variables.push_back(variableOf(members[i], opened[i], area));
        const size_t before = i > 0 ? i - 1 : 0;
        if (variables[i].grid != variables[before].grid ||
            (members[i].year == members[before].year &&
             opened[i]->frameCount() != opened[before]->frameCount()))
            throw Error(Text::tr("%1 and %2 differ in shape. Download the tile again.")
                            .arg(opened[i]->name(), opened[before]->name()));
    }
    return variables;
}

Grid divided(const Grid& grid, int rows, int columns)
{
    const auto axis = [](const Axis& whole, int count) {
        return Axis::between(whole.at(-0.5), whole.at(whole.count - 0.5), count);
    };
    return {axis(grid.latitude, rows), axis(grid.longitude, columns)};
}

} // namespace solarflow
