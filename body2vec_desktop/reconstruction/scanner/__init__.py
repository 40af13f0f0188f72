"""A body from the mesh or point cloud of a 3D scanner."""
