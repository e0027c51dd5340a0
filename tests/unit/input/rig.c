#include "rig.h"

#include <libevdev/libevdev.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/platform/devices.h"
#include "support/device_file.h"

#define TEXT_SIZE 1024

struct rig rig;
static char words[TEXT_SIZE];

static void say(const char *text)
{
	size_t length = strlen(words);
	snprintf(words + length, sizeof(words) - length, "%s", text);
}

static void put_in_words(const struct input *input)
{
	static const char *const kinds[] = {
		[INPUT_PRESS] = "+",          [INPUT_RELEASE] = "-", [INPUT_TOUCH] = "touch",
		[INPUT_SWIPE] = "swipe.",     [INPUT_TAP] = "tap",   [INPUT_LIFT] = "lift",
		[INPUT_MOUSE_MOVE] = "hover",
	};
	if (input->kind == INPUT_DRAG)
		return;
	say(words[0] ? " " : "");
	say(kinds[input->kind]);
	say(input->kind == INPUT_MOUSE_MOVE && input->actions ? "." : "");
	say(input->player && input->actions ? "p2." : "");
	for (int action = 0; action < ACTION_COUNT; action++) {
		if (!(input->actions & ACTION_BIT(action)))
			continue;
		say(input->actions & (ACTION_BIT(action) - 1) ? "," : "");
		say(action_name((enum action)action));
	}
}

static void feed(struct device_event event)
{
	struct input inputs[CONTROLS_INPUTS_MAX];
	event.time = rig.now;
	int count = controls_feed(&rig.controls, &event, inputs);
	for (int i = 0; i < count; i++) {
		rig.last = inputs[i];
		put_in_words(&inputs[i]);
	}
}

void rig_init(void)
{
	rig = (struct rig){
		.options = {.keymap.layout = KEY_LAYOUT_CABINET,
			    .view = view_make((struct point){800, 480}, 0, 0, (struct point){0, 0}),
			    .touch_matrix = TOUCH_MATRIX_IDENTITY},
		.now = 1000,
		.frame_ms = 50,
	};
	controls_init(&rig.controls);
	rig_configure();
}

void rig_configure(void)
{
	controls_configure(&rig.controls, &rig.options);
}

void rig_bind(int player, enum action action, const char *names)
{
	struct binding binding = {.replaces_default = true};
	char name[CONTROL_NAME_SIZE];
	for (int used; sscanf(names, "%31s%n", name, &used) == 1; names += used)
		cr_assert(control_parse(&devices_evdev_names, name,
					&binding.controls[binding.count++]));
	rig.options.keymap.bindings[player][action] = binding;
	rig_configure();
}

struct device_description rig_describe(const char *file)
{
	char path[TEXT_SIZE];
	snprintf(path, sizeof(path), "tests/devices/%s.json", file);
	struct device_description description;
	cr_assert(device_file_load(path, &description), "cannot load %s", path);
	return description;
}

int rig_plug(const char *file)
{
	struct device_description description = rig_describe(file);
	return rig_plug_described(&description);
}

int rig_plug_described(const struct device_description *description)
{
	assert_made(rig_event((struct device_event){.kind = DEVICE_EVENT_ADDED,
						    .device = ++rig.last_device,
						    .description = description}),
		    "");
	return rig.last_device;
}

const char *rig_event(struct device_event event)
{
	words[0] = '\0';
	feed(event);
	rig.now += rig.frame_ms;
	return words;
}

const char *rig_happen(int device, enum device_event_kind kind)
{
	return rig_event((struct device_event){.kind = kind, .device = device});
}

static void send_word(int device, char *word)
{
	if (strcmp(word, "RESYNC") == 0) {
		feed((struct device_event){.kind = DEVICE_EVENT_RESYNC, .device = device});
		return;
	}
	const char *name = strsep(&word, "=");
	int code = libevdev_event_code_from_code_name(name);
	cr_assert(word && code >= 0, "%s is no event", name);
	bool is_axis = libevdev_event_type_from_code_name(name) == EV_ABS;
	feed((struct device_event){.kind = is_axis ? DEVICE_EVENT_AXIS : DEVICE_EVENT_KEY,
				   .device = device,
				   .code = code,
				   .value = (int)strtol(word, NULL, 10)});
}

const char *rig_send(int device, const char *frames)
{
	char copy[TEXT_SIZE];
	snprintf(copy, sizeof(copy), "%s", frames);
	words[0] = '\0';
	for (char *rest = copy, *frame; (frame = strsep(&rest, ";"));) {
		for (char *word; (word = strsep(&frame, " "));) {
			if (word[0])
				send_word(device, word);
		}
		feed((struct device_event){.kind = DEVICE_EVENT_REPORT, .device = device});
		rig.now += rig.frame_ms;
	}
	return words;
}

const char *rig_press(int device, const char *key)
{
	char frames[TEXT_SIZE];
	snprintf(frames, sizeof(frames), "%s=1; %s=0", key, key);
	return rig_send(device, frames);
}

const char *rig_point(int device, enum device_event_kind kind, int finger, int x, int y)
{
	struct point panel = rig.options.view.panel;
	return rig_event((struct device_event){
		.kind = kind,
		.device = device,
		.code = finger,
		.position = {(float)x / (float)panel.x, (float)y / (float)panel.y}});
}

struct controls_summary rig_summary(void)
{
	return controls_summarise(&rig.controls);
}
