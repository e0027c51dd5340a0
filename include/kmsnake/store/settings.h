#ifndef KMSNAKE_STORE_SETTINGS_H
#define KMSNAKE_STORE_SETTINGS_H

/* Settings, their values, and the layers that give them. setting_list.h lists them. */

#include <stdbool.h>
#include <stddef.h>

#include "kmsnake/input/binding.h"
#include "kmsnake/store/language.h"

#define SETTING_TEXT_SIZE 64
#define SETTING_PATH_SIZE 256
#define SETTING_FORMAT_SIZE 496
#define SETTING_ALLOWED_SIZE 160
#define NAME_LENGTH_MAX 32 /* characters */
#define MESSAGE_LENGTH_MAX 80
#define OWNER_TEXT_SIZE (4 * MESSAGE_LENGTH_MAX + 1)
#define BRIGHTNESS_MAX 10
#define PRICE_MAX 99
#define PIN_DIGITS_MIN 4
#define PIN_DIGITS_MAX 8

enum setting {
#define SETTING(name, ...) SETTING_##name,
#include "kmsnake/store/setting_list.h"
#undef SETTING
	SETTING_BIND_FIRST, /* then one for each player and action, in setting_value's `binding` */
	SETTING_COUNT = SETTING_BIND_FIRST + PLAYERS_MAX * ACTION_BINDABLE_COUNT,
};

static inline enum setting setting_bind(int player, enum action action)
{
	return (enum setting)(SETTING_BIND_FIRST + player * ACTION_BINDABLE_COUNT + (int)action);
}

static inline bool setting_is_binding(enum setting setting)
{
	return setting >= SETTING_BIND_FIRST;
}

static inline int setting_bind_player(enum setting setting)
{
	return ((int)setting - SETTING_BIND_FIRST) / ACTION_BINDABLE_COUNT;
}

static inline enum action setting_bind_action(enum setting setting)
{
	return (enum action)((setting - SETTING_BIND_FIRST) % ACTION_BINDABLE_COUNT);
}

enum keys_choice {
	KEYS_AUTO,
	KEYS_DESK,
	KEYS_CABINET,
};

enum theme_choice {
	THEME_PAPER,
	THEME_NIGHT,
};

/* The options on the title. */
enum choices {
	CHOICES_ALL,
	CHOICES_LANGUAGE,
	CHOICES_NONE,
};

enum smooth_choice {
	SMOOTH_AUTO,
	SMOOTH_ON,
	SMOOTH_OFF,
};

enum sleep_choice {
	SLEEP_BLACK,
	SLEEP_POWER_DOWN,
};

enum audio_choice {
	AUDIO_AUTO,
	AUDIO_OFF,
	AUDIO_DEVICE,
};

enum pin_state {
	PIN_UNSET,
	PIN_OFF,
	PIN_SET,
	/* Only a state gives these two. */
	PIN_UNREADABLE, /* the state, or its PIN, could not be read in this run */
	PIN_LOST,       /* a state that may have held one is gone */
};

#define ROTATE_AUTO (-1)

struct setting_value {
	int number;
	union {
		char text[SETTING_TEXT_SIZE];
		char owner_text[OWNER_TEXT_SIZE]; /* an owner's: UTF-8, with no control character */
		char path[SETTING_PATH_SIZE];
		struct point pair;
		struct touch_matrix matrix;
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
	bool has_fault;        /* a line or a whole file was left out */
	bool has_faulty_price; /* and it was meant to give the price */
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
const char *setting_allowed(enum setting setting, char out[SETTING_ALLOWED_SIZE]);

/* It describes one machine's own hardware, so another must not be given it. */
bool setting_belongs_to_unit(enum setting setting, const struct setting_value *value);

/* A wrong value could lock the operator out, so a change undoes itself unless it is confirmed. */
bool setting_needs_trial(enum setting setting);

/* The next (+1) or previous (-1) value that the menu offers, going round at the ends. */
struct setting_value setting_step(enum setting setting, const struct setting_value *value,
				  int step);

/* As the configuration file spells it. This gives a PIN's digits: never print those. */
void setting_format(enum setting setting, const struct setting_value *value,
		    const struct evdev_names *names, char out[SETTING_FORMAT_SIZE]);

bool setting_values_equal(enum setting setting, const struct setting_value *one,
			  const struct setting_value *other, const struct evdev_names *names);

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

/* What the menu has made of a binding, saved or on trial, whatever the file says. */
const struct binding *settings_menu_binding(const struct settings *settings, enum setting setting);

/* The file or the command line gives one of these controls another job. */
bool settings_binding_is_overruled(const struct settings *settings, enum setting setting,
				   const struct binding *binding);

/* What the state, the files and the command line together make of a setting, as one value. Returns
 * false if none of them sets it. */
bool settings_lasting_value(const struct settings *settings, enum setting setting,
			    struct setting_value *value);

/* A coin switch was taught, or is named by bind.coin. It need not be plugged in. */
bool settings_know_coin(const struct settings *settings);

/* Where the file sets a binding it wins, but a control that was taught counts beside it. A kiosk
 * has no default coin, since a visitor may bring a pad or a keyboard. */
void settings_fill_keymap(const struct settings *settings, struct keymap *keymap);

#endif
