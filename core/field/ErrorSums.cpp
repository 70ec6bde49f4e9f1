#include "field/ErrorSums.h"

namespace solarflow {

ErrorSums ErrorSums::between(const Field& prediction, const Field& reference)
{
    ErrorSums sums;
    for (size_t i = 0; i < reference.size(); ++i) {
        // A prediction that is not a number must spoil the score, not drop out of it.
        if (isValid(reference[i])) {
            const double error = double(prediction[i]) - reference[i];
            sums += {1, error, std::abs(error), error * error};
        }
    }
    return sums;
}

ErrorSums& ErrorSums::operator+=(const ErrorSums& other)
{
    count += other.count;
    sum += other.sum;
    absolute += other.absolute;
    squared += other.squared;
    return *this;
}

} // namespace solarflow
