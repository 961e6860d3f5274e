"""Draw: solving a maze freehand."""
