/* The back end for the machine's own screen. The kernel offers the display, the input devices and
 * the virtual console as three separate things: switching consoles neither takes DRM master from a
 * program nor stops its evdev keys. On a desktop, logind ties them together. Here this file does,
 * in enter_vt and leave_vt. It works with any struct display_driver. */

#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "kmsnake/platform/backlight.h"
#include "kmsnake/platform/console.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/diagnosis_log.h"
#include "kmsnake/platform/log.h"

/* A panel's driver may load some seconds after the game has started. */
#define FALLBACK_AFTER_MS (10 * SECOND_MS)

struct console_backend {
	struct backend_host *host;
	const struct display_driver *driver;
	void *display;
	struct display_facts facts; /* the driver's last */
	struct backlights backlights;
	struct diagnosis_log diagnoses;
	struct devices devices;
	int64_t fallback_at; /* TIME_NEVER unless a kiosk is waiting for the `output` of its file */
	bool kiosk;
	bool has_console;
	bool in_front;
	bool has_drawn, devices_started, is_ready; /* in this order */
};

static void display_changed(void *self, const struct display_facts *facts, int64_t now)
{
	struct console_backend *console = self;
	if (facts)
		console->facts = *facts;
	console->facts.dims = console->backlights.count > 0;
	app_set_display(console->host->app, now, facts ? &console->facts : NULL);
}

static void backlight_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	struct console_backend *console = self;
	backlights_scan(&console->backlights);
	if (console->driver->has_display(console->display))
		display_changed(console, &console->facts, now);
}

static void display_diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	(void)now;
	struct console_backend *console = self;
	diagnosis_log_add(&console->diagnoses, diagnosis);
}

static void pass_event(void *self, const struct device_event *event)
{
	struct console_backend *console = self;
	app_device_event(console->host->app, event);
}

/* On a kiosk no key leads to a login prompt. */
static bool console_key(void *self, int number)
{
	const struct console_backend *console = self;
	if (console->kiosk || !console->has_console)
		return false;
	console_switch_to(number);
	return true;
}

/* Our console has come to the front, so the display and the controls are ours to take. */
static void enter_vt(struct console_backend *console, int64_t now)
{
	if (console->in_front)
		return;
	console->in_front = true;
	console->driver->resume(console->display, now);
	devices_resume(&console->devices, now);
}

/* Another console is about to come to the front. Whatever runs there needs the display, and its
 * keys are none of our business. */
static void leave_vt(struct console_backend *console, int64_t now)
{
	if (!console->in_front)
		return;
	console->in_front = false;
	backlights_set(&console->backlights, BACKLIGHT_AS_FOUND);
	console->driver->suspend(console->display, now);
	devices_suspend(&console->devices, now);
}

static const char *connector(const void *self)
{
	const struct console_backend *console = self;
	return console->driver->connector(console->display);
}

static bool first_picture_is_due(const struct console_backend *console)
{
	return console->driver->has_display(console->display) && !connector(console);
}

static void present_scene(struct console_backend *console, int64_t now)
{
	console->driver->present(console->display, app_scene(console->host->app), now);
	console->has_drawn = true;
	if (console->devices_started && !console->is_ready)
		log_verbose("ready: the controls are open, and the picture is complete");
	console->is_ready = console->devices_started;
}

static void present_if_wanted(struct console_backend *console, int64_t now)
{
	if (console->driver->wants_scene(console->display, now))
		present_scene(console, now);
}

/* A wrong `output` must not leave a kiosk black for ever, since its owner may have no shell. */
static void wait_for_output(struct console_backend *console, const struct settings *settings,
			    int64_t now)
{
	bool has_display = console->driver->has_display(console->display);
	bool insists = console->kiosk && settings_is_locked(settings, SETTING_OUTPUT) &&
		       settings_get(settings, SETTING_OUTPUT)->text[0];
	if (has_display && !console->facts.output_is_missing)
		console->driver->allow_fallback(console->display, false, now);
	if (has_display || !insists || !console->in_front)
		console->fallback_at = TIME_NEVER;
	else if (console->fallback_at == TIME_NEVER)
		console->fallback_at = now + FALLBACK_AFTER_MS;
}

static int64_t fallback_deadline(const void *self)
{
	const struct console_backend *console = self;
	return console->fallback_at;
}

static void allow_fallback(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready, (void)count;
	struct console_backend *console = self;
	console->fallback_at = TIME_NEVER;
	console->driver->allow_fallback(console->display, true, now);
}

/* Someone at a shell needs to be told at once, with a keyboard that still works. */
static bool can_play_now(struct console_backend *console)
{
	/* Whoever lacks one group often lacks the other, so both are told, for one new login. */
	enter_vt(console, clock_now());
	struct diagnosis diagnosis;
	if (!devices_may_read(&diagnosis)) {
		log_diagnosis(&diagnosis);
		return false;
	}
	/* Only a mode that has been set proves the display. Each failure moves on to another. */
	while (first_picture_is_due(console))
		present_scene(console, clock_now());
	return console->driver->has_display(console->display);
}

