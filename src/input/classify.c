/* udev's ID_INPUT_JOYSTICK is wrong in both directions, so the game judges a node for itself. */

#include "kmsnake/base/numbers.h"
#include "traits.h"

#define BUS_HDMI_CEC 0x1e
#define LAST_MOUSE_BUTTON (BTN_JOYSTICK - 1)

static bool has_property(const struct device_description *device, unsigned property)
{
	return device->properties & 1U << property;
}

static bool has_any(const struct device_description *device, unsigned first, unsigned last)
{
	return device_count_keys(device, first, last) > 0;
}

static bool has_x_and_y(const struct device_description *device)
{
	return device_has_axis(device, ABS_X) && device_has_axis(device, ABS_Y);
}

static bool has_typewriter_key(const struct device_description *device)
{
	return has_any(device, KEY_ESC, KEY_KPDOT) || device_has_key(device, KEY_KPENTER);
}

static bool is_terminal(const struct device_description *device)
{
	return device->is_terminal;
}

static bool is_motion_sensor(const struct device_description *device)
{
	return has_property(device, INPUT_PROP_ACCELEROMETER);
}

static bool is_direct_touch(const struct device_description *device)
{
	return has_property(device, INPUT_PROP_DIRECT) && device_has_multitouch(device);
}

/* Some eGalax panels call the finger a pen. A real pen has a button, or measures pressure. */
static bool is_panel_posing_as_pen(const struct device_description *device)
{
	return device_has_key(device, BTN_TOOL_PEN) && device_has_key(device, BTN_TOUCH) &&
	       has_x_and_y(device) && !has_any(device, BTN_STYLUS, BTN_STYLUS2) &&
	       !device_has_key(device, BTN_STYLUS3) && !device->axes[ABS_PRESSURE].present;
}

static bool is_pen_tablet(const struct device_description *device)
{
	return (device_has_key(device, BTN_TOOL_PEN) || device_has_key(device, BTN_STYLUS)) &&
	       !device_can_type(device);
}

/* Start and Select alone say nothing: HID's Generic Desktop page has them too. A mouse with
 * seventeen buttons runs on into the joystick range. */
static bool has_pad_buttons(const struct device_description *device)
{
	bool named = has_any(device, BTN_TRIGGER, BTN_TR2) ||
		     has_any(device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
	return named && !device_has_key(device, LAST_MOUSE_BUTTON);
}

static bool is_pad_with_keyboard(const struct device_description *device)
{
	return has_pad_buttons(device) && device_can_type(device);
}

static bool is_touchpad(const struct device_description *device)
{
	return device_has_key(device, BTN_TOOL_FINGER) && !has_property(device, INPUT_PROP_DIRECT);
}

static bool is_touchscreen(const struct device_description *device)
{
	return device_has_key(device, BTN_TOUCH) &&
	       (has_x_and_y(device) || device_has_multitouch(device));
}

static bool is_absolute_mouse(const struct device_description *device)
{
	return device_has_absolute_mouse(device) && !device_can_type(device);
}

static bool is_cec(const struct device_description *device)
{
	return device->bus == BUS_HDMI_CEC;
}

/* Firmware that declares the whole of HID's Generic Desktop page gets Start, Select and the system
 * controls, such as Sleep and the menu arrows, though it never sends them. */
static bool is_system_control(const struct device_description *device)
{
	bool has_real_keys = has_typewriter_key(device) || device_has_key(device, KEY_OK) ||
			     device_has_key(device, KEY_VOLUMEUP);
	return !has_real_keys && device_has_key(device, KEY_SLEEP);
}

static bool is_remote(const struct device_description *device)
{
	if (device_has_key(device, KEY_LEFTCTRL))
		return false;
	return device_has_key(device, KEY_OK) || device_has_key(device, KEY_SELECT) ||
	       has_any(device, KEY_VOLUMEDOWN, KEY_VOLUMEUP) ||
	       device_has_key(device, KEY_PLAYPAUSE);
}

static bool has_loose_buttons(const struct device_description *device)
{
	return has_any(device, BTN_0, BTN_9) || has_any(device, BTN_SELECT, BTN_THUMBR) ||
	       has_any(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

/* The gpio-key overlay makes a node for each switch, so one key is enough. */
static bool has_cabinet_keys(const struct device_description *device)
{
	return has_typewriter_key(device) || has_any(device, KEY_HOME, KEY_DELETE);
}

static bool has_only_axes(const struct device_description *device)
{
	return has_x_and_y(device) && !has_any(device, KEY_ESC, KEY_MAX);
}

/* The first that holds decides. */
static const struct {
	bool (*holds)(const struct device_description *device);
	struct device_verdict verdict;
} rules[] = {
	{is_terminal, {DEVICE_TERMINAL, "it is the terminal"}},
	{is_motion_sensor, {DEVICE_IGNORED, "it is a motion sensor"}},
	{is_direct_touch, {DEVICE_TOUCHSCREEN, "it reports fingers on a screen"}},
	{is_panel_posing_as_pen, {DEVICE_TOUCHSCREEN, "its pen has no button and no pressure"}},
	{is_pen_tablet, {DEVICE_IGNORED, "it belongs to a pen tablet"}},
	{is_pad_with_keyboard, {DEVICE_PAD, "it has joystick buttons, and a keyboard too"}},
	{device_is_dual_encoder, {DEVICE_PAD, "it has two players' sticks and buttons"}},
	{has_pad_buttons, {DEVICE_PAD, "it has joystick or gamepad buttons"}},
	{is_touchpad, {DEVICE_IGNORED, "it is a touchpad, not a touchscreen"}},
	{is_touchscreen, {DEVICE_TOUCHSCREEN, "it reports where it is touched"}},
	{is_absolute_mouse, {DEVICE_TOUCHSCREEN, "it reports a position and a mouse button"}},
	{is_cec, {DEVICE_REMOTE, "it passes on the keys of a TV remote"}},
	{device_can_type, {DEVICE_KEYBOARD, "it has letter keys"}},
	{device_has_mouse, {DEVICE_MOUSE, "it reports movement and a mouse button"}},
	{is_system_control, {DEVICE_IGNORED, "it is a system control, with a sleep key"}},
	{is_remote, {DEVICE_REMOTE, "it has media keys, and no letters"}},
	{has_loose_buttons, {DEVICE_PAD, "it has buttons that are not keys"}},
	{has_cabinet_keys, {DEVICE_KEYBOARD, "it has some of a keyboard's keys"}},
	{has_only_axes, {DEVICE_IGNORED, "it has axes but no buttons, like a sensor"}},
};

struct device_verdict device_classify(const struct device_description *device)
{
	for (int i = 0; i < COUNT_OF(rules); i++) {
		if (rules[i].holds(device))
			return rules[i].verdict;
	}
	return (struct device_verdict){DEVICE_IGNORED, "it has nothing to play with"};
}

bool device_is_absolute_mouse(const struct device_description *device)
{
	return device_has_absolute_mouse(device) && !device_has_multitouch(device) &&
	       device_classify(device).kind == DEVICE_TOUCHSCREEN;
}

const char *device_kind_name(enum device_kind kind)
{
	static const char *const names[DEVICE_KIND_COUNT] = {
		[DEVICE_IGNORED] = "ignored",         [DEVICE_KEYBOARD] = "keyboard",
		[DEVICE_REMOTE] = "remote",           [DEVICE_PAD] = "pad",
		[DEVICE_TOUCHSCREEN] = "touchscreen", [DEVICE_MOUSE] = "mouse",
		[DEVICE_TERMINAL] = "terminal",
	};
	return names[kind];
}
