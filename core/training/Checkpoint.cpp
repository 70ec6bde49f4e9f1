#include "training/Checkpoint.h"

#include "field/Error.h"
#include "formats/Json.h"

namespace solarflow {
namespace {

constexpr const char* stateKey = "run_state";

} // namespace

void Checkpoint::save(const RunFolder& folder) const
{
    const Json json{{"step", state.step},
                    {"seconds", state.seconds},
                    {"validated_step", state.validatedStep},
                    {"best_mae", state.bestMae ? Json(*state.bestMae) : Json()},
                    {"validations_since_best", state.validationsSinceBest}};
    ModelCard card = learner.average().card();
    card.history.back().steps = state.step;
    saveTensors(folder.checkpointFile(state.step), learner.state(),
                {{Model::cardKey, card.toJson()}, {stateKey, json.dump()}}, true);

    // Any with a later step were damaged, or this run would have resumed from them.
    auto others = folder.checkpoints();
    const auto current = others.find(state.step);
    others.erase(current == others.begin() ? current : std::prev(current), std::next(current));
    for (const auto& [step, file] : others)
        std::filesystem::remove(file);
}

Checkpoint Checkpoint::loadLatest(const RunFolder& folder, const Settings& settings,
                                  const Device& device,
                                  const std::function<void(const Text&)>& onDamaged)
{
    for (auto files = folder.checkpoints(); !files.empty(); files.erase(std::prev(files.end()))) {
        const std::filesystem::path& path = files.rbegin()->second;
        const std::unique_ptr<Safetensors> file = openIfWhole(path);
        if (!file) {
            onDamaged(Text::tr("%1 is damaged, so the run goes back to the checkpoint before it.")
                          .arg(path));
            continue;
        }
        const Json json = Json::parse(file->metadata().at(stateKey));
        const Model shell(folder.path().string(), Model::cardIn(*file), Device());
        Checkpoint checkpoint{Learner(shell, settings, device),
                              {json.at("step"),
                               json.at("seconds"),
                               json.at("validated_step"),
                               {},
                               json.at("validations_since_best")}};
        if (const Json& best = json.at("best_mae"); !best.is_null())
            checkpoint.state.bestMae = best.get<double>();
        loadTensors(*file, checkpoint.learner.state());
        return checkpoint;
    }
    throw Error(Text::tr("%1 has no whole checkpoint. Start a new run, --from this one's model if "
                         "it has one.")
                    .arg(folder.path()));
}

} // namespace solarflow
