#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/font.h"
#include "ui/words.h"

static int count_gaps(const char *text)
{
	int gaps = 0;
	for (; (text = strstr(text, "{}")); text++)
		gaps++;
	return gaps;
}

Test(words, the_font_draws_every_character)
{
	struct font font;
	font_init(&font);
	cr_assert_not(font_has_outline(&font, U'뷁'), "the check would pass anything");
	for (enum word word = WORD_NONE + 1; word < WORD_COUNT; word++) {
		for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
			const char *text = word_text(language, word);
			cr_assert(*text);
			for (uint32_t character; (character = utf8_next(&text));)
				if (character > ' ' && !font_has_outline(&font, character))
					cr_assert_fail("U+%04X in %s", character,
						       word_text(language, word));
		}
	}
}

Test(words, both_languages_have_the_same_gaps)
{
	for (enum word word = 0; word < WORD_COUNT; word++)
		cr_assert_eq(count_gaps(word_text(LANGUAGE_ENGLISH, word)),
			     count_gaps(word_text(LANGUAGE_KOREAN, word)), "%s",
			     word_text(LANGUAGE_ENGLISH, word));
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
