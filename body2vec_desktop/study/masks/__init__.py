"""Masks judged against true ones."""
