#include "inference/Device.h"

#include "field/Error.h"
#include "field/Strings.h"

#include <torch/cuda.h>

#include <malloc.h>

namespace solarflow {

Device::Device(const std::string& request, int localRank)
{
    const std::string word = lowerCase(request);
    if (word == "cpu" || (word == "auto" && !torch::cuda::is_available()))
        return;
    std::optional<double> index;
    if (word == "auto" || word == "cuda")
        index = localRank % std::max(int(torch::cuda::device_count()), 1);
    else if (word.starts_with("cuda:") &&
             word.find_first_not_of("0123456789", 5) == std::string::npos)
        index = parseNumber(word.substr(5));
    if (!index)
        throw Error(
            Text::tr("There is no device '%1'. Use auto, cpu, cuda or cuda:N.").arg(request));
    if (const int count = uint8_t(torch::cuda::device_count()); *index >= count)
        throw Error(Text::tr("Cannot use %1: this build of SolarFlow finds %2 CUDA devices. Use "
                             "--device cpu, or build where an NVIDIA driver of 580 or later runs.")
                        .arg(request, count));
    m_name = "cuda:" + std::to_string(int(*index));
}

std::vector<std::string> Device::available()
{
    std::vector<std::string> names(1 + torch::cuda::device_count(), "cpu");
    for (size_t i = 1; i < names.size(); ++i)
        names[i] = "cuda:" + std::to_string(i - 1);
    return names;
}

void prepareRuntime()
{
    // By default each activation would be mapped afresh, and its page faults cost as much as a
    // small network's arithmetic.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 512 << 20);
    // Idle OpenMP threads spin for 200 ms, which starves the window and the file readers.
    setenv("KMP_BLOCKTIME", "1", 0);
}

} // namespace solarflow
