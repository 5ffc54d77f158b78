"""Makes the build guide's pin table and diagram from the default wiring.

Run: python -m tests.firmware.guide docs
"""
