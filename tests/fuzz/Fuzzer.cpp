// libFuzzer's entry point for the parsers that we wrote. run.sh builds and starts it.

#include "dataset/import/SiteList.h"
#include "dataset/import/StationFiles.h"
#include "dataset/import/Timeline.h"
#include "formats/ClassicNetcdf.h"
#include "formats/FileDescriptor.h"
#include "formats/Npy.h"
#include "formats/Pickle.h"
#include "formats/Safetensors.h"
#include "formats/TimeText.h"

#include <fcntl.h>
#include <numeric>
#include <sys/mman.h>

using namespace solarflow;

namespace {

/// A file in memory that holds `bytes` until the next call.
std::filesystem::path asFile(std::string_view bytes)
{
    static const std::string path = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
    FileDescriptor(path, O_WRONLY | O_TRUNC).write(bytes);
    return path;
}

void readStation(std::string_view bytes, StationFile::Kind kind)
{
    readStationFile({asFile(bytes), kind}, {StationConvention::Stamp::End, 1},
                    [](const StationReadings& readings) {
                        if (readings.times.size() != readings.values.size() ||
                            !std::ranges::is_sorted(readings.times, isEarlier))
                            std::abort();
                    });
}

void readNpy(std::string_view bytes)
{
    const NpyArray array(std::string(bytes), "input");
    std::vector<float> values(array.size());
    array.copy(0, values);
}

void readWeights(std::string_view bytes)
{
    const Safetensors file(asFile(bytes));
    for (const auto& [name, array] : file.arrays()) [[maybe_unused]]
        const volatile float sum = std::reduce(array.values.begin(), array.values.end());
}

void readTime(std::string_view bytes)
{
    parseTime(bytes, DateOrder::DayFirst);
    parseTimeUnits(bytes);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using Bytes = std::string_view;
    static const std::map<std::string, void (*)(Bytes)> targets{
        {"sites", [](Bytes bytes) { readSiteList(asFile(bytes)); }},
        {"station", [](Bytes bytes) { readStation(bytes, StationFile::Kind::Table); }},
        {"surfrad", [](Bytes bytes) { readStation(bytes, StationFile::Kind::Surfrad); }},
        {"time", readTime},
        {"npy", readNpy},
        {"netcdf", [](Bytes bytes) { classicNetcdfLength(bytes); }},
        {"pickle", [](Bytes bytes) { readPickle(bytes); }},
        {"safetensors", readWeights}};
    static const auto target = targets.at(std::getenv("SOLARFLOW_FUZZ_TARGET"));
    // Any other exception is a fault, since it names neither the file nor the cause.
    try {
        target({data, size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
