#include <criterion/criterion.h>
#include <math.h>

#include "kmsnake/base/numbers.h"
#include "kmsnake/gfx/theme.h"

/* The ratios that WCAG 2 asks of enhanced text, of text, and of shapes. */
#define ENHANCED 7
#define TEXT 4.5
#define SHAPE 3

static const struct theme *const themes[] = {&theme_paper, &theme_night};

static double luminance(uint32_t rgb)
{
	static const double weights[] = {0.0722, 0.7152, 0.2126};
	double sum = 0;
	for (int i = 0; i < COUNT_OF(weights); i++) {
		double value = (rgb >> 8 * i & 0xff) / 255.0;
		sum += weights[i] *
		       (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
	}
	return sum;
}

static void expect_contrast(const struct theme *theme, int ink, int ground, double least)
{
	double a = luminance(theme->palette[ink].rgb) + 0.05;
	double b = luminance(theme->palette[ground].rgb) + 0.05;
	double ratio = fmax(a, b) / fmin(a, b);
	const char *name = theme == &theme_night ? "night" : "paper";
	cr_expect_geq(ratio, least, "%s: role %d on %d is %.2f", name, ink, ground, ratio);
	cr_expect_neq(theme->palette[ink].of_256, theme->palette[ground].of_256,
		      "%s: role %d on %d", name, ink, ground);
	cr_expect_neq(theme->palette[ink].of_16, theme->palette[ground].of_16, "%s: role %d on %d",
		      name, ink, ground);
}

/* The first 16 of a terminal's 256 colours vary, so no swatch uses them. */
Test(theme, every_role_has_a_swatch)
{
	for (int i = 0; i < COUNT_OF(themes); i++)
		for (int colour = COLOUR_NONE + 1; colour < COLOUR_COUNT; colour++)
			cr_expect_geq(themes[i]->palette[colour].of_256, 16, "role %d", colour);
}

Test(theme, text_stands_out_from_its_ground_and_more_so_at_night)
{
	static const enum colour pairs[][2] = {
		{COLOUR_TEXT, COLOUR_PAGE},          {COLOUR_TEXT, COLOUR_PLATE},
		{COLOUR_TEXT_SOFT, COLOUR_PAGE},     {COLOUR_TEXT_SOFT, COLOUR_PLATE},
		{COLOUR_EMPHASIS, COLOUR_PAGE},      {COLOUR_EMPHASIS, COLOUR_PLATE},
		{COLOUR_BUTTON_TEXT, COLOUR_BUTTON}, {COLOUR_ON_BUTTON, COLOUR_SELECTED},
		{COLOUR_BODY, COLOUR_PAGE},          {COLOUR_RIVAL, COLOUR_PAGE},
		{COLOUR_ON_BUTTON, COLOUR_BODY},     {COLOUR_ON_BUTTON, COLOUR_RIVAL},
	};
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		expect_contrast(&theme_paper, pairs[i][0], pairs[i][1], TEXT);
		expect_contrast(&theme_night, pairs[i][0], pairs[i][1], ENHANCED);
	}
}

Test(theme, every_band_and_shape_is_3_to_1_against_the_page_and_both_squares)
{
	static const enum colour shapes[] = {COLOUR_FRAME,  COLOUR_SEAM,  COLOUR_WALL,
					     COLOUR_FOOD,   COLOUR_CRASH, COLOUR_TEXT_FAINT,
					     COLOUR_CURSOR, COLOUR_TRAIL};
	static const enum colour grounds[] = {COLOUR_PAGE, COLOUR_FIELD, COLOUR_FIELD_DARK};
	for (int i = 0; i < COUNT_OF(themes); i++) {
		for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
			for (int colour = COLOUR_BODY; colour <= COLOUR_RIVAL_HEAD; colour++)
				expect_contrast(themes[i], colour, grounds[ground], SHAPE);
			for (int shape = 0; shape < COUNT_OF(shapes); shape++)
				expect_contrast(themes[i], shapes[shape], grounds[ground], SHAPE);
		}
		expect_contrast(themes[i], COLOUR_EYE, COLOUR_HEAD, SHAPE);
		expect_contrast(themes[i], COLOUR_EYE, COLOUR_RIVAL_HEAD, SHAPE);
	}
}
