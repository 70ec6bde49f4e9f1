#include "dataset/import/PaperSamples.h"

#include "dataset/SolarBenchmark.h"
#include "dataset/import/SolarCube.h"
#include "formats/Csv.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "formats/MappedFile.h"
#include "formats/Npy.h"
#include "formats/TimeText.h"
#include "formats/ZipArchive.h"

#include <algorithm>

namespace solarflow {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono;

std::vector<std::string> channelNames(const fs::path& metadata)
{
    constexpr size_t maxBytes = 16U << 20U;
    try {
        return Json::parse(readFile(metadata, maxBytes)).at("x_channels");
    } catch (const Json::exception&) {
        throw Error(
            Text::tr("%1 is cut off or lacks x_channels. Copy or make it again.").arg(metadata));
    }
}

std::vector<Channel> channelsNamed(const std::vector<std::string>& names, const fs::path& metadata)
{
    const std::vector<Channel> known = solarDescription().channels;
    std::vector<Channel> channels;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(known, name, [](auto& c) { return c.quantity.name; });
        if (found == known.end() || std::ranges::count(names, name) > 1)
            throw Error(Text::tr("%1 names the channel %2, which is not one of the paper's ten, or "
                                 "names it twice. Make the samples with the paper's channels.")
                            .arg(metadata, name));
        channels.push_back(*found);
    }
    if (!std::ranges::contains(names, known.front().quantity.name))
        throw Error(Text::tr("%1 lacks the channel era_ssrd, which is the baseline. Make the "
                             "samples with it.")
                        .arg(metadata));
    return channels;
}

/// Calls `sink` with the row, tile and start of each sample that the options take.
void forEachRow(const CsvTable& table, const ImportOptions& options,
                const std::function<void(size_t, int, Time)>& sink)
{
    for (size_t row = 0; row < table.rowCount(); ++row) {
        const auto tile = int(table.number(row, "tile_id", 0, 9999));
        const std::optional<WrittenTime> start = parseTime(table.text(row, "utc_time"));
        if (!start)
            throw Error(Text::tr("%1: '%2' is not a date and time with a four-digit year. Write it "
                                 "as 2018-06-01 17:00.")
                            .arg(table.place(row), table.text(row, "utc_time")));
        if (options.takes(tile) && options.takes(Interval::hourFrom(start->time)))
            sink(row, tile, start->time);
    }
}

/// The index may have been written on Windows, or for another computer's folders.
fs::path chunkPath(const fs::path& folder, std::string written)
{
    std::ranges::replace(written, '\\', '/');
    const size_t chunks = written.rfind("chunks/");
    return folder / (chunks == std::string::npos ? "chunks" / fs::path(written).filename()
                                                 : fs::path(written.substr(chunks)));
}

} // namespace

PaperIndex PaperIndex::read(const RawFiles& files, const ImportOptions& options)
{
    if (files.sampleIndexes.empty())
        throw Error(Text::tr("%1 lists samples, but their folders are not in %2. Add the folder "
                             "with tile_01/month_01 and the rest.")
                        .arg(files.splitLists.begin()->second, files.searched));
    const fs::path firstMetadata = files.sampleIndexes.front().parent_path() / "metadata.json";
    const std::vector<std::string> names = channelNames(firstMetadata);
    PaperIndex index{channelsNamed(names, firstMetadata)};
    for (const fs::path& path : files.sampleIndexes) {
        const fs::path folder = path.parent_path();
        if (channelNames(folder / "metadata.json") != names)
            throw Error(Text::tr("%1 names other channels than %2. Import them apart.")
                            .arg(folder / "metadata.json", firstMetadata));
        const CsvTable table(path, {"chunk", "row", "tile_id", "utc_time"});
        // A program wrote it, and without this the lost rows' samples would be dropped unnoticed.
        if (!MappedFile(path).bytes().ends_with('\n'))
            throw Error(Text::tr("%1 is cut off within a line. Copy or make it again.").arg(path));
        forEachRow(table, options, [&](size_t row, int tile, Time start) {
            index.tiles[tile].try_emplace(start, chunkPath(folder, table.text(row, "chunk")),
                                          size_t(table.number(row, "row", 0, 1e6)));
        });
    }

    index.hasSplits = !files.splitLists.empty();
    for (const auto& list : files.splitLists) {
        const Split split = list.first;
        const fs::path& path = list.second;
        const CsvTable table(path, {"tile_id", "utc_time"});
        forEachRow(table, options, [&](size_t row, int tile, Time start) {
            if (!index.tiles.contains(tile) || !index.tiles[tile].contains(start))
                throw Error(Text::tr("%1 lists tile %2 at %3, which none of the folders has. Add "
                                     "its month, or leave it out with --tiles, --from and --to.")
                                .arg(table.place(row), tile, isoTime(start)));
            std::optional<Split>& known = index.tiles[tile].at(start).split;
            if (known && *known != split)
                throw Error(Text::tr("%1 lists a sample that another split has too. Give one set "
                                     "of split lists.")
                                .arg(table.place(row)));
            known = split;
        });
    }
    return index;
}

