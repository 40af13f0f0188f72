"""Waist and hip girths from a phone video."""

__version__ = "0.1.0"
