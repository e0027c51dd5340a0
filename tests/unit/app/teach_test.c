/* Set up the panel, held against the descriptions of real devices. */

#include <criterion/criterion.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

#include "runner/script.h"
#include "support/device_file.h"

static struct script script;

static void say(const char *line)
{
	cr_assert(script_follow(&script, line), "%s: %s", line, script.fault);
}

static void open_controls_page(void)
{
	free(script.machine);
	script = (struct script){.machine = machine_create(), .out = stdout};
	say("repeat 1 set kiosk on;set operator_pin off;set coins_per_game 1;key KEY_F2");
	say("repeat 1 key KEY_ESC KEY_ESC;choose Controls");
}

static void finish(void)
{
	free(script.machine);
}

TestSuite(teach, .fini = finish);

static struct machine_device *plug(const char *path)
{
	struct device_description description;
	cr_assert(device_file_load(path, &description), "%s", path);
	return machine_plug_described(script.machine, &description, path);
}

static void press(const struct machine_device *device, unsigned type, int code, int value)
{
	script.machine->in_use = (int)(device - script.machine->devices);
	machine_event(script.machine, type, code, value);
	machine_event(script.machine, type, code,
		      type == EV_ABS ? device->description.axes[code].value : 0);
	machine_wait(script.machine, 150);
}

/* A pair of `controls` or `never`: a code's name and its value. */
static void press_pair(const struct machine_device *device, const cJSON *pair)
{
	const char *name = pair->child->valuestring;
	unsigned type = strncmp(name, "ABS_", 4) == 0 ? EV_ABS : EV_KEY;
	press(device, type, device_file_code(type, name), pair->child->next->valueint);
}

static void press_for(const struct machine_device *device, const cJSON *file, const char *action)
{
	press_pair(device,
		   cJSON_GetObjectItem(cJSON_GetObjectItem(file, "controls"), action)->child);
}

/* With the pad alone, as a builder would: its button skips player 2, and keeps the result. */
static struct machine_device *set_up(const char *path, const cJSON *file)
{
	static const char *const presses[] = {"up",      "down",    "left",    "right",
					      "confirm", "start",   "confirm", "confirm",
					      "confirm", "confirm", "confirm", "confirm",
					      "coin",    "confirm", "down",    "confirm"};
	open_controls_page();
	say("repeat 1 choose Set up the panel;unplug keyboard");
	struct machine_device *pad = plug(path);
	for (int i = 0; i < COUNT_OF(presses); i++)
		press_for(pad, file, presses[i]);
	say("expect page=control_settings credits=0 coins=0");
	say("reboot");
	return pad;
}

static bool means(const struct machine_device *device, const cJSON *pair, const char *action)
{
	char line[DEVICE_NAME_SIZE + 32];
	snprintf(line, sizeof line, "input: %s: %s\n", device->description.name, action);
	script.machine->log[0] = '\0';
	press_pair(device, pair);
	return strstr(script.machine->log, line);
}

static void check_list(const struct machine_device *pad, const cJSON *list, bool holds)
{
	for (const cJSON *action = list ? list->child : NULL; action; action = action->next) {
		for (const cJSON *pair = action->child; pair; pair = pair->next) {
			bool held = means(pad, pair, action->string);
			cr_expect_eq(held, holds, "%s: %s as %s", pad->name,
				     pair->child->valuestring, action->string);
		}
	}
}

static void press_everything(const struct machine_device *device, int but_key)
{
	for (int code = 1; code < KEY_CNT; code++)
		if (device_has_key(&device->description, (unsigned)code) && code != but_key &&
		    code != KEY_F2)
			press(device, EV_KEY, code, 1);
	for (int code = 0; code < ABS_CNT; code++) {
		const struct device_axis *axis = &device->description.axes[code];
		if (axis->present) {
			press(device, EV_ABS, code, axis->min);
			press(device, EV_ABS, code, axis->max);
		}
	}
}

static glob_t find(const char *pattern)
{
	glob_t found;
	cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
	return found;
}

Test(teach, after_a_reboot_each_awkward_pad_has_all_its_controls_and_no_false_one)
{
	glob_t pads = find("tests/devices/taught/*.json");
	for (char **path = pads.gl_pathv; *path; path++) {
		cJSON *file = device_file_read(*path);
		const struct machine_device *pad = set_up(*path, file);
		check_list(pad, cJSON_GetObjectItem(file, "never"), false);
		check_list(pad, cJSON_GetObjectItem(file, "controls"), true);
		cJSON_Delete(file);
	}
	globfree(&pads);
}

