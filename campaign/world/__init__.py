"""The Map page: hexes, pictures, locations, routes and encounter tables."""
