"""This package models the furniture and the dealers in Blender.

A unit is one point of the game's page, and z is up from the felt.
"""
