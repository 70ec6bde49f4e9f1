#include "methods/NetworkSizes.h"

namespace solarflow {

Setting sizeSetting(NetworkSize size, int compact, int paper)
{
    struct Meaning
    {
        const char* key;
        Text help;
        int least;
        int most;
    };
    using enum NetworkSize;
    const std::map<NetworkSize, Meaning> meanings{
        {Width, {"width", Text::tr("Channels in the network's body."), 4, 1024}},
        {Groups, {"groups", Text::tr("Groups of blocks, each with a skip around it."), 1, 32}},
        {Depth, {"depth", Text::tr("Blocks in the network, or in each of its groups."), 1, 64}},
        {Heads, {"heads", Text::tr("Attention heads. They must divide the width."), 1, 64}},
        {AttentionWindow,
         {"attention_window", Text::tr("Cells along the side of a window of attention."), 2, 32}},
        {Modes, {"modes", Text::tr("Frequencies that are kept along each axis."), 1, 64}},
        {Features, {"features", Text::tr("Channels in the convolutional encoder."), 4, 512}},
        {EncoderBlocks,
         {"encoder_blocks", Text::tr("Blocks in the convolutional encoder."), 1, 64}},
        {DenseLayers, {"dense_layers", Text::tr("Layers in each of RDN's blocks."), 1, 16}},
        {Growth, {"growth", Text::tr("Channels that each of RDN's layers adds."), 4, 256}}};
    const auto& [key, help, least, most] = meanings.at(size);
    return {key,
            Setting::Scope::Network,
            Setting::Type::Integer,
            std::to_string(compact),
            std::to_string(paper),
            help,
            double(least),
            double(most)};
}

std::vector<Setting> unetSettings(const std::string& compactWidths, const std::string& paperWidths)
{
    using enum Setting::Scope;
    using enum Setting::Type;
    return {
        {"widths", Network, Integers, compactWidths, paperWidths,
         Text::tr("Channels at each scale of the encoder or U-Net, finest first."), 4, 1024},
        {"blocks", Network, Integer, "1", "2", Text::tr("Residual blocks at each scale."), 1, 4}};
}

std::vector<Setting> encoderSettings()
{
    std::vector<Setting> settings = unetSettings("24,48,64", "64,128,256,512");
    settings.push_back({"context", Setting::Scope::Network, Setting::Type::Integer, "128", "0",
                        Text::tr("The compact encoder also sees averages over squares of this many "
                                 "cells a side; 0 for none."),
                        0, 4096});
    return settings;
}

std::shared_ptr<ConditionEncoder> makeConditionEncoder(int inputs, int outputs,
                                                       const Settings& settings)
{
    return std::make_shared<ConditionEncoder>(inputs, outputs, settings.integers("widths"),
                                              settings.integer("blocks"),
                                              settings.integer("context"));
}

} // namespace solarflow
