#include <signal.h>

#include "backend.h"
#include "kmsnake/platform/terminal.h"

static struct terminal terminal;

static bool start(struct app *app, struct loop *loop, struct hotplug *hotplug)
{
	(void)hotplug;
	return terminal_init(&terminal, app, loop, clock_now()) == 0;
}

static bool show(int64_t now)
{
	(void)now;
	if (terminal.active)
		terminal_show(&terminal, app_scene(terminal.app));
	return !terminal.hung_up;
}

static void answer_signal(int number, int64_t now)
{
	if (number == SIGWINCH || number == SIGTSTP || number == SIGCONT)
		terminal_signal(&terminal, number, now);
}

static const char *connector(void)
{
	return NULL;
}

static void finish(void)
{
	terminal_finish(&terminal);
}

const struct backend backend_terminal = {start, show, answer_signal, connector, finish};
