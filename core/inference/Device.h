#pragma once

#include <optional>
#include <string>
#include <vector>

namespace solarflow {

/// A place where networks can run on this machine.
class Device
{
public:
    /// The CPU.
    Device() = default;
    /// From "auto", "cpu", "cuda" or "cuda:N". Throws Error if there is no such device here.
    /// The processes on one machine number themselves with `localRank`, and take a GPU each.
    explicit Device(const std::string& request, int localRank = 0);

    /// The names of all of them.
    static std::vector<std::string> available();

    /// "cpu" or "cuda:N"
    const std::string& name() const { return m_name; }
    bool isGpu() const { return m_name != "cpu"; }
    /// Of a GPU's memory, if this build can ask.
    std::optional<size_t> freeBytes() const;

private:
    std::string m_name = "cpu";
};

/// Sets up the allocator and LibTorch's threads. Call it first in main().
void prepareRuntime();

} // namespace solarflow
