"""The rules as data: cubes, rule sets, variations and positions."""
