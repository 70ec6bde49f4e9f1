#pragma once

#include "ui/maps/Solid.h"
#include "ui/state/OpenModels.h"
#include "ui/widgets/Plot.h"

namespace solarflow {

/// All that one slide says. Its fields are the model's own steps or results, never blends.
struct SlideContent
{
    QString title;
    QString subtitle;
    QStringList warnings;
    Site site;
    std::vector<MapPanel> maps{};
    std::optional<Solid> solid{};
    QString heading{};
    QString caption{};
    Plot::Content plot{};
    /// The index of its scene in the data set.
    size_t scene = 0;
};

using Deck = std::vector<SlideContent>;

/// What a deck is made from.
struct DeckRequest
{
    /// In the order of the option "slide".
    enum class Kind { Maps, Relief, Stack, TimeLapse };

    /// The selection must have data and a model. `slide` is a value of that option.
    DeckRequest(const Selection& selection, const QString& slide);

    std::shared_ptr<const SampleSource> data;
    Kind kind;
    /// The selected one, or those of its day.
    std::vector<size_t> scenes;
    ModelRequest model;
    SceneScales scales;
    bool showsReference;

    /// The selected step, or scene of the day. It may lie past the deck's end.
    size_t positionOf(const Selection& selection) const;
    bool operator==(const DeckRequest&) const = default;
};

/// The scenes of one site that share a scene's day by the sun, or its case. Of more than 240, the
/// stretch that it is in.
std::vector<size_t> scenesOfDay(const SampleSource& data, size_t scene);

/// A slide for each step of a trajectory, or for each scene of a day. It runs the model, so it is
/// for a background thread, and throws what that or `progress` throws.
Deck makeDeck(const DeckRequest& request, OpenModels& models, const Progress& progress);

} // namespace solarflow
