#include "machine.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/platform/state_file.h"
#include "kmsnake/store/config.h"
#include "virtual_stick.h"

#define BLANK_STATE "format = 2\nend = 2dab1022\n"

static int64_t read_clock(void *self)
{
	const struct machine *machine = self;
	return machine->now;
}

static void wind_clock(void *self, int64_t deadline)
{
	struct machine *machine = self;
	machine->now = time_earlier(time_later(deadline, machine->wakes_from), machine->wakes_by);
}

static void dispatch(void *self, int64_t now)
{
	(void)now;
	struct machine *machine = self;
	if (machine->event)
		app_device_event(&machine->app, machine->event);
}

static void play(void *self, unsigned cues)
{
	struct machine *machine = self;
	machine->cues |= cues;
}

static void save(void *self, const struct snapshot *snapshot)
{
	struct machine *machine = self;
	bool works = storage_saves(machine->disk);
	if (works) {
		memcpy(machine->saved, snapshot->bytes, snapshot->size);
		machine->saved_size = snapshot->size;
		for (enum rules rules = 0; rules < RULES_COUNT; rules++)
			replay_copy(&machine->saved_replays[rules], &snapshot->replays[rules]);
		machine->saves++;
	}
	app_saved(&machine->app, machine->now, snapshot->number,
		  works ? STORAGE_FINE : machine->disk);
}

static void use_stick(void *self, const struct stick_request *request)
{
	struct machine *machine = self;
	machine->stick_request = *request;
	machine_answer_stick(machine);
}

void machine_answer_stick(struct machine *machine)
{
	if (!machine->stick_request.task || machine->stick == STICK_WORKING)
		return;
	virtual_stick_answer(&machine->app, machine->now, &machine->stick_request, machine->stick);
	machine->stick_request.task = STICK_NO_TASK;
}

static void log_line(void *self, const char *line)
{
	struct machine *machine = self;
	size_t used = strlen(machine->log);
	if (used + strlen(line) + 2 > sizeof machine->log)
		used = 0;
	snprintf(machine->log + used, sizeof machine->log - used, "%s\n", line);
}

static const struct iteration_ops virtual_world = {
	.clock = read_clock,
	.wait = wind_clock,
	.dispatch = dispatch,
	.play_cues = play,
	.save = save,
	.use_stick = use_stick,
	.log = log_line,
};

/* Afresh each time, since a test may copy a machine. There is no back end: whoever looks asks for
 * the scene, because drawing on every iteration would make a week's play too slow. */
static struct iteration *iteration_of(struct machine *machine)
{
	machine->iteration.app = &machine->app;
	machine->iteration.ops = &virtual_world;
	machine->iteration.self = machine;
	return &machine->iteration;
}

static void iterate(struct machine *machine, int64_t from, int64_t by,
		    const struct device_event *event)
{
	machine->wakes_from = from;
	machine->wakes_by = by;
	machine->event = event;
	iteration_run(iteration_of(machine));
	machine->event = NULL;
}

void machine_settle(struct machine *machine)
{
	iteration_settle(iteration_of(machine));
}

static void send(struct machine *machine, struct device_event event)
{
	event.time = machine->now;
	iterate(machine, machine->now, machine->now, &event);
}

static void add_keys(struct device_description *description, unsigned first, unsigned last)
{
	for (unsigned key = first; key <= last; key++)
		device_add_key(description, key);
}

static struct device_description describe(enum device_kind kind, const char *name)
{
	struct device_description description = {.vendor = 0xfeed,
						 .product = (uint16_t)kind,
						 .is_terminal = kind == DEVICE_TERMINAL};
	utf8_copy(description.name, sizeof description.name, name);
	if (kind == DEVICE_PAD) {
		add_keys(&description, BTN_SOUTH, BTN_EAST);
		add_keys(&description, BTN_SELECT, BTN_START);
		add_keys(&description, BTN_DPAD_UP, BTN_DPAD_RIGHT);
	} else if (kind == DEVICE_TOUCHSCREEN) {
		description.properties = 1U << INPUT_PROP_DIRECT;
		device_add_key(&description, BTN_TOUCH);
		description.axes[ABS_X] = description.axes[ABS_Y] =
			(struct device_axis){.present = true, .max = 4095};
	} else if (kind == DEVICE_MOUSE) {
		description.relative_axes = 1U << REL_X | 1U << REL_Y;
		add_keys(&description, BTN_LEFT, BTN_MIDDLE);
	} else {
		add_keys(&description, KEY_ESC, KEY_MICMUTE);
	}
	return description;
}

