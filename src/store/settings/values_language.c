/* The kind of value that names a language. */

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "setting_table.h"
#include "store/scan.h"

/* Each Korean name is there as syllables, and decomposed as a Mac may save it. */
static const char *const *const further_names[] = {
	[LANGUAGE_ENGLISH] = WORDS("C", "POSIX", "영어", "\u110b\u1167\u11bc\u110b\u1165"),
	[LANGUAGE_KOREAN] = WORDS("\u1112\u1161\u11ab\u1100\u116e\u11a8\u110b\u1165"),
};

static bool is_among(const char *names, const char *name)
{
	while (*names) {
		size_t length = strcspn(names, " ,");
		if (length == strlen(name) && strncasecmp(names, name, length) == 0)
			return true;
		names += length + strspn(names + length, " ,");
	}
	return false;
}

static bool find_named(const char *name, enum language *language)
{
	for (int i = 0; i < language_count; i++) {
		const struct language_row *row = &language_rows[i];
		if (strcasecmp(row->code, name) == 0 || strcasecmp(row->name, name) == 0 ||
		    is_among(row->other_names, name) ||
		    (i < COUNT_OF(further_names) && word_index(further_names[i], name) >= 0)) {
			*language = (enum language)i;
			return true;
		}
	}
	return false;
}

/* pt-BR.UTF-8 is tried as it is, then as pt_BR, then as pt. */
bool language_find(const char *text, enum language *language)
{
	if (find_named(text, language))
		return true;
	if (strpbrk(text, " ,"))
		return false;
	char name[SETTING_TEXT_SIZE];
	snprintf(name, sizeof name, "%.*s", (int)strcspn(text, ".@"), text);
	char *territory = strpbrk(name, "_-");
	if (territory) {
		*territory = '_';
		if (find_named(name, language))
			return true;
		*territory = '\0';
	}
	return find_named(name, language);
}

static bool parse_language(struct value_source in, struct setting_value *value)
{
	enum language language = LANGUAGE_ENGLISH;
	bool found = language_find(in.text, &language);
	value->number = (int)language;
	return found;
}

static void format_language(struct value_sink out, const struct setting_value *value)
{
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s", language_rows[value->number].code);
}

static struct setting_value step_language(const struct setting_row *row,
					  const struct setting_value *value, int step)
{
	(void)row;
	return (struct setting_value){.number = wrap_int(value->number + step, language_count)};
}

const struct value_kind kind_language = {
	.parse = parse_language, .format = format_language, .step = step_language};
