"""The screens of Balance."""
