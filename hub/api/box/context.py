"""What the parts of My box share: the shelf, the camera, and their manners towards the game under way."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import cv2

from hub.api.gateway import Gateway
from hub.devices.camera_worker import CameraWorker
from hub.formats.errors import NotNow
from hub.formats.lines import GAME_NAMES
from hub.play.events import CAMERA
from hub.play.session import Session
from hub.store.boxes import Boxes
from vision.reading import Pixels
from web.port import Reader, Refused


def jpeg(pixels: Pixels, quality: int = 88) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


class BoxContext:
    def __init__(self, gateway: Gateway, boxes: Boxes, camera_worker: CameraWorker | None) -> None:
        self.gateway = gateway
        self.boxes = boxes
        self.camera_worker = camera_worker
        # Decoding, teaching and searching each take tens of megabytes, and the smallest Pi has 512.
        self.heavy = threading.Lock()

    @contextmanager
    def serving(self, reader: Reader, game: str) -> Iterator[None]:
        if game not in GAME_NAMES:
            raise Refused(404, "not-found", f"game: use one of {', '.join(GAME_NAMES)}")
        with self.gateway.refusing(reader):
            yield

    def picture(self) -> Pixels:
        """Asked about after it is taken, so that a swap which began meanwhile is not shown."""
        if self.camera_worker is None:
            raise NotNow("no-picture", "there is no camera; start with --camera")
        frame = self.camera_worker.picture()
        if self.gateway.loop.read(lambda session: bool(session.follower and session.follower.look_away)):
            raise NotNow("look-away", "the picture is hidden until the swap is done")
        return frame.pixels

    def has_camera(self, session: Session) -> bool:
        health = session.devices.get(CAMERA)
        return self.camera_worker is not None and (health is None or health.state != "absent")

    def would_disturb(self, session: Session, game: str) -> bool:
        """Whether pieces that are handled now could be taken for moves, at once or when the box is taught."""
        follower = session.follower
        if follower is None or follower.referee.ended or follower.paused:
            return False
        return bool(follower.watched) or (self.has_camera(session) and follower.referee.match.game == game)

    def make_way(self, game: str) -> None:
        """The table resumes the game when it is ready, and the pieces are then checked against it."""

        def pause(session: Session) -> None:
            if self.would_disturb(session, game):
                session.playing.pause(True)

        self.gateway.loop.call(pause)
