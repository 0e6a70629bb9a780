"""The screens, and the app that runs them."""
