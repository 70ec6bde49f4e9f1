#include "training/Muon.h"

namespace solarflow {
namespace {

constexpr int64_t fewestChannels = 16;
constexpr double momentumDecay = 0.95;
/// The root mean square of an AdamW step at a learning rate of 1.
constexpr double typicalStep = 0.2;

} // namespace

bool suitsMuon(const Tensor& parameter)
{
    return (parameter.dim() == 2 || parameter.dim() == 4) &&
           std::min(parameter.size(0), parameter.size(1)) >= fewestChannels;
}

Tensor orthogonalised(const Tensor& matrix)
{
    if (matrix.size(0) > matrix.size(1))
        return orthogonalised(matrix.t()).t();
    // Newton-Schulz iterations. These coefficients raise small singular values fast, and leave all
    // between about 0.7 and 1.2.
    Tensor x = matrix / (matrix.norm() + 1e-12);
    for (int i = 0; i < 5; ++i) {
        const Tensor gram = x.mm(x.t());
        x = at::addmm(x, at::addmm(gram, gram, gram, -4.7750, 2.0315), x, 3.4445);
    }
    return x;
}

void takeMuonStep(const Tensor& parameter, const Tensor& momentum, double rate, double weightDecay)
{
    momentum.lerp_(parameter.grad(), 1 - momentumDecay);
    const Tensor ahead = at::lerp(parameter.grad(), momentum, momentumDecay).flatten(1);
    const double size = typicalStep * std::sqrt(std::max(ahead.size(0), ahead.size(1)));
    parameter.mul_(1 - rate * weightDecay)
        .add_(orthogonalised(ahead).reshape_as(parameter), -rate * size);
}

} // namespace solarflow
