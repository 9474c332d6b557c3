"""Sets the items that show playing cards."""

from documents.notices.blocks import Block, Style
from documents.notices.parts import Pictured, Strip
from documents.notices.playing_cards import WIDTH_SHARE, draw_faces
from documents.notices.writer import Pen, Writer

_BETWEEN_CARDS = 0.7
_BESIDE_CARDS = 3
_BETWEEN_GROUPS = 2.5
_ABOVE = 1.1
# The most of the column that a hand takes. Its cards overlap if they need more.
_WIDEST_HAND = 0.48
_TALLEST_IN_A_STRIP = 11.5
# The least of a card's width that the next one in a strip leaves in sight.
_SHARE_IN_SIGHT = 0.62
_BRACKET_RULE = 0.3


def set_pictured(writer: Writer, item: Pictured, style: Style, note: Pen) -> Block:
    """The cards at the left, and the words beside them."""
    card_width = style.picture * WIDTH_SHARE
    gaps = max(1, len(item.faces) - 1, item.places - 1)
    pitch = min(card_width + _BETWEEN_CARDS, (_WIDEST_HAND * style.width - card_width) / gaps)
    indent = card_width + gaps * pitch + _BESIDE_CARDS
    title = Pen(style.body, bold=True)
    value = Pen(1.5 * style.body, True, writer.pdf.accent)
    value_width = writer.width(item.value, value)
    room = style.width - indent - value_width - (_BESIDE_CARDS if item.value else 0)
    title_height = writer.height(item.title, title, room)
    words_height = title_height + writer.height(item.note, note, room)
    height = max(style.picture, words_height)

    def draw(left: float, top: float) -> None:
        middle = top + _ABOVE + height / 2
        draw_faces(writer, item.faces, left, middle - style.picture / 2, style.picture, pitch)
        words_top = middle - words_height / 2
        writer.write(item.title, title, left + indent, words_top, room)
        value_left = left + style.width - value_width
        value_top = middle - value.line_height / 2
        writer.write(item.value, value, value_left, value_top, value_width, "R")
        writer.write(item.note, note, left + indent, words_top + title_height, room)

    return Block(_ABOVE + height, draw)


def set_strip(writer: Writer, strip: Strip, style: Style) -> Block:
    """The groups across the column, each over its caption. A group's cards overlap."""
    pen = Pen(style.small, True, writer.pdf.accent)
    groups = strip.groups
    cards = sum(len(group.faces) for group in groups)
    # However many groups there are, each card must have about as much room as an overlapped one.
    between = min(_BETWEEN_GROUPS, 0.1 * style.width / len(groups))
    for_cards = style.width - between * (len(groups) - 1)
    widest = for_cards / (len(groups) + _SHARE_IN_SIGHT * (cards - len(groups)))
    height = min(style.picture, _TALLEST_IN_A_STRIP, widest / WIDTH_SHARE)
    card_width = height * WIDTH_SHARE
    pitch = (for_cards - len(groups) * card_width) / max(1, cards - len(groups))
    pitch = min(pitch, card_width + _BETWEEN_CARDS)
    widths = [card_width + (len(group.faces) - 1) * pitch for group in groups]
    # A caption may reach into the gaps on each side of its group.
    rooms = [width + 2 * between for width in widths]
    captions = [writer.height(g.caption, pen, room) for g, room in zip(groups, rooms, strict=True)]

    def draw(left: float, top: float) -> None:
        top += 2 * _ABOVE
        for group, width, room in zip(groups, widths, rooms, strict=True):
            apart = pitch if len(group.faces) > 1 else card_width
            draw_faces(writer, group.faces, left, top, height, apart)
            below = top + height + _ABOVE
            if group.caption:
                writer.rule(left, below, width, pen.colour, _BRACKET_RULE)
            writer.write(group.caption, pen, left - between, below + _BRACKET_RULE, room, "C")
            left += width + between

    return Block(height + 4 * _ABOVE + max(captions), draw)
