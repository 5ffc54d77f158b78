"""Has libwebp shrink a photo as it decodes it. Pillow cannot ask for that, and holds four whole copies."""

import ctypes
from ctypes import c_int, c_size_t, c_void_p
from importlib import import_module

from PIL import Image

_ABI = 0x0209  # libwebp refuses it if the layout below is no longer its own


class _Buffer(ctypes.Structure):
    _fields_ = (
        *((name, c_int) for name in ("colours", "width", "height", "is_ours")),
        ("pixels", c_void_p),
        ("stride", c_int),
        ("size", c_size_t),
        # The rest of a union with four planes, then padding and the library's own memory.
        ("_rest", ctypes.c_byte * (5 * ctypes.sizeof(c_void_p) + 4 * ctypes.sizeof(c_int))),
        ("_padding", c_int * 4),
        ("_private", c_void_p),
    )


class _Config(ctypes.Structure):
    """`WebPDecoderConfig`, of webp/decode.h."""

    _fields_ = (
        ("_features", c_int * 10),
        ("output", _Buffer),
        ("_filters_and_crop", c_int * 7),
        *((name, c_int) for name in ("scales", "width", "height")),
        ("_rest", c_int * 9),
    )


def decode_at(data: bytes, size: tuple[int, int]) -> Image.Image | None:
    """None for what only Pillow can decode or judge: an animation, or a damaged file."""
    try:
        library = ctypes.CDLL(import_module("PIL._webp").__file__)
        begin, decode = library.WebPInitDecoderConfigInternal, library.WebPDecode
    except (OSError, AttributeError):  # this Pillow keeps its libwebp to itself
        return None
    config = _Config()
    if not begin(ctypes.byref(config), _ABI):
        return None
    pixels, output = ctypes.create_string_buffer(3 * size[0] * size[1]), config.output
    output.is_ours, output.pixels = 1, ctypes.addressof(pixels)
    output.stride, output.size = 3 * size[0], len(pixels)
    config.scales, config.width, config.height = 1, *size
    if decode(data, c_size_t(len(data)), ctypes.byref(config)):
        return None
    return Image.frombytes("RGB", size, pixels.raw)
