"""A map as shapes, for a page's SVG or for a picture."""
