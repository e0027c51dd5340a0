#include "setting_table.h"

#include "kmsnake/game/game.h"

static const char *const words_for_never[] = {"never", "off", "no", "false", "none", NULL};

static const struct choice off_or_on[] = {{"off", 0, words_for_off}, {"on", 1, words_for_on}, {0}};
static const struct choice rules_choices[RULES_COUNT + 1] = {
#define RULES(id, key, ...) {key, RULES_##id, NULL},
#include "kmsnake/game/rule_list.h"
#undef RULES
};

/* clang-format off */
#define SETTING(name, spelling, menu, values, ...) {.key = spelling, menu, values, __VA_ARGS__},
#define MENU(on_page, label, note) .page = SETTING_PAGE_##on_page
#define NO_MENU .page = SETTING_PAGE_NONE
#define SWITCH CHOICES_IN(off_or_on)
#define NUMBER(least, most, zero, other) .kind = &kind_number, .min = (least), .max = (most)
#define CHOICE(spelling, number, word, synonyms) {spelling, number, synonyms}
#define CHOICES(...) CHOICES_IN(((const struct choice[]){__VA_ARGS__, {0}}))
#define CHOICES_IN(array) .kind = &kind_choice, .choices = (array)
#define KIND(own) .kind = (&(own))
#define INITIAL(...) .initial = (&(const struct setting_value){__VA_ARGS__})
#define STOPS(...) ((const int[]){__VA_ARGS__, -1})
#define DIGITS_OF(macro) QUOTED(macro)
#define QUOTED(text) #text

#define BINDING(player, prefix, action, name) \
	[SETTING_BIND_FIRST + (player) * ACTION_BINDABLE_COUNT + (action)] = { \
		.key = prefix name, .kind = &kind_binding, .needs_trial = true, \
		.allowed = "default, none, or up to 8 evdev names such as KEY_5 or ABS_Y-"}

#define BINDINGS(player, prefix) \
	BINDING(player, prefix, ACTION_UP, "up"), \
	BINDING(player, prefix, ACTION_RIGHT, "right"), \
	BINDING(player, prefix, ACTION_DOWN, "down"), \
	BINDING(player, prefix, ACTION_LEFT, "left"), \
	BINDING(player, prefix, ACTION_CONFIRM, "confirm"), \
	BINDING(player, prefix, ACTION_START, "start"), \
	BINDING(player, prefix, ACTION_PAUSE, "pause"), \
	BINDING(player, prefix, ACTION_BACK, "back"), \
	BINDING(player, prefix, ACTION_COIN, "coin"), \
	BINDING(player, prefix, ACTION_SERVICE, "service")

static const struct setting_row rows[] = {
#include "kmsnake/store/setting_list.h"
	BINDINGS(0, "bind."),
	BINDINGS(1, "bind.p2."),
};
/* clang-format on */

_Static_assert(COUNT_OF(rows) == SETTING_COUNT, "every player and action has its binding");

const struct setting_row *setting_row(enum setting setting)
{
	return &rows[setting];
}
