"""What is wired where, as set in the TOML file. Pins go by their BCM (GPIO) numbers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from firmware.signals import PAD, ButtonName

HOLES = tuple(str(number) for number in range(1, 11))

# "detect": used if it answers. "yes": a fault if it does not. "no": its pins are left alone.
Fitted = Literal["detect", "yes", "no"]
Pin = Annotated[int, Meta(ge=0, le=27)]
OptionalPin = Pin | Literal["none"]
Gain = Annotated[int, Meta(ge=0, le=7)]

KERNEL_PINS = {
    0: "HAT identification",
    1: "HAT identification",
    7: "SPI CE1",
    8: "SPI CE0",
    9: "SPI MISO",
    10: "SPI MOSI",
    11: "SPI SCLK",
}


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error, never a silent default."""


class ReaderWiring(Section, frozen=True):
    pad: Fitted = "detect"
    meadow: Fitted = "detect"
    reset: Pin = 25
    address: tuple[Pin, Pin, Pin, Pin] = (22, 23, 24, 27)
    pad_on_multiplexer: bool = False
    spi_hz: Annotated[int, Meta(ge=50_000, le=10_000_000)] = 1_000_000
    gain: Gain = 4
    gains: dict[str, Gain] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for reader in self.gains:
            if reader != PAD and reader not in HOLES:
                raise ValueError(f'readers.gains names "{reader}": use "pad", or a hole from 1 to 10')

    @property
    def multiplexed(self) -> bool:
        return self.meadow != "no" or (self.pad != "no" and self.pad_on_multiplexer)

    def pins(self) -> dict[str, int]:
        reset = {} if self.pad == self.meadow == "no" else {"reset": self.reset}
        lines = self.address if self.multiplexed else ()
        return reset | {f"address[{bit}]": pin for bit, pin in enumerate(lines)}


class PanelWiring(Section, frozen=True):
    fitted: Fitted = "detect"
    repeat: OptionalPin = 5
    status: OptionalPin = 6
    yes: OptionalPin = 26
    no: OptionalPin = 3
    red: OptionalPin = 13
    green: OptionalPin = 16
    blue: OptionalPin = 17
    common_anode: bool = False
    buzzer: OptionalPin = 12

    def pins(self) -> dict[str, int]:
        names = () if self.fitted == "no" else (*BUTTONS, *COLOURS, "buzzer")
        return {name: pin for name in names if (pin := getattr(self, name)) != "none"}


BUTTONS: tuple[ButtonName, ...] = ("repeat", "status", "yes", "no")
COLOURS = ("red", "green", "blue")


class CameraSettings(Section, frozen=True):
    width: Annotated[int, Meta(ge=320, le=4096, multiple_of=2)] = 1280
    fps: Annotated[int, Meta(ge=1, le=20)] = 10
    mains_hz: Literal[50, 60] = 50


class Wiring(Section, frozen=True):
    """The whole file: `msgspec.toml.decode(text, type=Wiring)`. A subclass may add tables."""

    gpio_chip: Annotated[int, Meta(ge=0)] | Literal["detect"] = "detect"
    readers: ReaderWiring = field(default_factory=ReaderWiring)
    panel: PanelWiring = field(default_factory=PanelWiring)
    camera: CameraSettings = field(default_factory=CameraSettings)

    def __post_init__(self) -> None:
        owners: dict[int, str] = {}
        for name, pin in self.pins().items():
            if pin in KERNEL_PINS:
                raise ValueError(
                    f"{name} is on GPIO {pin}, which the kernel keeps for {KERNEL_PINS[pin]}: "
                    "choose another pin"
                )
            if pin in owners:
                raise ValueError(f"{owners[pin]} and {name} are both on GPIO {pin}: move one of them")
            owners[pin] = name

    def pins(self) -> dict[str, int]:
        """Every pin in use, by its key in the file."""
        tables = {"readers": self.readers.pins(), "panel": self.panel.pins()}
        return {f"{table}.{name}": pin for table, pins in tables.items() for name, pin in pins.items()}
