#pragma once

#include "field/Error.h"

#include <map>
#include <optional>

namespace solarflow {

/// `solarflow render`, as it is typed.
struct RenderRequest
{
    std::string data;
    std::string model;
    std::vector<std::string> rivals;
    std::map<std::string, std::string> overrides;
    /// By the keys of options(); an empty one is not given.
    std::map<std::string, std::string> options;

    std::string path;
    std::string figure;
    std::string note;
    std::string width;
    std::string height;
    int dpi = 300;
    std::string theme = "light";
    std::string language = "en";
    std::string device;

    /// The key and the help of each option of a view.
    static std::vector<std::pair<std::string, std::string>> allOptions();
};

/// Opens the window off the screen on that view, and exports from it. It starts Qt itself, and
/// needs no display. Throws Error, or what `progress` throws.
void render(const RenderRequest& request, const Progress& progress);

} // namespace solarflow
