"""This module makes the Blender materials that the models use."""

from math import pi
from pathlib import Path
from typing import Any

import bpy
import pygame

Material = Any  # Blender has no types
_LAMP_FROM_THE_EYE = (-0.34, 0.09, 0.14)
_FLATNESS = 0.58


def linear(colour: str) -> tuple[float, ...]:
    """Return an sRGB colour as linear RGBA."""
    return (*((level / 255) ** 2.2 for level in pygame.Color(colour)[:3]), 1)


def _material(colour: str, **inputs: object) -> Material:
    """Return a material with a base colour, and with other shader inputs given by name."""
    material = bpy.data.materials.new(colour)
    for name, value in {"base_color": linear(colour), **inputs}.items():
        _shader(material).inputs[name.replace("_", " ").title()].default_value = value
    return material


def _shader(material: Material) -> Any:
    return material.node_tree.nodes["Principled BSDF"]


def _node(material: Material, kind: str, source: Any = None, into: str | int = 0) -> Any:
    node = material.node_tree.nodes.new(f"ShaderNode{kind}")
    if source:
        material.node_tree.links.new(source, node.inputs[into])
    return node


def _mottle(material: Material, dark: str, light: str, scale: tuple[float, float, float]) -> None:
    stretched = _node(material, "Mapping", _node(material, "TexCoord").outputs["Object"])
    stretched.inputs["Scale"].default_value = scale
    noise = _node(material, "TexNoise", stretched.outputs[0])
    for name, value in {"Scale": 1, "Detail": 5, "Roughness": 0.65, "Distortion": 0.7}.items():
        noise.inputs[name].default_value = value
    ramp = _node(material, "ValToRGB", noise.outputs[0])
    for stop, place, colour in zip(
        ramp.color_ramp.elements, (0.3, 0.7), (dark, light), strict=True
    ):
        stop.position = place
        stop.color = linear(colour)
    material.node_tree.links.new(ramp.outputs[0], _shader(material).inputs["Base Color"])


def matte(colour: str) -> Material:
    return _material(colour, roughness=0.75, specular_tint=linear("#606060"))


def lacquer(colour: str) -> Material:
    return _material(colour, roughness=0.16)


def brass(colour: str = "#e8bd66", roughness: float = 0.3) -> Material:
    return _material(colour, metallic=1, roughness=roughness)


def wood(grain: tuple[float, float, float] = (0.012, 0.3, 0.3), gleam: str = "#ffffff") -> Material:
    """Return polished mahogany, whose grain runs along the axis with the smallest number."""
    material = _material("#000000", roughness=0.22, specular_tint=linear(gleam))
    _mottle(material, "#2c1108", "#7a3a18", grain)
    return material


def leather(dark: str, light: str, roughness: float = 0.36) -> Material:
    material = _material(light, roughness=roughness)
    _mottle(material, dark, light, (0.05, 0.05, 0.05))
    return material


def walnut() -> Material:
    """Return a dark wood with little shine, which suits a large flat top."""
    material = _material("#000000", roughness=0.45, specular_tint=linear("#503020"))
    _mottle(material, "#140a05", "#40230f", (0.004, 0.16, 0.16))
    return material


def glass(tint: str = "#ffffff") -> Material:
    return _material(tint, roughness=0.04, alpha=0.3, metallic=0.8)


def liquor(colour: str) -> Material:
    """Return the material of a full bottle that is lit from behind."""
    return _material(colour, roughness=0.1, emission_color=linear(colour), emission_strength=0.4)


def baize(colour: str) -> Material:
    material = matte(colour)
    _mottle(material, pygame.Color(colour).lerp("black", 0.22).hex, colour, (0.3, 0.3, 0.3))
    return material


def velvet(colour: str) -> Material:
    return _material(colour, roughness=1, sheen_weight=0.25, sheen_tint=linear(colour))


def glowing(colour: str, strength: float) -> Material:
    return _material(colour, emission_color=linear(colour), emission_strength=strength)


