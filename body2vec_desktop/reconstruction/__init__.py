"""Frames and outlines to cameras and a metric, upright body."""
