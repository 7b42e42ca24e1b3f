"""Rules from real tables, in the words that a GM first reaches for, play as they read."""

import pytest

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.views.questions import consequences_of
from gunbai.files.rule_file_entries import entry_text
from gunbai.games import load_game
from gunbai.houserules.builder.choices import BuilderChoices
from gunbai.houserules.builder.draft import EffectRow, Step
from gunbai.houserules.builder.templates import rule_templates
from tests.houserules.test_dead_rules import error_texts, statement
from tests.houserules.test_written_rules import duel, rule
from tests.support.story import Story, foe, person
from tests.support.swordworld_story import SwordWorldStory, hero


def mobbed(rule_file):
    """Three kick at Bob before his turn."""
    assert error_texts(rule_file) == []
    mob = (
        person(name, DEX=dex, skills={"キック": 60}) for name, dex in (("Ann", 15), ("Cy", 14), ("Di", 13))
    )
    return Story(*mob, foe("Bob", skills={"回避": 60}), rule_file=rule_file, off=["coc.base.named-parry"])


def prompt(fight):
    return fight._narrator("ja").say(fight.decision.prompt)


@pytest.mark.parametrize(
    ("effect", "chances"),
    [
        ('times = "1/何回目の回避"', [60, 30, 20]),
        ('times = "累乗(1/2, これまでの回避の回数)"', [60, 30, 15]),
        ('subtract = "defence.earlier*10"', [60, 50, 40]),
    ],
)
def test_each_further_dodge_is_harder_on_the_menu_and_in_the_roll(effect, chances):
    fight, offered = mobbed(rule('allow = "回避"', "Often") + statement("成功率", "回避", effect)), []
    for _ in chances:
        fight.choose("attack:キック", dice=[30])
        offered.append(fight.chance("dodge"))
        fight.choose("dodge", dice=[14])
    assert offered == [check.chance.total for check in fight.checks()[1::2]] == chances


@pytest.mark.parametrize("when", ["攻撃されるとき", "判定のあと", "行動したあと", "攻撃をしのいだとき"])
def test_the_first_dodge_is_the_first_at_every_moment(when):
    fight = mobbed(rule('allow = "回避"', "Often") + statement(when, "何回目の回避 = 2", 'gain = "seen"'))
    for seen in (False, True):
        fight.choose("attack:キック", dice=[30])
        fight.choose("dodge", dice=[14])
        assert ("counter:seen" in fight["Bob"].effects) == seen


@pytest.mark.parametrize("when", ["攻撃するとき", "判定のあと", "攻撃が外れたとき", "行動したあと"])
def test_and_so_is_the_first_attack(when):
    fight = mobbed(statement(when, "何回目の攻撃 = 1", 'gain = "seen"'))
    fight.choose("attack:キック", dice=[90])
    assert "counter:seen" in fight["Ann"].effects


def test_each_further_evasion_is_harder_in_sword_world():
    rule_file = statement("達成値", "回避", 'subtract = "これまでの回避の回数"')
    assert error_texts(rule_file, "swordworld") == []
    fight = SwordWorldStory(hero("Ann"), hero("Cy"), hero("Bob", side="enemy"), rule_file=rule_file)
    while not fight.checks():
        last = sum(not one.plan.action for one in fight.fight.present) == 1
        key = "pass" if fight.asked[0] == "Bob" else "attack:Sword"
        fight.choose(key, dice=[1, 2, 5, 5] * 2 if last else ())
    first, second = (check.score.total for check in fight.checks()[1::2])
    assert second == first - 1


@pytest.mark.parametrize(("despite", "allowed"), [("", False), ('despite = "どのルールでも"', True)])
def test_lifting_the_limits_leaves_other_bans(despite, allowed):
    fight = duel(rule(f'allow = "回避"\n{despite}'))
    fight.choose("attack:キック", dice=[90])
    fight.choose("attack:キック", dice=[20])
    assert ("dodge" in fight.offered()) == allowed


def test_no_allowance_lets_the_stunned_act():
    fight = duel(rule('allow = true\ndespite = "any_rule"'))
    fight.gm("condition", who="Ann", condition="stunned")
    assert fight.asked == ("Bob", "turn")


@pytest.mark.parametrize(
    ("rule_file", "said"),
    [
        (rule('allow = "装填"'), "どのルールでも"),
        (rule('allow = "回避"\ndespite = "coc.base.parry"'), "禁止することはありません"),
        (statement("正気度喪失", "スペシャル", 'dice = "最小"'), "5分の1の出目"),
        (statement("判定のあと", "ショックロール かつ スペシャル"), "5分の1の出目"),
    ],
)
def test_a_refusal_says_how_to_write_it(rule_file, said):
    (text,) = error_texts(rule_file)
    assert said in text


def test_a_table_may_give_san_rolls_specials_of_its_own():
    giving = rule('if = "正気度ロール かつ 5分の1の出目"\ngrade = "スペシャル"', "Giving")
    assert error_texts(giving + statement("正気度喪失", "スペシャル", 'dice = "最小"')) == []


