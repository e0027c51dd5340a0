/* The commands that arrange the machine, and let time pass. */

#include <string.h>

#include "kmsnake/base/utf8.h"
#include "kmsnake/store/maze_file.h"
#include "script.h"
#include "support/device_file.h"
#include "virtual_stick.h"

#define PANEL_SIDE_MAX 8192
#define LOGO_SIDE 320
#define WAIT_MAX (366 * 24 * HOUR_MS)

static bool resize(struct script *script, const char *arguments, bool cells)
{
	int64_t size[2];
	if (!script_numbers(script, arguments, 2, 1, PANEL_SIDE_MAX, size))
		return false;
	machine_show(script->machine,
		     (struct display_facts){.size = {(int)size[0], (int)size[1]}, .cells = cells});
	return true;
}

static bool size(struct script *script, const char *arguments)
{
	return resize(script, arguments, false);
}

static bool terminal(struct script *script, const char *arguments)
{
	return resize(script, arguments, true);
}

static bool millimetres(struct script *script, const char *arguments)
{
	int64_t size[2];
	if (!script_numbers(script, arguments, 2, 0, PANEL_SIDE_MAX, size))
		return false;
	script->machine->display.millimetres = (struct point){(int)size[0], (int)size[1]};
	machine_show(script->machine, script->machine->display);
	return true;
}

