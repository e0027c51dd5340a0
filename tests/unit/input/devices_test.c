/* Every file of tests/devices, as it is and with what must not matter changed. */

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/base/random.h"
#include "rig.h"
#include "support/device_file.h"

TestSuite(devices, .init = rig_init);

struct sample {
	const char *path, *kind;
	const cJSON *file;
	struct device_description description;
};

static void each_sample(void (*check)(struct sample *sample))
{
	glob_t paths;
	cr_assert_eq(glob("tests/devices/*.json", 0, NULL, &paths), 0);
	for (size_t i = 0; i < paths.gl_pathc; i++) {
		cJSON *file = device_file_read(paths.gl_pathv[i]);
		struct sample sample = {
			.path = paths.gl_pathv[i],
			.kind = cJSON_GetStringValue(cJSON_GetObjectItem(file, "kind")),
			.file = file};
		cr_assert(device_file_load(sample.path, &sample.description), "%s", sample.path);
		rig_init();
		check(&sample);
		cJSON_Delete(file);
	}
	globfree(&paths);
}

static void check_kind(struct sample *sample)
{
	static const char *const words[DEVICE_KIND_COUNT] = {
		[DEVICE_IGNORED] = "ignore",  [DEVICE_KEYBOARD] = "keyboard",
		[DEVICE_REMOTE] = "keyboard", [DEVICE_PAD] = "pad",
		[DEVICE_MOUSE] = "mouse",     [DEVICE_TOUCHSCREEN] = "touch pointer",
		[DEVICE_TERMINAL] = "",
	};
	struct device_verdict verdict = device_classify(&sample->description);
	cr_expect(strstr(words[verdict.kind], sample->kind), "%s: %s, because %s", sample->path,
		  device_kind_name(verdict.kind), verdict.reason);
}

Test(devices, each_is_taken_for_what_it_is)
{
	each_sample(check_kind);
}

Test(devices, a_pen_with_a_button_or_pressure_is_no_panel)
{
	struct device_description pen = rig_describe("egalax-pen-touch");
	device_add_key(&pen, BTN_STYLUS);
	cr_expect_eq(device_classify(&pen).kind, DEVICE_IGNORED);
	pen = rig_describe("egalax-pen-touch");
	pen.axes[ABS_PRESSURE] = (struct device_axis){true, 0, 1023, 0};
	cr_expect_eq(device_classify(&pen).kind, DEVICE_IGNORED);
}

static const char *press(const struct sample *sample, int device, const cJSON *alternative)
{
	const char *name = alternative->child->valuestring;
	const cJSON *axis = cJSON_GetObjectItem(cJSON_GetObjectItem(sample->file, "abs"), name);
	char frames[128];
	snprintf(frames, sizeof(frames), "%s=%d; %s=%d", name, alternative->child->next->valueint,
		 name, axis ? cJSON_GetObjectItem(axis, "rest")->valueint : 0);
	return rig_send(device, frames);
}

static void report_rest(const struct sample *sample, int device)
{
	const cJSON *axis;
	cJSON_ArrayForEach(axis, cJSON_GetObjectItem(sample->file, "abs"))
	{
		char frame[64];
		snprintf(frame, sizeof(frame), "%s=%d", axis->string,
			 cJSON_GetObjectItem(axis, "rest")->valueint);
		cr_expect_str_empty(rig_send(device, frame), "%s: %s", sample->path, frame);
	}
}

/* Where a Xin-Mo has Start and Coin depends on the wiring. Any button starts a game. */
static const char *action_for(const struct sample *sample, const char *control)
{
	bool by_wiring = strstr(sample->path, "xinmo-dual") &&
			 (strcmp(control, "start") == 0 || strcmp(control, "coin") == 0);
	return by_wiring ? "confirm" : control;
}

static void check_controls(struct sample *sample)
{
	if (strcmp(sample->kind, "pad") != 0 && strcmp(sample->kind, "keyboard") != 0)
		return;
	int device = rig_plug_described(&sample->description);
	report_rest(sample, device);
	const cJSON *control;
	cJSON_ArrayForEach(control, cJSON_GetObjectItem(sample->file, "controls"))
	{
		char wanted[64];
		const char *action = action_for(sample, control->string);
		snprintf(wanted, sizeof(wanted), "+%s -%s", action, action);
		for (int round = 0; round < 2; round++) {
			for (const cJSON *way = control->child; way; way = way->next) {
				const char *made = press(sample, device, way);
				cr_expect_str_eq(made, wanted, "%s: %s made \"%s\"", sample->path,
						 way->child->valuestring, made);
			}
		}
	}
}

Test(devices, every_control_makes_its_action_once_a_press)
{
	each_sample(check_controls);
}

static void check_in_disguise(struct sample *sample)
{
	strcpy(sample->description.name, "Touchscreen Mouse Keyboard Gamepad Accelerometer");
	sample->description.bus = 0;
	check_kind(sample);
	check_controls(sample);
}

Test(devices, names_and_buses_do_not_matter)
{
	each_sample(check_in_disguise);
}

static void check_unreported(struct sample *sample)
{
	for (int code = 0; code < ABS_CNT; code++)
		sample->description.axes[code].value = 0;
	check_controls(sample);
}

Test(devices, any_pad_may_read_zero_until_its_first_report)
{
	each_sample(check_unreported);
}