static void announce(struct machine *machine, const struct machine_device *device)
{
	send(machine, (struct device_event){.kind = DEVICE_EVENT_ADDED,
					    .device = device->id,
					    .description = &device->description});
}

void machine_reboot(struct machine *machine)
{
	machine->booted_at = machine->now;
	machine_restart(machine);
}

/* struct disk has no context, and only one machine starts at a time. */
static const struct machine *starting;

static ssize_t read_saved(const char *path, char *out, size_t size)
{
	bool is_previous = strcmp(path, "state.previous") == 0;
	if (starting->disk == STORAGE_UNREADABLE)
		return -EACCES;
	if (starting->disk == STORAGE_NEWER)
		return snprintf(out, size, "format = %d\n", STATE_FORMAT + 1);
	if (starting->disk == STORAGE_LOST || starting->disk == STORAGE_RECOVERED) {
		if (!is_previous)
			return 0;
		is_previous = starting->disk == STORAGE_LOST;
	}
	if (is_previous || (!starting->saved_size && starting->disk != STORAGE_RECOVERED))
		return -ENOENT;
	if (!starting->saved_size)
		return snprintf(out, size, BLANK_STATE);
	memcpy(out, starting->saved, starting->saved_size);
	return (ssize_t)starting->saved_size;
}

/* By the game's own code. Damage is found once: the next save repairs it. */
static enum storage_status load(struct machine *machine, struct state *state)
{
	static const char *const partitions[STORAGE_STATUS_COUNT] = {
		[STORAGE_REPAIRED] = "repaired",
		[STORAGE_LOST] = "lost",
		[STORAGE_NO_PARTITION] = "missing",
	};
	static const struct disk disk = {.read = read_saved};
	static struct state_file file = {&disk, "state", .previous = "state.previous"};
	const char *source;
	starting = machine;
	file.partition = partitions[machine->disk];
	enum storage_status loading =
		state_file_load(&file, &devices_evdev_names, state, &source).status;
	if (machine->disk < STORAGE_FORGETS)
		machine->disk = STORAGE_FINE;
	return storage_at_start(loading, machine->disk);
}

void machine_restart(struct machine *machine)
{
	static struct state state;
	static struct settings settings;
	enum storage_status storage = load(machine, &state);
	settings_init(&settings, LANGUAGE_ENGLISH);
	settings.layers[ORIGIN_STATE] = state.settings;
	settings.layers[ORIGIN_FILE] = machine->configuration;

	memset(&machine->app, 0, sizeof machine->app);
	app_init(&machine->app,
		 &(struct app_startup){machine->now, machine->seed, &settings, &state.records,
				       storage, devices_evdev_names,
				       machine->now - machine->booted_at,
				       .replays = machine->saved_replays, .exits = machine->exits,
				       .config_faults = &machine->faults, .mazes = machine->mazes,
				       .offers_stick = machine->offers_stick});
	app_set_logo(&machine->app, machine->logo);
	machine_show(machine, machine->display);
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++)
		if (machine->devices[i].id)
			announce(machine, &machine->devices[i]);
	app_controls_listed(&machine->app);
}

struct machine *machine_create(void)
{
	struct machine *machine = calloc(1, sizeof *machine);
	if (!machine)
		abort();
	machine->seed = 1;
	machine->exits = (struct exits){.power = true, .login = true};
	machine->display.size = (struct point){800, 480};
	machine->wiring = (struct touch_matrix)TOUCH_MATRIX_IDENTITY;
	machine_reboot(machine);
	machine_plug(machine, DEVICE_KEYBOARD, "keyboard");
	return machine;
}

