#include "kmsnake/input/controls.h"

#include <string.h>

#include "feed.h"
#include "keymap.h"
#include "taught.h"
#include "traits.h"

#define ALL_ACTIONS (~0U)

static int index_of(const struct controls *controls, int id)
{
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		if (controls->devices[i].id == id)
			return i;
	}
	return -1;
}

/* NULL unless it is plugged in. */
static const struct plugged_device *find_device(const struct controls *controls, int id)
{
	int index = id > 0 ? index_of(controls, id) : -1;
	return index < 0 ? NULL : &controls->devices[index];
}

static void survey_actions(const struct keymap *keymap, struct plugged_device *device)
{
	memset(device->actions, 0, sizeof(device->actions));
	for (uint16_t control = 1; control < CONTROL_AXIS(ABS_CNT, 0); control++) {
		if (device_declares(&device->description, control)) {
			struct meaning meaning = keymap_meaning(keymap, device, control);
			device->actions[meaning.player] |= meaning.actions;
		}
	}
	device->steering_sets = 0;
	for (int player = 0; player < PLAYERS_MAX; player++)
		device->steering_sets +=
			(device->actions[player] & ACTION_DIRECTIONS) == ACTION_DIRECTIONS;
}

/* A device that comes or goes may change which one a binding means. */
static void match_bindings(struct controls *controls)
{
	taught_match(controls);
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		struct plugged_device *device = &controls->devices[i];
		if (device->id)
			survey_actions(&controls->options.keymap, device);
	}
}

void controls_init(struct controls *controls)
{
	memset(controls, 0, sizeof(*controls));
	struct point smallest = {VIEW_LAYOUT_MIN, VIEW_LAYOUT_MIN};
	controls->options.view = view_make(smallest, 0, 0, smallest);
	controls->options.touch_matrix = (struct touch_matrix)TOUCH_MATRIX_IDENTITY;
}

void controls_configure(struct controls *controls, const struct controls_options *options)
{
	struct view view = options->view.scale.x > 0 ? options->view : controls->options.view;
	controls->options = *options;
	controls->options.view = view;
	match_bindings(controls);
}

static bool is_hybrid(const struct plugged_device *device)
{
	return device->kind == DEVICE_PAD && device_can_type(&device->description);
}

/* A CEC node is there with no remote, and many a keyboard declares a joystick that it has not got.
 * Those, and nodes with a stray key or two, are believed once somebody has played with them. */
static bool is_what_it_seems(const struct plugged_device *device)
{
	switch (device->kind) {
	case DEVICE_REMOTE:
		return false;
	case DEVICE_PAD:
		return device->steering_sets > 0 && !is_hybrid(device);
	case DEVICE_KEYBOARD:
		return device->steering_sets > 0;
	default:
		return true;
	}
}

static void note_proof(struct feed *feed)
{
	struct plugged_device *device = feed->device;
	for (int i = 0; i < feed->count; i++) {
		const struct input *input = &feed->inputs[i];
		if (input->actions & PLAYING_ACTIONS &&
		    (!is_hybrid(device) || input->control >= BTN_MISC))
			device->is_proven = true;
	}
}

static void let_go(struct feed *feed)
{
	switches_release_all(feed);
	fingers_cancel_all(feed);
}

static void describe(struct feed *feed, const struct device_event *event)
{
	struct plugged_device *device = feed->device;
	bool is_new = !device->id;
	bool was_a_twin = !is_new && device->is_a_twin;
	bool was_proven = !is_new && device->is_proven;
	if (!is_new)
		let_go(feed);
	*device = (struct plugged_device){.id = event->device,
					  .kind = device_classify(event->description).kind,
					  .description = *event->description,
					  .opened_at = event->time};
	taught_assign_port(feed->controls, device, is_new);
	device->is_a_twin = was_a_twin;
	match_bindings(feed->controls);
	device->is_proven = was_proven || is_what_it_seems(device);
	axes_init(device);
	fingers_init(device);
	mouse_init(device);
}

static void unplug(struct feed *feed)
{
	let_go(feed);
	if (feed->controls->cursor.device == feed->device->id)
		feed->controls->cursor.device = 0;
	feed->device->id = 0;
	match_bindings(feed->controls);
}

static void take_key(struct feed *feed, int code, int value)
{
	bool is_repeat = value > 1;
	if (code <= KEY_RESERVED || code >= KEY_CNT || is_repeat)
		return;
	if (code == BTN_LEFT && !device_key_is_closed(&feed->device->description, BTN_LEFT) &&
	    mouse_click(feed, value))
		return;
	switches_set(feed, (uint16_t)code, value);
	if (feed->device->kind != DEVICE_PAD)
		switches_settle(feed, ALL_ACTIONS);
}

static void end_frame(struct feed *feed, unsigned allowed_actions)
{
	if (feed->device->kind != DEVICE_PAD)
		return;
	axes_settle(feed);
	switches_settle(feed, allowed_actions);
}

