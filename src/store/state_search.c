#include "kmsnake/store/state_search.h"

#include <string.h>

#define FIRST_LINE "format = "
#define LAST_LINE "\nend = "
#define LAST_LINE_SIZE (sizeof LAST_LINE "12345678\n" - 1)
#define BLANK_SIZE (sizeof FIRST_LINE "2" - 1 + LAST_LINE_SIZE) /* a new card's */

static const char *find(const char *text, const char *from, const char *end)
{
	size_t length = strlen(text);
	for (; (from = memchr(from, text[0], (size_t)(end - from))); from++)
		if ((size_t)(end - from) >= length && memcmp(from, text, length) == 0)
			return from;
	return NULL;
}

/* Up to the end of its last line, or 0. */
static size_t measure_copy(const char *start, size_t left)
{
	const char *last =
		find(LAST_LINE, start, start + (left < STATE_SIZE_MAX ? left : STATE_SIZE_MAX));
	size_t size = last ? (size_t)(last - start) + LAST_LINE_SIZE : 0;
	return size <= left ? size : 0;
}

bool state_is_newer(const struct records *one, const struct records *other)
{
	if (one->save_number != other->save_number)
		return one->save_number > other->save_number;
	return one->books.switched_on_ms > other->books.switched_on_ms;
}

bool state_search(struct state *newest, const char *bytes, size_t size,
		  const struct evdev_names *names)
{
	bool has_found = false;
	const char *end = bytes + size;
	for (const char *start = bytes; (start = find(FIRST_LINE, start, end)); start++) {
		struct state copy;
		size_t length = measure_copy(start, (size_t)(end - start));
		if (length <= BLANK_SIZE || state_parse(&copy, start, length, names) != STATE_WHOLE)
			continue;
		if (!has_found || state_is_newer(&copy.records, &newest->records))
			*newest = copy;
		has_found = true;
	}
	return has_found;
}
