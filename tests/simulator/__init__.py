"""Seeded phone videos of rendered people, with truth taken from the mesh. Imports nothing from the product."""
