#include "dataset/import/StackSamples.h"

#include "dataset/PlainSamples.h"
#include "field/Strings.h"
#include "formats/Files.h"

#include <algorithm>
#include <format>
#include <regex>

namespace solarflow {
namespace {

/// A stored data set keeps a file open for each.
constexpr size_t mostSizes = 200;
constexpr double mostSamples = 1e6;

void requireFitting(const ImportOptions& options)
{
    if (options.box || !options.tiles.empty() || options.from != Time::min() ||
        options.to != Time::max() || options.pairing != Pairing::Aligned ||
        !options.coarse.empty() || !options.conditions.empty() ||
        (!options.reference.empty() && lowerCase(options.reference) != "none"))
        throw Error(Text::tr("Arrays and images have no places, times or roles. They take only "
                             "--scale, --crop, --array, --name and --reference none."));
    if (!std::regex_match(options.name, std::regex(R"(([A-Za-z]\w{0,63})?)")) ||
        std::regex_match(options.name, std::regex("x|y|case|part|sample|band|level|member|rgb")))
        throw Error(Text::tr("The values cannot be named '%1'. Use a word such as vorticity.")
                        .arg(options.name));
}

/// The files' sizes and beginnings, by which a model knows its cases in any copy of them.
uint64_t contentKey(const std::vector<std::filesystem::path>& paths)
{
    Random key(0);
    for (const std::filesystem::path& path : paths)
        key = key.fork(std::filesystem::file_size(path)).fork(readBeginning(path, 1U << 16U));
    return key.next();
}

} // namespace

StackSamples::StackSamples(const RawFiles& files, const ImportOptions& options,
                           const Progress& progress)
    : m_scale(options.stackSettings.number("scale")), m_crop(options.stackSettings.integer("crop")),
      m_areCoarse(!options.reference.empty())
{
    requireFitting(options);
    if (m_areCoarse && m_crop > 0)
        throw Error(Text::tr("Fields to enlarge are taken whole. Leave out --crop."));
    size_t cases = 0;
    for (const std::filesystem::path& path : files.stacks) {
        progress(Text::tr("Looking into the files"), m_stacks.size(), files.stacks.size());
        const Stack stack = Stack::describe(path, options.array);
        if (!m_stacks.empty() && stack.bands != m_stacks.front().stack.bands)
            throw Error(Text::tr("%1 and %2 are an image and an array. Import them apart.")
                            .arg(files.stacks.front(), path));
        const double parts = double(stack.frames) * double(cornersIn(stack).size());
        if (parts == 0)
            throw Error(Text::tr("%1 is smaller than a square of %2. Choose a smaller --crop.")
                            .arg(path, m_crop));
        if (parts > Interval::maxParts ||
            double(m_size) + parts * double(stack.cases) > mostSamples)
            throw Error(Text::tr("%1 would bring the samples past %2, or those of a case past %3. "
                                 "Import fewer, or choose a larger --crop.")
                            .arg(path, size_t(mostSamples), Interval::maxParts));
        m_stacks.push_back({stack, siteFor(stack).tile, cases});
        cases += stack.cases;
        m_size += size_t(parts) * stack.cases;
    }
    m_description.bands = m_stacks.front().stack.bands;
    const std::string name = options.name.empty() ? "value" : options.name;
    m_description.target = m_description.isRgb() ? rgbQuantity() : Quantity{name, "1", name};
    m_description.origin = std::format("{} {:08x}", m_description.isRgb() ? "Images" : "Arrays",
                                       uint32_t(contentKey(files.stacks)));
}

const Site& StackSamples::siteFor(const Stack& stack)
{
    std::vector<Site>& sites = m_description.sites;
    const auto fine = [&](int count) {
        return m_crop > 0 ? m_crop : m_areCoarse ? int(std::lround(count * m_scale)) : count;
    };
    if (double(fine(stack.rows)) * fine(stack.columns) > Grid::maxCells)
        throw Error(Text::tr("%1 would be enlarged past %2 cells. Choose a smaller --scale.")
                        .arg(stack.path, Grid::maxCells));
    Site site = plainSite(int(sites.size()) + 1, stack.path, fine(stack.rows), fine(stack.columns),
                          m_scale);
    site.code = site.name = stack.path.stem();
    if (const auto known = std::ranges::find(sites, site.grid, &Site::grid); known != sites.end()) {
        known->code = known->name = std::format("{} × {}", site.grid.rows(), site.grid.columns());
        return *known;
    }
    if (sites.size() == mostSizes)
        throw Error(Text::tr("The files have more than %1 different sizes. Cut them into squares, "
                             "as with --crop 128.")
                        .arg(mostSizes));
    return sites.emplace_back(site);
}

std::vector<Cell> StackSamples::cornersIn(const Stack& stack) const
{
    if (m_crop == 0)
        return {{}};
    std::vector<Cell> corners;
    for (int row = stack.rows % m_crop / 2; row + m_crop <= stack.rows; row += m_crop)
        for (int column = stack.columns % m_crop / 2; column + m_crop <= stack.columns;
             column += m_crop)
            corners.push_back({row, column});
    return corners;
}

std::vector<Text> StackSamples::conversions() const
{
    std::vector<Text> said;
    if (const std::string& array = m_stacks.front().stack.array; !array.empty())
        said.push_back(Text::tr("The fields are the array %1.").arg(array));
    if (m_description.isRgb())
        said.push_back(Text::tr("Red, green and blue run from 0 to 1."));
    if (m_crop > 0)
        said.push_back(Text::tr("Each field is cut into squares of %1 cells a side.").arg(m_crop));
    said.push_back((m_areCoarse
                        ? Text::tr("Each field is to be enlarged %1 times, and has no reference.")
                        : Text::tr("Each field is the reference. Its coarse field is made %1 times "
                                   "smaller with Pillow's bicubic filter, after a whole scale has "
                                   "trimmed the last rows and columns to a multiple."))
                       .arg(m_scale));
    said.push_back(Text::tr("The baseline is the coarse field, interpolated bicubically."));
    said.push_back(Text::tr("An image, or a place on an array's first axis, is a case. Splits keep "
                            "cases whole."));
    return said;
}

void StackSamples::forEachSample(const Site& site, const std::function<void(const Sample&)>& sink,
                                 const Progress& progress) const
{
    const Quantity& target = m_description.target;
    const size_t cases = m_stacks.back().firstCase + m_stacks.back().stack.cases;
    for (const auto& [stack, tile, firstCase] : m_stacks) {
        if (tile != site.tile)
            continue;
        const auto read = stack.open();
        const std::vector<Cell> corners = cornersIn(stack);
        for (size_t i = 0; i < stack.cases * stack.frames; ++i) {
            const size_t number = i / stack.frames;
            progress(Text::tr("Importing %1").arg(site.name), firstCase + number, cases);
            const Field field = read(number, i % stack.frames);
            size_t part = i % stack.frames * corners.size();
            for (const Cell corner : corners) {
                const Interval interval = Interval::ofCase(firstCase + number, part++);
                const Sample sample = m_areCoarse
                                          ? sampleOfCoarse(site, target, interval, field)
                                          : sampleOfFine(site, target, interval, field, corner);
                if (sample.baseline.validFraction() < 1)
                    throw Error(
                        Text::tr("%1 has no finite value in a field of its case %2, counted "
                                 "from 0. Remove that case.")
                            .arg(stack.path, number));
                sink(sample);
            }
        }
    }
}

} // namespace solarflow
