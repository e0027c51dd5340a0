#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/font.h"
#include "ui/words.h"

static const struct {
	const char *name;
	enum word word;
} players_words[] =
	{
#define WORD(name, english) {#name, WORD_##name},
#include "ui/words_player.h"
},
  operators_words[] = {
#include "ui/words_operator.h"
#undef WORD
};

static void expect_translated(enum language language, enum word word, const char *name)
{
	if (word_text(language, word) == word_text(LANGUAGE_ENGLISH, word))
		cr_expect_fail("po/%s.po: %s is missing or fuzzy; see words_player.h",
			       language_rows[language].code, name);
}

Test(words, every_language_has_the_players_texts)
{
	for (int language = LANGUAGE_ENGLISH + 1; language < language_count; language++)
		for (int i = 0; i < COUNT_OF(players_words); i++)
			expect_translated((enum language)language, players_words[i].word,
					  players_words[i].name);
}

Test(words, korean_has_the_operators_texts_too)
{
	for (int i = 0; i < COUNT_OF(operators_words); i++)
		expect_translated(LANGUAGE_KOREAN, operators_words[i].word,
				  operators_words[i].name);
}

Test(words, the_fonts_draw_every_character)
{
	for (enum word word = WORD_NONE + 1; word < WORD_COUNT; word++) {
		for (int language = 0; language < language_count; language++) {
			const char *text = word_text((enum language)language, word);
			cr_assert(*text);
			uint32_t missing = font_first_missing(text);
			if (missing)
				cr_assert_fail("no font has U+%04X, in %s", missing, text);
		}
	}
}

Test(words, gaps_fill_in_order)
{
	struct phrase coins = phrase_counting(LANGUAGE_KOREAN, WORD_COINS_TOWARD, 0);
	cr_assert_str_eq(phrase_fill_number(coins, 12).text, "동전 0/12");
	cr_assert_str_eq(phrase_join(phrase_of(""), phrase_of("b")).text, "b");
	cr_assert_str_eq(phrase_join(phrase_of("a"), phrase_of("b")).text, "a · b");
}

Test(words, a_long_phrase_is_cut_between_characters)
{
	struct phrase phrase = phrase_of("x");
	for (int i = 0; i < ITEM_TEXT_SIZE; i++)
		phrase = phrase_join(phrase, phrase_of("뱀뱀"));
	cr_assert_gt(strlen(phrase.text), ITEM_TEXT_SIZE - 5);
	for (const char *text = phrase.text; *text;)
		cr_assert_neq(utf8_next(&text), UTF8_REPLACEMENT);
}
