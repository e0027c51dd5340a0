#ifndef KMSNAKE_STORE_LANGUAGE_H
#define KMSNAKE_STORE_LANGUAGE_H

/* English, and a language for each file in po/. scripts/compile-po makes the tables. */

#include <stdbool.h>

/* The others follow, up to language_count, and have no name in C. */
enum language {
	LANGUAGE_ENGLISH,
	LANGUAGE_KOREAN,
};

struct language_row {
	const char *code;        /* the name of its file: "es", "pt_BR" */
	const char *name;        /* in itself */
	const char *other_names; /* with spaces between them */
	bool accented;           /* it has Latin letters beyond ASCII, or Cyrillic */
};

extern const struct language_row language_rows[];
extern const int language_count;
extern const char language_codes[]; /* "en, ko or es" */

/* By a code, a name, or a locale such as es_MX.UTF-8. It sets `language` only if there is one. */
bool language_find(const char *text, enum language *language);

#endif
