"""Signs that take whole numbers only."""


def on_wholes(*a, **k):
    return None


factorial = count_factors = prime_above = whole_power = whole_root = None
