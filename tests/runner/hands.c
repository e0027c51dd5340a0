/* The commands that press and touch. */

#include <string.h>

#include "script.h"
#include "support/device_file.h"
#include "ui/widgets/menu.h"

#define SEARCH_MOVES_MAX 24

static bool operate(struct script *script, const char *names, bool goes_down, bool goes_up)
{
	do {
		char name[SCRIPT_LINE_SIZE];
		names = script_word(names, name);
		int code = name[0] && name[1] ? device_file_code(EV_KEY, name) : -1;
		if (code < 0)
			return script_fail(script, "\"%s\" is not an evdev name, such as KEY_UP",
					   name);
		if (goes_down)
			machine_switch(script->machine, code, true);
		if (goes_up)
			machine_switch(script->machine, code, false);
	} while (*names);
	return true;
}

static bool key(struct script *script, const char *names)
{
	return operate(script, names, true, true);
}

static bool down(struct script *script, const char *names)
{
	return operate(script, names, true, false);
}

static bool up(struct script *script, const char *names)
{
	return operate(script, names, false, true);
}

static bool event(struct script *script, const char *arguments)
{
	static const unsigned types[] = {EV_KEY, EV_ABS, EV_REL};
	char name[SCRIPT_LINE_SIZE];
	int64_t value;
	if (!script_numbers(script, script_word(arguments, name), 1, INT32_MIN, INT32_MAX, &value))
		return false;
	for (int i = 0; i < COUNT_OF(types); i++) {
		int code = device_file_code(types[i], name);
		if (code >= 0) {
			machine_event(script->machine, types[i], code, (int)value);
			return true;
		}
	}
	return script_fail(script, "\"%s\" is not an evdev name, such as ABS_HAT0X", name);
}

static bool finger_at(struct script *script, enum device_event_kind kind, struct point at)
{
	return machine_finger(script->machine, kind, script->finger, at) ||
	       script_fail(script, "no touchscreen is plugged in: say \"touchscreen\" first");
}

static bool place_finger(struct script *script, enum device_event_kind kind, const char *arguments)
{
	int64_t at[2];
	return script_numbers(script, arguments, 2, INT16_MIN, INT16_MAX, at) &&
	       finger_at(script, kind, (struct point){(int)at[0], (int)at[1]});
}

static bool touch(struct script *script, const char *arguments)
{
	return place_finger(script, DEVICE_EVENT_TOUCH_DOWN, arguments);
}

static bool move(struct script *script, const char *arguments)
{
	return place_finger(script, DEVICE_EVENT_TOUCH_MOVE, arguments);
}

static bool lift(struct script *script, const char *arguments)
{
	return script_numbers(script, arguments, 0, 0, 0, NULL) &&
	       finger_at(script, DEVICE_EVENT_TOUCH_UP, (struct point){0, 0});
}

static bool finger(struct script *script, const char *arguments)
{
	int64_t number;
	if (!script_numbers(script, arguments, 1, 0, FINGERS_MAX - 1, &number))
		return false;
	script->finger = (int)number;
	return true;
}

static bool tap_item(struct script *script, const struct item *item)
{
	struct point at =
		view_layout_to_panel(&script->machine->app.model.view, rect_centre(item->box));
	return finger_at(script, DEVICE_EVENT_TOUCH_DOWN, at) && lift(script, "");
}

static bool tap_cell(struct script *script, const char *arguments)
{
	int64_t at[2];
	if (!script_numbers(script, arguments, 2, 0, BOARD_SIDE_MAX - 1, at))
		return false;
	const struct scene *scene = app_scene(&script->machine->app);
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
		if (item->kind != ITEM_BOARD)
			continue;
		struct rect cells = rect_inset(item->box, item->size, item->size);
		int side = cells.w / scene->board.grid.width;
		struct rect cell = {cells.x + (int)at[0] * side, cells.y + (int)at[1] * side, side,
				    side};
		return tap_item(script, &(struct item){.box = cell});
	}
	return script_fail(script, "the screen has no board");
}

static const struct item *find_marker(struct script *script, const char *text)
{
	static const char *const names[MARKER_COUNT] = {
		[MARKER_UP] = "(up)",     [MARKER_RIGHT] = "(right)", [MARKER_DOWN] = "(down)",
		[MARKER_LEFT] = "(left)", [MARKER_PLUS] = "(cross)",  [MARKER_PAUSE] = "(pause)",
	};
	const struct scene *scene = app_scene(&script->machine->app);
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_MARKER && names[item->marker] &&
		    strcmp(names[item->marker], text) == 0)
			return item;
	return NULL;
}

