"""The plan's form, in sections. A page holds only the sections in view, and names them."""
