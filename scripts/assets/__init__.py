"""This package makes the game's pictures, sounds, font and charts. scripts/make.py runs it."""

from pathlib import Path

SPRITES = Path(__file__).resolve().parents[2] / "sprites"
