"""Reading a letterhead's file and its logo."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from documents.letterhead import Paper
from pitbook.letterheads.loading import load_letterhead
from pitbook.letterheads.logos import MOST_BYTES, read_logo
from rules.basics.errors import InputError


@pytest.mark.parametrize(
    ("line", "colour"),
    [
        ('colour: "#7a1f2b"', (122, 31, 43)),
        ("colour: #7A1F2B", (122, 31, 43)),
        ("colour:   #7a1f2b  # our red", (122, 31, 43)),
        ("colour: 7a1f2b", (122, 31, 43)),
        ("Color: #f80", (255, 136, 0)),
        ("colour: Dark Red # ours", (139, 0, 0)),
    ],
)
def test_a_colour_is_read_as_people_write_it(write, line, colour):
    assert load_letterhead(write(f"name: Lab\n{line}\n")).colour == colour


@pytest.mark.parametrize(
    "address",
    ["[1 Quay, Leith]", "|\n  1 Quay\n\n  Leith", "\n- 1 Quay # front door\n- Leith"],
    ids=["brackets", "lines", "list"],
)
def test_an_address_is_lines_or_a_list(write, address):
    assert load_letterhead(write(f"address: {address}\n")).address == ("1 Quay", "Leith")


def test_a_number_sign_is_kept_inside_quotes(write):
    letterhead = load_letterhead(write('format: 1\nname: "Casino #1" #ours\npaper: LETTER\n'))
    assert letterhead.name == "Casino #1"
    assert letterhead.paper is Paper.LETTER


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("colour:", "No colour is given"),
        ("colour: #7a1f2", '"#7a1f2" is not a colour'),
        ("colour: wine", '"wine" is not a colour'),
        ("paper: A3", "Write A4 or Letter"),
        ("adress: 1 Quay", 'Did you mean "address"'),
        ("address: 1 Quay, Suite #4", '"#4" would be lost'),
        ("address: #12-01 Quay", '"#12-01" would be lost'),
        ("address: [a, b, c, d, e, f, g, h, i]", "more than 8 lines"),
        (f"footer: {'a' * 501}", "more than 500 letters"),
        ("logo: gone.png", "gone.png cannot be read"),
        ("format: 2", "needs a later Pitbook"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_at_its_line(write, line, message):
    with pytest.raises(InputError, match=r"lab\.yaml:2:") as refusal:
        load_letterhead(write(f"name: Lab\n{line}\n", "lab.yaml"))
    assert message in str(refusal.value)


def test_a_logo_is_found_from_the_letterheads_folder(write, tmp_path):
    (tmp_path / "house" / "art").mkdir(parents=True)
    Image.new("RGB", (30, 10)).save(tmp_path / "house" / "art" / "logo.png")
    logo = load_letterhead(write("logo: art\\logo.png\n", "house/lab.yaml")).logo
    assert (logo.width, logo.height) == (30, 10)


@pytest.mark.parametrize(
    ("name", "mode", "paint", "seen"),
    [
        ("clear.png", "RGBA", (255, 0, 0, 0), (255, 0, 0, 0)),
        ("deep.png", "I;16", 0x8000, (128, 128, 128, 255)),
        ("press.jpg", "CMYK", (255, 0, 0, 0), (0, 255, 255, 255)),
        ("old.gif", "RGB", (0, 0, 255), (0, 0, 255, 255)),
        ("scan.tiff", "1", 0, (0, 0, 0, 255)),
    ],
)
def test_a_logo_keeps_its_colours(tmp_path, name, mode, paint, seen):
    Image.new(mode, (8, 8), paint).save(tmp_path / name)
    assert Image.open(BytesIO(read_logo(tmp_path / name).png)).getpixel((4, 4)) == seen


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (30, 10)).save(tmp_path / "photo.jpg", exif=exif)
    logo = read_logo(tmp_path / "photo.jpg")
    assert (logo.width, logo.height) == (10, 30)


@pytest.mark.parametrize(("size", "drawn"), [((9000, 90), (50, 0.5)), ((30, 3000), (0.2, 20))])
def test_a_very_wide_or_tall_logo_keeps_its_shape(tmp_path, size, drawn):
    Image.new("L", size).save(tmp_path / "logo.png")
    assert read_logo(tmp_path / "logo.png").size_within(50, 20) == pytest.approx(drawn)


def png(size):
    data = BytesIO()
    Image.new("1", size).save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("words.png", lambda: b"Not a picture", "is not a picture"),
        ("logo.svg", lambda: b"<svg></svg>", "Export it as a PNG"),
        ("half.png", lambda: png((900, 900))[:-60], "damaged or cut short"),
        ("poster.png", lambda: png((7000, 6000)), "limit of 40,000,000 pixels"),
        ("heavy.png", lambda: bytes(MOST_BYTES + 1), "limit of 20,000,000 bytes"),
    ],
)
def test_a_logo_that_cannot_be_used_is_refused(tmp_path, name, contents, message):
    (tmp_path / name).write_bytes(contents())
    with pytest.raises(InputError, match=message):
        read_logo(tmp_path / name)
