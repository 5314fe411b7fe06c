"""A view fetches and authorizes, lets a form validate, runs one action and renders a reader."""
