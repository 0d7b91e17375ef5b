"""The glyphs that a page needs, cut from the bundled Chinese font, for a reader whose machine has none."""

import base64
import io

_FIRST_CJK = 0x2E80
_TRADITIONAL = 3
"""The place of Noto Sans CJK TC in the collection. It has the Simplified characters too."""


def font_face(family: str, text: str) -> str:
    """A CSS rule that embeds the CJK characters of `text`; empty if it has none."""
    wanted = [code for code in map(ord, set(text)) if code >= _FIRST_CJK]
    if not wanted:
        return ""
    from fontTools import subset
    from fontTools.ttLib import TTFont
    from noto_cjk_sans_otc import FONT_PATH

    # All of the name table stays, since it holds the font's licence.
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"])
    options.drop_tables += ["GSUB", "GPOS", "BASE", "VORG", "vhea", "vmtx"]
    subsetter, data = subset.Subsetter(options), io.BytesIO()
    subsetter.populate(unicodes=wanted)
    with TTFont(FONT_PATH, fontNumber=_TRADITIONAL, lazy=True, recalcBBoxes=False, recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data)
    source = f"data:font/woff;base64,{base64.b64encode(data.getvalue()).decode()}"
    return f'@font-face {{ font-family: "{family}"; src: url({source}); }}'
