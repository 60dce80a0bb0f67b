"""Each of these modules lights a set of models and renders it into sprites/."""
