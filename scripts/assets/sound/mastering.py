"""This module trims, levels and writes a sound. A `pair` holds a row of samples for each ear."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.lib.stride_tricks import sliding_window_view

from assets.sound.signals import RATE, Samples, band, faded, fitted, mix

CEILING = 0.31  # any three sounds and the room, peaks aligned, still fit under full scale


def loudness(pair: Samples) -> float:
    """Return the decibels in the loudest fifth of a second, leaving out the deep bass."""
    window = RATE // 5
    energy = np.cumsum(band(np.pad(pair.mean(axis=0), window), 150, 16_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def levelled(pair: Samples, decibels: float) -> Samples:
    """Scale a sound to a loudness, or to less if its peak would pass the ceiling."""
    gain = 10 ** ((decibels - loudness(pair)) / 20)
    # The mixer resamples, and so finds the peaks that lie between samples.
    peak = 4 * np.abs(np.fft.irfft(np.fft.rfft(pair), 4 * pair.shape[1])).max()
    scaled: Samples = pair * min(gain, CEILING / peak)
    return scaled


def compressed(pair: Samples) -> Samples:
    """Lower a sound's peaks by up to 3 dB, too smoothly to be heard."""
    reach = RATE // 100
    swing = np.abs(pair).max(axis=0)
    nearby = sliding_window_view(np.pad(swing, reach), 2 * reach + 1).max(axis=1)
    dips = 1 - np.minimum(1, 0.71 * swing.max() / (nearby + 1e-9))
    curve = np.hanning(2 * reach + 1)
    eased: Samples = pair * (1 - np.convolve(dips, curve / curve.sum(), "same"))
    return eased


def trimmed(pair: Samples, seconds: float) -> Samples:
    """Cut or pad both channels to a length, and fade their ends."""
    return np.array([_trimmed(ear, seconds) for ear in pair])


def _trimmed(samples: Samples, seconds: float) -> Samples:
    """Trim one channel, after a moment of silence that keeps the fade off its first strike."""
    clean = band(mix((0.005, np.pad(samples, (0, RATE // 4)))), 45, 16_000)
    shaped = faded(fitted(clean, seconds), 0.004, seconds / 5)
    hump = np.hanning(len(shaped))  # takes out any offset without lifting the ends
    centred: Samples = shaped - hump * shaped.sum() / hump.sum()
    return centred


def started_at_quietest(loop: Samples) -> Samples:
    """Rotate a loop to start at its quietest point, so that the mixer's resampling makes no tick."""
    stir = np.sum([np.roll(loop, shift, 1) ** 2 for shift in range(-6, 7)], axis=(0, 1))
    return np.roll(loop, -int(stir.argmin()), 1)


def write(path: Path, pair: Samples) -> None:
    soundfile.write(path, pair.T, RATE, subtype="VORBIS", compression_level=0.4)
