#include <stdlib.h>

#include "backend.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/terminal.h"

static void pass_event(void *app, const struct device_event *event)
{
	app_device_event(app, event);
}

static void display_changed(void *app, const struct display_facts *facts, int64_t now)
{
	app_set_display(app, now, facts);
}

static void focus_lost(void *app, int64_t now)
{
	app_interrupt(app, now);
}

static void *start(const struct backend *backend, struct backend_host *host)
{
	(void)backend;
	bool kiosk = settings_number(app_settings(host->app), SETTING_KIOSK);
	struct terminal_options options = {.may_suspend = !kiosk,
					   .self = host->app,
					   .event = pass_event,
					   .display_changed = display_changed,
					   .focus_lost = focus_lost};
	struct terminal *terminal = calloc(1, sizeof(*terminal));
	if (!terminal)
		log_problem("out of memory");
	else if (terminal_init(terminal, options, &host->loop, clock_now()) == 0)
		return terminal;
	free(terminal);
	return NULL;
}

static bool draw_frame(void *self, int64_t now)
{
	struct terminal *terminal = self;
	if (terminal->active)
		terminal_draw(terminal, app_scene(terminal->options.self), now);
	return !terminal->hung_up;
}

static void answer_signal(void *self, int number, int64_t now)
{
	terminal_signal(self, number, now);
}

static void finish(void *self)
{
	terminal_finish(self);
	free(self);
}

const struct backend_ops terminal_backend_ops = {
	.start = start,
	.draw_frame = draw_frame,
	.signal = answer_signal,
	.finish = finish,
};
