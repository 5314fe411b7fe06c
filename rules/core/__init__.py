"""What every rule is made of: values, units, limits, dice and checks."""
