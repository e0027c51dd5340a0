#include "keymap.h"

#include "taught.h"
#include "traits.h"

#define DESK (1U << KEY_LAYOUT_DESK)
#define CABINET (1U << KEY_LAYOUT_CABINET)
#define BOTH (DESK | CABINET)
#define SWITCHES_ONLY 4U /* a device that cannot type */

struct default_control {
	uint16_t control;
	unsigned layouts;
	enum action action;
	int player;
};

static const struct default_control default_keys[] = {
	{KEY_UP, BOTH, ACTION_UP, 0},
	{KEY_RIGHT, BOTH, ACTION_RIGHT, 0},
	{KEY_DOWN, BOTH, ACTION_DOWN, 0},
	{KEY_LEFT, BOTH, ACTION_LEFT, 0},
	{KEY_ENTER, BOTH, ACTION_CONFIRM, 0},
	{KEY_KPENTER, BOTH, ACTION_CONFIRM, 0},
	{KEY_SPACE, BOTH, ACTION_CONFIRM, 0},
	{KEY_P, BOTH, ACTION_PAUSE, 0},
	{KEY_ESC, BOTH, ACTION_PAUSE, 0},
	{KEY_ESC, BOTH, ACTION_BACK, 0},
	{KEY_1, BOTH, ACTION_START, 0},
	{KEY_2, BOTH, ACTION_START, 1},
	{KEY_F2, BOTH, ACTION_SERVICE, 0},
	{KEY_VOLUMEUP, BOTH, ACTION_VOLUME_UP, 0},
	{KEY_VOLUMEDOWN, BOTH, ACTION_VOLUME_DOWN, 0},

	/* The keypad, which is also an X-Arcade's first stick. */
	{KEY_KP8, BOTH, ACTION_UP, 0},
	{KEY_KP6, BOTH, ACTION_RIGHT, 0},
	{KEY_KP2, BOTH, ACTION_DOWN, 0},
	{KEY_KP4, BOTH, ACTION_LEFT, 0},

	/* Remotes do not agree on the names of their keys. */
	{KEY_OK, BOTH, ACTION_CONFIRM, 0},
	{KEY_SELECT, BOTH, ACTION_CONFIRM, 0},
	{KEY_PLAY, BOTH, ACTION_START, 0},
	{KEY_PLAYCD, BOTH, ACTION_START, 0},
	{KEY_PLAYPAUSE, BOTH, ACTION_START, 0},
	{KEY_PAUSECD, BOTH, ACTION_PAUSE, 0},
	{KEY_BACK, BOTH, ACTION_BACK, 0},
	{KEY_EXIT, BOTH, ACTION_BACK, 0},

	{KEY_BACKSPACE, DESK, ACTION_BACK, 0},
	{KEY_K, DESK, ACTION_UP, 0},
	{KEY_L, DESK, ACTION_RIGHT, 0},
	{KEY_J, DESK, ACTION_DOWN, 0},
	{KEY_H, DESK, ACTION_LEFT, 0},
	{KEY_W, DESK, ACTION_UP, 1},
	{KEY_D, DESK, ACTION_RIGHT, 1},
	{KEY_S, DESK, ACTION_DOWN, 1},
	{KEY_A, DESK, ACTION_LEFT, 1},

	/* MAME's wiring. */
	{KEY_LEFTCTRL, CABINET, ACTION_CONFIRM, 0},
	{KEY_LEFTALT, CABINET, ACTION_CONFIRM, 0},
	{KEY_5, CABINET, ACTION_COIN, 0},
	{KEY_6, CABINET, ACTION_COIN, 0},
	{KEY_R, CABINET, ACTION_UP, 1},
	{KEY_G, CABINET, ACTION_RIGHT, 1},
	{KEY_F, CABINET, ACTION_DOWN, 1},
	{KEY_D, CABINET, ACTION_LEFT, 1},
	{KEY_A, CABINET, ACTION_CONFIRM, 1},
	{KEY_S, CABINET, ACTION_CONFIRM, 1},

	/* The Picade's. On an I-PAC, which can type, I is player 2's fifth button. */
	{KEY_O, SWITCHES_ONLY, ACTION_START, 0},
	{KEY_I, SWITCHES_ONLY, ACTION_COIN, 0},
};

static bool always(const struct device_description *device)
{
	(void)device;
	return true;
}

/* xpad gives these codes to the D-pad of a wireless Xbox 360 pad; on a HID pad they are buttons 17
 * to 20. A pad with another D-pad means buttons by them, unless it is xpad's own, which sends a hat
 * as well. */
static bool has_xpad_dpad(const struct device_description *device)
{
	if (!device_has_key(device, BTN_SOUTH) || device_has_key(device, BTN_C) ||
	    device_has_key(device, BTN_DPAD_UP))
		return false;
	bool is_xpads = device_count_keys(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40) ==
				DIRECTION_COUNT &&
			device_has_key(device, BTN_MODE) && !device_has_key(device, BTN_TL2) &&
			device_has_axis(device, ABS_Z) && device_has_axis(device, ABS_RX);
	return is_xpads || !device_has_axis(device, ABS_HAT0X);
}

