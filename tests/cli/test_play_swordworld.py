"""A round of Sword World at the keyboard."""

from gunbai.files import saves
from tests.support.cli import gunbai


def test_decoy_double_attack_retry_and_a_chosen_rank_with_an_undo(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "160")
    save, typed = tmp_path / "save.json", []

    def screen():
        return gunbai("play", "black-knight", "--new", "--seed", 1, "--save", save, typed=typed).out

    def pick(label, *blanks):
        """Type the number beside the last menu's option."""
        typed.append("m")
        row = next(line for line in reversed(screen().splitlines()) if label in line and "Enter" not in line)
        typed.append(" ".join([row.replace(">", "").split()[0], *blanks]))

    typed += ["bot enemy manual", "force オルフェ 2 2D6", "force オルフェ 7 2D6"]
    pick("+ Double attack, at one target")
    pick("Attack with Greatsword")
    typed.append("0")  # The knight waits.
    pick("+ Decoy attack")
    pick("Attack with Shortsword")
    pick("Cast Ensemble", "adventurers")
    pick("Ignore it")
    typed.append("u")
    pick("Evade it")
    pick("Roll again with Second Chance")
    pick("+ Choose a rank", "3")
    pick("Attack with Greatsword")
    screen()

    log = gunbai("replay", save).out
    assert "the decoy that Black Knight ignored hits" not in log
    assert log.count("+1(decoy)") == log.count("−2(double attack) +1(decoy)") == 2
    assert "レオン declares: attack Black Knight with Greatsword (at rank 3)" in log
    assert "spent:セカンド・チャンス" in saves.load(save).fight["c3"].effects
