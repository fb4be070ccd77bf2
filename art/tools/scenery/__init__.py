"""The backgrounds: a module for each kind of place, over shared sky, land, stone and plants."""
