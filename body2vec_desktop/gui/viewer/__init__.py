"""The pictures of a finished scan: the body, a slice, the girth curve and the video frame."""
