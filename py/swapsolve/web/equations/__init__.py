"""The screens of Equations, and the pieces that they share."""
