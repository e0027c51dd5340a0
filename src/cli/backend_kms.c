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
} seat;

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
	if (seat.kiosk || !seat.has_console)
		return false;
	console_switch_to(console);
	return true;
}

static void arrive(int64_t now)
{
	if (seat.in_front)
		return;
	seat.in_front = true;
	kms_resume(seat.kms, now);
	devices_resume(&seat.devices, now);
}

static void leave(int64_t now)
{
	if (!seat.in_front)
		return;
	seat.in_front = false;
	kms_suspend(seat.kms, now);
	devices_suspend(&seat.devices, now);
}

static void show_frame(int64_t now)
{
	if (kms_wants_scene(seat.kms, now))
		kms_show(seat.kms, app_scene(seat.app), now);
}

/* Only a mode that has been set proves the display. Each failure moves on to another. */
static bool light_display(void)
{
	arrive(clock_now());
	while (kms_has_display(seat.kms) && !kms_connector(seat.kms))
		kms_show(seat.kms, app_scene(seat.app), clock_now());
	return kms_has_display(seat.kms);
}

/* Someone at a shell needs to be told at once, with a keyboard that still works. */
static bool can_play_now(void)
{
	struct devices_advice advice;
	if (devices_may_read(&advice))
		return light_display();
	/* Whoever lacks one group often lacks the other, and should have to log in again only once.
	 */
	arrive(clock_now());
	log_problem("%s", advice.cause);
	log_problem("%s", advice.cure);
	return false;
}

static bool start(struct app *app, struct loop *loop, struct hotplug *hotplug)
{
	const struct settings *settings = app_settings(app);
	seat.app = app;
	seat.loop = loop;
	seat.hotplug = hotplug;
	seat.kiosk = settings_number(settings, SETTING_KIOSK);
	seat.kms = kms_create(
		&(struct kms_setup){kms_wish_of(settings), clock_now, app, display_changed});
	if (!seat.kms) {
		log_problem("out of memory");
		return false;
	}
	if (!seat.kiosk && !can_play_now()) {
		leave(clock_now());
		kms_destroy(seat.kms);
		return false;
	}

	seat.has_console = console_take();
	if (console_is_in_front()) {
		arrive(clock_now());
	} else {
		leave(clock_now());
		console_come_forward();
	}
	loop_add(loop, kms_source(seat.kms));
	hotplug_listen(hotplug, (struct hotplug_listener){"drm", seat.kms, card_changed});
	return true;
}

static bool show(int64_t now)
{
	show_frame(now);
	/* Opening the controls takes longer than all the rest, so the picture goes first. */
	bool picture_is_due = kms_has_display(seat.kms) && !kms_connector(seat.kms);
	if (!seat.devices_started && seat.in_front && !picture_is_due) {
		struct devices_options options = {
			/* Muting stops neither Alt+SysRq nor the power key. */
			.grab_keyboards = seat.kiosk || !seat.has_console,
			.console_key = console_key,
		};
		devices_start(&seat.devices, seat.loop, seat.hotplug, seat.app, options);
		seat.devices_started = true;
		app_controls_listed(seat.app);
		show_frame(clock_now());
	}
	return true;
}

/* Signals of one kind merge, and anyone may send them, so the kernel is asked what is so. */
static void answer_signal(int number, int64_t now)
{
	if (number == CONSOLE_RELEASE_SIGNAL && seat.has_console) {
		leave(now);
		console_release();
	}
	/* Stopping would leave the display and a muted keyboard to a process that does not run. */
	if (number == SIGTSTP)
		app_interrupt(seat.app, now);
	if (console_is_in_front())
		arrive(now);
}

static const char *connector(void)
{
	return kms_connector(seat.kms);
}

/* The console takes over while our buffer is still there, so the monitor never loses its signal. */
static void finish(void)
{
	leave(clock_now());
	console_finish();
	devices_finish(&seat.devices);
	kms_destroy(seat.kms);
}

const struct backend backend_kms = {start, show, answer_signal, connector, finish};
