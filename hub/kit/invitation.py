"""The players' QR code. It holds the address alone."""

import segno

from hub.kit import art
from hub.kit.sheets import Sheets

CODE = 62


def draw_invitation(sheets: Sheets, host: str, port: int) -> None:
    address = f"http://{host}:{port}/"
    body = sheets.page(sheets.say("kit-part-qr"), sheets.say("kit-qr-advice"))
    if host == "localhost":
        sheets.remark("kit-no-network")
    card = body.part(35, 10, 120, 165)
    sheets.outline(card, radius=6)
    room = card.inset(8)
    sheets.draw(room.band(0, 24).square(24), art.picture("molehill"))
    sheets.write(room.band(26, 14), sheets.say("kit-join"), 28, bold=True)
    sheets.draw(room.band(51, CODE).square(CODE), art.modules(segno.make_qr(address, error="m").matrix))
    sheets.write(room.band(124, 10), address, 20, bold=True)
    sheets.write(room.band(135, 14), sheets.say("kit-join-how"), 13)
