#include "scan.h"

#include <string.h>
#include <strings.h>

static const char list_separators[] = " ,;\"'[]";

bool scan_count(const char **text, int64_t max, int64_t *count)
{
	const char *at = *text;
	int64_t sum = 0;
	for (; *at >= '0' && *at <= '9'; at++) {
		int digit = *at - '0';
		if (digit > max || sum > (max - digit) / 10)
			return false;
		sum = sum * 10 + digit;
	}
	if (at == *text)
		return false;
	*count = sum;
	*text = at + strspn(at, " ");
	return true;
}

bool scan_int(const char **text, int max, int *number)
{
	int64_t count;
	if (!scan_count(text, max, &count))
		return false;
	*number = (int)count;
	return true;
}

bool scan_symbol(const char **text, const char *symbols)
{
	if (!**text || !strchr(symbols, **text))
		return false;
	*text += 1 + strspn(*text + 1, " ");
	return true;
}

bool scan_item(const char **text, char *out, size_t size)
{
	const char *item = *text + strspn(*text, list_separators);
	size_t length = strcspn(item, list_separators);
	if (length == 0 || length >= size)
		return false;
	memcpy(out, item, length);
	out[length] = '\0';
	*text = item + length + strspn(item + length, " ");
	return true;
}

bool scan_is_done(const char *text)
{
	return text[strspn(text, list_separators)] == '\0';
}

int word_index(const char *const *words, const char *word)
{
	for (int i = 0; words && words[i]; i++) {
		if (strcasecmp(words[i], word) == 0)
			return i;
	}
	return -1;
}
