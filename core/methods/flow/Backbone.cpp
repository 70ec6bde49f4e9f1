#include "methods/flow/Backbone.h"

#include "methods/NetworkSizes.h"
#include "networks/Layers.h"
#include "networks/Recomputation.h"
#include "networks/SolarUNet.h"
#include "networks/StepHead.h"

namespace solarflow {
namespace {

/// The paper's networks take time as a label from 0 to 999.
constexpr double lastLabel = 999;
/// About how far the answer lies from an encoder's guess. Heads work in this unit.
constexpr double guessError = 0.15;

/// One pass of a U-Net over some channels.
Tensor pass(SolarUNet& net, at::TensorList channels, const Tensor& time, bool recomputes)
{
    const auto forward = [&net, time](const Tensor& input) {
        return net.forward(input, lastLabel * time).to(at::kFloat);
    };
    const Tensor input = at::cat(channels, 1).contiguous(at::MemoryFormat::ChannelsLast);
    return recomputes ? recomputed(forward, input) : forward(input);
}

bool recomputes(const Settings& settings)
{
    return settings.choice("activations") == "recompute";
}

std::shared_ptr<ConditionEncoder> makeEncoder(const MethodShape& shape, const Settings& settings)
{
    return makeConditionEncoder(shape.conditions, shape.bands, settings);
}

std::shared_ptr<StepHead> makeHead(int bands, const Settings& settings)
{
    return std::make_shared<StepHead>(settings.integers("widths").front(), 2 * bands, bands,
                                      settings.integer("head_width"));
}

class UNetGenerator : public Generator
{
public:
    UNetGenerator(const MethodShape& shape, const Settings& settings)
        : m_net(register_module("unet", std::make_shared<SolarUNet>(shape.bands + shape.conditions,
                                                                    shape.bands,
                                                                    settings.integers("widths"),
                                                                    settings.integer("blocks"))))
    {
    }

    BoundGenerator bind(const Tensor& conditions, const Settings& settings) override
    {
        return {[this, conditions, lean = recomputes(settings)](const Tensor& state,
                                                                const Tensor& time) {
            return pass(*m_net, {state, conditions}, time, lean);
        }};
    }

private:
    std::shared_ptr<SolarUNet> m_net;
};

class UNetRefiner : public Refiner
{
public:
    UNetRefiner(const MethodShape& shape, const Settings& settings)
    {
        const auto key = [&](const std::string& name) {
            return settings.choice("refiner_" + name) == "0" ? name : "refiner_" + name;
        };
        m_net = register_module(
            "unet", std::make_shared<SolarUNet>(2 * shape.bands + shape.conditions, shape.bands,
                                                settings.integers(key("widths")),
                                                settings.integer(key("blocks"))));
    }

    Correction bind(const Tensor& conditions, const Encoding& /*generators*/,
                    const Settings& settings) override
    {
        return [this, conditions, lean = recomputes(settings)](
                   const Tensor& state, const Tensor& base, const Tensor& time) {
            return pass(*m_net, {state, conditions, base}, time, lean);
        };
    }

private:
    std::shared_ptr<SolarUNet> m_net;
};

class SharedGenerator : public Generator
{
public:
    SharedGenerator(const MethodShape& shape, const Settings& settings)
        : m_encoder(register_module("encoder", makeEncoder(shape, settings))),
          m_head(register_module("head", makeHead(shape.bands, settings)))
    {
    }

