"""One colour for each sense, the same in the window and in what it publishes."""

import colorsys

from dclex_gui.lexicon.senses import Hierarchy, at_level, level_of

# Okabe and Ito's palette, which colour-blind readers can tell apart, then three of Tol's.
_TOP_LEVEL = (
    "#56b4e9",
    "#e69f00",
    "#cc79a7",
    "#009e73",
    "#0072b2",
    "#d55e00",
    "#c9bd1e",
    "#aa4499",
    "#999933",
    "#44aa99",
)
_DARKEST, _LIGHTEST = 0.28, 0.74
NO_SENSE = "#999999"


def sense_hex(hierarchy: Hierarchy, path: str | None) -> str:
    """`#rrggbb`. A top-level sense has its own hue, and the senses under it are shades of that hue."""
    tops = hierarchy.children()
    if path is None or at_level(path, 1) not in tops:
        return NO_SENSE
    colour = _TOP_LEVEL[tops.index(at_level(path, 1)) % len(_TOP_LEVEL)]
    if level_of(path) == 1 or path not in hierarchy:
        return colour
    darkest, lightest = _DARKEST, _LIGHTEST
    for level in range(1, level_of(path)):
        siblings = hierarchy.children(at_level(path, level))
        step = (lightest - darkest) / len(siblings)
        darkest += step * siblings.index(at_level(path, level + 1))
        lightest = darkest + step
        # Neighbours' ranges overlap, or a third level would be left with shades too close to tell apart.
        darkest, lightest = darkest - step / 2, lightest + step / 2
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    shade = colorsys.hls_to_rgb(hue, (darkest + lightest) / 2, min(saturation, 0.8))
    return "#" + bytes(round(channel * 255) for channel in shade).hex()
