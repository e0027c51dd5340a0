#include "machine.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void machine_deliver(struct machine *machine, const struct device_event *event)
{
	iterate(machine, machine->now, machine->now, event);
}

void machine_settle(struct machine *machine)
{
	iteration_settle(iteration_of(machine));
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
	machine_announce_devices(machine);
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