@pytest.mark.parametrize(
    ("test", "effect", "dice", "lost"),
    [
        ("5分の1の出目", 'dice = "最小"', [10], 1),
        ("5分の1の出目", 'dice = "最小"', [11, 3], 3),
        ("ファンブル", 'roll_twice = "大きい方"', [100, 2, 4], 4),
        ("失敗", 'roll_twice = "lower"', [60, 2, 4], 2),
    ],
)
def test_what_a_san_roll_loses(test, effect, dice, lost):
    fight = duel(statement("正気度喪失", test, effect))
    fight.gm("san", people=["Ann"], loss="1D3/1D6", dice=dice)
    assert fight["Ann"].san == 50 - lost


def test_damage_is_rolled_twice_as_a_whole_and_the_odds_know():
    fight = duel(
        statement("ダメージ", "攻撃", 'add = "1D2"\nroll_twice = "higher"'), off=["coc.base.martial-arts"]
    )
    totals = [six + two for six in range(1, 7) for two in (1, 2)]
    mean = sum(max(one, other) for one in totals for other in totals) / len(totals) ** 2
    assert fight.preview("attack:キック").expect(lambda _: True).if_hit == pytest.approx(mean)
    fight.choose("attack:キック", dice=[30])
    fight.choose("pass", dice=[4, 1, 1, 2])
    assert fight["Bob"].hp == 12 - 5


def test_only_the_largest_penalty_counts():
    penalties = "".join(rule(f'when = "chance"\nadd = {it}', f"R{it}") for it in (-10, -20, 5, -20 + 5))
    fight = duel(rule('when = "chance"\nonly_largest = "ペナルティ"') + penalties)
    assert fight.chance("attack:キック") == 60 - 20 + 5


def test_a_skill_level_is_no_bonus_that_could_be_left_out():
    def score(rule_file):
        fight = SwordWorldStory(hero("Ann"), hero("Bob", side="enemy"), rule_file=rule_file)
        fight.choose("attack:Sword")
        fight.choose("pass", dice=[1, 2, 5, 5])
        return fight.checks()[0].score.total

    assert score(rule('when = "chance"\nonly_largest = "bonus"')) == score("")


@pytest.mark.parametrize("formula", ["幸運", "POW×5", "POW*3+20"])
def test_a_rule_is_not_set_off_by_its_own_roll(formula):
    fight = duel(statement("出目を見たとき", "失敗", f'ask = true\ncheck = "{formula}"\nregrade = "成功"'))
    fight.choose("attack:キック", dice=[62])
    assert prompt(fight) == "Ann: 〈キック〉のロールの出目は62で失敗。「R」を使いますか？"
    fight.choose("written:R", dice=[63])
    assert fight.asked == ("Bob", "turn")
    assert (formula in fight.checks()[-1].chance.terms[0].detail) == ("+" not in formula)


def test_a_written_luck_roll_is_a_luck_roll_to_other_rules():
    lucky = rule('when = "chance"\nif = "技能が「幸運」"\nadd = 10', "Lucky")
    fight = duel(lucky + rule('when = "action"\ncheck = "幸運"\nheal = 1'))
    assert fight.chance("written:R") == 60


@pytest.mark.parametrize(
    "body", ['if = "出目 <= 99"\ngrade = "成功"', 'when = "roll-seen"\nregrade = "成功"']
)
def test_a_gun_that_malfunctions_hits_nobody(body):
    gun = {"name": "Gun", "kind": "gun", "damage": "1D6", "chance": 99, "malfunction": 96, "range": 10}
    fight = Story(person("Ann", weapons=[gun]), foe("Bob"), rule_file=rule(body))
    fight.skip_to("Ann")
    fight._spare_dice = True
    fight.choose("attack:Gun", dice=[97, 1])
    assert fight["Bob"].hp == 12
    assert fight.asked != ("Bob", "defence")


def test_the_gms_overrides_are_nobodys_options():
    fight = duel(rule('when = "round-start"\nask = true\nthen = { forbid = "受け流し" }'))
    overrides = fight._run.overrides()
    assert [it for option in overrides.options() for it in consequences_of(overrides, option)] == []


def test_any_combat_option_or_one_stunt_can_be_forbidden():
    def story(deed):
        return SwordWorldStory(hero("Ann"), hero("Bob", side="enemy"), rule_file=rule(f'forbid = "{deed}"'))

    assert not {"stunt", "power-hit", "called-shot"} & {*story("戦闘オプション").offered()}
    assert "attack:Sword" in story("戦闘オプション").offered()
    (fight := story("突撃")).choose("stunt")
    assert fight._option("attack:Sword").params[-1].choices == ["wrestle", "entangle", "volley"]


def test_the_builder_offers_the_clear_counts_and_only_the_rules_that_could_forbid():
    choices = BuilderChoices(load_game("cthulhu").vocabulary, "ja")
    counts = [
        it.spelling for it in choices.facts.values() if it.listed and it.counts and it.counts.id == "dodge"
    ]
    assert counts == ["何回目の回避", "これまでの回避の回数"]
    bans = choices.bans(Step(effect_rows=[EffectRow("allow", blanks={"value": "dodge"})]))
    assert ("coc.base.dodge" in bans, "coc.base.parry" in bans) == (True, False)


