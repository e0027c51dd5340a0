#include "owner_text.h"

#include <string.h>

#include "kmsnake/base/compose.h"
#include "kmsnake/base/utf8.h"

/* The first character of `text` that is not some kind of space, as it was meant; or 0. */
static uint32_t first_seen(const char *text)
{
	for (uint32_t typed; (typed = utf8_next(&text));)
		if (lines_as_meant(typed) && lines_as_meant(typed) != ' ')
			return lines_as_meant(typed);
	return 0;
}

static bool is_end_or_comment(const char *text)
{
	uint32_t first = first_seen(text);
	return first == 0 || first == '#' || first == ';';
}

/* Where the quote that `text` begins with is closed: the last of its kind that only a comment
 * follows, so that any text can be quoted with no escapes. Or NULL. */
static const char *closing_quote(const char *text)
{
	uint32_t quote = lines_as_meant(utf8_next(&text));
	const char *closing = NULL;
	while (*text && (quote == '"' || quote == '\'')) {
		const char *at = text;
		if (lines_as_meant(utf8_next(&text)) == quote && is_end_or_comment(text))
			closing = at;
	}
	return closing;
}

bool owner_path_read(const char *verbatim, char *out, size_t size)
{
	const char *closing = closing_quote(verbatim);
	if (closing)
		utf8_next(&verbatim);
	const char *end = verbatim;
	while (closing ? end < closing : !is_end_or_comment(end)) {
		uint32_t character = utf8_next(&end);
		if (utf8_is_control(character) || character == UTF8_REPLACEMENT)
			return false;
	}
	size_t length = (size_t)(end - verbatim);
	if (length == 0 || length >= size)
		return false;
	memcpy(out, verbatim, length);
	out[length] = '\0';
	return true;
}

static const char *with_plain_spaces(const char *text, char out[LINE_SIZE])
{
	size_t size = 0;
	for (uint32_t typed; size + 4 < LINE_SIZE && (typed = utf8_next(&text));) {
		uint32_t meant = lines_as_meant(typed);
		if (meant)
			size += utf8_encode(meant == ' ' ? meant : typed, out + size);
	}
	out[size] = '\0';
	return out;
}

struct owner_text owner_text_read(const char *verbatim)
{
	char plain[LINE_SIZE];
	verbatim = with_plain_spaces(verbatim, plain);
	const char *end = closing_quote(verbatim);
	struct owner_text written = {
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
	while (verbatim < end && size + 4 < sizeof written.text) {
		uint32_t character = utf8_next(&verbatim);
		uint32_t composed = compose(last, character);
		last = composed ? composed : character;
		last_at = composed ? last_at : size;
		size = last_at + utf8_encode(last, written.text + last_at);
		written.length += !composed;
		if (!written.unfit && (utf8_is_control(last) || last == UTF8_REPLACEMENT))
			written.unfit = last;
	}
	written.text[size] = '\0';
	return written;
}
