#pragma once

#include "inference/Predictor.h"
#include "ui/state/SceneScales.h"
#include "ui/state/View.h"

#include <QObject>

#include <memory>

namespace solarflow {

/// A model that the window offers.
struct ModelChoice
{
    QString name;
    /// What openModel() takes.
    std::string reference;
    /// New each time the user opens it, since its file may have changed.
    int id = 0;
    /// Whether the selected model is compared with it.
    bool isCompared = true;
};

/// A model, and how to run it.
struct ModelRequest
{
    ModelChoice choice;
    PredictionOptions options;

    /// The same for two requests only if they give the same on that scene of one data set.
    QString keyFor(size_t scene) const;
    bool operator==(const ModelRequest& other) const
    {
        return choice.id == other.choice.id && options == other.options;
    }
};

/// What all pages are looking at. It holds choices only, and never reads or computes.
class Selection : public QObject
{
    Q_OBJECT

public:
    /// As a step: whichever is a trajectory's last.
    static constexpr int lastStep = std::numeric_limits<int>::max();

    Selection();

    /// Null until one is opened.
    const std::shared_ptr<const SampleSource>& data() const { return m_data; }
    size_t scene() const { return m_scene; }
    const std::vector<ModelChoice>& models() const { return m_models; }
    /// An index into models(), or -1 while there are none.
    int model() const { return m_model; }
    /// The selected model first, with the seed, its changed settings and any waiver of its pairing,
    /// and then its rivals. Empty while there are no models.
    std::vector<ModelRequest> comparedModels() const;
    /// The index of the only site that the pages list and analyse, if there is such a filter.
    std::optional<int> site() const { return m_site; }
    int step() const { return m_step; }
    std::optional<Cell> pixel() const { return m_pixel; }

    SceneScales scales() const;
    /// One of viewOptions() that has no function of its own here. It is empty for the default.
    QString option(const QString& key) const { return m_options.value(key); }
    View view() const;

    /// `range` is its scoreRange(), if that is known.
    void setData(std::shared_ptr<const SampleSource> data, size_t scene = 0,
                 std::optional<double> range = {});
    void setScene(size_t scene);
    /// Returns its index; a model with the same reference is replaced.
    int addModel(const QString& name, const std::string& reference);
    void setModel(int index);
    void setCompared(int index, bool isCompared);
    void setSite(std::optional<int> site);
    void setSeed(int seed);
    /// Changes a prediction setting of the selected model, until another is chosen.
    void setOverride(const std::string& key, const std::string& value);
    /// Accepts a model that learned another pairing of hours than the data have, until another
    /// model or data set is chosen.
    void ignorePairing();
    void setStep(int step);
    void setPixel(std::optional<Cell> pixel);
    void setOption(const QString& key, const QString& value);
    /// Its data must be open, and have its scene and site. Models that are not offered are passed
    /// over.
    void restore(const View& view);

signals:
    void dataChanged();
    void modelsChanged();
    /// The data set, the scene, the model, the seed an override or a colour range has changed.
    void predictionChanged();
    void rivalsChanged();
    void siteChanged();
    void stepChanged();
    void pixelChanged();
    void optionChanged(const QString& key);
    /// With each of the others.
    void changed();

private:
    void restoreModels(const View& view);

    std::shared_ptr<const SampleSource> m_data;
    size_t m_scene = 0;
    std::optional<int> m_site;
    std::vector<ModelChoice> m_models;
    int m_model = -1;
    int m_modelsAdded = 0;
    int m_seed = 0;
    SettingValues m_overrides;
    bool m_ignoresPairing = false;
    int m_step = lastStep;
    std::optional<Cell> m_pixel;
    std::optional<double> m_range;
    QMap<QString, QString> m_options;
};

} // namespace solarflow
