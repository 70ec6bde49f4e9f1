#pragma once

#include <filesystem>
#include <span>

namespace solarflow {

/// The processes that train one run together. Each must make the same calls in the same order.
class Team
{
public:
    /// This process alone.
    Team() = default;
    /// All the processes that mpirun started, or this one alone if it did not. Once for a program.
    static Team join();

    int rank() const { return m_rank; }
    int size() const { return m_size; }
    /// Among the processes on this machine.
    int localRank() const { return m_localRank; }
    /// The one that writes the run and talks to the user.
    bool isLeader() const { return m_rank == 0; }

    /// Replaces each value with its sum over the team.
    void sum(std::span<float> values) const;
    void sum(std::span<double> values) const;
    /// Whether it is true for any of them. Also a point at which all wait for each other.
    bool any(bool condition) const;

    /// For a program that ends with all of its processes in step. Without it, the first to exit
    /// makes mpirun end the rest, which is what a failure in one of them needs.
    void leave() const;

    /// The mpirun that this build works with; empty if it has none.
    static std::filesystem::path launcher();

private:
    int m_rank = 0;
    int m_size = 1;
    int m_localRank = 0;
};

} // namespace solarflow
