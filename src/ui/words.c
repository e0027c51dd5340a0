#include "ui/words.h"

#include <string.h>

#include "kmsnake/base/utf8.h"

#define GAP "{}"

/* From scripts/compile-po. Unlike a pointer, an offset needs no relocation at start-up. */
extern const char word_texts[];
extern const uint32_t word_offsets[][WORD_COUNT];

const char *word_text(enum language language, enum word word)
{
	return word_texts + word_offsets[language][word];
}

/* What does not fit ends in an ellipsis, so that the loss shows. */
static void append(struct phrase *phrase, const char *text)
{
	size_t length = strlen(phrase->text);
	utf8_copy(phrase->text + length, sizeof phrase->text - length, text);
	if (length + strlen(text) < sizeof phrase->text)
		return;
	const char *ellipsis = word_text(LANGUAGE_ENGLISH, WORD_ELLIPSIS);
	struct phrase whole = *phrase;
	utf8_copy(phrase->text, sizeof phrase->text - strlen(ellipsis), whole.text);
	memcpy(phrase->text + strlen(phrase->text), ellipsis, strlen(ellipsis) + 1);
}

struct phrase phrase_of(const char *text)
{
	struct phrase phrase = {""};
	utf8_copy(phrase.text, sizeof phrase.text, text);
	return phrase;
}

struct phrase phrase_of_word(enum language language, enum word word)
{
	return phrase_of(word_text(language, word));
}

/* Every frame of play has numbers in it, and snprintf costs a thousand instructions for each. */
struct phrase phrase_of_number(int64_t number)
{
	char digits[24] = "";
	char *first = digits + sizeof digits - 1;
	uint64_t rest = number < 0 ? 0 : (uint64_t)number;
	do
		*--first = (char)('0' + rest % 10);
	while (rest /= 10);
	return phrase_of(first);
}

struct phrase phrase_fill(struct phrase phrase, const char *text)
{
	char *gap = strstr(phrase.text, GAP);
	if (!gap)
		return phrase;
	struct phrase after = phrase_of(gap + strlen(GAP));
	*gap = '\0';
	append(&phrase, text);
	append(&phrase, after.text);
	return phrase;
}

struct phrase phrase_fill_number(struct phrase phrase, int64_t number)
{
	return phrase_fill(phrase, phrase_of_number(number).text);
}

struct phrase phrase_counting(enum language language, enum word word, int64_t number)
{
	return phrase_fill_number(phrase_of_word(language, word), number);
}

struct phrase phrase_of_page(enum language language, int index, int count)
{
	return phrase_fill_number(phrase_counting(language, WORD_PAGE, index + 1), count);
}

struct phrase phrase_join(struct phrase first, struct phrase second)
{
	if (first.text[0] && second.text[0])
		append(&first, word_text(LANGUAGE_ENGLISH, WORD_BETWEEN));
	append(&first, second.text);
	return first;
}
