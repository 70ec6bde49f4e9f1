#include "training/SlurmScript.h"

#include "training/Team.h"

#include <format>

namespace solarflow {
namespace {

std::string shellWord(const std::string& text)
{
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
}

} // namespace

std::string slurmScript(const SlurmJob& job)
{
    const RunPlan& plan = job.plan;
    std::string arguments = "--method " + shellWord(plan.method);
    if (!job.from.empty())
        arguments += " --from " + shellWord(job.from);
    if (plan.usesAllSamples)
        arguments += " --split all";
    for (const auto& [key, value] : plan.settings.values())
        arguments += std::format("\n        --set {}={}", key, shellWord(value));

    // Slurm does not quote its own lines as the shell does, so no text of the user's goes there.
    return std::format(R"(#!/bin/bash
#SBATCH --job-name=solarflow
#SBATCH --nodes=1
#SBATCH --ntasks-per-node={0}
{1}#SBATCH --cpus-per-task=8
#SBATCH --mem=32G
#SBATCH --time=24:00:00
#SBATCH --signal=B:USR1@300

# Set these to their places on the cluster. Submit the script again to go on after a time limit.
solarflow={2}
mpirun={3}
dataset={4}
run={5}

if [[ -f $run/run.json ]]; then
    arguments=(--resume "$run")
else
    arguments=(
        --out "$run" {6}
    )
fi

export OMP_NUM_THREADS=${{SLURM_CPUS_PER_TASK:-1}}
command=("$solarflow" train "$dataset" --device {7} "${{arguments[@]}}")
if ((${{SLURM_NTASKS:-1}} > 1)); then
    exec "$mpirun" -n "$SLURM_NTASKS" --bind-to none "${{command[@]}}"
fi
exec "${{command[@]}}"
)",
                       std::max(job.gpus, 1),
                       job.gpus > 0 ? std::format("#SBATCH --gres=gpu:{}\n", job.gpus) : "",
                       shellWord(job.program), shellWord(Team::launcher()), shellWord(plan.dataset),
                       shellWord(job.run), arguments, job.gpus > 0 ? "cuda" : "cpu");
}

} // namespace solarflow
