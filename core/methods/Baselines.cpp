#include "methods/NetworkSizes.h"
#include "methods/Regression.h"
#include "networks/ConditionEncoder.h"
#include "networks/FourierOperators.h"
#include "networks/ImplicitNetworks.h"
#include "networks/ResidualNetworks.h"
#include "networks/SolarUNet.h"
#include "networks/WindowTransformer.h"

// The two papers' baselines that answer in one pass: each is a network and its sizes.

namespace solarflow {
namespace {

using enum NetworkSize;
using Scope = Setting::Scope;
using Type = Setting::Type;

/// Either of the flow methods' networks, on its own.
class PlainUNet : public Network
{
public:
    PlainUNet(const NetworkShape& shape, const Settings& settings)
    {
        if (settings.choice("unet") == "solar")
            m_solar =
                register_module("unet", std::make_shared<SolarUNet>(shape.inputs, shape.outputs,
                                                                    settings.integers("widths"),
                                                                    settings.integer("blocks")));
        else
            m_local = register_module("encoder",
                                      makeConditionEncoder(shape.inputs, shape.outputs, settings));
    }

    Tensor forward(const Tensor& input, const UniformDraws& /*draws*/) override
    {
        return m_solar ? m_solar->forward(input, input.new_zeros({input.size(0)}))
                       : m_local->forward(input).guess;
    }

private:
    std::shared_ptr<SolarUNet> m_solar;
    std::shared_ptr<ConditionEncoder> m_local;
};

Setting dropRateSetting()
{
    return {
        "drop_rate",
        Scope::Training,
        Type::Number,
        "0",
        "0.1",
        Text::tr("The chance that the last layer is skipped in training; less for earlier ones."),
        0,
        0.9};
}

NetworkFactory windowTransformer(bool isHybrid)
{
    return [isHybrid](const NetworkShape& shape, const Settings& s) {
        return std::make_shared<WindowTransformer>(
            shape,
            WindowTransformer::Size{s.integer("width"), s.integer("groups"), s.integer("depth"),
                                    s.integer("heads"), s.integer("attention_window"),
                                    s.number("drop_rate"), isHybrid});
    };
}

MethodEntry inTileWindows(MethodEntry entry)
{
    entry.defaults[Preset::Compact]["window"] = tileWindow;
    return entry;
}

template <typename Operator>
MethodEntry fourierEntry(const std::string& name, const std::string& title,
                         const std::vector<Setting>& settings)
{
    MethodEntry entry =
        regressionEntry(name, title, settings, [](const NetworkShape& shape, const Settings& s) {
            return std::make_shared<Operator>(shape, s.integer("width"), s.integer("modes"));
        });
    entry.defaults[Preset::Compact] = {{"crop", "0"}, {"batch", "4"}, {"learning_rate", "0.004"}};
    entry.defaults[Preset::Paper]["learning_rate"] = "0.001";
    return inTileWindows(entry);
}

std::vector<Setting> withEncoderSettings(std::vector<Setting> settings)
{
    settings.insert(settings.end(), {{"encoder",
                                      Scope::Network,
                                      Type::Choice,
                                      "edsr",
                                      "edsr",
                                      Text::tr("The convolutional encoder."),
                                      0,
                                      0,
                                      {"edsr", "rdn"}},
                                     sizeSetting(Features, 32, 64),
                                     sizeSetting(EncoderBlocks, 6, 16),
                                     sizeSetting(DenseLayers, 3, 8),
                                     sizeSetting(Growth, 16, 64)});
    return settings;
}

std::shared_ptr<Network> makeEncoder(const NetworkShape& shape, const Settings& s)
{
    const int features = s.integer("features");
    const int blocks = s.integer("encoder_blocks");
    if (s.choice("encoder") == "edsr")
        return std::make_shared<EdsrEncoder>(shape.inputs, features, blocks);
    return std::make_shared<RdnEncoder>(shape.inputs, features, blocks, s.integer("dense_layers"),
                                        s.integer("growth"));
}

} // namespace

MethodEntry unetEntry()
{
    std::vector<Setting> settings = encoderSettings();
    settings.push_back(
        {"unet",
         Scope::Network,
         Type::Choice,
         "local",
         "solar",
         Text::tr("The compact flow methods' encoder (local), or the paper's U-Net (solar)."),
         0,
         0,
         {"local", "solar"}});
    return regressionEntry("unet", "U-Net", settings,
                           [](const NetworkShape& shape, const Settings& s) {
                               return std::make_shared<PlainUNet>(shape, s);
                           });
}

MethodEntry edsrEntry()
{
    return regressionEntry("edsr", "EDSR", {sizeSetting(Width, 32, 64), sizeSetting(Depth, 6, 16)},
                           [](const NetworkShape& shape, const Settings& s) {
                               return std::make_shared<Edsr>(shape, s.integer("width"),
                                                             s.integer("depth"));
                           });
}

MethodEntry rcanEntry()
{
    return inTileWindows(regressionEntry(
        "rcan", "RCAN",
        {sizeSetting(Width, 32, 64), sizeSetting(Groups, 2, 4), sizeSetting(Depth, 2, 4)},
        [](const NetworkShape& shape, const Settings& s) {
            return std::make_shared<Rcan>(shape, s.integer("width"), s.integer("groups"),
                                          s.integer("depth"));
        }));
}

MethodEntry swinIrEntry()
{
    return regressionEntry("swinir", "SwinIR",
                           {sizeSetting(Width, 32, 60), sizeSetting(Groups, 2, 4),
                            sizeSetting(Depth, 2, 6), sizeSetting(Heads, 2, 6),
                            sizeSetting(AttentionWindow, 4, 7), dropRateSetting()},
                           windowTransformer(false), MethodInput::Coarse);
}

MethodEntry hatEntry()
{
    return regressionEntry("hat", "HAT",
                           {sizeSetting(Width, 32, 48), sizeSetting(Groups, 1, 3),
                            sizeSetting(Depth, 2, 2), sizeSetting(Heads, 2, 4),
                            sizeSetting(AttentionWindow, 4, 6), dropRateSetting()},
                           windowTransformer(true));
}

MethodEntry fnoEntry()
{
    return fourierEntry<Fno>("fno", "FNO",
                             {sizeSetting(Width, 16, 32), sizeSetting(Modes, 12, 12)});
}

MethodEntry unoEntry()
{
    return fourierEntry<Uno>("uno", "U-NO",
                             {sizeSetting(Width, 8, 32), sizeSetting(Modes, 12, 18)});
}

MethodEntry srnoEntry()
{
    return inTileWindows(regressionEntry(
        "srno", "SRNO",
        withEncoderSettings({sizeSetting(Width, 32, 256), sizeSetting(Heads, 2, 16)}),
        [](const NetworkShape& shape, const Settings& s) {
            return std::make_shared<Srno>(shape, makeEncoder(shape, s), s.integer("features"),
                                          s.integer("width"), s.integer("heads"));
        },
        MethodInput::Coarse));
}

MethodEntry liifEntry()
{
    return regressionEntry(
        "liif", "LIIF", withEncoderSettings({sizeSetting(Width, 32, 256)}),
        [](const NetworkShape& shape, const Settings& s) {
            return std::make_shared<Liif>(shape, makeEncoder(shape, s), s.integer("features"),
                                          s.integer("width"));
        },
        MethodInput::Coarse);
}

MethodEntry rdnEntry()
{
    return regressionEntry(
        "rdn", "RDN",
        {sizeSetting(Width, 32, 64), sizeSetting(Depth, 4, 16), sizeSetting(DenseLayers, 3, 8),
         sizeSetting(Growth, 16, 64)},
        [](const NetworkShape& shape, const Settings& s) {
            return std::make_shared<Rdn>(shape, s.integer("width"), s.integer("depth"),
                                         s.integer("dense_layers"), s.integer("growth"));
        },
        MethodInput::Coarse);
}

} // namespace solarflow
