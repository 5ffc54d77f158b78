"""The pictures printed on simulated boxes and cloths, all drawn by code."""
