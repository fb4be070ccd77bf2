"""Every background, and the bushes that the camp's heroes hide behind."""

from collections.abc import Iterator

from picture import Picture
from scenery import arenas, caves, forest, gate, maps, menus, outskirts, roadsides, ruins
from svg import at, finish

PLACES = {
    "title": menus.title,
    "hall": menus.hall,
    "arena-dusk": arenas.dusk,
    "arena-day": arenas.day,
    "arena-jungle": arenas.jungle,
    "arena-summit": arenas.summit,
    "corridor": caves.corridor,
    "corridor-deep": caves.corridor_deep,
    "corridor-meadow": ruins.meadow,
    "corridor-jungle": ruins.jungle,
    "corridor-forest": ruins.forest,
    "temple-gate": gate.temple_gate,
    "camp": forest.camp,
    "camp-dawn": forest.camp_dawn,
    "camp-empty": forest.camp_empty,
    "camp-duel": forest.camp_duel,
    "meadow": outskirts.meadow,
    "forest-trail": outskirts.forest_trail,
    "gorge": outskirts.gorge,
    "roadside-meadow": roadsides.meadow,
    "roadside-jungle": roadsides.jungle,
    "roadside-forest": roadsides.forest,
    "map-meadow": maps.meadow,
    "map-jungle": maps.jungle,
    "map-forest": maps.forest,
}


def pictures() -> Iterator[Picture]:
    for name, draw in PLACES.items():
        yield Picture(f"backgrounds/{name}", 1280, 720, draw() + finish())
    yield Picture("sprites/props/camp-foreground", 1280, 260, at(0, -460, forest.hiding_place()))
