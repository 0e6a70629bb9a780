"""The cubes, the rule sets, the variations and the referee."""