void machine_stall(struct machine *machine, int64_t milliseconds)
{
	iterate(machine, machine->now + milliseconds, machine->now + milliseconds, NULL);
}

void machine_wait(struct machine *machine, int64_t milliseconds)
{
	int64_t until = machine->now + milliseconds;
	while (machine->now < until)
		iterate(machine, machine->now + 1, until, NULL);
}

void machine_show(struct machine *machine, struct display_facts display)
{
	machine->display = display;
	app_set_display(&machine->app, machine->now, &display);
	machine_settle(machine);
}

static void report_fault(void *context, int line, const char *message)
{
	(void)context, (void)line;
	fprintf(stderr, "scenario: %s\n", message);
}

bool machine_set(struct machine *machine, const char *key, const char *value)
{
	static struct settings_layer layer;
	memset(&layer, 0, sizeof layer);
	char line[512];
	snprintf(line, sizeof line, "%s = %s", key, value);
	struct config_reader reader = {&devices_evdev_names, .fault = report_fault,
				       .first_missing = font_first_missing};
	if (config_parse(&layer, line, strlen(line), &reader))
		return false;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (layer.is_set[setting]) {
			machine->configuration.is_set[setting] = true;
			machine->configuration.values[setting] = layer.values[setting];
		}
	}
	hook_settings(&machine->app, &layer);
	machine_settle(machine);
	return true;
}

static void keep_fault(void *context, int line, const char *message)
{
	struct machine *machine = context;
	config_faults_add(&machine->faults, "/boot/firmware/kmsnake.conf.txt", line, message);
}

void machine_forget_configuration(struct machine *machine)
{
	machine->configuration = (struct settings_layer){0};
	machine->faults = (struct config_faults){0};
}

void machine_boot_with(struct machine *machine, const char *file)
{
	struct config_reader reader = {&devices_evdev_names, keep_fault, machine,
				       .first_missing = font_first_missing};
	config_parse(&machine->configuration, file, strlen(file), &reader);
	machine_reboot(machine);
}

static bool is_port_taken(const struct machine *machine, const char *port)
{
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++)
		if (machine->devices[i].id &&
		    strcmp(machine->devices[i].description.phys, port) == 0)
			return true;
	return false;
}

struct machine_device *machine_plug_described(struct machine *machine,
					      const struct device_description *description,
					      const char *name)
{
	struct machine_device *device = machine->devices;
	while (device->id)
		if (++device == machine->devices + MACHINE_DEVICES_MAX)
			return NULL;
	*device = (struct machine_device){.kind = device_classify(description).kind,
					  .description = *description};
	utf8_copy(device->name, sizeof device->name, name);
	char *port = device->description.phys;
	for (int number = 1; number == 1 || is_port_taken(machine, port); number++)
		snprintf(port, DEVICE_PHYS_SIZE, "usb-%.32s-%d", name, number);
	device->id = ++machine->last_id;
	machine->in_use = (int)(device - machine->devices);
	if (device->kind != DEVICE_TOUCHSCREEN)
		machine->switches = machine->in_use;
	announce(machine, device);
	return device;
}

struct machine_device *machine_plug(struct machine *machine, enum device_kind kind,
				    const char *name)
{
	struct device_description description = describe(kind, name);
	return machine_plug_described(machine, &description, name);
}

void machine_unplug(struct machine *machine, struct machine_device *device)
{
	send(machine, (struct device_event){.kind = DEVICE_EVENT_REMOVED, .device = device->id});
	device->id = 0;
}

struct machine_device *machine_find(struct machine *machine, enum device_kind kind,
				    const char *name)
{
	for (int i = 0; i < MACHINE_DEVICES_MAX; i++) {
		struct machine_device *device = &machine->devices[i];
		if (device->id && (name ? strcmp(device->name, name) == 0 : device->kind == kind))
			return device;
	}
	return NULL;
}

