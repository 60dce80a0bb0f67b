"""Turns a raw sound into a file: its ends, its level and its sample rate."""

import wave
from pathlib import Path

import numpy as np

from sound.signals import RATE, Samples, band, faded, fitted, mix, rise

CEILING = 0.32  # any three sounds and the room, peaks aligned, still fit under full scale


def loudness(samples: Samples) -> float:
    """Decibels in the loudest fifth of a second, less the bass that the ear makes little of."""
    window = RATE // 5
    energy = np.cumsum(band(np.pad(samples, window), 150, 12_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def levelled(samples: Samples, decibels: float) -> Samples:
    """A sound too spiky for its level comes out quieter, since limiting would dull its attack."""
    gain = 10 ** ((decibels - loudness(samples)) / 20)
    # The mixer resamples, and so finds the peaks that lie between samples.
    peak = 4 * np.abs(np.fft.irfft(np.fft.rfft(samples), 4 * len(samples))).max()
    scaled: Samples = samples * min(gain, CEILING / peak)
    return scaled


def trimmed(samples: Samples, seconds: float) -> Samples:
    """A moment of silence comes first, so that the fade does not blunt the first strike."""
    clean = band(mix((0.005, np.pad(samples, (0, RATE // 4)))), 45, 13_000)
    shaped = faded(fitted(clean, seconds), 0.004, seconds / 5)
    hump = np.hanning(len(shaped))  # takes out any offset without lifting the ends
    centred: Samples = shaped - hump * shaped.sum() / hump.sum()
    return centred


def joined_at_rest(loop: Samples) -> Samples:
    """The mixer resamples as if silence lay beyond each end, so any other join would tick."""
    stir = np.sum([np.roll(loop, shift) ** 2 for shift in range(-6, 7)], axis=0)
    return np.roll(loop, -int(stir.argmin()))


def _resampled(samples: Samples, rate: int) -> Samples:
    length = round(len(samples) * rate / RATE)
    spectrum = np.fft.rfft(samples)[: length // 2 + 1]
    edge = len(spectrum) // 10  # a sheer edge would ring
    spectrum[-edge:] *= rise(edge)[::-1]
    return np.fft.irfft(spectrum, length) * length / len(samples)


def write(path: Path, samples: Samples, rate: int) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(_resampled(samples, rate) * 32_767).astype("<i2").tobytes())