static void *start(const struct backend *backend, struct backend_host *host)
{
	const struct settings *settings = app_settings(host->app);
	struct console_backend *console = calloc(1, sizeof(*console));
	struct display_listener listener = {
		.self = console, .changed = display_changed, .diagnosed = display_diagnosed};
	void *display = console ? backend->driver->create(settings, listener) : NULL;
	if (!display) {
		log_problem("out of memory");
		free(console);
		return NULL;
	}
	console->host = host;
	console->driver = backend->driver;
	console->display = display;
	console->fallback_at = TIME_NEVER;
	console->kiosk = settings_number(settings, SETTING_KIOSK);
	console->backlights.directory = BACKLIGHT_DIRECTORY;
	backlights_scan(&console->backlights);
	/* From a shell, the display is tried before the console is taken, so that a failure leaves
	 * the keyboard working and the message in view. A kiosk waits for its devices instead. */
	if (!console->kiosk && !can_play_now(console)) {
		leave_vt(console, clock_now());
		console->driver->destroy(display);
		free(console);
		return NULL;
	}

	if (console->kiosk)
		diagnosis_log_hold(&console->diagnoses, &host->loop, hotplug_is_busy, clock_now());
	console->has_console = console_take();
	if (console_is_in_front()) {
		enter_vt(console, clock_now());
	} else {
		leave_vt(console, clock_now());
		console_come_forward(&host->loop);
	}
	loop_add(&host->loop, (struct loop_source){.self = console,
						   .deadline = fallback_deadline,
						   .dispatch = allow_fallback});
	console->driver->join(display, &host->loop, &host->hotplug);
	hotplug_listen(&host->hotplug, (struct hotplug_listener){.subsystem = "backlight",
								 .self = console,
								 .changed = backlight_changed});
	return console;
}

/* A framebuffer is named fbN, which does not say which touchscreen lies on it. */
static const char *output_for_touch(const struct console_backend *console)
{
	const char *name = connector(console);
	return name && strncmp(name, "fb", strlen("fb")) != 0 ? name : "";
}

static void start_devices(struct console_backend *console)
{
	struct backend_host *host = console->host;
	struct devices_options options = {
		.console_key = console_key, .event = pass_event, .self = console};
	/* Muting the console stops neither Alt+SysRq nor the power key, so a kiosk grabs its
	 * keyboards too. With no console to mute, only a grab keeps keys from a login prompt. */
	if (console->kiosk)
		options.grab = GRAB_AT_ONCE;
	else if (!console->has_console)
		options.grab = GRAB_WHEN_IDLE;
	for (unsigned code = 0; code < DEVICE_LETTER_KEYS; code++)
		options.letters[code] = console_letter(code);
	devices_start(&console->devices, &host->loop, &host->hotplug, output_for_touch(console),
		      options);
	console->devices_started = true;
	app_controls_listed(host->app);
}

static bool draw_frame(void *self, int64_t now)
{
	struct console_backend *console = self;
	if (console->devices_started || !console->has_drawn || first_picture_is_due(console))
		present_if_wanted(console, now);
	if (console->devices_started && connector(console))
		devices_set_output(&console->devices, output_for_touch(console), now);
	/* Opening the controls can take longer than all the rest, so the picture goes first. */
	if (!console->devices_started && console->in_front && !first_picture_is_due(console)) {
		start_devices(console);
		present_if_wanted(console, clock_now());
		if (console->kiosk)
			cec_start(&console->host->hotplug);
	}
	return true;
}

static void update_display(void *self, bool powered_down, int64_t now)
{
	struct console_backend *console = self;
	const struct settings *settings = app_settings(console->host->app);
	/* Somebody's laptop keeps its own level, unless they have asked for another. */
	bool sets_level =
		console->in_front &&
		(console->kiosk || settings_origin(settings, SETTING_BRIGHTNESS) != ORIGIN_DEFAULT);
	backlights_set(&console->backlights, sets_level
						     ? settings_number(settings, SETTING_BRIGHTNESS)
						     : BACKLIGHT_AS_FOUND);
	console->driver->update(console->display, settings, powered_down, now);
	wait_for_output(console, settings, now);
}

/* Signals of one kind merge, and anyone may send them, so the kernel is asked what is so. */
static void answer_signal(void *self, int number, int64_t now)
{
	struct console_backend *console = self;
	/* The order matters: the kernel switches as soon as we consent, and the next console's
	 * program must find the card without a master. */
	if (number == CONSOLE_RELEASE_SIGNAL && console->has_console) {
		leave_vt(console, now);
		console_release();
	}
	/* Stopping would leave the display and a muted keyboard to a process that does not run. */
	if (number == SIGTSTP)
		app_interrupt(console->host->app, now);
	if (console_is_in_front())
		enter_vt(console, now);
}

/* The console takes over while our buffer is still there, so the monitor never loses its signal. */
static void finish(void *self)
{
	struct console_backend *console = self;
	leave_vt(console, clock_now());
	console_finish();
	devices_finish(&console->devices);
	console->driver->destroy(console->display);
	free(console);
}

const struct backend_ops console_backend_ops = {
	.start = start,
	.draw_frame = draw_frame,
	.update_display = update_display,
	.signal = answer_signal,
	.connector = connector,
	.finish = finish,
};