static struct device_event touch_event(struct machine_device *device, unsigned type, int code,
				       int value)
{
	bool is_mouse = device_is_absolute_mouse(&device->description);
	struct device_event event = {.kind = is_mouse ? DEVICE_EVENT_MOUSE_AT
						      : DEVICE_EVENT_TOUCH_MOVE,
				     .device = device->id};
	struct device_axis axis = device->description.axes[type == EV_ABS ? code : ABS_X];
	axis.value = value;
	if (type == EV_ABS && (code == ABS_X || code == ABS_MT_POSITION_X))
		device->position.x = device_axis_share(&axis);
	if (type == EV_ABS && (code == ABS_Y || code == ABS_MT_POSITION_Y))
		device->position.y = device_axis_share(&axis);
	if (type == EV_KEY && code == BTN_TOUCH && !is_mouse)
		event.kind = value ? DEVICE_EVENT_TOUCH_DOWN : DEVICE_EVENT_TOUCH_UP;
	event.position = device->position;
	return event;
}

void machine_event(struct machine *machine, unsigned type, int code, int value)
{
	struct machine_device *device = &machine->devices[machine->in_use];
	struct device_event event = {.kind = type == EV_KEY ? DEVICE_EVENT_KEY : DEVICE_EVENT_AXIS,
				     .device = device->id,
				     .code = code,
				     .value = value};
	if (type == EV_REL) {
		event.kind = DEVICE_EVENT_MOUSE_MOVE;
		event.position = (struct touch_point){code == REL_X ? (float)value : 0,
						      code == REL_Y ? (float)value : 0};
	} else if (device->kind == DEVICE_TOUCHSCREEN && (type == EV_ABS || code == BTN_TOUCH)) {
		event = touch_event(device, type, code, value);
	}
	if (device->kind != DEVICE_PAD && machine->app.model.has_display)
		app_scene(&machine->app);
	send(machine, event);
	if (device->kind == DEVICE_PAD)
		send(machine,
		     (struct device_event){.kind = DEVICE_EVENT_REPORT, .device = device->id});
}

void machine_switch(struct machine *machine, int code, bool is_down)
{
	const struct machine_device *device = &machine->devices[machine->switches];
	send(machine, (struct device_event){.kind = DEVICE_EVENT_KEY,
					    .device = device->id,
					    .code = code,
					    .value = is_down});
	if (device->kind == DEVICE_PAD)
		send(machine,
		     (struct device_event){.kind = DEVICE_EVENT_REPORT, .device = device->id});
}

void machine_key(struct machine *machine, int code)
{
	machine_switch(machine, code, true);
	machine_switch(machine, code, false);
}

int machine_key_for(const struct machine *machine, enum action action)
{
	static const int keys[2][ACTION_CONFIRM + 1] = {
		{KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_ENTER},
		{BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_SOUTH},
	};
	return keys[machine->devices[machine->switches].kind == DEVICE_PAD][action];
}

bool machine_finger(struct machine *machine, enum device_event_kind kind, int finger,
		    struct point at)
{
	const struct machine_device *panel = machine_find(machine, DEVICE_TOUCHSCREEN, NULL);
	if (!panel)
		return false;
	if (machine->app.model.has_display)
		app_scene(&machine->app);
	float x = ((float)at.x + 0.5F) / (float)machine->display.size.x;
	float y = ((float)at.y + 0.5F) / (float)machine->display.size.y;
	send(machine, (struct device_event){.kind = kind,
					    .device = panel->id,
					    .code = finger,
					    .position = touch_matrix_apply(
						    machine->wiring, (struct touch_point){x, y})});
	return true;
}

const struct game *machine_game(const struct machine *machine)
{
	const struct model *model = &machine->app.model;
	if (machine->app.ui.screen == SCREEN_DEMO)
		return &model->demo.game;
	if (screen_has(machine->app.ui.screen, SCREEN_PLAYS_BACK))
		return &model->playback.game;
	return model->current.run.phase ? &model->current.run.game : NULL;
}

const char *machine_page_name(enum screen_id screen)
{
	static const char *const names[SCREEN_COUNT] = {
#define SCREEN(id, name, ...) [SCREEN_##id] = #name,
#include "kmsnake/model/screen_list.h"
	};
	return names[screen];
}
