#include "kmsnake/base/compose.h"

#include "kmsnake/base/numbers.h"

/* The Unicode Standard, section 3.12. Trailing consonant 0 is none. */
#define SYLLABLE_FIRST 0xac00U
#define LEADING_FIRST 0x1100U
#define VOWEL_FIRST 0x1161U
#define TRAILING_FIRST 0x11a7U
#define LEADINGS 19U
#define VOWELS 21U
#define TRAILINGS 28U

/* A telephone puts one after a symbol such as ♥, to have it drawn as text or in colour. */
#define TEXT_SELECTOR 0xfe0eU
#define EMOJI_SELECTOR 0xfe0fU

/* clang-format off */
static const struct {
	uint32_t mark;
	const uint_least32_t *bare, *marked;
} accents[] = {
	{0x300, U"AEIOUaeiouЕИеи", U"ÀÈÌÒÙàèìòùЀЍѐѝ"},
	{0x301, U"AEIOUYaeiouyCcLlNnRrSsZzГКгк", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ"},
	{0x302, U"AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
	{0x303, U"ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
	{0x304, U"AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
	{0x306, U"AaEeGgIiOoUuУИиу", U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"},
	{0x307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
	{0x308, U"AEIOUaeiouyYЕІеі", U"ÄËÏÖÜäëïöüÿŸЁЇёї"},
	{0x30a, U"AaUu", U"ÅåŮů"},
	{0x30b, U"OoUu", U"ŐőŰű"},
	{0x30c, U"CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
	{0x326, U"SsTt", U"ȘșȚț"},
	{0x327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
	{0x328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
};
/* clang-format on */

/* What lies below a range wraps round to far above it. */
static uint32_t compose_hangul(uint32_t first, uint32_t second)
{
	uint32_t leading = first - LEADING_FIRST;
	uint32_t vowel = second - VOWEL_FIRST;
	if (leading < LEADINGS && vowel < VOWELS)
		return SYLLABLE_FIRST + (leading * VOWELS + vowel) * TRAILINGS;
	uint32_t syllable = first - SYLLABLE_FIRST;
	uint32_t trailing = second - TRAILING_FIRST;
	if (syllable < LEADINGS * VOWELS * TRAILINGS && syllable % TRAILINGS == 0 && trailing > 0 &&
	    trailing < TRAILINGS)
		return first + trailing;
	return 0;
}

uint32_t compose(uint32_t first, uint32_t second)
{
	if (second == TEXT_SELECTOR || second == EMOJI_SELECTOR)
		return first;
	for (int i = 0; i < COUNT_OF(accents); i++)
		for (int j = 0; accents[i].mark == second && accents[i].bare[j]; j++)
			if (accents[i].bare[j] == first)
				return accents[i].marked[j];
	return compose_hangul(first, second);
}
