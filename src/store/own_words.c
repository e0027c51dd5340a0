#include "own_words.h"

#include <string.h>

#include "kmsnake/base/compose.h"
#include "kmsnake/base/utf8.h"

/* Where the quote that `text` begins with is closed: the last of its kind that only a comment
 * follows, so that any text can be quoted with no escapes. Or NULL. */
static const char *closing_quote(const char *text)
{
	uint32_t quote = lines_as_meant(utf8_next(&text));
	const char *closing = NULL;
	while (*text && (quote == '"' || quote == '\'')) {
		const char *at = text;
		if (lines_as_meant(utf8_next(&text)) == quote &&
		    strchr("#;", text[strspn(text, " ")]))
			closing = at;
	}
	return closing;
}

struct own_words own_words_read(const char *verbatim)
{
	const char *end = closing_quote(verbatim);
	struct own_words words = {
		.seems_commented = !end && (strstr(verbatim, " # ") || strstr(verbatim, " ; "))};
	if (end)
		utf8_next(&verbatim);
	else
		end = verbatim + strlen(verbatim);
	verbatim += strspn(verbatim, " ");
	while (end > verbatim && end[-1] == ' ')
		end--;

	uint32_t last = 0;
	size_t last_at = 0;
	size_t size = 0;
	while (verbatim < end && size + 4 < sizeof words.text) {
		uint32_t character = utf8_next(&verbatim);
		uint32_t composed = compose(last, character);
		last = composed ? composed : character;
		last_at = composed ? last_at : size;
		size = last_at + utf8_encode(last, words.text + last_at);
		words.length += !composed;
		if (!words.unfit && (utf8_is_control(last) || last == UTF8_REPLACEMENT))
			words.unfit = last;
	}
	words.text[size] = '\0';
	return words;
}