#define LEVER(x, y)                                                                                \
	{                                                                                          \
		CONTROL_AXIS(y, 0), CONTROL_AXIS(x, 1), CONTROL_AXIS(y, 1), CONTROL_AXIS(x, 0)     \
	}

/* Z, RZ, RX and RY are triggers on one pad and a stick on the next, so a lone pad's never steer. */
static const struct {
	bool (*applies)(const struct device_description *device);
	int player;
	uint16_t controls[DIRECTION_COUNT];
} pad_directions[] = {
	{always, 0, LEVER(ABS_X, ABS_Y)},
	{always, 0, LEVER(ABS_HAT0X, ABS_HAT0Y)},
	{always, 0, {BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT}},
	{has_xpad_dpad,
	 0,
	 {BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY4, BTN_TRIGGER_HAPPY1}},
	{device_is_dual_encoder, 1, LEVER(ABS_Z, ABS_RX)},
};

/* The first pair whose Start the pad has. A pad that only numbers its buttons gets the codes in
 * order, whatever is printed on them. */
static const struct {
	uint16_t start, coin;
} pad_starts[] = {
	{BTN_START, BTN_SELECT},
	{BTN_BASE4, BTN_BASE3},
	{BTN_TR, BTN_TL},
};

static bool is_pad_button(uint16_t control)
{
	return (control >= BTN_0 && control <= BTN_9) ||
	       (control >= BTN_TRIGGER && control <= BTN_THUMBR) ||
	       (control >= BTN_DPAD_UP && control <= BTN_DPAD_RIGHT) ||
	       (control >= BTN_TRIGGER_HAPPY1 && control <= BTN_TRIGGER_HAPPY40);
}

/* A dual encoder lists the first player's buttons, then the second's. */
static int pad_button_player(const struct device_description *pad, uint16_t control)
{
	if (!device_is_dual_encoder(pad) || !device_has_key(pad, BTN_TRIGGER_HAPPY1))
		return 0;
	return device_count_joystick_buttons(pad, control) >=
	       device_count_joystick_buttons(pad, KEY_CNT) / 2;
}

static unsigned pad_start_or_coin(const struct device_description *pad, uint16_t control)
{
	int pair = 0;
	while (pair < COUNT_OF(pad_starts) && !device_has_key(pad, pad_starts[pair].start))
		pair++;
	/* A switch on a node of its own is what its name says. */
	if (pair == COUNT_OF(pad_starts))
		pair = 0;
	if (control == pad_starts[pair].start)
		return ACTION_BIT(ACTION_START);
	return control == pad_starts[pair].coin ? ACTION_BIT(ACTION_COIN) : 0;
}

static struct meaning pad_default(const struct device_description *pad, uint16_t control)
{
	for (int i = 0; i < COUNT_OF(pad_directions); i++) {
		for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
			if (pad_directions[i].controls[direction] == control &&
			    pad_directions[i].applies(pad))
				return (struct meaning){ACTION_BIT(direction),
							pad_directions[i].player};
		}
	}
	if (!is_pad_button(control))
		return (struct meaning){0};
	return (struct meaning){pad_start_or_coin(pad, control), pad_button_player(pad, control)};
}

static struct meaning key_default(unsigned layouts, uint16_t control)
{
	struct meaning meaning = {0};
	for (int i = 0; i < COUNT_OF(default_keys); i++) {
		const struct default_control *key = &default_keys[i];
		if (key->control == control && key->layouts & layouts) {
			meaning.actions |= ACTION_BIT(key->action);
			meaning.player = key->player;
		}
	}
	return meaning;
}

static struct meaning default_meaning(enum key_layout layout, const struct plugged_device *device,
				      uint16_t control)
{
	/* A Goodix panel's touch keys are F1 to F6, and F2 must not open the operator's menu. */
	if (device->kind == DEVICE_TOUCHSCREEN && !device_has_arrows(&device->description))
		return (struct meaning){0};
	struct meaning key = key_default(1U << layout, control);

	/* Nobody types on a few switches, so they are a cabinet's wherever they stand. */
	if (!key.actions && (device->kind == DEVICE_KEYBOARD || layout == KEY_LAYOUT_CABINET) &&
	    device->kind != DEVICE_TERMINAL && control < BTN_MISC &&
	    !device_can_type(&device->description))
		key = key_default(CABINET | SWITCHES_ONLY, control);
	if (key.actions || device->kind != DEVICE_PAD)
		return key;
	return pad_default(&device->description, control);
}

static struct meaning bound_meaning(const struct keymap *keymap, uint16_t control)
{
	for (int player = 0; player < PLAYERS_MAX; player++) {
		unsigned actions = 0;
		for (int action = 0; action < ACTION_BINDABLE_COUNT; action++) {
			const struct binding *binding = &keymap->bindings[player][action];
			for (int i = 0; binding->replaces_default && i < binding->count; i++)
				actions |= binding->controls[i] == control ? ACTION_BIT(action) : 0;
		}
		if (actions)
			return (struct meaning){actions, player};
	}
	return (struct meaning){0};
}

