"""The screens of Shape Exchange."""
