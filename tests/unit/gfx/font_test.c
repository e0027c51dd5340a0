#include <criterion/criterion.h>

#include "kmsnake/base/compose.h"
#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/font.h"

static struct font font;

static void start(void)
{
	font_init(&font);
}

TestSuite(font, .init = start);

static bool has(uint32_t character)
{
	char text[5] = "";
	utf8_encode(character, text);
	return font_first_missing(text) == 0;
}

Test(font, it_names_the_first_character_that_neither_face_has)
{
	cr_expect_eq(font_first_missing(""), 0);
	cr_expect_eq(font_first_missing("Café 모퉁이\nŁódź, Straße, Ёлка, Ștefan – “5 €”"), 0);
	cr_expect_eq(font_first_missing("é 蛇 🐍"), U'蛇');
	cr_expect_eq(font_first_missing("갂"), U'갂');
	cr_expect_eq(font_first_missing("caf\xe9"), UTF8_REPLACEMENT);
}

Test(font, it_has_2479_hangul_syllables_and_none_is_blank)
{
	int count = 0;
	for (uint32_t character = U'가'; character <= U'힣'; character++) {
		if (!has(character))
			continue;
		count++;
		struct rect box =
			font_glyph_box(&font, FACE_PLAIN, character, (struct point){20, 20});
		cr_assert_not(rect_is_empty(box), "U+%04X", character);
	}
	cr_expect_eq(count, 2479);
}

Test(font, it_has_every_letter_of_western_and_central_europe)
{
	for (uint32_t character = U'À'; character <= U'ž'; character++)
		if (!has(character) && character != U'ŉ') /* which Unicode has deprecated */
			cr_expect_fail("U+%04X", character);
}

Test(font, one_accent_puts_the_whole_text_in_the_accented_face)
{
	cr_expect_eq(font_measure(&font, FACE_PLAIN, "Cafe 모퉁이 · 2…").face, FACE_PLAIN);
	struct text_measure mixed = font_measure(&font, FACE_PLAIN, "Café 모퉁이");
	cr_expect_eq(mixed.face, FACE_ACCENTED);
	cr_expect_eq(mixed.advance, font_text_advance(&font, FACE_ACCENTED, "Café ") +
					    font_text_advance(&font, FACE_PLAIN, "모퉁이"));
	cr_expect_eq(font_measure(&font, FACE_ACCENTED, "Start").face, FACE_ACCENTED);
}

Test(font, digits_are_all_as_wide_in_either_face)
{
	for (enum face face = 0; face < FACE_COUNT; face++)
		for (uint32_t digit = '0'; digit <= '9'; digit++)
			cr_expect_eq(font_advance(&font, face, digit),
				     font_advance(&font, FACE_PLAIN, '0'));
}

Test(font, it_draws_an_owners_symbols_and_those_of_nanum_leave_a_text_in_its_face)
{
	const char *symbols = "₩￦★☆♥♡♪№™→←↑↓※●■▶①「」～ㅋ";
	cr_expect_eq(font_measure(&font, FACE_PLAIN, symbols).face, FACE_PLAIN);
	cr_expect_eq(font_first_missing("₹₽₺₫₴₱®©"), 0);
	for (uint32_t character; (character = utf8_next(&symbols));) {
		struct rect box =
			font_glyph_box(&font, FACE_PLAIN, character, (struct point){20, 20});
		cr_expect(has(character) && !rect_is_empty(box), "U+%04X", character);
	}
}

Test(font, a_symbol_from_a_telephone_loses_its_variation_selector)
{
	cr_expect_eq(compose(U'♥', 0xfe0f), U'♥');
	cr_expect_eq(compose(U'™', 0xfe0e), U'™');
}
