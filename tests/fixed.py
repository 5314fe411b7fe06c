"""What every test signs in with and rolls by. It imports nothing, so scripts can use it."""

PASSWORD = "salt pork and biscuit"
SEED = "5eed" * 4
