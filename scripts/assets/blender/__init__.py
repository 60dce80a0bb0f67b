"""The furniture, modelled for Blender. A unit is a point of the page, and z is up from the felt."""
