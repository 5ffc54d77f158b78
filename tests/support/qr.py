"""Reads a QR code."""

import cv2


def read_qr(picture):
    """Each of OpenCV's detectors misses a few sound codes, and a code changes with its port or key."""
    detectors = (cv2.QRCodeDetectorAruco(), cv2.QRCodeDetector())
    return next(filter(None, (detector.detectAndDecode(picture)[0] for detector in detectors)), None)
