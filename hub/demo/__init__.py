"""The whole product over a simulated table. Only here do routes move pieces."""