def cel_shaded(material: Material) -> Material:
    """Return a copy of the material that is shaded mostly in flat tones, as a drawing is."""
    material = material.copy()
    link = material.node_tree.links.new
    base = _shader(material).inputs["Base Color"]
    surface = _node(material, "NewGeometry").outputs
    to_the_lamp = _node(material, "VectorMath", surface["Incoming"])
    to_the_lamp.inputs[1].default_value = _LAMP_FROM_THE_EYE
    facing = _node(material, "VectorMath", surface["Normal"])
    facing.operation = "DOT_PRODUCT"
    link(to_the_lamp.outputs[0], facing.inputs[1])
    tones = _node(material, "ValToRGB", facing.outputs["Value"])
    shade, lit = tones.color_ramp.elements
    shade.position = 0.38
    shade.color = linear("#b4a0a0")
    lit.position = 0.48
    tinted = _node(material, "VectorMath", tones.outputs[0])
    tinted.operation = "MULTIPLY"
    tinted.inputs[1].default_value = base.default_value[:3]
    if base.links:
        link(base.links[0].from_socket, tinted.inputs[1])
    mixed = _node(material, "MixShader", _shader(material).outputs[0], 1)
    mixed.inputs[0].default_value = _FLATNESS
    link(_node(material, "Emission", tinted.outputs[0]).outputs[0], mixed.inputs[2])
    link(mixed.outputs[0], material.node_tree.nodes["Material Output"].inputs[0])
    material.cycles.emission_sampling = "NONE"
    return material


def ink() -> Material:
    """Return the material of an outline: a shell whose far side alone shows, and only to the camera."""
    material = _material("#000000", emission_color=linear("#24120c"), emission_strength=1)
    _shader(material).inputs["Specular IOR Level"].default_value = 0
    material.cycles.emission_sampling = "NONE"
    seen = _node(material, "Math", _node(material, "NewGeometry").outputs["Backfacing"])
    seen.operation = "MULTIPLY"
    material.node_tree.links.new(
        _node(material, "LightPath").outputs["Is Camera Ray"], seen.inputs[1]
    )
    material.node_tree.links.new(seen.outputs[0], _shader(material).inputs["Alpha"])
    return material


def printed(picture: Path, repeats: float = 1) -> Material:
    """Return a material whose picture fills the object's bounds, as seen from above."""
    material = matte("#ffffff")
    placed = _node(material, "Mapping", _node(material, "TexCoord").outputs["Generated"])
    placed.inputs["Scale"].default_value = (repeats,) * 3
    texture = _node(material, "TexImage", placed.outputs[0])
    texture.image = bpy.data.images.load(str(picture))
    material.node_tree.links.new(texture.outputs[0], _shader(material).inputs["Base Color"])
    return material


def satin(colour: str, roughness: float = 0.42) -> Material:
    """Return a material that shines in its own colour, for cloth and hair."""
    gleam = pygame.Color(colour).lerp("white", 0.4).hex
    return _material(colour, roughness=roughness, specular_tint=linear(gleam))


def complexion(colour: str) -> Material:
    material = _material(colour, roughness=0.48, subsurface_weight=0.35, subsurface_scale=2.2)
    _shader(material).inputs["Specular IOR Level"].default_value = 0.3
    return material


def painted_face(picture: Path, across: float) -> Material:
    """Return skin with a picture projected onto it from the front, centred on the origin."""
    material = complexion("#ffffff")
    placed = _node(material, "Mapping", _node(material, "TexCoord").outputs["Object"])
    placed.inputs["Rotation"].default_value = (-pi / 2, 0, 0)
    placed.inputs["Scale"].default_value = (1 / across,) * 3
    placed.inputs["Location"].default_value = (0.5, 0.5, 0)
    texture = _node(material, "TexImage", placed.outputs[0])
    texture.image = bpy.data.images.load(str(picture))
    texture.extension = "EXTEND"
    material.node_tree.links.new(texture.outputs[0], _shader(material).inputs["Base Color"])
    return material


def backlit(inner: str, outer: str, reach: float) -> Material:
    """Return glass that glows `inner` at its origin and fades to `outer` at `reach`."""
    material = _material("#000000", roughness=0.3, emission_strength=1)
    away = _node(material, "VectorMath", _node(material, "TexCoord").outputs["Object"])
    away.operation = "LENGTH"
    share = _node(material, "Math", away.outputs["Value"])
    share.operation = "DIVIDE"
    share.inputs[1].default_value = reach
    ramp = _node(material, "ValToRGB", share.outputs[0])
    near, far = ramp.color_ramp.elements
    near.position = 0.2
    near.color = linear(inner)
    far.color = linear(outer)
    material.node_tree.links.new(ramp.outputs[0], _shader(material).inputs["Emission Color"])
    return material
