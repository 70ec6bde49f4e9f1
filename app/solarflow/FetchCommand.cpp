#include "Commands.h"
#include "Terminal.h"

#include "formats/PublishedWeights.h"
#include "inference/Perception.h"

namespace solarflow {
namespace {

struct Arguments
{
    std::vector<std::string> scores{"lpips", "fid"};
    std::filesystem::path folder = Perception::defaultFolder();
};

void runFetch(const Arguments& arguments)
{
    Terminal terminal;
    for (const PublishedFile& file : publishedFiles) {
        if (!std::ranges::contains(arguments.scores, file.score))
            continue;
        fetch(file, arguments.folder, terminal.progress());
        terminal.print((arguments.folder / file.name).string());
    }
}

} // namespace

void addFetchCommand(CLI::App& app)
{
    auto [command, arguments] = addCommand(
        app, "fetch", "Download the networks behind LPIPS and FID from their publishers", runFetch);
    command
        .add_option("scores", arguments.scores,
                    "lpips is 553 MB and fid 96 MB. fid-torchvision has other weights, whose "
                    "scores are marked as non-standard.")
        ->transform(CLI::IsMember({"lpips", "fid", "fid-torchvision"}, CLI::ignore_case))
        ->capture_default_str();
    command.add_option("--weights", arguments.folder, "Where to keep them")->capture_default_str();
}

} // namespace solarflow
