"""Forms validate what people type and turn it into rules values. They never save."""