static unsigned replaced_actions(const struct keymap *keymap, int player)
{
	unsigned actions = 0;
	for (int action = 0; action < ACTION_BINDABLE_COUNT; action++)
		actions |=
			keymap->bindings[player][action].replaces_default ? ACTION_BIT(action) : 0;
	return actions;
}

/* What has been taught, as it bears on one control of one device. */
struct teaching {
	struct meaning meaning;          /* of this control */
	unsigned on_device[PLAYERS_MAX]; /* the actions that the device was taught */
	bool knows_coin;
};

static struct teaching teaching_of(const struct keymap *keymap, const struct plugged_device *device,
				   uint16_t control)
{
	struct teaching teaching = {0};
	for (int i = 0; i < keymap->taught_count; i++) {
		const struct taught_control *taught = &keymap->taught[i];
		teaching.knows_coin |= taught->action == ACTION_COIN;
		if (!taught_is_on(taught, device))
			continue;
		teaching.on_device[taught->player] |= ACTION_BIT(taught->action);
		if (taught->name.control == control)
			teaching.meaning = (struct meaning){teaching.meaning.actions |
								    ACTION_BIT(taught->action),
							    taught->player};
	}
	return teaching;
}

/* The guesses that teaching has ended. Directions are not among them: a pad's D-pad steers beside
 * its stick, whatever codes it sends, and an encoder's mode button moves its lever to the hat. */
static unsigned untaught_actions(const struct teaching *teaching, bool is_one_players, int player)
{
	unsigned taught =
		teaching->on_device[player] | (is_one_players ? teaching->on_device[!player] : 0);
	return (taught & ACTION_BIT(ACTION_START)) |
	       (teaching->knows_coin ? ACTION_BIT(ACTION_COIN) : 0);
}

struct meaning keymap_meaning(const struct keymap *keymap, const struct plugged_device *device,
			      uint16_t control)
{
	struct teaching teaching = teaching_of(keymap, device, control);
	if (teaching.meaning.actions)
		return teaching.meaning;
	struct meaning usual = default_meaning(keymap->layout, device, control);
	struct meaning bound = bound_meaning(keymap, control);

	/* A control that is given a new job loses its old ones: a lever wired to 5 is no coin. */
	if (bound.actions && (bound.player != usual.player || bound.actions & ~usual.actions))
		return bound;

	bool is_pad = device->kind == DEVICE_PAD;
	bool is_one_players = is_pad && !device_is_dual_encoder(&device->description);
	unsigned replaced = replaced_actions(keymap, usual.player);
	usual.actions = (usual.actions & ~replaced &
			 ~untaught_actions(&teaching, is_one_players, usual.player)) |
			bound.actions;
	if (!usual.actions && is_pad && is_pad_button(control) &&
	    !(pad_default(&device->description, control).actions & ACTION_DIRECTIONS))
		usual.actions = ACTION_BIT(ACTION_CONFIRM) & ~replaced;
	if (is_one_players && teaching.on_device[1] & ACTION_DIRECTIONS &&
	    !(teaching.on_device[0] & ACTION_DIRECTIONS))
		usual.player = 1;
	return usual;
}

bool keymap_binds(const struct keymap *keymap, const struct plugged_device *device,
		  uint16_t control)
{
	return bound_meaning(keymap, control).actions ||
	       teaching_of(keymap, device, control).meaning.actions;
}

/* With Num Lock on, a terminal sends the keypad's keys as plain digits. */
unsigned keymap_keypad_directions(const struct keymap *keymap, const struct plugged_device *device,
				  uint16_t control)
{
	static const struct {
		uint16_t digit, keypad;
	} twins[] = {{KEY_8, KEY_KP8}, {KEY_6, KEY_KP6}, {KEY_2, KEY_KP2}, {KEY_4, KEY_KP4}};
	for (int i = 0; device->kind == DEVICE_TERMINAL && i < COUNT_OF(twins); i++)
		if (twins[i].digit == control && !keymap_binds(keymap, device, control))
			return keymap_meaning(keymap, device, twins[i].keypad).actions &
			       ACTION_DIRECTIONS;
	return 0;
}

uint32_t key_character(uint16_t control)
{
	static const struct {
		uint16_t first;
		const char *characters;
	} rows[] = {
		{KEY_1, "1234567890"}, {KEY_Q, "QWERTYUIOP"},         {KEY_A, "ASDFGHJKL"},
		{KEY_Z, "ZXCVBNM"},    {KEY_BACKSPACE, "\b"},         {KEY_KP7, "789"},
		{KEY_KP4, "456"},      {KEY_NUMERIC_0, "0123456789"}, {KEY_KP1, "1230"},
	};
	for (int row = 0; row < COUNT_OF(rows); row++) {
		for (int i = 0; rows[row].characters[i]; i++) {
			if (rows[row].first + i == control)
				return (unsigned char)rows[row].characters[i];
		}
	}
	return 0;
}
