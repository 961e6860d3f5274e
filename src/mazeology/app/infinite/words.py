"""Lengths and times too large to feel, in words that help."""

from math import floor, log10

_LIGHT_YEAR = 9.4607e15
_UNIVERSE = 8.8e26
_YEAR = 31_557_600
_AGE_OF_UNIVERSE = 13.8e9 * _YEAR

_LANDMARKS = {
    "a room": 5,
    "a tennis court": 24,
    "a football pitch": 105,
    "ten minutes’ walk": 800,
    "an hour’s walk": 5e3,
    "a marathon": 42_195,
    "the way from London to Paris": 344e3,
    "the Moon’s width": 3.475e6,
    "the Earth’s width": 1.2742e7,
    "the way to the Moon": 3.844e8,
    "the Sun’s width": 1.39e9,
    "the way to the Sun": 1.496e11,
    "Neptune’s orbit": 9e12,
    "the way to the nearest star": 4.0e16,
    "the Milky Way": 1e5 * _LIGHT_YEAR,
    "the way to Andromeda": 2.5e6 * _LIGHT_YEAR,
    "the observable universe": _UNIVERSE,
}
_TIMES = {"years": _YEAR, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
_NAMES = ("million", "billion", "trillion")


def amount(power: float) -> str:
    """Ten to a power, to two figures. It is given as a power because a float ends at 1e308."""
    whole = floor(power)
    leading = round(10 ** (power - whole), 1)
    if leading == 10:
        leading, whole = 1, whole + 1
    if whole < 6:
        return f"{leading * 10**whole:,g}"
    if whole < 15:
        return f"{leading * 10 ** (whole % 3):g} {_NAMES[whole // 3 - 2]}"
    return f"{leading:g} × 10^{whole}"


def length(power: float) -> str:
    """10 ** `power` metres."""
    if power < 3:
        return f"{amount(power)} m"
    if power < log10(_LIGHT_YEAR):
        return f"{amount(power - 3)} km"
    return f"{amount(power - log10(_LIGHT_YEAR))} light years"


def likeness(power: float) -> str:
    """10 ** `power` metres, against the largest landmark that is not much longer."""
    fitting = [name for name, metres in _LANDMARKS.items() if log10(metres) <= power + 0.1]
    name = fitting[-1] if fitting else "a room"
    times = power - log10(_LANDMARKS[name])
    return f"about {name}" if times < 0.1 else f"{amount(times)} times {name}"


def duration(seconds: float) -> str:
    """A time that is only an estimate."""
    unit = next((unit for unit, size in _TIMES.items() if seconds >= 2 * size), None)
    if unit is None:
        return "a moment"
    words = f"about {amount(log10(seconds / _TIMES[unit]))} {unit}"
    if seconds > 2 * _AGE_OF_UNIVERSE:
        words += f", {amount(log10(seconds / _AGE_OF_UNIVERSE))} times the universe’s age"
    return words
