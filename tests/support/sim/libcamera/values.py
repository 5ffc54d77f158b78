"""The plain values of libcamera's Python binding, as far as picamera2 uses them."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from types import SimpleNamespace
from typing import Any

StreamRole = Enum("StreamRole", "Raw StillCapture VideoRecording Viewfinder")
ControlType = Enum("ControlType", "Number Rectangle Size")
Orientation = Enum(
    "Orientation",
    "Rotate0 Rotate0Mirror Rotate90 Rotate90Mirror Rotate180 Rotate180Mirror Rotate270 Rotate270Mirror",
)
Status = Enum("Status", "Valid Adjusted Invalid Complete Success")
AfModeEnum = IntEnum("AfModeEnum", "Manual Auto Continuous", start=0)
AfStateEnum = IntEnum("AfStateEnum", "Idle Scanning Focused Failed", start=0)
AfTriggerEnum = IntEnum("AfTriggerEnum", "Start Cancel", start=0)
NoiseReductionModeEnum = IntEnum("NoiseReductionModeEnum", "Off Fast HighQuality Minimal", start=0)


@dataclass(frozen=True)
class Size:
    width: int
    height: int


@dataclass(frozen=True)
class Rectangle:
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Transform:
    hflip: int = 0
    vflip: int = 0
    transpose: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.hflip, Transform):  # The binding's copy constructor.
            vars(self).update(vars(self.hflip))

    def __str__(self) -> str:
        return f"Transform({self.hflip}, {self.vflip}, {self.transpose})"


class ColorSpace:
    YcbcrEncoding = SimpleNamespace(Null=None)
    Range = SimpleNamespace(Full="full")

    def __init__(self, like: "ColorSpace | str") -> None:
        self.primaries: str = like if isinstance(like, str) else like.primaries
        self.transferFunction = self.ycbcrEncoding = self.range = self.primaries

    def __str__(self) -> str:
        return self.primaries

    Raw = staticmethod(lambda: ColorSpace("Raw"))
    Sycc = staticmethod(lambda: ColorSpace("Sycc"))
    Rec709 = staticmethod(lambda: ColorSpace("Rec709"))
    Smpte170m = staticmethod(lambda: ColorSpace("Smpte170m"))


@dataclass(frozen=True)
class ControlId:
    name: str

    @property
    def type(self) -> ControlType:
        return ControlType.Rectangle if self.name == "ScalerCrop" else ControlType.Number


@dataclass(frozen=True)
class ControlInfo:
    min: Any
    max: Any
    default: Any = None


@dataclass(eq=False)
class StreamConfiguration:
    formats: SimpleNamespace
    size: Size = field(default_factory=lambda: Size(640, 480))
    pixel_format: str = "XBGR8888"
    buffer_count: int = 1
    stride: int = 0
    frame_size: int = 0
    color_space: ColorSpace | None = None
    stream: object = field(default_factory=object)


class CameraConfiguration(list[StreamConfiguration]):
    Status = Status
    orientation = Orientation.Rotate0
    sensor_config: Any = None

    def at(self, index: int) -> StreamConfiguration:
        return self[index]

    def validate(self) -> Enum:
        for stream in self:
            pixel_bytes = {"RGB888": 3, "BGR888": 3, "XBGR8888": 4, "XRGB8888": 4}.get(stream.pixel_format, 2)
            stream.stride = -(-stream.size.width * pixel_bytes // 64) * 64  # Rows are padded, as on a Pi.
            stream.frame_size = stream.stride * stream.size.height
        return Status.Valid


class Request:
    Status = Status

    def __init__(self, cookie: int) -> None:
        self.cookie = cookie
        self.status = Status.Complete
        self.buffers: dict[object, Any] = {}
        self.reuse()

    def add_buffer(self, stream: object, buffer: Any) -> None:
        self.buffers[stream] = buffer

    def set_control(self, control: ControlId, value: Any) -> None:
        self.controls[control] = value

    def reuse(self) -> None:
        self.controls: dict[ControlId, Any] = {}
        self.metadata: dict[ControlId, Any] = {}
