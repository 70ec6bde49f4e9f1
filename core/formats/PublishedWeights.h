#pragma once

#include "field/Error.h"

#include <array>

// The pretrained networks behind LPIPS and FID, which their publishers distribute and we do not.

namespace solarflow {

struct PublishedFile
{
    /// What `solarflow fetch` calls the score that needs it.
    const char* score;
    /// Its name in a folder of weights.
    const char* name;
    const char* url;
    /// The first digits of the download's SHA-256.
    const char* checksum;
    /// If the download is a ZIP archive, the file's place in it.
    const char* member = nullptr;
};

inline constexpr PublishedFile vggFile{
    "lpips", "vgg16.tv_in1k.safetensors",
    "https://huggingface.co/timm/vgg16.tv_in1k/resolve/main/model.safetensors",
    "57b026918159a6bf9faf8405c3a551903768e7138989d9c6224a14227203fad8"};
inline constexpr PublishedFile lpipsFile{
    "lpips", "vgg.pth",
    "https://files.pythonhosted.org/packages/9b/13/"
    "1df50c7925d9d2746702719f40e864f51ed66f307b20ad32392f1ad2bb87/lpips-0.1.4-py3-none-any.whl",
    "fd537af5828b69d2e6ffc0a397bd506dbc28ca183543617690844c08e102ec5e",
    "lpips/weights/v0.1/vgg.pth"};
inline constexpr PublishedFile standardInceptionFile{
    "fid", "pt_inception-2015-12-05-6726825d.pth",
    "https://github.com/mseitzer/pytorch-fid/releases/download/fid_weights/"
    "pt_inception-2015-12-05-6726825d.pth",
    "6726825d"};
inline constexpr PublishedFile torchvisionInceptionFile{
    "fid-torchvision", "inception_v3.tv_in1k.safetensors",
    "https://huggingface.co/timm/inception_v3.tv_in1k/resolve/main/model.safetensors",
    "9c452c63a67fd03a38a78c401ba12d4be0e926df63c93403de3a29f6df20fefb"};

inline constexpr std::array publishedFiles{vggFile, lpipsFile, standardInceptionFile,
                                           torchvisionInceptionFile};

/// Downloads the file into `folder`, unless it is there. Throws Error, leaving nothing behind, if
/// the transfer fails or the checksum differs.
void fetch(const PublishedFile& file, const std::filesystem::path& folder,
           const Progress& progress);

} // namespace solarflow
