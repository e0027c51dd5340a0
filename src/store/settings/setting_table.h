#ifndef KMSNAKE_STORE_SETTING_TABLE_H
#define KMSNAKE_STORE_SETTING_TABLE_H

#include "kmsnake/store/settings.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct setting_row;

/* The text that a value is read from, and what a kind may need to understand it. */
struct value_source {
	const char *text;
	const struct setting_row *row;
	const struct evdev_names *names;
};

struct value_sink {
	char *text; /* of SETTING_FORMAT_SIZE */
	const struct setting_row *row;
	const struct evdev_names *names;
};

/* `parse` gets a zeroed value. `step` is NULL for a kind that the menu does not step through. */
struct value_kind {
	const char *const *default_words; /* that mean the row's initial value */
	bool (*parse)(struct value_source in, struct setting_value *value);
	void (*format)(struct value_sink out, const struct setting_value *value);
	struct setting_value (*step)(const struct setting_row *row,
				     const struct setting_value *value, int step);
};

/* A list of these ends with a NULL word. */
struct choice {
	const char *word;
	int number;
	const char *const *synonyms;
};

struct setting_row {
	const char *key;
	const struct value_kind *kind;
	const char *allowed;
	const struct setting_value *initial; /* NULL for all zero */
	enum setting_page page;
	bool needs_trial;

	const struct choice *choices;

	int min, max;
	const char *const *units;      /* that may follow the number */
	const char *const *zero_words; /* that mean 0 */
	const int *stops; /* rising, to a -1; without it the menu offers every number */
};

extern const struct value_kind kind_choice, kind_number, kind_pin, kind_audio, kind_binding;
extern const struct value_kind kind_output, kind_mode, kind_aspect, kind_matrix, kind_language;
extern const struct value_kind kind_owner_text;
extern const struct value_kind kind_path;

extern const char *const words_for_on[], *const words_for_off[];

const struct setting_row *setting_row(enum setting setting);

/* Its value is the rest of the line, as it was typed. */
static inline bool setting_is_owner_text(enum setting setting)
{
	return setting_row(setting)->kind == &kind_owner_text;
}

/* `key` is as struct lines gives it. */
bool setting_find(const char *key, enum setting *setting);

/* The setting that a misspelt key was meant for. False if none is near. */
bool setting_find_nearest(const char *key, enum setting *nearest);

/* Levenshtein's, over the first 32 characters of `typed`, in any letter case. */
int edit_distance(const char *typed, const char *key);

bool setting_read(enum setting setting, const char *text, const struct evdev_names *names,
		  struct setting_value *value);

/* Changes `layer` only if the text is good. */
bool setting_parse(struct settings_layer *layer, enum setting setting, const char *text,
		   const struct evdev_names *names);

#endif
