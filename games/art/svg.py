"""SVG markup helpers. Only presentation attributes, because the site's CSP forbids styles."""

WIDTH, HEIGHT = 200, 280
MID_X, MID_Y = WIDTH // 2, HEIGHT // 2


def tag(name: str, /, *children: str, **attributes: str | float) -> str:
    """An element; underscores in attribute names become hyphens."""
    opening = name + "".join(
        f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items()
    )
    return f"<{opening}>{''.join(children)}</{name}>" if children else f"<{opening}/>"


def document(*children: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    root = tag(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return root + "\n"


def shape(outline: str, fill: str, **attributes: str | float) -> str:
    return tag("path", d=outline, fill=fill, **attributes)


def line(route: str, colour: str, width: float, **attributes: str | float) -> str:
    return shape(route, "none", stroke=colour, stroke_width=width, **attributes)


def dots(route: str, colour: str, size: float, gap: float) -> str:
    """Beads along a route: empty dashes with round caps are far shorter than circles."""
    return line(route, colour, size, stroke_dasharray=f"0 {gap}")


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def moved(x: float, y: float, *children: str) -> str:
    return tag("g", *children, transform=f"translate({x} {y})")


def _with_copy(name: str, transform: str, children: tuple[str, ...]) -> str:
    return tag("g", *children, id=name) + tag("use", href=f"#{name}", transform=transform)


def both_ends(name: str, *children: str) -> str:
    """The children, and again turned half a circle about the card's centre."""
    return _with_copy(name, f"rotate(180 {MID_X} {MID_Y})", children)


def both_sides(name: str, *children: str) -> str:
    """The children, and again mirrored in x = 0."""
    return _with_copy(name, "scale(-1 1)", children)
