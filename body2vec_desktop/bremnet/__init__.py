"""Frames to outlines of the person."""
