"""Synthesise every sound in sprites/sounds/."""

import wave

import numpy as np
from make_art import SPRITES
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]


def _times(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _envelope(seconds: float, attack: float) -> Samples:
    """It starts and ends at silence, so that nothing clicks."""
    time = _times(seconds)
    shape: Samples = (
        np.minimum(time / attack, 1) * np.exp(-5 * time / seconds) * (1 - time / seconds)
    )
    return shape


def _rustle(seconds: float, pitch: float, attack: float, seed: int) -> Samples:
    noise = np.fft.rfft(np.random.default_rng(seed).normal(size=len(_times(seconds))))
    octaves = np.log2(np.maximum(np.arange(len(noise)) / seconds, 1) / pitch)
    band = np.fft.irfft(noise * np.exp(-(octaves**2)), len(_times(seconds)))
    shaped: Samples = band / np.abs(band).max() * _envelope(seconds, attack)
    return shaped


def _ring(seconds: float, pitch: float, partials: dict[float, float], attack: float) -> Samples:
    time = _times(seconds)
    waves = [level * np.sin(2 * np.pi * pitch * ratio * time) for ratio, level in partials.items()]
    shaped: Samples = np.sum(waves, axis=0) * _envelope(seconds, attack)
    return shaped


def _mix(loudness: float, *parts: tuple[float, Samples]) -> Samples:
    mixed = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        mixed[int(start * RATE) :][: len(part)] += part
    scaled: Samples = mixed * loudness / np.abs(mixed).max()
    return scaled


def _chime(loudness: float, gap: float, *pitches: float) -> Samples:
    notes = (_ring(0.5, pitch, {1: 1, 2: 0.2, 3: 0.05}, 0.008) for pitch in pitches)
    return _mix(loudness, *((place * gap, note) for place, note in enumerate(notes)))


def _clack(pitch: float) -> Samples:
    return _ring(0.04, pitch, {1: 1, 1.58: 0.6, 2.3: 0.3}, 0.0005) + _rustle(0.04, 4000, 0.0005, 2)


def sounds() -> dict[str, Samples]:
    riffle = (
        (0.016 * n, _rustle(0.03, 2200 + 40 * n, 0.001, n) * np.sin(0.2 + n / 10))
        for n in range(28)
    )
    return {
        "card": _mix(
            0.35, (0, _rustle(0.13, 2400, 0.04, 1)), (0.08, 0.4 * _rustle(0.05, 500, 0.002, 3))
        ),
        "chip": _mix(
            0.35, (0, _clack(2300)), (0.045, 0.6 * _clack(2550)), (0.075, 0.3 * _clack(2400))
        ),
        "shuffle": _mix(0.3, *riffle, (0.48, _rustle(0.14, 900, 0.03, 4))),
        "win": _chime(0.3, 0.09, 523.25, 783.99),
        "natural": _chime(0.35, 0.08, 523.25, 659.26, 783.99, 1046.5),
        "loss": _chime(0.22, 0.13, 246.94, 196.0),
    }


if __name__ == "__main__":
    (SPRITES / "sounds").mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(SPRITES / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples * 32_767).astype("<i2").tobytes())
