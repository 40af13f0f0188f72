"""Scans on disk."""
