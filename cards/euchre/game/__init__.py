"""The rules of euchre, and positions that keep to them."""