static void check_with_extras(struct sample *sample)
{
	static const unsigned keys[] = {KEY_HOMEPAGE, KEY_RECORD, KEY_POWER, KEY_VOLUMEUP,
					BTN_MODE};
	/* BTN_0, axes and media keys are what the second node of many a keyboard declares. */
	if (strcmp(sample->kind, "pad") != 0 || device_has_key(&sample->description, BTN_0))
		return;
	for (int i = 0; i < COUNT_OF(keys); i++)
		device_add_key(&sample->description, keys[i]);
	if (device_has_key(&sample->description, BTN_SOUTH))
		device_add_key(&sample->description, BTN_TOUCH);
	for (int code = ABS_THROTTLE; code <= ABS_BRAKE; code++)
		sample->description.axes[code] = (struct device_axis){true, 0, 1023, 0};
	check_kind(sample);
	check_controls(sample);
}

Test(devices, a_pad_with_media_keys_pedals_and_a_touchpad_is_a_pad)
{
	each_sample(check_with_extras);
}

static void check_silence(struct sample *sample)
{
	if (strcmp(sample->kind, "ignore") != 0)
		return;
	int device = rig_plug_described(&sample->description);
	for (int code = 0; code < KEY_CNT; code++) {
		for (int kind = DEVICE_EVENT_KEY; kind <= DEVICE_EVENT_MOUSE_AT; kind++) {
			struct device_event event = {.kind = (enum device_event_kind)kind,
						     .device = device,
						     .code = code,
						     .value = 1,
						     .position = {1, 1}};
			if (rig_event(event)[0])
				cr_assert_fail("%s: code %d", sample->path, code);
		}
	}
	struct controls_summary summary = rig_summary();
	for (int kind = 0; kind < DEVICE_KIND_COUNT; kind++)
		cr_expect_eq(summary.count[kind], 0, "%s", sample->path);
	cr_expect(summary.steering_sets == 0 && !summary.cursor_shown, "%s", sample->path);
}

Test(devices, an_ignored_one_does_nothing_at_all)
{
	each_sample(check_silence);
}

static struct device_event any_event(struct random *random, int device)
{
	static const int keys[] = {KEY_UP,       KEY_LEFT,  KEY_R,         KEY_5,
				   BTN_LEFT,     BTN_SOUTH, BTN_DPAD_UP,   BTN_TRIGGER_HAPPY3,
				   KEY_LEFTCTRL, KEY_C,     BTN_DPAD_DOWN, BTN_SELECT};
	static const int values[] = {INT32_MIN, -32768, -1, 0, 0, 1, 1, 2, 127, 255, INT32_MAX};
	int kind = DEVICE_EVENT_KEY +
		   random_below(random, DEVICE_EVENT_MOUSE_AT - DEVICE_EVENT_KEY + 1);
	struct device_event event = {
		.kind = (enum device_event_kind)kind,
		.device = device,
		.code = random_below(random, ABS_HAT0Y + 2) - 1,
		.value = values[random_below(random, COUNT_OF(values))],
		.position = {(float)random_below(random, 300) / 100 - 1,
			     (float)random_below(random, 300) / 100 - 1},
	};
	if (kind == DEVICE_EVENT_KEY)
		event.code = random_below(random, 2) ? keys[random_below(random, COUNT_OF(keys))]
						     : random_below(random, KEY_CNT + 9);
	return event;
}

struct ledger {
	unsigned held[CONTROL_AXIS(ABS_CNT, 0)]; /* its press's actions, plus one */
	bool touching[FINGERS_MAX];
};

static bool enter(struct ledger *ledger, const struct input *input)
{
	unsigned held = ledger->held[input->control];
	bool touching = ledger->touching[input->finger];
	switch (input->kind) {
	case INPUT_PRESS:
		ledger->held[input->control] = input->actions + 1;
		return !held;
	case INPUT_RELEASE:
		ledger->held[input->control] = 0;
		return held == input->actions + 1;
	case INPUT_TOUCH:
		ledger->touching[input->finger] = true;
		return !touching;
	case INPUT_TAP:
	case INPUT_LIFT:
		ledger->touching[input->finger] = false;
		return touching;
	default:
		return (touching || input->kind == INPUT_MOUSE_MOVE) &&
		       rect_contains((struct rect){0, 0, 800, 480}, input->at);
	}
}

static void check_balance(struct sample *sample)
{
	enum {
		EVENTS = 2000
	};
	static const struct ledger empty;
	struct ledger ledger = empty;
	struct random random = {strlen(sample->path)};
	int device = rig_plug_described(&sample->description);
	for (int i = 0; i <= EVENTS; i++) {
		struct device_event event = any_event(&random, device);
		event.time = rig.now += random_below(&random, 20);
		event.kind = i == EVENTS ? DEVICE_EVENT_REMOVED : event.kind;
		struct input inputs[CONTROLS_INPUTS_MAX];
		int count = controls_feed(&rig.controls, &event, inputs);
		for (int made = 0; made < count; made++) {
			if (!enter(&ledger, &inputs[made]))
				cr_assert_fail("%s: event %d", sample->path, i);
		}
	}
	cr_expect_arr_eq(ledger.held, empty.held, sizeof(empty.held), "%s", sample->path);
	cr_expect_arr_eq(ledger.touching, empty.touching, FINGERS_MAX, "%s", sample->path);
}

Test(devices, whatever_one_sends_every_press_has_one_release)
{
	each_sample(check_balance);
}
