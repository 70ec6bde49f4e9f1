#include "dataset/import/Survey.h"

#include "dataset/import/SiteList.h"
#include "field/Strings.h"
#include "formats/Files.h"
#include "formats/NetcdfFile.h"

#include <ranges>

namespace solarflow {
namespace {

std::vector<Variable> variablesOf(const RawFile& raw, const Progress& progress)
{
    const OpenedFile file(raw, progress);
    const std::string beginning = readBeginning(file.path, 4);
    const bool isNetcdf = beginning.starts_with("CDF") || beginning == "\x89HDF";
    const std::string extension = lowerCase(std::filesystem::path(file.name).extension().string());
    if (beginning == "GRIB" || (!isNetcdf && extension.starts_with(".gr")))
        return gribVariables(file);
    // Our own maps, lying in a folder of downloads, must not pass for a satellite's.
    if (!raw.wasNamed && NetcdfFile(file.path, NetcdfFile::Mode::Read, file.name)
                             .globalText("history")
                             .contains("Written by SolarFlow"))
        return {};
    return netcdfVariables(file);
}

} // namespace

Survey Survey::of(const std::vector<std::filesystem::path>& paths, const Progress& progress)
{
    Survey survey{RawFiles::find(paths, progress)};
    RawFiles& files = survey.files;
    for (const std::filesystem::path& list : files.siteLists)
        survey.sites.merge(readSiteList(list));

    std::vector<Variable> variables;
    for (size_t i = 0; i < files.gridded.size(); ++i) {
        progress(Text::tr("Looking into the files"), i, files.gridded.size());
        const RawFile& file = files.gridded[i];
        std::vector<Variable> own = variablesOf(file, progress);
        if (own.empty() && file.wasNamed)
            throw Error(Text::tr("%1 has no variable on a latitude-longitude grid. Regrid it to "
                                 "one, for instance with 'cdo remapbil'.")
                            .arg(file.name()));
        if (own.empty())
            files.passedOver.push_back(file.name());
        variables.append_range(own | std::views::as_rvalue);
    }
    survey.series = gatherSeries(std::move(variables));
    return survey;
}

} // namespace solarflow