static void take_event(struct feed *feed, const struct device_event *event)
{
	const struct controls_options *options = &feed->controls->options;
	switch (event->kind) {
	case DEVICE_EVENT_KEY:
		take_key(feed, event->code, event->value);
		break;
	case DEVICE_EVENT_AXIS:
		if (event->code >= 0 && event->code < ABS_CNT)
			feed->device->description.axes[event->code].value = event->value;
		break;
	case DEVICE_EVENT_REPORT:
		end_frame(feed, ALL_ACTIONS);
		break;
	case DEVICE_EVENT_RESYNC:
		/* Nobody knows when these switches closed: they add no coin and start no game. */
		end_frame(feed, ACTION_DIRECTIONS);
		break;
	case DEVICE_EVENT_TOUCH_DOWN:
		feed->controls->cursor.device = 0;
		finger_land(feed, event->code, contact_on_panel(options, event->position));
		break;
	case DEVICE_EVENT_TOUCH_MOVE:
		finger_move(feed, event->code, contact_on_panel(options, event->position));
		break;
	case DEVICE_EVENT_TOUCH_REST:
		finger_rest(feed, event->code);
		break;
	case DEVICE_EVENT_TOUCH_UP:
		finger_lift(feed, event->code);
		break;
	case DEVICE_EVENT_TOUCH_CANCEL:
		finger_cancel(feed, event->code);
		break;
	case DEVICE_EVENT_MOUSE_MOVE:
		mouse_move_by(feed, event->position);
		break;
	case DEVICE_EVENT_MOUSE_AT:
		mouse_move_to(feed, event->position);
		break;
	case DEVICE_EVENT_SUSPENDED:
		let_go(feed);
		break;
	default:
		break;
	}
	note_proof(feed);
	mice_give_way(feed);
}

int controls_feed(struct controls *controls, const struct device_event *event,
		  struct input out[CONTROLS_INPUTS_MAX])
{
	int index = index_of(controls, event->device);
	if (index < 0 && event->kind == DEVICE_EVENT_ADDED)
		index = index_of(controls, 0);
	if (index < 0 || event->device <= 0)
		return 0;

	struct feed feed = {controls, &controls->devices[index], event->time, out, 0};
	if (event->kind == DEVICE_EVENT_ADDED)
		describe(&feed, event);
	else if (event->kind == DEVICE_EVENT_REMOVED)
		unplug(&feed);
	else if (feed.device->kind != DEVICE_IGNORED)
		take_event(&feed, event);
	return feed.count;
}

struct device_event controls_due(const struct controls *controls)
{
	struct device_event due = {.time = TIME_NEVER, .kind = DEVICE_EVENT_TOUCH_REST};
	for (int i = 0; i < FINGERS_MAX; i++) {
		const struct finger *finger = &controls->fingers[i];
		if (finger->device && finger_due(finger) < due.time) {
			due.time = finger_due(finger);
			due.device = finger->device;
			due.code = finger->code;
		}
	}
	return due;
}

struct controls_summary controls_summarise(const struct controls *controls)
{
	struct point cursor = {(int)controls->cursor.x, (int)controls->cursor.y};
	struct controls_summary summary = {
		.cursor_shown = controls->cursor.device != 0,
		.cursor = point_in_layout(&controls->options.view, cursor),
	};
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct plugged_device *device = &controls->devices[i];
		if (!device->id || device->kind == DEVICE_IGNORED)
			continue;
		summary.count[device->kind] += device->is_proven;
		summary.count[DEVICE_KEYBOARD] += is_hybrid(device);
		if (device->is_proven || is_hybrid(device))
			summary.steering_sets += device->steering_sets;
	}
	return summary;
}

bool controls_have_chord(const struct controls *controls, unsigned actions)
{
	for (int player = 0; player < PLAYERS_MAX; player++) {
		unsigned loose = 0;
		for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
			if (controls->devices[i].id && !controls->devices[i].steering_sets)
				loose |= controls->devices[i].actions[player];
		for (int i = 0; i < CONTROLS_DEVICES_MAX; i++)
			if (controls->devices[i].id &&
			    ((controls->devices[i].actions[player] | loose) & actions) == actions)
				return true;
	}
	return false;
}

bool controls_is_bound(const struct controls *controls, struct switch_id id)
{
	const struct plugged_device *plugged = find_device(controls, id.device);
	return plugged && keymap_binds(&controls->options.keymap, plugged, id.control);
}

struct device_ref controls_device_ref(const struct controls *controls, int id)
{
	const struct plugged_device *plugged = find_device(controls, id);
	return plugged ? taught_ref(controls, plugged) : (struct device_ref){0};
}

struct named_control controls_name_switch(const struct controls *controls, struct switch_id id)
{
	return (struct named_control){id.control, controls_device_ref(controls, id.device)};
}

const char *controls_device_name(const struct controls *controls, int device)
{
	const struct plugged_device *plugged = find_device(controls, device);
	return plugged ? plugged->description.name : "";
}

int controls_twin_number(const struct controls *controls, int device)
{
	const struct plugged_device *plugged = find_device(controls, device);
	if (!plugged)
		return 0;
	const struct device_description *own = &plugged->description;
	int twins = 0;
	int before = 0;
	for (int i = 0; i < CONTROLS_DEVICES_MAX; i++) {
		const struct plugged_device *other = &controls->devices[i];
		if (!other->id || other == plugged ||
		    strcmp(other->description.name, own->name) != 0)
			continue;
		int order = strcmp(other->description.phys, own->phys);
		twins++;
		before += order < 0 || (order == 0 && other->id < device);
	}
	return twins ? before + 1 : 0;
}

enum device_kind controls_device_kind(const struct controls *controls, int device)
{
	const struct plugged_device *plugged = find_device(controls, device);
	return plugged ? plugged->kind : DEVICE_IGNORED;
}

bool controls_device_can_steer(const struct controls *controls, int device)
{
	const struct plugged_device *plugged = find_device(controls, device);
	return plugged && plugged->steering_sets > 0;
}

bool controls_half_can_steer(const struct controls *controls, int device, int half)
{
	const struct plugged_device *plugged = find_device(controls, device);
	return plugged && plugged->actions[half] & ACTION_DIRECTIONS;
}