struct PaperReader::Chunk
{
    static NpyArray array(const fs::path& path, const std::string& name)
    {
        constexpr size_t maxBytes = 1U << 30U;
        if (!std::ranges::contains(zipMembers(path), name + ".npy"))
            throw Error(
                Text::tr("%1 has no array named %2. Copy or make it again.").arg(path, name));
        return {readZipMember(path, name + ".npy", maxBytes), path.string() + ":" + name};
    }

    fs::path path;
    NpyArray x = array(path, "x");
    NpyArray y = array(path, "y");
    NpyArray mask = array(path, "valid_mask");
    NpyArray hourIndex = array(path, "hour_index");
};

PaperReader::PaperReader(const PaperIndex& index) : m_index(index) {}

PaperReader::~PaperReader() = default;

Sample PaperReader::load(Site site, Time start)
{
    const auto& [path, row, split] = m_index.tiles.at(site.tile).at(start);
    if (!m_chunk || m_chunk->path != path) {
        m_chunk.reset();
        m_chunk = std::make_unique<Chunk>(path);
    }
    const std::vector<size_t>& shape = m_chunk->x.shape();
    const size_t channels = m_index.channels.size();
    const size_t cells = shape.size() == 4 ? shape[2] * shape[3] : 0;
    float hour = missing;
    if (cells > 0 && cells <= Grid::maxCells && shape[1] == channels && row < shape[0] &&
        m_chunk->y.size() == shape[0] * cells && m_chunk->mask.size() == shape[0] * cells &&
        m_chunk->hourIndex.size() == shape[0])
        m_chunk->hourIndex.copy(row, {&hour, 1});
    if (hour != float((start - sys_days(2018y / 1 / 1)) / 1h))
        throw Error(Text::tr("%1 does not hold %2 with %3 channels in row %4, as its index says. "
                             "Copy or make the month again.")
                        .arg(path, isoTime(start), channels, row));

    // ERA5 was stretched to the tile's cells before it was stored, so the two grids are one.
    site.coarseGrid = site.grid = divided(site.grid, int(shape[2]), int(shape[3]));
    const auto field = [&](const NpyArray& array, size_t place) {
        Field values(site.grid);
        array.copy(place * cells, values.values());
        return values;
    };
    Sample sample{site, Interval::hourFrom(start), {}, {}, {}, field(m_chunk->y, row)};
    const Field mask = field(m_chunk->mask, row);
    for (size_t i = 0; i < cells; ++i)
        (*sample.reference)[i] = mask[i] != 0 ? (*sample.reference)[i] : missing;
    for (size_t i = 0; i < channels; ++i) {
        const Channel& channel = m_index.channels[i];
        Field values = field(m_chunk->x, row * channels + i);
        // Gaps were stored as 0, which only for ERA5 and the cloud mask is also a value.
        if (!channel.coarse && channel.quantity.name != "cm")
            std::ranges::replace(values.values(), 0.F, missing);
        if (channel.quantity.name == "era_ssrd")
            sample.baseline = sample.coarse = values;
        sample.conditions.push_back({channel, std::move(values)});
    }
    return sample;
}

} // namespace solarflow