    BoundGenerator bind(const Tensor& conditions, const Settings& /*settings*/) override
    {
        const Encoding encoding = m_encoder->forward(conditions);
        const Tensor prepared = m_head->prepare(encoding.features);
        // If the answer were Gaussian about the guess, the first two terms would be the exact
        // velocity. The head learns the rest, with an input and an output of unit size at any time.
        const auto velocity = [this, guess = encoding.guess, prepared](const Tensor& state,
                                                                       const Tensor& time) {
            const Tensor t = asMaps(time);
            const Tensor spread = at::hypot(1 - t, guessError * t);
            const Tensor offset = (state - t * guess) / spread;
            return guess + (t * guessError * guessError - (1 - t)) / spread * offset +
                   guessError / spread *
                       m_head->forward(prepared, at::cat({offset, guess}, 1), time);
        };
        return {velocity, encoding};
    }

private:
    std::shared_ptr<ConditionEncoder> m_encoder;
    std::shared_ptr<StepHead> m_head;
};

class SharedRefiner : public Refiner
{
public:
    SharedRefiner(const MethodShape& shape, const Settings& settings, Output output,
                  Encoder encoder)
        : m_output(output), m_correctsState(settings.choice("corrects") == "state"),
          m_head(register_module("head", makeHead(shape.bands, settings)))
    {
        if (encoder == Encoder::Own)
            m_encoder = register_module("encoder", makeEncoder(shape, settings));
    }

    Correction bind(const Tensor& conditions, const Encoding& generators,
                    const Settings& /*settings*/) override
    {
        const Encoding encoding = m_encoder ? m_encoder->forward(conditions) : generators;
        const Tensor prepared = m_head->prepare(encoding.features);
        const Tensor guess = encoding.guess.to(at::kFloat);
        return
            [this, guess, prepared](const Tensor& state, const Tensor& base, const Tensor& time) {
                const Tensor offsets = at::cat({state - guess, base - guess}, 1) / guessError;
                const Tensor& estimate = m_correctsState ? state : guess;
                return (m_output == Output::Estimate ? estimate : guess - base) +
                       guessError * m_head->forward(prepared, offsets, time);
            };
    }

private:
    Output m_output;
    bool m_correctsState;
    std::shared_ptr<StepHead> m_head;
    std::shared_ptr<ConditionEncoder> m_encoder;
};

} // namespace

std::vector<Setting> backboneSettings()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    std::vector<Setting> settings = encoderSettings();
    settings.insert(
        settings.end(),
        {{"backbone",
          Network,
          Choice,
          "shared",
          "unets",
          Text::tr("One encoder with a small head for each step, or a whole U-Net for each step."),
          0,
          0,
          {"shared", "unets"}},
         {"head_width", Network, Integer, "16", "16",
          Text::tr("Channels in the heads of the shared backbone."), 4, 256},
         {"activations",
          Training,
          Choice,
          "recompute",
          "recompute",
          Text::tr("Recompute each U-Net pass during the backward pass, to save memory, or keep "
                   "them all."),
          0,
          0,
          {"recompute", "keep"}}});
    return settings;
}

std::vector<Setting> refinerBackboneSettings()
{
    using enum Setting::Scope;
    using enum Setting::Type;
    return {
        {"refiner_widths", Network, Integers, "0", "0",
         Text::tr("The widths of a U-Net refiner; 0 for the generator's."), 0, 1024},
        {"refiner_blocks", Network, Integer, "0", "0",
         Text::tr("The blocks of a U-Net refiner; 0 for the generator's."), 0, 4},
        {"corrects",
         Network,
         Choice,
         "guess",
         "state",
         Text::tr("What a level's head adds its correction to in the shared backbone: the "
                  "encoder's guess, or the level before."),
         0,
         0,
         {"guess", "state"}},
    };
}

std::shared_ptr<Generator> makeGenerator(const MethodShape& shape, const Settings& settings)
{
    if (settings.choice("backbone") == "unets")
        return std::make_shared<UNetGenerator>(shape, settings);
    return std::make_shared<SharedGenerator>(shape, settings);
}

std::shared_ptr<Refiner> makeRefiner(const MethodShape& shape, const Settings& settings,
                                     Refiner::Output output, Refiner::Encoder encoder)
{
    if (settings.choice("backbone") == "unets")
        return std::make_shared<UNetRefiner>(shape, settings);
    return std::make_shared<SharedRefiner>(shape, settings, output, encoder);
}

} // namespace solarflow
