#include "random_player.h"

#include <string.h>

#include "input/keymap.h"

int player_below(struct player *player, int bound)
{
	return random_below(&player->random, bound);
}

static bool is_jammed(const struct player *player, struct key_on key)
{
	for (int i = 0; i < JAMS_MAX; i++)
		if (player->jams[i].code == key.code && player->jams[i].place == key.place)
			return true;
	return false;
}

static void set_switch(struct player *player, struct key_on key, bool is_down)
{
	player->machine->switches = key.place;
	if (key.code && !is_jammed(player, key))
		machine_switch(player->machine, key.code, is_down);
}

void player_press(struct player *player, struct key_on key)
{
	set_switch(player, key, true);
	set_switch(player, key, false);
}

static struct meaning meaning_of(const struct machine *machine, struct key_on key)
{
	const struct controls *controls = &machine->app.model.controls;
	const struct machine_device *device = &machine->devices[key.place];
	if (!device_has_key(&device->description, (unsigned)key.code))
		return (struct meaning){0};
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
		if (controls->devices[i].id == device->id)
			return keymap_meaning(&controls->options.keymap, &controls->devices[i],
					      (uint16_t)key.code);
	return (struct meaning){0};
}

/* With desk keys, a digit types at the PIN, whatever else it means. */
static bool types_at_pin(const struct machine *machine, struct key_on key)
{
	uint32_t character = key_character((uint16_t)key.code);
	return machine->app.ui.screen == SCREEN_PIN &&
	       model_key_layout(&machine->app.model) == KEY_LAYOUT_DESK &&
	       (character == '\b' || (character >= '0' && character <= '9'));
}

/* On the device at `place`, or with -1 on any; of `whose`, or with -1 of either player. */
static struct key_on find(struct player *player, enum action action, int place, int whose)
{
	struct key_on found = {0};
	int count = 0;
	for (struct key_on key = {0}; key.place < MACHINE_DEVICES_MAX; key.place++) {
		if (!player->machine->devices[key.place].id || (place >= 0 && key.place != place))
			continue;
		for (key.code = 1; key.code < KEY_CNT; key.code++) {
			struct meaning meaning = meaning_of(player->machine, key);
			if (meaning.actions & ACTION_BIT(action) &&
			    (whose < 0 || meaning.player == whose) && !is_jammed(player, key) &&
			    !types_at_pin(player->machine, key) &&
			    player_below(player, ++count) == 0)
				found = key;
		}
	}
	return found;
}

struct key_on player_find(struct player *player, enum action action)
{
	return find(player, action, -1, 0);
}

static void repair(struct player *player, int jam)
{
	struct key_on key = player->jams[jam];
	player->jams[jam].code = 0;
	set_switch(player, key, false);
}

void player_repair(struct player *player)
{
	for (int jam = 0; jam < JAMS_MAX; jam++)
		repair(player, jam);
}

static void ask_for_keypad(struct player *player)
{
	struct machine *machine = player->machine;
	player_press(player, find(player, ACTION_SERVICE, -1, -1));
	for (int set = 0;
	     set < PLAYERS_MAX * MACHINE_DEVICES_MAX && machine->app.ui.screen == SCREEN_TITLE;
	     set++) {
		struct key_on down =
			find(player, ACTION_DOWN, set / PLAYERS_MAX, set % PLAYERS_MAX);
		struct key_on confirm =
			find(player, ACTION_CONFIRM, set / PLAYERS_MAX, set % PLAYERS_MAX);
		if (!down.code || !confirm.code)
			continue;
		set_switch(player, down, true);
		set_switch(player, confirm, true);
		machine_wait(machine, 5 * SECOND_MS);
		set_switch(player, confirm, false);
		set_switch(player, down, false);
	}
}

/* Along one side of the keypad, which goes round, with whichever of two switches there is. */
static void move(struct player *player, enum action forward, enum action back, int steps, int side)
{
	struct key_on key = find(player, forward, -1, -1);
	if (!key.code) {
		key = find(player, back, -1, -1);
		steps = -steps;
	}
	for (int i = wrap_int(steps, side); i > 0; i--)
		player_press(player, key);
}

bool player_enter_menu(struct player *player)
{
	static const char keypad[] = "123456789<0!";
	ask_for_keypad(player);
	struct key_on accept = find(player, ACTION_CONFIRM, -1, -1);
	if (!accept.code)
		accept = find(player, ACTION_START, -1, -1);
	int at = 0;
	for (const char *key = PLAYER_PIN "!"; *key && player->machine->app.ui.screen == SCREEN_PIN;
	     key++) {
		int to = (int)(strchr(keypad, *key) - keypad);
		move(player, ACTION_RIGHT, ACTION_LEFT, to % 3 - at % 3, 3);
		move(player, ACTION_DOWN, ACTION_UP, to / 3 - at / 3, 4);
		player_press(player, accept);
		at = to;
	}
	return screen_has(player->machine->app.ui.screen, SCREEN_GUARDED);
}

