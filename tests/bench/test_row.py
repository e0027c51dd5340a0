"""The benchmark's verdicts. `make bench` runs this first."""

from row import read_documented

ROWS = read_documented("""
| Part | Measure | Figure | Noise | Target |
|---|---|---|---|---|
| `a` | missed | 1.80 x | 10 % | ≤ 1.6 x, **missed** |
| `a` | met | 1,000 KiB | 5 % | ≤ 1,020 KiB |
| `a` | rate | 59.3 | 2 | ≥ 55 |
| `a` | free | 0 | | |
| `a` | elsewhere | [page 2](2.md) | | ≤ 11,000 |
""")


def verdict(measure, value):
    return ROWS[measure].misses(value), ROWS[measure].is_worse(value)


def test_a_missed_target_does_not_hide_a_regression():
    assert verdict("missed", 1.9) == (True, False)
    assert verdict("missed", 2.0) == (True, True)
    assert verdict("missed", 1.5) == (False, False)


def test_a_new_miss_is_worse_even_within_the_noise():
    assert verdict("met", 1010) == (False, False)
    assert verdict("met", 1030) == (True, True)


def test_a_rate_is_worse_when_it_falls():
    assert verdict("rate", 70) == (False, False)
    assert verdict("rate", 57) == (False, True)
    assert verdict("rate", 54) == (True, True)


def test_a_figure_with_no_target_can_still_get_worse():
    assert verdict("free", 0) == (False, False)
    assert verdict("free", 0.05) == (False, True)


def test_a_figure_of_another_page_is_held_to_its_target():
    assert verdict("elsewhere", 11000) == (False, False)
    assert verdict("elsewhere", 11001) == (True, True)


def test_a_result_is_printed_as_its_figure_is():
    assert ROWS["met"].like_figure(1234.4) == "1,234 KiB"
    assert ROWS["missed"].like_figure(1.5) == "1.50 x"
