#ifndef KMSNAKE_STORE_SETTINGS_H
#define KMSNAKE_STORE_SETTINGS_H

/* One table drives parsing, checking, the operator's pages, `kmsnake config` and the sample file.
 */

#include <stdbool.h>
#include <stddef.h>

#include "kmsnake/input/binding.h"

#define SETTING_TEXT_SIZE 64
#define SETTING_FORMAT_SIZE 288
#define PIN_DIGITS_MIN 4
#define PIN_DIGITS_MAX 8

/* The comment names the member of struct setting_value that holds each. */
enum setting {
	SETTING_RULES,          /* number: enum rules */
	SETTING_WRAP,           /* number: 0 off, 1 on */
	SETTING_LANGUAGE,       /* number: enum language */
	SETTING_VOLUME,         /* number */
	SETTING_KIOSK,          /* number: 0 off, 1 on */
	SETTING_KEYS,           /* number: enum keys_choice */
	SETTING_COINS_PER_GAME, /* number */
	SETTING_INITIALS,       /* number: 0 off, 1 on */
	SETTING_ATTRACT_AFTER,  /* number */
	SETTING_SLEEP_AFTER,    /* number */
	SETTING_PLAYERS,        /* number: 1 or 2 */
	SETTING_OPERATOR_PIN,   /* number: enum pin_state; text: the digits */
	SETTING_ROTATE,         /* number: degrees, or ROTATE_AUTO */
	SETTING_MARGIN,         /* number */
	SETTING_SMOOTH,         /* number: enum smooth_choice */
	SETTING_OUTPUT,         /* text: "" for auto */
	SETTING_MODE,           /* pair: {0, 0} for auto; number: hertz, or 0 */
	SETTING_ASPECT,         /* pair: {0, 0} for auto */
	SETTING_TOUCH_MATRIX,   /* number: 0 for none; matrix: the identity for none */
	SETTING_AUDIO,          /* text: "auto", "off" or an ALSA device */
	SETTING_BIND_FIRST,     /* binding */
	SETTING_COUNT = SETTING_BIND_FIRST + PLAYERS_MAX * ACTION_BINDABLE_COUNT,
};

static inline enum setting setting_bind(int player, enum action action)
{
	return (enum setting)(SETTING_BIND_FIRST + player * ACTION_BINDABLE_COUNT + (int)action);
}

enum language {
	LANGUAGE_ENGLISH,
	LANGUAGE_KOREAN,
	LANGUAGE_COUNT,
};

enum keys_choice {
	KEYS_AUTO,
	KEYS_DESK,
	KEYS_CABINET,
};

enum smooth_choice {
	SMOOTH_AUTO,
	SMOOTH_ON,
	SMOOTH_OFF,
};

enum pin_state {
	PIN_UNSET,
	PIN_OFF,
	PIN_SET,
	PIN_FAULTY, /* a bad line or a refused file: the menu stays locked */
};

#define ROTATE_AUTO (-1)

struct setting_value {
	int number;
	union {
		char text[SETTING_TEXT_SIZE];
		struct point pair;
		float matrix[6];
		struct binding binding;
	};
};

/* From the weakest to the strongest. */
enum origin {
	ORIGIN_DEFAULT,
	ORIGIN_STATE,
	ORIGIN_FILE,
	ORIGIN_COMMAND_LINE,
	ORIGIN_TEMPORARY, /* a visitor's choice, or a setting on trial: never saved */
	ORIGIN_COUNT,
};

struct settings_layer {
	bool is_set[SETTING_COUNT];
	struct setting_value values[SETTING_COUNT];
};

struct settings {
	struct settings_layer layers[ORIGIN_COUNT];
};

/* The operator's page on which a setting is a row that steps through its values. */
enum setting_page {
	SETTING_PAGE_NONE, /* not in the menu, or it has a screen of its own */
	SETTING_PAGE_GAME,
	SETTING_PAGE_MACHINE,
	SETTING_PAGE_CONTROLS,
	SETTING_PAGE_PICTURE, /* and sound */
};

const char *setting_key(enum setting setting);
enum setting_page setting_page(enum setting setting);

/* "on or off", "0 to 10", ... */
const char *setting_allowed(enum setting setting);

/* A wrong value could lock the operator out, so a change undoes itself unless it is confirmed. */
bool setting_needs_trial(enum setting setting);

/* The next (+1) or previous (-1) value that the menu offers, going round at the ends. */
struct setting_value setting_step(enum setting setting, const struct setting_value *value,
				  int step);

/* As the configuration file spells it. This gives a PIN's digits: never print those. */
void setting_format(enum setting setting, const struct setting_value *value,
		    const struct evdev_names *names, char out[SETTING_FORMAT_SIZE]);

/* Sets the PIN to PIN_FAULTY. */
void settings_layer_lock_menu(struct settings_layer *layer);

/* The defaults, with nothing above them. */
void settings_init(struct settings *settings, enum language locale);

enum origin settings_origin(const struct settings *settings, enum setting setting);
const struct setting_value *settings_get(const struct settings *settings, enum setting setting);
int settings_number(const struct settings *settings, enum setting setting);

void settings_set(struct settings *settings, enum origin origin, enum setting setting,
		  const struct setting_value *value);
void settings_unset(struct settings *settings, enum origin origin, enum setting setting);

/* The file or the command line sets it, so a change in the menu would have no effect. */
bool settings_is_locked(const struct settings *settings, enum setting setting);

#endif
