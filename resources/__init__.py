"""Icons, fonts, the report template and the sample video; installed as body2vec_desktop.resources."""
