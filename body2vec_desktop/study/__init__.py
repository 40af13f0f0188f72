"""Research tools: one body against another, and a cohort against tape."""
