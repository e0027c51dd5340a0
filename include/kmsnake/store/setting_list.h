/* Every setting but the bindings, in the order of the menus. This one list gives enum setting, the
 * rows that parse and check a value (setting_table.c), and the words of the menu (setting_words.c).
 *
 *   SETTING(name, key, menu, values, further members of struct setting_row in setting_table.h...)
 *
 *   menu    MENU(page, label, note), or NO_MENU. The page is GAME, MACHINE, CONTROLS or PICTURE.
 *   values  SWITCH: 0 or 1
 *           NUMBER(least, most, word for 0, word for any other)
 *           CHOICES(CHOICE(spelling, number, word, synonyms), ...)
 *           CHOICES_IN(an array that both of those files make from another list)
 *           KIND(a struct value_kind of its own)
 *
 * The menu may offer at most 16 values, so a wider NUMBER lists those in .stops = STOPS(0, 5, ...).
 * With no INITIAL(), the default is all zero.
 * .allowed ends the message "... it must be". Only a row with choices may leave it out, and then
 * the message lists their spellings.
 * The value is in setting_value's `number`, unless a comment says more. */
/* clang-format off */

SETTING(RULES, "rules", MENU(GAME, WORD_RULES, WORD_NONE),
	CHOICES_IN(rules_choices), .allowed = NULL)
SETTING(WRAP, "wrap", MENU(GAME, WORD_WRAP, WORD_ABOUT_WRAP), SWITCH, .allowed = "on or off")
SETTING(LANGUAGE, "language", MENU(GAME, WORD_LANGUAGE, WORD_NONE), KIND(kind_language),
	.allowed = language_codes)
SETTING(THEME, "theme", MENU(PICTURE, WORD_THEME, WORD_ABOUT_THEME),
	CHOICES(CHOICE("paper", THEME_PAPER, WORD_PAPER, WORDS("light")),
		CHOICE("night", THEME_NIGHT, WORD_NIGHT, WORDS("dark"))),
	.allowed = "paper or night")
SETTING(VOLUME, "volume", MENU(PICTURE, WORD_VOLUME, WORD_NONE),
	NUMBER(0, VOLUME_MAX, WORD_OFF, WORD_NONE), INITIAL(.number = 6),
	.allowed = "0 to " DIGITS_OF(VOLUME_MAX), .zero_words = WORDS("off", "mute"))
SETTING(KIOSK, "kiosk", NO_MENU, SWITCH, .allowed = "on or off")
SETTING(KEYS, "keys", MENU(CONTROLS, WORD_KEYS, WORD_ABOUT_KEYS),
	CHOICES(CHOICE("auto", KEYS_AUTO, WORD_AUTO, NULL),
		CHOICE("desk", KEYS_DESK, WORD_DESK, NULL),
		CHOICE("cabinet", KEYS_CABINET, WORD_CABINET, NULL)),
	.needs_trial = true)
SETTING(COINS_PER_GAME, "coins_per_game", MENU(MACHINE, WORD_COINS_PER_GAME, WORD_ABOUT_COINS),
	NUMBER(0, PRICE_MAX, WORD_FREE, WORD_NONE),
	.allowed = "a number of coins, from 0 (free play) to " DIGITS_OF(PRICE_MAX),
	.units = WORDS("coin", "coins", "pulse", "pulses"),
	.zero_words = WORDS("free", "free play", "off", "none"))
SETTING(INITIALS, "initials", MENU(GAME, WORD_INITIALS, WORD_ABOUT_INITIALS),
	SWITCH, INITIAL(.number = 1), .allowed = "on or off")
SETTING(ATTRACT_AFTER, "attract_after", MENU(MACHINE, WORD_ATTRACT_AFTER, WORD_ABOUT_ATTRACT),
	NUMBER(0, 86400, WORD_NEVER, WORD_SECONDS), INITIAL(.number = 20),
	.allowed = "0 (never) to 86400 seconds", .stops = STOPS(0, 10, 20, 30, 45, 60, 120, 300),
	.units = WORDS("s", "sec", "second", "seconds"), .zero_words = words_for_never)
SETTING(SLEEP_AFTER, "sleep_after", MENU(MACHINE, WORD_SLEEP_AFTER, WORD_ABOUT_SLEEP),
	NUMBER(0, 10080, WORD_NEVER, WORD_MINUTES),
	.allowed = "0 (never) to 10080 minutes", .stops = STOPS(0, 1, 5, 10, 15, 30, 60, 120, 240),
	.units = WORDS("m", "min", "minute", "minutes"), .zero_words = words_for_never)
SETTING(SLEEP_SCREEN, "sleep_screen", MENU(MACHINE, WORD_SLEEP_SCREEN, WORD_ABOUT_SLEEP_SCREEN),
	CHOICES(CHOICE("black", SLEEP_BLACK, WORD_BLACK, NULL),
		CHOICE("power-down", SLEEP_POWER_DOWN, WORD_POWER_DOWN,
		       WORDS("power down", "power_down", "powerdown"))),
	.needs_trial = true)
