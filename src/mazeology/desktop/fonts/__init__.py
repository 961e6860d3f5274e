"""The fonts of PDFs and pictures. OFL.txt is their licence, and docs/printing.md their recipe."""

from pathlib import Path

from mazeology.printing.figure.marks import Font

_FOLDER = Path(__file__).parent

FILES: dict[Font, Path] = {
    "plain": _FOLDER / "Geist-Regular.ttf",
    "bold": _FOLDER / "Geist-SemiBold.ttf",
    "mono": _FOLDER / "GeistMono-Regular.ttf",
}

FALLBACK = _FOLDER / "NotoSans-Bold.ttf"
"""For titles with letters that Geist lacks, as in Hausa, Yoruba, Hawaiian or pinyin."""
