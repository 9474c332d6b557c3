"""The pages' files are compressed, and are sent again only when they have changed."""

import gzip

from pitbook.web.server.files import STATIC

PATH = "/static/phone/main.js"
ON_DISK = (STATIC / "phone" / "main.js").read_bytes()


def test_a_file_is_compressed_only_for_a_browser_that_asks(classroom):
    browser = classroom().stranger()
    compressed = browser.get(PATH, headers={"Accept-Encoding": "gzip, deflate"})
    assert compressed.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(compressed.data) == ON_DISK
    assert browser.get(PATH).data == ON_DISK
    assert browser.get(PATH, headers={"Accept-Encoding": "gzip;q=0"}).data == ON_DISK


def test_a_file_that_the_browser_has_is_not_sent_again(classroom):
    browser = classroom().stranger()
    tag = browser.get(PATH).headers["ETag"]
    assert browser.get(PATH, headers={"If-None-Match": tag}).status_code == 304
    assert browser.get(PATH, headers={"If-None-Match": 'W/"older"'}).data == ON_DISK
