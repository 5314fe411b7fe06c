"""Maps and charts as shapes, for a page's SVG or for a picture."""
