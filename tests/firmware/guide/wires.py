"""Every wire that leaves the Pi's header."""

from dataclasses import dataclass

from gpiozero.pins.pi import PiBoardInfo

from firmware.wiring import BUTTONS, COLOURS, Wiring

PI_4 = 0xC03111  # Every Pi that we run on has the same 40 pins.
# Header positions of the supplies, chosen to lie near the signals that they serve.
READER_3V3, READER_GROUND, PANEL_3V3, PANEL_GROUND = 17, 20, 1, 34


@dataclass(frozen=True, order=True)
class Wire:
    position: int
    name: str
    part: str
    end: str
    setting: str = ""


def header() -> dict[int, str]:
    """The name of the pin at each position, from gpiozero's own map."""
    pins = PiBoardInfo.from_revision(PI_4).headers["J8"].pins
    return {position: pin.name for position, pin in pins.items()}


def wires(wiring: Wiring) -> list[Wire]:
    names = header()
    positions = {name: position for position, name in names.items()}
    ends = {"readers.reset": ("Readers", "RST"), "panel.buzzer": ("Buzzer", "transistor base, via 1 kΩ")}
    ends |= {f"readers.address[{bit}]": ("Meadow", f"A{bit} of both chips") for bit in range(4)}
    ends |= {f"panel.{name}": ("Buttons", f"{name.title()}, other leg to ground") for name in BUTTONS}
    ends |= {f"panel.{name}": ("Light", f"{name} leg, via 330 Ω") for name in COLOURS}
    made = [
        Wire(positions[f"GPIO{pin}"], f"GPIO{pin}", *ends[key], key) for key, pin in wiring.pins().items()
    ]
    fixed = [
        (positions["GPIO10"], "Readers", "MOSI"),
        (positions["GPIO9"], "Readers", "MISO (meadow: via the 74HC4067)"),
        (positions["GPIO11"], "Readers", "SCK"),
        (positions["GPIO8"], "Pad", "SDA"),
        (positions["GPIO7"], "Meadow", "enable of both chips"),
        (READER_3V3, "Pad", "3.3V, never 5 V"),
        (READER_GROUND, "Readers", "GND"),
        (PANEL_3V3, "Buzzer", "+ leg"),
        (PANEL_GROUND, "Panel", "ground of buttons, light, transistor"),
    ]
    return sorted(made + [Wire(position, names[position], part, end) for position, part, end in fixed])


def pin_table(wiring: Wiring) -> str:
    rows = ["| Header pin | Name | Part | Goes to | Setting |", "|---|---|---|---|---|"]
    for wire in wires(wiring):
        setting = f"`{wire.setting}`" if wire.setting else "fixed"
        rows.append(f"| {wire.position} | {wire.name} | {wire.part} | {wire.end} | {setting} |")
    return "\n".join(rows)
