"""The backgrounds: one module for each kind of place, over shared sky, land, stone and plants."""
