#include "training/Team.h"

#include "field/Error.h"

#ifdef SOLARFLOW_MPIRUN
#define OMPI_SKIP_MPICXX
#include <dlfcn.h>
#include <mpi.h>
#endif

namespace solarflow {
namespace {

int fromOpenMpi(const char* variable, int fallback)
{
    const char* value = std::getenv(variable);
    return value ? std::stoi(value) : fallback;
}

template <typename Number>
void sumOverRanks([[maybe_unused]] std::span<Number> values)
{
#ifdef SOLARFLOW_MPIRUN
    MPI_Allreduce(MPI_IN_PLACE, values.data(), int(values.size()),
                  std::is_same_v<Number, float> ? MPI_FLOAT : MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
#endif
}

} // namespace

Team Team::join()
{
    Team team;
    // Starting MPI takes a while, so a program that is on its own never does.
    if (fromOpenMpi("OMPI_COMM_WORLD_SIZE", 1) == 1)
        return team;
#ifdef SOLARFLOW_MPIRUN
    int threading = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &team.m_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team.m_size);
    team.m_localRank = fromOpenMpi("OMPI_COMM_WORLD_LOCAL_RANK", 0);
#endif
    if (team.m_size == 1)
        throw Error(Text::tr(
            "This mpirun does not belong to the Open MPI, if any, that SolarFlow was built with. "
            "Start it with './run mpirun'."));
    return team;
}

void Team::sum(std::span<float> values) const
{
    if (m_size > 1)
        sumOverRanks(values);
}

void Team::sum(std::span<double> values) const
{
    if (m_size > 1)
        sumOverRanks(values);
}

bool Team::any(bool condition) const
{
    double count = condition;
    sum({&count, 1});
    return count > 0;
}

void Team::leave() const
{
#ifdef SOLARFLOW_MPIRUN
    if (m_size > 1)
        MPI_Finalize();
#endif
}

std::filesystem::path Team::launcher()
{
#ifdef SOLARFLOW_MPIRUN
    // The one beside the library in use, which an installation has moved.
    Dl_info library{};
    dladdr(reinterpret_cast<void*>(&MPI_Comm_rank), &library);
    const std::filesystem::path beside =
        std::filesystem::weakly_canonical(library.dli_fname).parent_path().parent_path() /
        "bin/mpirun";
    return exists(beside) ? beside : SOLARFLOW_MPIRUN;
#else
    return {};
#endif
}

} // namespace solarflow
