#include "dataset/PlainSamples.h"

#include "field/Error.h"
#include "field/Filters.h"

namespace solarflow {

Quantity rgbQuantity()
{
    return {"rgb", "1", "red, green and blue", {}, true};
}

Site plainSite(int tile, const std::string& name, int rows, int columns, double scale)
{
    if (std::min(rows, columns) < 2 * scale)
        throw Error(Text::tr("%1 has %2 x %3 cells, which is too few for the scale %4. Choose a "
                             "smaller --scale.")
                        .arg(name, rows, columns, scale));
    if (scale == std::floor(scale)) {
        rows -= rows % int(scale);
        columns -= columns % int(scale);
    }
    return {tile,
            name,
            name,
            missing,
            missing,
            Grid::plain(rows, columns),
            {Axis::between(rows, 0, int(std::lround(rows / scale))),
             Axis::between(0, columns, int(std::lround(columns / scale))), false}};
}

Sample sampleOfFine(const Site& site, const Quantity& quantity, Interval interval,
                    const Field& fine, Cell corner)
{
    Field part(site.grid, 0, fine.bands());
    for (int band = 0; band < part.bands(); ++band)
        for (int row = 0; row < part.rows(); ++row)
            for (int column = 0; column < part.columns(); ++column)
                part(row, column, band) = fine(corner.row + row, corner.column + column, band);
    Sample sample = sampleOfCoarse(site, quantity, interval,
                                   shrink(fillGaps(part), site.grid, site.coarseGrid));
    sample.reference = std::move(part);
    return sample;
}

Sample sampleOfCoarse(const Site& site, const Quantity& quantity, Interval interval, Field coarse)
{
    coarse = fillGaps(std::move(coarse));
    Field baseline = lift(coarse, quantity, site);
    return {site, interval, std::move(coarse), std::move(baseline), {}, {}};
}

} // namespace solarflow
