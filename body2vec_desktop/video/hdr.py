"""HLG and PQ pictures as an ordinary screen should show them. Dolby Vision from phones is HLG underneath."""

from functools import cache

import cv2
import numpy as np
from av.video.reformatter import ColorTrc

HDR_TRANSFERS = (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)

_WHITE_NITS = 203
"""A sheet of white paper, in both systems."""
_PEAK_NITS = 1000
_KNEE = 0.4
"""Light below this share of white is kept as it is; the rest is squeezed in above it."""
_DISPLAY_GAMMA = 2.2
_BT709_FROM_BT2020 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])
_TOP = 2**16 - 1


def tone_map(signal: np.ndarray, transfer: int) -> np.ndarray:
    """8-bit BT.709 from a 16-bit BT.2020 picture, RGB or grey. Each pixel stands alone, so no edge moves."""
    light = cv2.LUT(signal, _light_table(transfer))
    if light.ndim == 3:
        light = cv2.transform(light, _BT709_FROM_BT2020)
    return cv2.LUT(light, _display_table())


@cache
def _light_table(transfer: int) -> np.ndarray:
    signal = np.linspace(0, 1, _TOP + 1)
    nits = _pq_nits(signal) if transfer == ColorTrc.SMPTE2084 else _hlg_nits(signal)
    return np.round(_TOP * np.minimum(nits / _PEAK_NITS, 1)).astype(np.uint16)


@cache
def _display_table() -> np.ndarray:
    light = np.linspace(0, _PEAK_NITS / _WHITE_NITS, _TOP + 1)
    excess = np.maximum(light - _KNEE, 0)
    # A shoulder that leaves the knee at slope 1 and reaches white at the peak.
    shown = np.minimum(light, _KNEE) + excess / (1 + excess * (1 / (1 - _KNEE) - 1 / excess[-1]))
    return np.round(255 * shown ** (1 / _DISPLAY_GAMMA)).astype(np.uint8)


def _pq_nits(signal: np.ndarray) -> np.ndarray:
    root = signal ** (1 / 78.84375)
    return 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)


def _hlg_nits(signal: np.ndarray) -> np.ndarray:
    scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    return _PEAK_NITS * scene**1.2