SETTING(PLAYERS, "players", MENU(GAME, WORD_PLAYERS, WORD_ABOUT_PLAYERS),
	NUMBER(1, PLAYERS_MAX, WORD_NONE, WORD_NONE), INITIAL(.number = 2), .allowed = "1 or 2")
SETTING(CHOICES, "choices", MENU(GAME, WORD_CHOICES, WORD_ABOUT_CHOICES),
	CHOICES(CHOICE("all", CHOICES_ALL, WORD_ALL, words_for_on),
		CHOICE("language", CHOICES_LANGUAGE, WORD_LANGUAGE, NULL),
		CHOICE("none", CHOICES_NONE, WORD_UNBOUND, words_for_off)),
	.allowed = NULL)
/* path: "" for auto */
SETTING(MAZES, "mazes", NO_MENU, KIND(kind_path), .allowed = "auto, or the path of a folder")
/* path: "" for auto */
SETTING(LOGO, "logo", NO_MENU, KIND(kind_path), .allowed = "auto, or the path of a PNG file")
/* owner_text: "" for none */
SETTING(NAME, "name", NO_MENU, KIND(kind_owner_text), .max = NAME_LENGTH_MAX,
	.allowed = "up to " DIGITS_OF(NAME_LENGTH_MAX) " characters")
SETTING(MESSAGE, "message", NO_MENU, KIND(kind_owner_text), .max = MESSAGE_LENGTH_MAX,
	.allowed = "up to " DIGITS_OF(MESSAGE_LENGTH_MAX) " characters")
/* number: enum pin_state; text: the digits */
SETTING(OPERATOR_PIN, "operator_pin", NO_MENU, KIND(kind_pin),
	.allowed = "4 to 8 digits, off or unset")
SETTING(ROTATE, "rotate", MENU(PICTURE, WORD_ROTATE, WORD_ABOUT_ROTATE),
	CHOICES(CHOICE("auto", ROTATE_AUTO, WORD_AUTO, NULL),
		CHOICE("0", 0, WORD_DEGREES, words_for_off),
		CHOICE("90", 90, WORD_DEGREES, WORDS("90°")),
		CHOICE("180", 180, WORD_DEGREES, WORDS("180°")),
		CHOICE("270", 270, WORD_DEGREES, WORDS("270°", "-90"))),
	INITIAL(.number = ROTATE_AUTO), .needs_trial = true)
SETTING(MARGIN, "margin", MENU(PICTURE, WORD_MARGIN, WORD_ABOUT_MARGIN),
	NUMBER(0, 15, WORD_PER_CENT, WORD_PER_CENT),
	.allowed = "0 to 15 per cent", .units = WORDS("%"), .zero_words = words_for_off)
SETTING(SMOOTH, "smooth", MENU(PICTURE, WORD_SMOOTH, WORD_ABOUT_SMOOTH),
	CHOICES(CHOICE("auto", SMOOTH_AUTO, WORD_AUTO, NULL),
		CHOICE("on", SMOOTH_ON, WORD_ON, words_for_on),
		CHOICE("off", SMOOTH_OFF, WORD_OFF, words_for_off)),
	.allowed = "auto, on or off")
SETTING(BRIGHTNESS, "brightness", MENU(PICTURE, WORD_BRIGHTNESS, WORD_NONE),
	NUMBER(1, BRIGHTNESS_MAX, WORD_NONE, WORD_NONE), INITIAL(.number = BRIGHTNESS_MAX),
	.allowed = "1 to " DIGITS_OF(BRIGHTNESS_MAX))
/* text: "" for auto */
SETTING(OUTPUT, "output", MENU(PICTURE, WORD_OUTPUT, WORD_ABOUT_OUTPUT), KIND(kind_output),
	.allowed = "auto, a connector such as HDMI-A-1, or a framebuffer such as fb1", .needs_trial = true)
/* pair: {0, 0} for auto; number: hertz, or 0 */
SETTING(MODE, "mode", NO_MENU, KIND(kind_mode),
	.allowed = "auto, or a size such as 1280x720 or 1280x720@60", .needs_trial = true)
/* pair: {0, 0} for auto */
SETTING(ASPECT, "aspect", MENU(PICTURE, WORD_ASPECT, WORD_ABOUT_ASPECT), KIND(kind_aspect),
	.allowed = "auto, or a shape such as 4:3", .needs_trial = true)
/* number: 0 for none; matrix: the identity for none */
SETTING(TOUCH_MATRIX, "touch_matrix", NO_MENU, KIND(kind_matrix),
	INITIAL(.matrix = TOUCH_MATRIX_IDENTITY), .needs_trial = true,
	.allowed = "none, or six numbers as in libinput, such as 0 -1 1 1 0 0")
/* number: enum audio_choice; text: the ALSA device, if it names one */
SETTING(AUDIO, "audio", MENU(PICTURE, WORD_AUDIO, WORD_NONE), KIND(kind_audio),
	.allowed = "auto, off, or an ALSA device such as default:CARD=Headphones")