static int pick_device(struct player *player)
{
	const struct machine_device *device;
	do
		device = &player->machine->devices[player_below(player, MACHINE_DEVICES_MAX)];
	while (!device->id || device->kind == DEVICE_TOUCHSCREEN);
	return (int)(device - player->machine->devices);
}

static struct key_on pick_key(struct player *player)
{
	static const int keys[] = {KEY_UP,    KEY_DOWN, KEY_LEFT, KEY_RIGHT,   KEY_ENTER,
				   KEY_ENTER, KEY_DOWN, KEY_ESC,  KEY_P,       KEY_F2,
				   KEY_1,     KEY_2,    KEY_5,    KEY_R,       KEY_D,
				   KEY_F,     KEY_G,    KEY_C,    KEY_LEFTCTRL};
	static const int buttons[] = {BTN_DPAD_UP,    BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_SOUTH,
				      BTN_DPAD_RIGHT, BTN_START,     BTN_SELECT,    BTN_EAST};
	int place = pick_device(player);
	if (player->machine->devices[place].kind == DEVICE_PAD)
		return (struct key_on){place, buttons[player_below(player, COUNT_OF(buttons))]};
	bool is_stray = player_below(player, 20) == 0;
	return (struct key_on){place, is_stray ? 1 + player_below(player, KEY_MICMUTE)
					       : keys[player_below(player, COUNT_OF(keys))]};
}

/* It takes the place of an older jam, which comes free. */
static void jam(struct player *player)
{
	int place = player_below(player, JAMS_MAX);
	repair(player, place);
	struct key_on key = pick_key(player);
	if (is_jammed(player, key) || player_below(player, 2))
		return;
	set_switch(player, key, true);
	player->jams[place] = key;
}

/* Its jammed switches are closed when it comes back. */
static void replug(struct player *player)
{
	struct machine *machine = player->machine;
	int place = pick_device(player);
	struct machine_device device = machine->devices[place];
	machine_unplug(machine, &machine->devices[place]);
	machine_wait(machine, player_below(player, 3000));
	for (const struct key_on *key = player->jams; key < player->jams + JAMS_MAX; key++)
		if (key->code && key->place == place)
			device_set_closed(&device.description, (unsigned)key->code, true);
	struct machine_device *back =
		machine_plug_described(machine, &device.description, device.name);
	memset(back->description.closed_keys, 0, sizeof back->description.closed_keys);
}

/* Anywhere, or on something that is drawn. */
static void touch_something(struct player *player)
{
	struct machine *machine = player->machine;
	struct point size = machine->display.size;
	struct point at = {player_below(player, size.x), player_below(player, size.y)};
	const struct scene *scene = app_scene(&machine->app);
	if (scene->count && player_below(player, 2))
		at = view_layout_to_panel(
			&scene->view,
			rect_centre(scene->items[player_below(player, scene->count)].box));
	int finger = player_below(player, 3);
	int gesture = player_below(player, 10);
	machine_finger(machine, gesture == 0 ? DEVICE_EVENT_TOUCH_MOVE : DEVICE_EVENT_TOUCH_DOWN,
		       finger, at);
	if (gesture > 1)
		machine_finger(machine, DEVICE_EVENT_TOUCH_UP, finger, at);
}

static void choose(struct player *player, int moves)
{
	struct key_on down = player_find(player, ACTION_DOWN);
	if (!down.code)
		down = player_find(player, ACTION_UP);
	while (moves-- > 0)
		player_press(player, down);
	player_press(player,
		     player_find(player, player_below(player, 4) ? ACTION_CONFIRM : ACTION_START));
}

/* Single presses seldom get three menus deep, or keep what they have bound. */
static void explore(struct player *player)
{
	enum screen_id screen = player->machine->app.ui.screen;
	if (screen == SCREEN_TITLE)
		player_enter_menu(player);
	else if (screen == SCREEN_TRIAL)
		choose(player, 1);
	else if (screen_has(screen, SCREEN_LEARNS))
		player_press(player, pick_key(player));
	else
		choose(player, player_below(player, 12));
}

void player_act(struct player *player)
{
	struct machine *machine = player->machine;
	int choice = player_below(player, 300);
	if (choice == 0)
		replug(player);
	else if (choice == 1)
		machine_stall(machine, player_below(player, 2000));
	else if (choice < 8)
		jam(player);
	else if (choice < 100 && machine_find(machine, DEVICE_TOUCHSCREEN, NULL))
		touch_something(player);
	else if (choice < 200 && player->knows_pin)
		explore(player);
	else
		player_press(player, pick_key(player));
	player->has_seen[machine->app.ui.screen] = true;
	machine_wait(machine, player_below(player, player_below(player, 50) ? 400 : 7000));
	player->has_seen[machine->app.ui.screen] = true;
}
