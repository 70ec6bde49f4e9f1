#include "dataset/import/Lag.h"

#include <algorithm>
#include <cmath>

namespace solarflow {
namespace {

using namespace std::chrono;

constexpr size_t fewestTimesOfDay = 8;

struct Fit
{
    /// One minus the correlation of the mean daily curves, in which the weather has averaged out.
    double misfit;
    size_t pairs;
};

std::optional<Fit> fitAt(const Curve& first, const Curve& second, hours shift)
{
    struct Sums
    {
        double a = 0;
        double b = 0;
        double count = 0;
    };
    std::map<seconds, Sums> byTimeOfDay;
    size_t pairs = 0;
    for (const auto& [time, value] : first)
        if (const auto other = second.find(time + shift); other != second.end()) {
            Sums& sums = byTimeOfDay[time - floor<days>(time)];
            sums = {sums.a + value, sums.b + other->second, sums.count + 1};
            ++pairs;
        }
    Sums total;
    for (auto& [time, sums] : byTimeOfDay) {
        sums = {sums.a / sums.count, sums.b / sums.count};
        total = {total.a + sums.a, total.b + sums.b, total.count + 1};
    }
    double aa = 0;
    double bb = 0;
    double ab = 0;
    for (const auto& [time, means] : byTimeOfDay) {
        const double a = means.a - total.a / total.count;
        const double b = means.b - total.b / total.count;
        aa += a * a;
        bb += b * b;
        ab += a * b;
    }
    if (byTimeOfDay.size() < fewestTimesOfDay || !(aa * bb > 0))
        return std::nullopt;
    return Fit{1 - ab / std::sqrt(aa * bb), pairs};
}

} // namespace

std::optional<Lag> measureLag(const Curve& first, const Curve& second)
{
    const std::optional<Fit> unshifted = fitAt(first, second, 0h);
    if (!unshifted)
        return std::nullopt;
    std::map<int, double> misfits;
    int best = 0;
    for (const int distance : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
        for (const int shift : {distance, -distance})
            if (const auto fit = fitAt(first, second, hours(shift));
                fit && 2 * fit->pairs >= unshifted->pairs) {
                misfits[shift] = fit->misfit;
                best = fit->misfit < misfits[best] - 1e-9 ? shift : best;
            }

    // A shift of one hour alone makes a misfit of about 0.04.
    const bool isClear =
        misfits[best] < 0.05 && misfits[0] > 0.005 && misfits[best] < 0.4 * misfits[0];
    Lag lag{60.0 * best, isClear ? best : 0};
    if (misfits.contains(best - 1) && misfits.contains(best + 1)) {
        const double bend = misfits[best - 1] - 2 * misfits[best] + misfits[best + 1];
        lag.minutes += bend > 1e-9 ? 30 * (misfits[best - 1] - misfits[best + 1]) / bend : 0;
    }
    return lag;
}

} // namespace solarflow
