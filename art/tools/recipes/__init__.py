"""Each module here has `pictures()`, which yields the pictures that it composes."""
