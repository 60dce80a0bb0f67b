"""Checks that tests of many screens share."""

from itertools import combinations

import pygame


def assert_tidy(game):
    game.frame()
    page, written = pygame.FRect(0, 0, *game.canvas.page[:2]), game.canvas.written
    assert [text.text for text in written if text.cut or not page.contains(text.box)] == []
    assert [text.text for text in written if text.size < 13 or "{" in text.text + text.heard] == []
    assert [
        (a.text, b.text)
        for a, b in combinations(written, 2)
        if a.box.inflate(-1, -2).colliderect(b.box)
    ] == []


def luminance(colour):
    channels = [
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in pygame.Color(colour).normalized[:3]
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]
