#include "inference/Perception.h"

#include "field/Filters.h"
#include "formats/Cache.h"
#include "formats/PickledTensors.h"
#include "formats/PublishedWeights.h"
#include "inference/Batches.h"
#include "inference/Weights.h"
#include "networks/Inception.h"
#include "networks/Lpips.h"

namespace solarflow {
namespace {

namespace fs = std::filesystem;

constexpr int smallestLpipsSide = 16;
constexpr size_t vectorsPerBlock = 2048;

/// Fills the parameters whose names begin with `prefix`.
void loadPublished(const fs::path& file, const nn::Module& network, const std::string& prefix = {})
{
    NamedTensors targets = namedParameters(network);
    std::erase_if(targets, [&](const auto& entry) { return !entry.first.starts_with(prefix); });
    if (file.extension() == ".safetensors") {
        loadTensors(Safetensors(file), targets);
        return;
    }
    auto arrays = readLegacyWeights(file);
    for (const auto& [name, target] : targets)
        loadTensor({arrays[name].shape, arrays[name].values}, target, name, file);
}

Tensor pictureOf(const Field& field, const Field& reference, double range, const Device& device)
{
    Field shown = fillGaps(reference);
    for (size_t i = 0; i < shown.size(); ++i)
        shown[i] = isValid(reference[i]) ? field[i] : shown[i];
    const Tensor bands = (toTensor(shown) / range).clamp(0, 1) * 2 - 1;
    return onDevice(shown.bands() == 3 ? bands : bands.slice(1, 0, 1).expand({-1, 3, -1, -1}),
                    device);
}

} // namespace

Perception::Perception(const fs::path& folder, Device device) : m_device(std::move(device))
{
    const auto has = [&](const PublishedFile& file) { return fs::exists(folder / file.name); };
    if (has(vggFile) && has(lpipsFile)) {
        m_lpips = std::make_shared<Lpips>();
        loadPublished(folder / vggFile.name, *m_lpips, "features");
        loadPublished(folder / lpipsFile.name, *m_lpips, "lin");
        m_lpipsFingerprint = fingerprintOf(*m_lpips);
        moveToDevice(*m_lpips, m_device);
    }
    m_isFidStandard = has(standardInceptionFile);
    if (const PublishedFile& file =
            m_isFidStandard ? standardInceptionFile : torchvisionInceptionFile;
        has(file)) {
        m_inception = std::make_shared<Inception>(m_isFidStandard ? Inception::Graph::TensorFlow
                                                                  : Inception::Graph::Torchvision);
        loadPublished(folder / file.name, *m_inception);
        m_inceptionFingerprint = fingerprintOf(*m_inception);
        moveToDevice(*m_inception, m_device);
    }
}

fs::path Perception::defaultFolder()
{
    return cacheFolder() / "weights";
}

std::function<double(const Field&)> Perception::distanceFrom(const Field& reference,
                                                             double range) const
{
    if (std::min(reference.rows(), reference.columns()) < smallestLpipsSide)
        return [](const Field&) { return missing; };
    const auto featuresOf = [this, &reference, range](const Field& field) {
        return m_lpips->features(pictureOf(field, reference, range, m_device));
    };
    const c10::InferenceMode noGradients;
    const Tensor mask =
        onDevice((~toTensor(reference).slice(1, 0, 1).isnan()).to(at::kFloat), m_device);
    return [=, this, wanted = featuresOf(reference)](const Field& prediction) {
        const c10::InferenceMode stillNoGradients;
        return m_lpips->distance(featuresOf(prediction), wanted, mask);
    };
}

std::vector<float> Perception::features(const Field& field, const Field& reference,
                                        double range) const
{
    const c10::InferenceMode noGradients;
    const Tensor values = m_inception->forward(pictureOf(field, reference, range, m_device)).cpu();
    return {values.const_data_ptr<float>(), values.const_data_ptr<float>() + values.numel()};
}

struct FeatureCloud::Fit
{
    Tensor mean;
    /// F with FᵀF the covariance, and no more rows than columns.
    Tensor factor;
};

FeatureCloud::FeatureCloud(size_t count, const std::function<std::vector<float>(size_t)>& vectorAt)
{
    const auto rowAt = [&](size_t i) {
        return torch::tensor(vectorAt(i)).to(at::kDouble).unsqueeze(0);
    };
    Tensor mean = rowAt(0);
    for (size_t i = 1; i < count; ++i)
        mean += rowAt(i);
    mean /= double(count);
    std::vector<Tensor> rows;
    for (size_t i = 0; i < count; ++i) {
        rows.push_back((rowAt(i) - mean) / std::sqrt(double(count - 1)));
        if (rows.size() > vectorsPerBlock || i + 1 == count)
            rows = {std::get<1>(at::linalg_qr(at::cat(rows), "r"))};
    }
    m_fit = std::make_shared<Fit>(mean, rows.front());
}

double FeatureCloud::distanceTo(const FeatureCloud& other) const
{
    const auto& [meanA, a] = *m_fit;
    const auto& [meanB, b] = *other.m_fit;
    // The trace of the root of the covariances' product, in a form that holds at any rank.
    const Tensor shared = at::linalg_svdvals(a.mm(b.t())).sum();
    return ((meanA - meanB).square().sum() + a.square().sum() + b.square().sum() - 2 * shared)
        .item<double>();
}

} // namespace solarflow
