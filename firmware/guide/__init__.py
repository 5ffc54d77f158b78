"""Makes the build guide's pin table and diagram from the default wiring: `python -m firmware.guide docs`."""
