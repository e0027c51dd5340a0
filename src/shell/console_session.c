/* The display, the controls and the console under them, which come and go together. It works with
 * any display driver. */

#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "kmsnake/platform/advice.h"
#include "kmsnake/platform/backlight.h"
#include "kmsnake/platform/console.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/log.h"

/* A panel's driver may load some seconds after the game has started. */
#define STAND_IN_AFTER_MS (10 * SECOND_MS)

struct console_session {
	struct backend_host *host;
	const struct display_driver *driver;
	void *display;
	struct display_facts facts; /* the driver's last */
	struct backlights backlights;
	struct advice advice;
	struct devices devices;
	int64_t stand_in_at; /* TIME_NEVER unless a kiosk is waiting for the `output` of its file */
	bool kiosk;
	bool has_console;
	bool in_front;
	bool has_drawn, devices_started, is_ready; /* in this order */
};

static void display_changed(void *self, const struct display_facts *facts, int64_t now)
{
	struct console_session *session = self;
	if (facts)
		session->facts = *facts;
	session->facts.dims = session->backlights.count > 0;
	app_set_display(session->host->app, now, facts ? &session->facts : NULL);
}

static void backlight_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	struct console_session *session = self;
	backlights_scan(&session->backlights);
	if (session->driver->has_display(session->display))
		display_changed(session, &session->facts, now);
}

static void display_diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	(void)now;
	struct console_session *session = self;
	advice_give(&session->advice, diagnosis);
}

static void pass_event(void *self, const struct device_event *event)
{
	struct console_session *session = self;
	app_device_event(session->host->app, event);
}

/* On a kiosk no key leads to a login prompt. */
static bool console_key(void *self, int console, bool with_ctrl)
{
	(void)with_ctrl;
	const struct console_session *session = self;
	if (session->kiosk || !session->has_console)
		return false;
	console_switch_to(console);
	return true;
}

static void arrive(struct console_session *session, int64_t now)
{
	if (session->in_front)
		return;
	session->in_front = true;
	session->driver->resume(session->display, now);
	devices_resume(&session->devices, now);
}

static void leave(struct console_session *session, int64_t now)
{
	if (!session->in_front)
		return;
	session->in_front = false;
	backlights_set(&session->backlights, BACKLIGHT_AS_FOUND);
	session->driver->suspend(session->display, now);
	devices_suspend(&session->devices, now);
}

static const char *connector(const void *self)
{
	const struct console_session *session = self;
	return session->driver->connector(session->display);
}

static bool first_picture_is_due(const struct console_session *session)
{
	return session->driver->has_display(session->display) && !connector(session);
}

static void draw(struct console_session *session, int64_t now)
{
	session->driver->show(session->display, app_scene(session->host->app), now);
	session->has_drawn = true;
	if (session->devices_started && !session->is_ready)
		log_verbose("ready: the controls are open, and the picture is complete");
	session->is_ready = session->devices_started;
}

static void show_frame(struct console_session *session, int64_t now)
{
	if (session->driver->wants_scene(session->display, now))
		draw(session, now);
}

/* A wrong `output` must not leave a kiosk black for ever, since its owner may have no shell. */
static void wait_for_output(struct console_session *session, const struct settings *settings,
			    int64_t now)
{
	bool has_display = session->driver->has_display(session->display);
	bool insists = session->kiosk && settings_is_locked(settings, SETTING_OUTPUT) &&
		       settings_get(settings, SETTING_OUTPUT)->text[0];
	if (has_display && !session->facts.output_is_missing)
		session->driver->allow_stand_in(session->display, false, now);
	if (has_display || !insists || !session->in_front)
		session->stand_in_at = TIME_NEVER;
	else if (session->stand_in_at == TIME_NEVER)
		session->stand_in_at = now + STAND_IN_AFTER_MS;
}

static int64_t stand_in_deadline(const void *self)
{
	const struct console_session *session = self;
	return session->stand_in_at;
}

static void allow_stand_in(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready, (void)count;
	struct console_session *session = self;
	session->stand_in_at = TIME_NEVER;
	session->driver->allow_stand_in(session->display, true, now);
}

/* Someone at a shell needs to be told at once, with a keyboard that still works. */
static bool can_play_now(struct console_session *session)
{
	/* Whoever lacks one group often lacks the other, so both are told, for one new login. */
	arrive(session, clock_now());
	struct diagnosis diagnosis;
	if (!devices_may_read(&diagnosis)) {
		log_diagnosis(&diagnosis);
		return false;
	}
	/* Only a mode that has been set proves the display. Each failure moves on to another. */
	while (first_picture_is_due(session))
		draw(session, clock_now());
	return session->driver->has_display(session->display);
}

