#pragma once

#include "field/Field.h"

namespace solarflow {

/// Sums of prediction minus reference over the reference's valid cells. Adding them pools cells,
/// as the paper's scores do. The means are NaN while there are no cells.
struct ErrorSums
{
    double count = 0;
    double sum = 0;
    double absolute = 0;
    double squared = 0;

    static ErrorSums between(const Field& prediction, const Field& reference);
    ErrorSums& operator+=(const ErrorSums& other);

    double bias() const { return sum / count; }
    double mae() const { return absolute / count; }
    double rmse() const { return std::sqrt(squared / count); }
};

} // namespace solarflow
