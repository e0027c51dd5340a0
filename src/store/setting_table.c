#include "setting_table.h"

#include "kmsnake/game/game.h"

#define CHOICES(...) .kind = &kind_choice, .choices = ((const struct choice[]){__VA_ARGS__, {0}})
#define STOPS(...) ((const int[]){__VA_ARGS__, -1})

const char *const words_for_on[] = {"on", "yes", "true", "1", "y", "enabled", NULL};
const char *const words_for_off[] = {"off", "no", "false", "0", "n", "disabled", "none", NULL};

static const char *const words_for_never[] = {"never", "off", "no", "false", "none", NULL};

static const struct choice off_or_on[] = {{"off", 0, words_for_off}, {"on", 1, words_for_on}, {0}};

/* clang-format off */
#define SWITCH .kind = &kind_choice, .choices = off_or_on, .allowed = "on or off"

#define BINDING(player, prefix, action, name) \
	[SETTING_BIND_FIRST + (player) * ACTION_BINDABLE_COUNT + (action)] = { \
		.key = prefix name, .kind = &kind_binding, .needs_trial = true, \
		.allowed = "default, none, or up to 8 evdev names such as KEY_5, BTN_BASE3, ABS_Y-"}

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

static const struct setting_row rows[SETTING_COUNT] = {
	[SETTING_RULES] = {
		.key = "rules", .page = SETTING_PAGE_GAME, .allowed = "classic or steady",
		CHOICES({"classic", RULES_CLASSIC, NULL}, {"steady", RULES_STEADY, NULL}),
	},
	[SETTING_WRAP] = {.key = "wrap", .page = SETTING_PAGE_GAME, SWITCH},
	[SETTING_LANGUAGE] = {
		.key = "language", .page = SETTING_PAGE_GAME, .allowed = "en or ko",
		CHOICES({"en", LANGUAGE_ENGLISH, WORDS("english", "영어")},
			{"ko", LANGUAGE_KOREAN, WORDS("korean", "한국어")}),
	},
	[SETTING_VOLUME] = {
		.key = "volume", .page = SETTING_PAGE_PICTURE, .allowed = "0 to 10",
		.kind = &kind_number, .initial = {.number = 6}, .max = 10,
		.zero_words = WORDS("off", "mute"),
	},
	[SETTING_KIOSK] = {.key = "kiosk", SWITCH},
	[SETTING_KEYS] = {
		.key = "keys", .page = SETTING_PAGE_CONTROLS, .allowed = "auto, desk or cabinet",
		.needs_trial = true,
		CHOICES({"auto", KEYS_AUTO, NULL}, {"desk", KEYS_DESK, NULL},
			{"cabinet", KEYS_CABINET, NULL}),
	},
	[SETTING_COINS_PER_GAME] = {
		.key = "coins_per_game", .page = SETTING_PAGE_MACHINE,
		.allowed = "0 (free play) to 9",
		.kind = &kind_number, .max = 9, .zero_words = WORDS("free", "off", "none"),
	},
	[SETTING_INITIALS] = {
		.key = "initials", .page = SETTING_PAGE_GAME, .initial = {.number = 1}, SWITCH,
	},
	[SETTING_ATTRACT_AFTER] = {
		.key = "attract_after", .page = SETTING_PAGE_MACHINE,
		.allowed = "0 (never) to 86400 seconds",
		.kind = &kind_number, .initial = {.number = 20}, .max = 86400,
		.units = WORDS("s", "sec", "second", "seconds"), .zero_words = words_for_never,
		.stops = STOPS(0, 10, 20, 30, 45, 60, 120, 300),
	},
	[SETTING_SLEEP_AFTER] = {
		.key = "sleep_after", .page = SETTING_PAGE_MACHINE,
		.allowed = "0 (never) to 10080 minutes",
		.kind = &kind_number, .max = 10080,
		.units = WORDS("m", "min", "minute", "minutes"), .zero_words = words_for_never,
		.stops = STOPS(0, 1, 5, 10, 15, 30, 60, 120, 240),
	},
	[SETTING_PLAYERS] = {
		.key = "players", .page = SETTING_PAGE_GAME, .allowed = "1 or 2",
		.kind = &kind_number, .initial = {.number = 2}, .min = 1, .max = PLAYERS_MAX,
	},
	[SETTING_OPERATOR_PIN] = {
		.key = "operator_pin", .kind = &kind_pin, .allowed = "4 to 8 digits, off or unset",
	},
	[SETTING_ROTATE] = {
		.key = "rotate", .page = SETTING_PAGE_PICTURE, .allowed = "auto, 0, 90, 180 or 270",
		.initial = {.number = ROTATE_AUTO}, .needs_trial = true,
		CHOICES({"auto", ROTATE_AUTO, NULL}, {"0", 0, words_for_off},
			{"90", 90, WORDS("90°")}, {"180", 180, WORDS("180°")},
			{"270", 270, WORDS("270°", "-90")}),
	},
	[SETTING_MARGIN] = {
		.key = "margin", .page = SETTING_PAGE_PICTURE, .allowed = "0 to 15 per cent",
		.kind = &kind_number, .max = 15, .units = WORDS("%"), .zero_words = words_for_off,
	},
	[SETTING_SMOOTH] = {
		.key = "smooth", .page = SETTING_PAGE_PICTURE, .allowed = "auto, on or off",
		CHOICES({"auto", SMOOTH_AUTO, NULL}, {"on", SMOOTH_ON, words_for_on},
			{"off", SMOOTH_OFF, words_for_off}),
	},
	[SETTING_OUTPUT] = {
		.key = "output", .kind = &kind_output,
		.allowed = "auto, or a connector such as HDMI-A-1",
	},
	[SETTING_MODE] = {
		.key = "mode", .kind = &kind_mode,
		.allowed = "auto, or a size such as 1280x720 or 1280x720@60",
	},
	[SETTING_ASPECT] = {
		.key = "aspect", .kind = &kind_aspect, .allowed = "auto, or a shape such as 4:3",
	},
	[SETTING_TOUCH_MATRIX] = {
		.key = "touch_matrix", .kind = &kind_matrix, .needs_trial = true,
		.allowed = "none, or six numbers as in libinput, such as 0 -1 1 1 0 0",
		.initial = {.matrix = {1, 0, 0, 0, 1, 0}},
	},
	[SETTING_AUDIO] = {
		.key = "audio", .page = SETTING_PAGE_PICTURE, .kind = &kind_audio,
		.allowed = "auto, off, or an ALSA device such as default:CARD=Headphones",
		.initial = {.text = "auto"},
	},
	BINDINGS(0, "bind."),
	BINDINGS(1, "bind.p2."),
};
/* clang-format on */

const struct setting_row *setting_row(enum setting setting)
{
	return &rows[setting];
}
