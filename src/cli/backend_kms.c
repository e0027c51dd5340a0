/* The display, the controls and the console under them, which come and go together. */

#include "backend.h"
#include "kmsnake/platform/console.h"
#include "kmsnake/platform/devices.h"
#include "kmsnake/platform/kms.h"
#include "kmsnake/platform/log.h"

static struct {
	struct app *app;
	struct loop *loop;
	struct hotplug *hotplug;
	struct kms *kms;
	struct devices devices;
	bool kiosk;
	bool has_console;
	bool in_front;
	bool devices_started;
} console_session;

static void display_changed(void *self, const struct display_facts *facts, int64_t now)
{
	app_set_display(self, now, facts);
}

/* Any event counts, since not every change of a connector says HOTPLUG=1. */
static void card_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	kms_rescan(self, now);
}

/* On a kiosk no key leads to a login prompt. */
static bool console_key(void *self, int console, bool with_ctrl)
{
	(void)self;
	(void)with_ctrl;
	if (console_session.kiosk || !console_session.has_console)
		return false;
	console_switch_to(console);
	return true;
}

static void arrive(int64_t now)
{
	if (console_session.in_front)
		return;
	console_session.in_front = true;
	kms_resume(console_session.kms, now);
	devices_resume(&console_session.devices, now);
}

static void leave(int64_t now)
{
	if (!console_session.in_front)
		return;
	console_session.in_front = false;
	kms_suspend(console_session.kms, now);
	devices_suspend(&console_session.devices, now);
}

static void show_frame(int64_t now)
{
	if (kms_wants_scene(console_session.kms, now))
		kms_show(console_session.kms, app_scene(console_session.app), now);
}

/* Only a mode that has been set proves the display. Each failure moves on to another. */
static bool light_display(void)
{
	arrive(clock_now());
	while (kms_has_display(console_session.kms) && !kms_connector(console_session.kms))
		kms_show(console_session.kms, app_scene(console_session.app), clock_now());
	return kms_has_display(console_session.kms);
}

/* Someone at a shell needs to be told at once, with a keyboard that still works. */
static bool can_play_now(void)
{
	struct diagnosis diagnosis;
	if (devices_may_read(&diagnosis))
		return light_display();
	/* Whoever lacks one group often lacks the other, and should have to log in again only once.
	 */
	arrive(clock_now());
	log_diagnosis(&diagnosis);
	return false;
}

static bool start(struct app *app, struct loop *loop, struct hotplug *hotplug)
{
	const struct settings *settings = app_settings(app);
	console_session.app = app;
	console_session.loop = loop;
	console_session.hotplug = hotplug;
	console_session.kiosk = settings_number(settings, SETTING_KIOSK);
	console_session.kms = kms_create(
		&(struct kms_setup){kms_preference_of(settings), clock_now, app, display_changed});
	if (!console_session.kms) {
		log_problem("out of memory");
		return false;
	}
	if (!console_session.kiosk && !can_play_now()) {
		leave(clock_now());
		kms_destroy(console_session.kms);
		return false;
	}

	console_session.has_console = console_take();
	if (console_is_in_front()) {
		arrive(clock_now());
	} else {
		leave(clock_now());
		console_come_forward();
	}
	loop_add(loop, kms_source(console_session.kms));
	hotplug_listen(hotplug,
		       (struct hotplug_listener){"drm", console_session.kms, card_changed});
	return true;
}

static bool show(int64_t now)
{
	show_frame(now);
	/* Opening the controls takes longer than all the rest, so the picture goes first. */
	bool picture_is_due =
		kms_has_display(console_session.kms) && !kms_connector(console_session.kms);
	if (!console_session.devices_started && console_session.in_front && !picture_is_due) {
		struct devices_options options = {
			/* Muting stops neither Alt+SysRq nor the power key. */
			.grab_keyboards = console_session.kiosk || !console_session.has_console,
			.console_key = console_key,
		};
		devices_start(&console_session.devices, console_session.loop,
			      console_session.hotplug, console_session.app, options);
		console_session.devices_started = true;
		app_controls_listed(console_session.app);
		show_frame(clock_now());
	}
	return true;
}

/* Signals of one kind merge, and anyone may send them, so the kernel is asked what is so. */
static void answer_signal(int number, int64_t now)
{
	if (number == CONSOLE_RELEASE_SIGNAL && console_session.has_console) {
		leave(now);
		console_release();
	}
	/* Stopping would leave the display and a muted keyboard to a process that does not run. */
	if (number == SIGTSTP)
		app_interrupt(console_session.app, now);
	if (console_is_in_front())
		arrive(now);
}

static const char *connector(void)
{
	return kms_connector(console_session.kms);
}

/* The console takes over while our buffer is still there, so the monitor never loses its signal. */
static void finish(void)
{
	leave(clock_now());
	console_finish();
	devices_finish(&console_session.devices);
	kms_destroy(console_session.kms);
}

const struct backend backend_kms = {start, show, answer_signal, connector, finish};
