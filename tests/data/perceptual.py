"""Writes perceptual.json and lpips_channels.pth: what the published code gives on seeded weights.

Needs torch, torchvision, lpips 0.1.4 and pytorch-fid. The weights are those of giveSeededWeights() in
tests/support/Tensors.h, with a gain of the square root of 2.
"""

import json
import math
from pathlib import Path
from unittest import mock

import lpips
import numpy as np
import torch
import torchvision
from pytorch_fid import inception

HERE = Path(__file__).parent


def stream(name: str, shape: torch.Size) -> torch.Tensor:
    seed = 0xCBF29CE484222325
    for byte in name.encode():
        seed = (seed ^ byte) * 0x100000001B3 % 2**64
    steps = np.arange(1, shape.numel() + 1, dtype=np.uint64)
    z = np.uint64(seed) + steps * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        z = (z ^ z >> np.uint64(shift)) * np.uint64(factor)
    fractions = ((z ^ z >> np.uint64(31)) >> np.uint64(11)) * 2.0**-53
    return torch.from_numpy(2 * fractions - 1).float().view(shape)


def seeded(network: torch.nn.Module) -> torch.nn.Module:
    for name, tensor in network.state_dict().items():
        u = stream(name, tensor.shape)
        if tensor.dim() > 1:
            tensor.copy_(u * math.sqrt(6 * len(u) / u.numel()))
        elif tensor.dim() == 1:
            tensor.copy_(0.1 * u + name.endswith(("weight", "_var")))
    return network.eval()


def picture(name: str) -> torch.Tensor:
    grey = torch.from_numpy(np.load(HERE / f"{name}.npy")) / 1000
    return grey.clamp(0, 1).expand(1, 3, -1, -1)


@torch.no_grad()
def main() -> None:
    with mock.patch("torchvision.models.vgg16", return_value=seeded(torchvision.models.vgg16())):
        distance = lpips.LPIPS(net="vgg", pretrained=False, pnet_rand=True, verbose=False)
    channels = {k: v for k, v in distance.state_dict().items() if k[3].isdigit()}
    for name, tensor in channels.items():
        tensor.copy_(stream(name, tensor.shape).abs())
    torch.save(channels, HERE / "lpips_channels.pth", _use_new_zipfile_serialization=False)
    expected = {"lpips": distance(picture("pred"), picture("target"), normalize=True).item()}

    plain = torchvision.models.inception_v3(aux_logits=False, init_weights=False)
    with mock.patch.object(inception, "load_state_dict_from_url"):
        with mock.patch.object(torch.nn.Module, "load_state_dict"):
            standard = inception.fid_inception_v3()
    for key, network in (("inception_tensorflow", standard), ("inception_torchvision", plain)):
        with mock.patch.object(inception, "fid_inception_v3", return_value=seeded(network)):
            features = inception.InceptionV3().eval()(picture("target"))[0]
        expected[key] = features.flatten()[::32].tolist()
    (HERE / "perceptual.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
