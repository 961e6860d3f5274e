"""How red, green and blue become the grey and the tint of `Pixels`, in every decoder."""

GREY_WEIGHTS = (77, 150, 29)
"""The shares of red, green and blue in grey, out of 256. The sum is rounded."""

TINT_BIAS, TINT_SHIFT = 272, 5
"""Half of a tint is `(channel - grey + TINT_BIAS) >> TINT_SHIFT`: blue's high, and red's low."""
