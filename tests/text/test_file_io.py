"""The shortest files give the least to tell an encoding by."""

import pytest

from gunbai.text.file_io import decode, encode_like, locked
from tests.support.refusals import error_text

SAVED_AS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "cp932": lambda text: text.encode("cp932"),
    "utf-16": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "big-endian utf-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}
NAMES = ["葵", "ﾂｸﾞﾐ", "髙橋", "黒鎧の騎士", "Ann"]


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_short_file_reads_as_it_was_typed(save):
    for text in ("", "a", "CCB<=50 目星", *(f'game = "cthulhu"\nname = "{name}"\n' for name in NAMES)):
        assert decode(save(text)) == text


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_short_file_is_written_back_as_it_was_saved(save):
    assert encode_like(save('name = "葵"\r\n'), 'name = "茜"\n') == save('name = "茜"\r\n')


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        bytes(range(256)),
        bytes(100),
        'name = "Zoë"'.encode("latin-1"),
        'name = "Ann"'.encode("utf-16-le"),
        'name = "葵"'.encode("utf-16-be"),
    ],
    ids=["a picture", "every byte", "zeros", "another encoding", "unmarked utf-16", "unmarked big-endian"],
)
def test_anything_else_is_refused_and_never_misread(data):
    assert "saved as UTF-8 or Shift_JIS" in error_text(decode, data)


def test_a_lock_keeps_others_off_its_own_file_only_and_leaves_nothing_behind(tmp_path):
    with locked(tmp_path / "a.json"), locked(tmp_path / "b.json"):
        assert "Another Gunbai" in error_text(locked(tmp_path / "a.json").__enter__)
    assert not list(tmp_path.iterdir())