def test_treating_oneself_can_be_harder():
    rule_file = statement("成功率", "自分への手当て", "subtract = 10")
    fight = duel(rule_file, person("Cy", DEX=5))
    for name in ("Ann", "Cy"):
        fight.gm("damage", who=name, damage="2")
    assert [fight.chance("treat:応急手当", target=name) for name in ("Ann", "Cy")] == [20, 30]
    assert error_texts(rule_file) == []


def template(name):
    (entry,) = (one for one in rule_templates(load_game("cthulhu"), "ja")["rule"] if one["name"] == name)
    return entry_text("rule", entry, "")


def test_the_template_for_repeated_dodges_halves_each_further_one():
    fight = mobbed(template("回避は何度でも、2回目から半分ずつ"))
    for chance in (60, 30, 15):
        fight.choose("attack:キック", dice=[30])
        assert fight.chance("dodge") == chance
        fight.choose("dodge", dice=[14])


def test_the_template_for_a_stance_gives_its_bonus_to_every_dodge():
    mob = (foe(name, DEX=dex, skills={"キック": 60}) for name, dex in (("Cy", 9), ("Di", 8)))
    ann = person("Ann", DEX=15, skills={"回避": 40})
    fight = Story(ann, *mob, rule_file=template("回避に専念"), off=["coc.base.named-parry"])
    fight.choose("written:回避に専念")
    for _ in range(2):
        fight.choose("attack:キック", dice=[30])
        assert fight.chance("dodge") == 40 + 20
        fight.choose("dodge", dice=[55])


def kick(effect, dice, rule_file=""):
    """Of 1D6 and a damage bonus of 1D4. What it takes from Bob."""
    rule_file += statement("ダメージ", "攻撃", effect)
    assert error_texts(rule_file) == []
    fight = Story(person("Ann", STR=16, skills={"キック": 60}), foe("Bob", CON=40), rule_file=rule_file)
    fight.choose("attack:キック", dice=[30])
    fight.choose("pass", dice=dice)
    return fight["Bob"].max_hp - fight["Bob"].hp


@pytest.mark.parametrize(
    ("effect", "dice", "damage"),
    [
        ('subtract = "ダメージボーナス"', [5], 5),
        ('add = "2 - DB"', [5], 7),
        ('subtract = "武器のダイス + 1"', [3], 2),
        ('subtract = "相手の武器のダイス"', [5, 3, 2], 6),
    ],
)
def test_subtracting_a_part_of_the_damage_takes_that_part_away(effect, dice, damage):
    assert kick(effect, dice) == damage


def test_a_part_is_taken_away_though_an_earlier_rule_makes_its_dice_show_their_highest():
    assert kick('subtract = "DB"', [], rule('when = "ダメージ"\ndice = "最大"', "Best")) == 6


@pytest.mark.parametrize(
    ("when", "effect", "advice"),
    [
        ("ダメージ", 'subtract = "DBのダイス1個"', "ダメージボーナスなら、まるごと"),
        ("ダメージ", 'base = "武器のダイス"', "ダメージボーナスをなくすなら、「引く」"),
        ("受けるダメージ", 'subtract = "相手のダメージボーナス"', "タイミングを「ダメージ」に"),
    ],
)
def test_what_would_not_take_a_part_away_is_refused_with_what_would(when, effect, advice):
    (error,) = error_texts(statement(when, "攻撃", effect))
    assert advice in error


@pytest.mark.parametrize(("lost", "months", "kind"), [(5, [], "一時的"), (10, [3], "不定")])
def test_temporary_insanity_is_told_from_indefinite(lost, months, kind):
    """SAN 50 fails its roll, passes Idea and has symptom 3 for 9 rounds. A fifth of it is 10."""
    steps = ", ".join(
        f'{{ if = "{it}", gain = "{it[:-2].rstrip("の")}" }}' for it in ("一時的狂気", "不定の狂気")
    )
    fight = Story(person("Ann"), foe("Bob"), rule_file=rule(f'when = "sanity_lost"\nthen = [{steps}]'))
    fight.gm("san", people=["Ann"], loss=f"0/{lost}", dice=[90, 20, *months, 3])
    fight.choose("short-bout", dice=[5])
    assert [it for it in ("一時的", "不定") if f"counter:{it}" in fight["Ann"].effects] == [kind]


@pytest.mark.parametrize(("advice", "flees"), [("", False), ('bot = "HP <= 12"', True)])
def test_a_bot_flees_by_a_tables_action_only_if_it_is_told_when(advice, flees):
    fleeing = rule(f'when = "action"\napply = "fled"\n{advice}', "Run")
    fight = Story(person("Ann"), foe("Bob"), rule_file=fleeing)
    assert (suggestion(fight.decision).option == "written:Run") == flees