static void *start(const struct backend *backend, struct backend_host *host)
{
	const struct settings *settings = app_settings(host->app);
	struct console_session *session = calloc(1, sizeof(*session));
	struct display_listener listener = {session, display_changed, display_diagnosed};
	void *display = session ? backend->driver->create(settings, listener) : NULL;
	if (!display) {
		log_problem("out of memory");
		free(session);
		return NULL;
	}
	session->host = host;
	session->driver = backend->driver;
	session->display = display;
	session->stand_in_at = TIME_NEVER;
	session->kiosk = settings_number(settings, SETTING_KIOSK);
	session->backlights.folder = BACKLIGHT_FOLDER;
	backlights_scan(&session->backlights);
	if (!session->kiosk && !can_play_now(session)) {
		leave(session, clock_now());
		session->driver->destroy(display);
		free(session);
		return NULL;
	}

	if (session->kiosk)
		advice_hold(&session->advice, &host->loop, hotplug_is_busy, clock_now());
	session->has_console = console_take();
	if (console_is_in_front()) {
		arrive(session, clock_now());
	} else {
		leave(session, clock_now());
		console_come_forward(&host->loop);
	}
	loop_add(&host->loop,
		 (struct loop_source){session, NULL, stand_in_deadline, allow_stand_in});
	session->driver->join(display, &host->loop, &host->hotplug);
	hotplug_listen(&host->hotplug,
		       (struct hotplug_listener){"backlight", session, backlight_changed});
	return session;
}

/* A framebuffer is named fbN, which says nothing of whose glass is on it. */
static const char *output_for_touch(const struct console_session *session)
{
	const char *name = connector(session);
	return name && strncmp(name, "fb", strlen("fb")) != 0 ? name : "";
}

static void start_devices(struct console_session *session)
{
	struct backend_host *host = session->host;
	struct devices_options options = {
		.console_key = console_key, .event = pass_event, .self = session};
	/* Muting stops neither Alt+SysRq nor the power key. */
	if (session->kiosk)
		options.grab = GRAB_AT_ONCE;
	else if (!session->has_console)
		options.grab = GRAB_WHEN_IDLE;
	for (unsigned code = 0; code < DEVICE_LETTER_KEYS; code++)
		options.letters[code] = console_letter(code);
	devices_start(&session->devices, &host->loop, &host->hotplug, output_for_touch(session),
		      options);
	session->devices_started = true;
	app_controls_listed(host->app);
}

static bool show(void *self, int64_t now)
{
	struct console_session *session = self;
	if (session->devices_started || !session->has_drawn || first_picture_is_due(session))
		show_frame(session, now);
	if (session->devices_started && connector(session))
		devices_set_output(&session->devices, output_for_touch(session), now);
	/* Opening the controls can take longer than all the rest, so the picture goes first. */
	if (!session->devices_started && session->in_front && !first_picture_is_due(session)) {
		start_devices(session);
		show_frame(session, clock_now());
		if (session->kiosk)
			cec_start(&session->host->hotplug);
	}
	return true;
}

static void update(void *self, bool powered_down, int64_t now)
{
	struct console_session *session = self;
	const struct settings *settings = app_settings(session->host->app);
	/* Somebody's laptop keeps its own level, unless they have asked for another. */
	bool sets_level =
		session->in_front &&
		(session->kiosk || settings_origin(settings, SETTING_BRIGHTNESS) != ORIGIN_DEFAULT);
	backlights_set(&session->backlights, sets_level
						     ? settings_number(settings, SETTING_BRIGHTNESS)
						     : BACKLIGHT_AS_FOUND);
	session->driver->update(session->display, settings, powered_down, now);
	wait_for_output(session, settings, now);
}

/* Signals of one kind merge, and anyone may send them, so the kernel is asked what is so. */
static void answer_signal(void *self, int number, int64_t now)
{
	struct console_session *session = self;
	if (number == CONSOLE_RELEASE_SIGNAL && session->has_console) {
		leave(session, now);
		console_release();
	}
	/* Stopping would leave the display and a muted keyboard to a process that does not run. */
	if (number == SIGTSTP)
		app_interrupt(session->host->app, now);
	if (console_is_in_front())
		arrive(session, now);
}

/* The console takes over while our buffer is still there, so the monitor never loses its signal. */
static void finish(void *self)
{
	struct console_session *session = self;
	leave(session, clock_now());
	console_finish();
	devices_finish(&session->devices);
	session->driver->destroy(session->display);
	free(session);
}

const struct backend_ops console_session_ops = {start,         show,      update,
						answer_signal, connector, finish};
