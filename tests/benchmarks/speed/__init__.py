"""Times every feature through the command line and the window."""