Test(teach, with_a_coin_taught_no_other_control_of_any_device_earns_a_credit)
{
	glob_t pads = find("tests/devices/taught/*.json");
	glob_t others = find("tests/devices/*.json");
	cr_assert_eq(glob("tests/devices/taught/*.json", GLOB_APPEND, NULL, &others), 0);
	for (char **path = pads.gl_pathv; *path; path++) {
		cJSON *file = device_file_read(*path);
		const struct machine_device *pad = set_up(*path, file);
		const cJSON *coin =
			cJSON_GetObjectItem(cJSON_GetObjectItem(file, "controls"), "coin")->child;
		press_everything(pad, device_file_code(EV_KEY, coin->child->valuestring));
		for (char **other = others.gl_pathv; *other; other++) {
			struct machine_device *device = plug(*other);
			press_everything(device, 0);
			cr_assert_eq(script.machine->app.model.records.books.coins, 0, "%s",
				     *other);
			machine_unplug(script.machine, device);
		}
		press_pair(pad, coin);
		say("expect coins=1 credits=1 games=0");
		cJSON_Delete(file);
	}
	globfree(&pads);
	globfree(&others);
}

Test(teach, a_lever_on_spare_axes_and_a_trigger_can_be_taught)
{
	open_controls_page();
	say("repeat 1 choose Set up the panel;plug file tests/devices/xbox360-wired.json pad");
	say("repeat 1 event ABS_RY -32768;event ABS_RY 0;event ABS_RY 32767;event ABS_RY 0");
	say("repeat 1 event ABS_RX -32768;event ABS_RX 0;event ABS_RX 32767;event ABS_RX 0");
	say("repeat 1 event ABS_RZ 255;event ABS_RZ 0;expect text Press Start;until operator");
	say("repeat 8 event ABS_RZ 255;event ABS_RZ 0");
	say("repeat 1 expect page=trial;event ABS_RY 32767;event ABS_RY 0;event ABS_RZ 255");
	say("expect setting bind.confirm ABS_RZ+@045e:028e@usb-pad-1");
	say("expect page=control_settings");
}

/* The kernel gives the halves of a split dual encoder the same ids and the same port. */
Test(teach, twins_that_share_a_port_are_told_apart_by_their_order)
{
	open_controls_page();
	struct machine *machine = script.machine;
	struct machine_device *first = machine_plug(machine, DEVICE_PAD, "first");
	struct machine_device *second = machine_plug(machine, DEVICE_PAD, "second");
	second->description = first->description;
	say("repeat 1 reboot;use keyboard;key KEY_F2;expect text Insert a coin");
	say("repeat 1 use second;key BTN_SELECT;wait 5000;reboot");
	say("repeat 1 use first;key BTN_SELECT;expect coins=0;use second;key BTN_SELECT;expect coins=1");
}

Test(teach, twins_that_share_a_port_keep_their_names_in_whatever_order_they_are_announced)
{
	static const int orders[][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
					{2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
	static const char *const ports[] = {NULL, "usb-1", "usb-1~2", "usb-1~3"};
	static struct controls controls;
	struct device_description twin = {.phys = "usb-1"};
	device_add_key(&twin, BTN_SOUTH);
	for (int order = 0; order < COUNT_OF(orders); order++) {
		controls_init(&controls);
		/* The second round is that after a console switch. */
		for (int i = 0; i < 6; i++) {
			struct input inputs[CONTROLS_INPUTS_MAX];
			int id = orders[order][i % 3];
			twin.input_number = id;
			controls_feed(&controls,
				      &(struct device_event){.kind = DEVICE_EVENT_ADDED,
							     .device = id,
							     .description = &twin},
				      inputs);
			for (id = 1; i >= 2 && id <= 3; id++) {
				struct device_ref ref = controls_device_ref(&controls, id);
				cr_assert_str_eq(ref.port, ports[id], "order %d", order);
			}
		}
	}
}

Test(teach, a_coin_on_a_node_of_its_own_is_found_among_nodes_with_the_same_ids_and_port)
{
	open_controls_page();
	struct machine_device *stick = plug("tests/devices/gpio-dpad.json");
	struct machine_device *coin = plug("tests/devices/gpio-coin-switch.json");
	memcpy(coin->description.phys, stick->description.phys, DEVICE_PHYS_SIZE);
	coin->description.vendor = stick->description.vendor;
	coin->description.product = stick->description.product;
	say("repeat 1 reboot;use keyboard;key KEY_F2;expect text Insert a coin");
	press_everything(coin, 0);
	say("repeat 1 wait 5000;reboot;expect coins=0");
	press_everything(coin, 0);
	say("expect coins=1");
}
