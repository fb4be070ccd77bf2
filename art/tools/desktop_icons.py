"""Scales the window's icon to the sizes that desktops look for, into packaging/icons."""

from PIL import Image

from svg import ART

SIZES = (32, 48, 64, 128, 256)


def main() -> None:
    icon = Image.open(ART.parent / "assets/sprites/window-icon.png").convert("RGBA")
    for size in SIZES:
        scaled = icon.resize((size, size), Image.Resampling.LANCZOS)
        scaled.save(ART.parent / f"packaging/icons/{size}x{size}.png", optimize=True)


if __name__ == "__main__":
    main()
