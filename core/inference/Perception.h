#pragma once

#include "field/Error.h"
#include "field/Field.h"
#include "inference/Device.h"

#include <memory>

namespace solarflow {

class Inception;
class Lpips;

/// The pretrained networks behind LPIPS and FID, as far as a folder has their weights.
///
/// They see a field as a grey picture, or a colour one if it has three bands, from black at 0 to
/// white at `range`. Where the reference is missing, both pictures show it filled in.
class Perception
{
public:
    /// With neither network.
    Perception() = default;
    /// Throws Error for a file that is there but damaged.
    Perception(const std::filesystem::path& folder, Device device);

    static std::filesystem::path defaultFolder();

    bool hasLpips() const { return m_lpips != nullptr; }
    bool hasInception() const { return m_inception != nullptr; }
    /// Whether Inception has the weights with which FID is usually published.
    bool isFidStandard() const { return m_isFidStandard; }
    /// These change with the weights, and are 0 without them.
    uint64_t lpipsFingerprint() const { return m_lpipsFingerprint; }
    uint64_t inceptionFingerprint() const { return m_inceptionFingerprint; }

    /// Gives a prediction's LPIPS, which is NaN on a grid with a side of fewer than 16 cells. The
    /// reference is read once for all predictions, and must outlive the function.
    std::function<double(const Field&)> distanceFrom(const Field& reference, double range) const;
    std::vector<float> features(const Field& field, const Field& reference, double range) const;

private:
    Device m_device;
    std::shared_ptr<Lpips> m_lpips;
    std::shared_ptr<Inception> m_inception;
    bool m_isFidStandard = false;
    uint64_t m_lpipsFingerprint = 0;
    uint64_t m_inceptionFingerprint = 0;
};

/// A Gaussian fitted to feature vectors. Its memory does not grow with their number.
class FeatureCloud
{
public:
    /// Asks for each of at least two vectors twice.
    FeatureCloud(size_t count, const std::function<std::vector<float>(size_t)>& vectorAt);

    /// The Fréchet distance, with covariances divided by N - 1.
    double distanceTo(const FeatureCloud& other) const;

private:
    struct Fit;
    std::shared_ptr<const Fit> m_fit;
};

} // namespace solarflow
