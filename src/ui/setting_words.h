#ifndef KMSNAKE_UI_SETTING_WORDS_H
#define KMSNAKE_UI_SETTING_WORDS_H

/* What the menus call a setting and its values. */

#include "kmsnake/game/game.h"
#include "kmsnake/input/controls.h"
#include "ui/words.h"

enum word setting_label(enum setting setting);
enum word setting_note(enum setting setting);

/* It has enough values that a held direction should run through them. */
bool setting_repeats(enum setting setting);

/* For a binding, or a setting that is on a page. */
struct phrase setting_value_text(enum language language, enum setting setting,
				 const struct setting_value *value,
				 const struct evdev_names *names);

enum word action_word(enum action action);
enum word rules_word(enum rules rules);
enum word rules_note(enum rules rules); /* what sets them apart */

/* Its name, after its number if it has a twin. */
struct phrase device_phrase(enum language language, const struct controls *controls, int device);

#endif
