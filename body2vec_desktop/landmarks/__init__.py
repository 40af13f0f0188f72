"""Body and views to the places where girths are taken."""
