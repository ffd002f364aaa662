"""A CMYK profile made on the spot, so that no test depends on those of the machine."""

import struct
from functools import cache

import numpy as np
from PIL import Image, ImageCms

_GRID = 17
_D50 = struct.pack(">3i", 63190, 65536, 54061)


@cache
def profile(name="Test SWOP", version=2, darkest=0):
    """Its black is 60% of each colour under solid black, 280% in all. Its inks are duller than a screen.

    Its black looks like the grey `darkest`, from 0 to 1, and it prints anything darker as that.
    """
    rgb = ((_converted(_grid(_GRID, 3), "LAB", "RGB") / 255 - darkest) / (1 - darkest)).clip(0, 1)
    black = (1 - rgb.max(axis=1, keepdims=True)) ** 3
    inks = np.hstack([(1 - rgb) * (1 - 0.4 * black), black])
    inks[np.ptp(rgb, axis=1) + 1 - rgb.min(axis=1) < 0.03] = 0
    grid = _grid(9, 4) / 255
    mixing = np.array([[0.8, 0.2, 0], [0.1, 0.8, 0.1], [0, 0.2, 0.8]])
    light = (1 - grid[:, :3] @ mixing.T) * (1 - grid[:, 3:])
    looks = _converted(np.round(255 * (darkest + (1 - darkest) * light)), "RGB", "LAB")
    text = name.encode() + b"\0"
    tags = {
        b"desc": b"desc" + struct.pack(">4xI", len(text)) + text + bytes(78),
        b"wtpt": b"XYZ " + bytes(4) + _D50,
        b"A2B0": _table(4, 9, looks),
        b"B2A0": _table(3, _GRID, np.round(inks * 255)),
    }
    index, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for tag, data in tags.items():
        index += tag + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xB3x12s12x4s28x12s48x", start + len(body), version, b"prtrCMYKLab ", b"acsp", _D50)
    return header + index + body


def _grid(steps, channels):
    axes = np.meshgrid(*[np.linspace(0, 255, steps).round()] * channels, indexing="ij")
    return np.stack(axes, axis=-1).reshape(-1, channels)


def _converted(colors, source, target):
    spaces = {"RGB": ImageCms.createProfile("sRGB"), "LAB": ImageCms.createProfile("LAB")}
    image = Image.merge(source, [Image.fromarray(band[None].astype(np.uint8)) for band in colors.T])
    image = ImageCms.buildTransform(spaces[source], spaces[target], source, target).apply(image)
    return np.stack([np.array(band)[0] for band in image.split()], axis=1)


def _table(inputs, steps, values):
    outputs, ramp = values.shape[1], bytes(range(256))
    head = b"mft1" + struct.pack(">4x3Bx9i", inputs, outputs, steps, *(65536 * np.eye(3, dtype=int)).flat)
    return head + ramp * inputs + values.astype(np.uint8).tobytes() + ramp * outputs
