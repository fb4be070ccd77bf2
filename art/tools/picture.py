"""What a recipe hands to the baker."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Picture:
    """`sprites/NAME` becomes a PNG and `backgrounds/NAME` a JPEG, under assets/."""

    name: str
    width: float
    height: float
    body: str
    # Soft gradients and glows band in a 256-colour palette.
    true_colour: bool = False

    @property
    def file_name(self) -> str:
        return self.name + (".jpg" if self.name.startswith("backgrounds/") else ".png")
