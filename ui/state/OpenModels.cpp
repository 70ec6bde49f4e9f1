#include "ui/state/OpenModels.h"

#include "inference/ModelLibrary.h"

namespace solarflow {

Predictor OpenModels::predictorFor(const ModelRequest& request, const SampleSource& data)
{
    const ModelChoice& choice = request.choice;
    auto open = m_models.find(choice.reference);
    if (open == m_models.end() || open->second.first != choice.id)
        open = m_models
                   .insert_or_assign(choice.reference,
                                     std::pair(choice.id, openModel(choice.reference, device())))
                   .first;
    return {open->second.second, data, request.options};
}

} // namespace solarflow