static bool backlight(struct script *script, const char *arguments)
{
	script->machine->display.dims = true;
	machine_show(script->machine, script->machine->display);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

static bool outputs(struct script *script, const char *arguments)
{
	struct output_names *list = &script->machine->display.outputs;
	for (list->count = 0; *arguments && list->count < OUTPUTS_MAX; list->count++) {
		char name[SCRIPT_LINE_SIZE];
		arguments = script_word(arguments, name);
		utf8_copy(list->names[list->count], OUTPUT_NAME_SIZE, name);
	}
	machine_show(script->machine, script->machine->display);
	return !*arguments || script_fail(script, "too many outputs");
}

static bool stand_in(struct script *script, const char *arguments)
{
	script->machine->display.output_is_missing = strcmp(arguments, "on") == 0;
	machine_show(script->machine, script->machine->display);
	return script->machine->display.output_is_missing || strcmp(arguments, "off") == 0 ||
	       script_fail(script, "it takes on or off");
}

static bool display(struct script *script, const char *arguments)
{
	struct machine *machine = script->machine;
	bool is_on = strcmp(arguments, "on") == 0;
	if (!is_on && strcmp(arguments, "off") != 0)
		return script_fail(script, "a display is on or off");
	app_set_display(&machine->app, machine->now, is_on ? &machine->display : NULL);
	machine_settle(machine);
	return true;
}

static bool set(struct script *script, const char *arguments)
{
	char key[SCRIPT_LINE_SIZE];
	const char *value = script_word(arguments, key);
	return machine_set(script->machine, key, value) || script_fail(script, "bad setting");
}

static bool configuration(struct script *script, const char *arguments)
{
	char file[BOARD_TEXT_SIZE];
	if (*arguments)
		snprintf(file, sizeof file, "%s", arguments);
	else if (script_rows(script, file))
		machine_forget_configuration(script->machine);
	else
		return false;
	machine_boot_with(script->machine, file);
	return true;
}

static bool seed(struct script *script, const char *arguments)
{
	int64_t number;
	if (!script_numbers(script, arguments, 1, 0, INT64_MAX, &number))
		return false;
	script->machine->seed = (uint64_t)number;
	hook_seed(&script->machine->app, (uint64_t)number);
	return true;
}

static bool board(struct script *script, const char *arguments)
{
	char rows[BOARD_TEXT_SIZE];
	if (*arguments)
		return script_fail(script, "the rows go on the lines below");
	if (!script_rows(script, rows))
		return false;
	struct board parsed;
	const char *fault = board_parse(&parsed, rows, '\n');
	if (fault)
		return script_fail(script, "%s", fault);
	hook_board(&script->machine->app, &parsed);
	machine_settle(script->machine);
	return true;
}

/* A game points to its mazes, and tests copy machines, so the maze is outside the machine. */
static bool maze(struct script *script, const char *arguments)
{
	static struct maze only;
	static const struct maze_set set = {1, &only};
	char rows[BOARD_TEXT_SIZE];
	if (*arguments)
		return script_fail(script, "the rows go on the lines below");
	if (!script_rows(script, rows))
		return false;
	struct maze_fault fault = maze_parse(&only, rows, strlen(rows));
	char text[MAZE_FAULT_TEXT_SIZE];
	if (fault.cause)
		return script_fail(script, "row %d: %s", fault.line, maze_fault_text(fault, text));
	script->machine->mazes = script->machine->app.model.mazes = &set;
	return true;
}

static bool read_duration(struct script *script, const char *arguments, int64_t *milliseconds)
{
	return script_numbers(script, arguments, 1, 0, WAIT_MAX, milliseconds);
}

static bool wait(struct script *script, const char *arguments)
{
	int64_t milliseconds;
	return read_duration(script, arguments, &milliseconds) && script_wait(script, milliseconds);
}

static bool stall(struct script *script, const char *arguments)
{
	int64_t milliseconds;
	if (!read_duration(script, arguments, &milliseconds))
		return false;
	machine_stall(script->machine, milliseconds);
	return true;
}

static bool until(struct script *script, const char *screen)
{
	struct machine *machine = script->machine;
	int64_t limit = machine->now + 5 * MINUTE_MS;
	while (strcmp(app_screen_name(&machine->app), screen) != 0) {
		int64_t next = app_deadline(&machine->app);
		if (next > limit)
			return script_fail(script, "after five minutes the screen is %s",
					   app_screen_name(&machine->app));
		machine_wait(machine, time_later(1, next - machine->now));
	}
	return true;
}

static bool reboot(struct script *script, const char *arguments)
{
	machine_reboot(script->machine);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

static bool stop(struct script *script, const char *arguments)
{
	app_stop(&script->machine->app, script->machine->now);
	machine_settle(script->machine);
	machine_restart(script->machine);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

static bool exits(struct script *script, const char *arguments)
{
	script->machine->exits = (struct exits){.power = strstr(arguments, "power") != NULL,
						.login = strstr(arguments, "login") != NULL};
	machine_reboot(script->machine);
	return true;
}

static bool disk(struct script *script, const char *arguments)
{
	static const char *const names[STORAGE_STATUS_COUNT] = {
		[STORAGE_FINE] = "fine",           [STORAGE_RECOVERED] = "recovered",
		[STORAGE_FORGETS] = "forgetful",   [STORAGE_NEWER] = "newer",
		[STORAGE_IN_USE] = "in-use",       [STORAGE_UNREADABLE] = "unreadable",
		[STORAGE_READ_ONLY] = "read-only", [STORAGE_FULL] = "full",
		[STORAGE_FAILING] = "failing",     [STORAGE_REPAIRED] = "repaired",
		[STORAGE_LOST] = "lost",           [STORAGE_NO_PARTITION] = "missing",
	};
	struct machine *machine = script->machine;
	if (strcmp(arguments, "garbage") == 0) {
		machine->saved_size = (size_t)snprintf(machine->saved, STATE_SIZE_MAX, "garbage");
		return true;
	}
	for (enum storage_status status = 0; status < STORAGE_STATUS_COUNT; status++) {
		if (names[status] && strcmp(names[status], arguments) == 0) {
			machine->disk = status;
			return true;
		}
	}
	return script_fail(script,
			   "a disk is fine, full, read-only, failing, forgetful, recovered, newer, "
			   "in-use, unreadable, garbage, repaired, lost or missing");
}

static bool stick(struct script *script, const char *arguments)
{
	static const char *const names[STICK_OUTCOME_COUNT] = {
		[STICK_WORKING] = "slow",
		[STICK_DONE] = "fine",
		[STICK_MISSING] = "none",
		[STICK_SEVERAL] = "several",
		[STICK_WRONG_FILE_SYSTEM] = "ntfs",
		[STICK_READ_ONLY] = "read-only",
		[STICK_FULL] = "full",
		[STICK_FAILED] = "failing",
		[STICK_NO_SERVICE] = "no-service",
		[STICK_NO_BACKUPS] = "new",
		[STICK_BACKUP_DAMAGED] = "damaged",
		[STICK_BACKUP_NEWER] = "newer",
	};
	struct machine *machine = script->machine;
	for (enum stick_outcome outcome = 0; outcome < STICK_OUTCOME_COUNT; outcome++) {
		if (strcmp(names[outcome], arguments) != 0)
			continue;
		if (outcome == STICK_NO_BACKUPS)
			virtual_stick_wipe();
		machine->stick = outcome == STICK_NO_BACKUPS ? STICK_DONE : outcome;
		machine->offers_stick = machine->app.model.offers_stick = true;
		machine_answer_stick(machine);
		machine_settle(machine);
		return true;
	}
	return script_fail(script,
			   "a stick is new, fine, slow, none, several, ntfs, read-only, full, "
			   "failing, no-service, damaged or newer");
}

static bool new_card(struct script *script, const char *arguments)
{
	struct machine *machine = script->machine;
	machine->saved_size = 0;
	memset(machine->saved_replays, 0, sizeof machine->saved_replays);
	machine->seed++;
	machine_forget_configuration(machine);
	machine_reboot(machine);
	return script_numbers(script, arguments, 0, 0, 0, NULL);
}

/* An orange ellipse on nothing. */
static bool logo(struct script *script, const char *arguments)
{
	static struct picture_pixel pixels[LOGO_SIDE * LOGO_SIDE];
	static struct picture picture = {.pixels = pixels};
	int64_t size[2];
	if (!script_numbers(script, arguments, 2, 1, LOGO_SIDE, size))
		return false;
	picture.size = (struct point){(int)size[0], (int)size[1]};
	for (int i = 0; i < size[0] * size[1]; i++) {
		int64_t x = (2 * (i % size[0]) + 1 - size[0]) * size[1];
		int64_t y = (2 * (i / size[0]) + 1 - size[1]) * size[0];
		bool is_inside = x * x + y * y <= size[0] * size[0] * size[1] * size[1];
		pixels[i] = (struct picture_pixel){230, 120, 20, is_inside ? 255 : 0};
	}
	script->machine->logo = &picture;
	app_set_logo(&script->machine->app, &picture);
	return true;
}

static bool plug_file(struct script *script, const char *arguments)
{
	char path[SCRIPT_LINE_SIZE];
	const char *name = script_word(arguments, path);
	struct device_description description;
	if (!device_file_load(path, &description))
		return script_fail(script, "\"%s\" is missing, or describes no device", path);
	return machine_plug_described(script->machine, &description,
				      *name ? name : description.name) ||
	       script_fail(script, "too many devices");
}

static bool plug(struct script *script, const char *arguments)
{
	char word[SCRIPT_LINE_SIZE];
	const char *name = script_word(arguments, word);
	if (strcmp(word, "file") == 0)
		return plug_file(script, name);
	for (enum device_kind kind = DEVICE_KEYBOARD; kind < DEVICE_KIND_COUNT; kind++)
		if (kind != DEVICE_REMOTE && strcmp(device_kind_name(kind), word) == 0)
			return machine_plug(script->machine, kind, *name ? name : word) ||
			       script_fail(script, "too many devices");
	return script_fail(script, "plug in a keyboard, pad, touchscreen, mouse, terminal or file");
}

static bool touchscreen(struct script *script, const char *arguments)
{
	return script_numbers(script, arguments, 0, 0, 0, NULL) &&
	       (machine_find(script->machine, DEVICE_TOUCHSCREEN, NULL) ||
		plug(script, "touchscreen"));
}

static bool use(struct script *script, const char *name)
{
	struct machine_device *device = machine_find(script->machine, DEVICE_IGNORED, name);
	if (device)
		script->machine->switches = script->machine->in_use =
			(int)(device - script->machine->devices);
	return device || script_fail(script, "nothing of that name is plugged in");
}

static bool unplug(struct script *script, const char *name)
{
	struct machine_device *device = machine_find(script->machine, DEVICE_IGNORED, name);
	if (device)
		machine_unplug(script->machine, device);
	return device || use(script, name);
}

static bool miswire(struct script *script, const char *arguments)
{
	int64_t matrix[6];
	if (!script_numbers(script, arguments, COUNT_OF(matrix), -1, 1, matrix))
		return false;
	for (int i = 0; i < COUNT_OF(matrix); i++)
		script->machine->wiring.entries[i] = (float)matrix[i];
	return true;
}

static bool repeat(struct script *script, const char *arguments)
{
	char word[SCRIPT_LINE_SIZE];
	const char *lines = script_word(arguments, word);
	int64_t times;
	if (!script_numbers(script, word, 1, 1, INT32_MAX, &times))
		return false;
	while (times-- > 0) {
		char copy[SCRIPT_LINE_SIZE];
		snprintf(copy, sizeof copy, "%s", lines);
		for (char *rest = copy, *line; (line = strsep(&rest, ";"));)
			if (!script_follow(script, line))
				return false;
	}
	return true;
}

const struct command world_commands[] = {
	{"size", size},
	{"terminal", terminal},
	{"millimetres", millimetres},
	{"backlight", backlight},
	{"outputs", outputs},
	{"display", display},
	{"stand-in", stand_in},
	{"set", set},
	{"configuration", configuration},
	{"seed", seed},
	{"board", board},
	{"maze", maze},
	{"wait", wait},
	{"stall", stall},
	{"until", until},
	{"reboot", reboot},
	{"stop", stop},
	{"exits", exits},
	{"disk", disk},
	{"stick", stick},
	{"new-card", new_card},
	{"logo", logo},
	{"plug", plug},
	{"touchscreen", touchscreen},
	{"use", use},
	{"unplug", unplug},
	{"miswire", miswire},
	{"repeat", repeat},
	{0},
};