static const struct item *find_next_page(const struct scene *scene)
{
	const struct item *last = NULL;
	for (const struct item *item = scene->items; item < scene->items + scene->count; item++)
		if (item->kind == ITEM_BUTTON && item->target & MENU_FOCUS)
			last = item;
	return last;
}

static const struct item *button_under(const struct scene *scene, const struct item *text)
{
	for (const struct item *item = scene->items; text && item < text; item++)
		if (item->kind == ITEM_BUTTON && rect_contains(item->box, rect_centre(text->box)))
			return item;
	return NULL;
}

static bool tap(struct script *script, const char *text)
{
	const struct scene *scene = &script->machine->app.model.shown;
	for (int pages = 0; pages < SEARCH_MOVES_MAX; pages++) {
		const struct item *item = find_marker(script, text);
		if (item || button_under(scene, item = script_find_text(script, text)))
			return tap_item(script, item);
		if (!(item = find_next_page(scene)) || !tap_item(script, item))
			break;
	}
	return script_fail(script, "no page has a button that reads \"%s\"", text);
}

static void press(struct script *script, enum action action)
{
	machine_key(script->machine, machine_key_for(script->machine, action));
}

/* Down a menu; on a keypad, down each column in turn. */
static bool focus(struct script *script, const char *text)
{
	struct app *app = &script->machine->app;
	for (int moves = 1; moves < SEARCH_MOVES_MAX; moves++) {
		const struct item *button =
			button_under(&app->model.shown, script_find_text(script, text));
		if (button && button->flags & ITEM_SELECTED)
			return true;
		bool turns = screen_has(app->ui.screen, SCREEN_GATE) && moves % 4 == 0;
		press(script, turns ? ACTION_RIGHT : ACTION_DOWN);
	}
	return script_fail(script, "the focus never comes to \"%s\"", text);
}

static bool choose(struct script *script, const char *text)
{
	const struct machine *machine = script->machine;
	if (!machine->devices[machine->switches].id ||
	    machine->devices[machine->switches].kind == DEVICE_TOUCHSCREEN)
		return tap(script, text);
	if (!focus(script, text))
		return false;
	press(script, ACTION_CONFIRM);
	return true;
}

static bool swipe(struct script *script, enum direction direction)
{
	const struct view *view = &script->machine->app.model.view;
	struct point from = {view->layout.x / 3, view->layout.y / 3};
	struct point to = point_moved(from, direction, min_int(from.x, from.y) / 2);
	return finger_at(script, DEVICE_EVENT_TOUCH_DOWN, view_layout_to_panel(view, from)) &&
	       finger_at(script, DEVICE_EVENT_TOUCH_MOVE, view_layout_to_panel(view, to)) &&
	       lift(script, "");
}

static bool steer_to(struct script *script, enum direction direction)
{
	const struct machine_device *device = &script->machine->devices[script->machine->switches];
	if (!device->id || device->kind == DEVICE_TOUCHSCREEN)
		return swipe(script, direction);
	press(script, (enum action)direction);
	return true;
}

static bool steer(struct script *script, const char *name)
{
	for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
		if (strcmp(action_name((enum action)direction), name) == 0)
			return steer_to(script, direction);
	return script_fail(script, "steer up, down, left or right");
}

/* Plays a game that has made no step yet, with the controls, until the snake is that long. */
static bool grow(struct script *script, const char *arguments)
{
	static struct autopilot pilot;
	struct machine *machine = script->machine;
	const struct run *run = &machine->app.model.current.run;
	int64_t length;
	if (!script_numbers(script, arguments, 1, 1, BOARD_CELLS_MAX, &length) ||
	    !script_follow(script, "until play"))
		return false;
	autopilot_init(&pilot);
	while (run->game.snakes[0].length < length) {
		if (machine->app.ui.screen != SCREEN_PLAY)
			return script_fail(script, "the game has stopped");
		enum direction way =
			autopilot_choose(&pilot, &run->game.board, run->game.params.wrap);
		if (way != run->game.snakes[0].heading && !steer_to(script, way))
			return false;
		if (!script_wait(script, run->due - machine->now))
			return false;
	}
	return true;
}

const struct command hand_commands[] = {
	{"key", key},       {"down", down},         {"up", up},
	{"touch", touch},   {"move", move},         {"lift", lift},
	{"finger", finger}, {"tap", tap},           {"focus", focus},
	{"choose", choose}, {"steer", steer},       {"event", event},
	{"grow", grow},     {"tap-cell", tap_cell}, {0},
};
