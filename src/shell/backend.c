#include "backend.h"

#include <string.h>

#include "kmsnake/platform/console.h"
#include "kmsnake/platform/log.h"
#include "kmsnake/platform/terminal.h"

/* In the order that auto tries them. Over SSH, it must not take the machine's own screen. */
static const struct backend backends[] = {
	{.name = "display",
	 .place = "on the display",
	 .suits = console_is_standard_input,
	 .ops = &console_backend_ops,
	 .driver = &any_display_driver},
	{.name = "kms", .ops = &console_backend_ops, .driver = &kms_driver},
	{.name = "fbdev", .ops = &console_backend_ops, .driver = &fbdev_driver},
	{.name = "term",
	 .place = "in the terminal",
	 .suits = terminal_is_present,
	 .ops = &terminal_backend_ops},
};

const struct backend *backend_named(const char *name)
{
	for (int i = 0; i < COUNT_OF(backends); i++)
		if (strcmp(name, backends[i].name) == 0)
			return &backends[i];
	return NULL;
}

void *backend_start(const struct backend **backend, struct backend_host *host)
{
	if (*backend)
		return (*backend)->ops->start(*backend, host);
	for (const struct backend *next = backends; next < backends + COUNT_OF(backends); next++) {
		if (!next->suits || !next->suits())
			continue;
		if (*backend)
			log_problem("playing %s instead", next->place);
		*backend = next;
		void *self = next->ops->start(next, host);
		if (self)
			return self;
	}
	if (!terminal_is_present()) {
		log_problem("there is no terminal to play in");
		log_problem(
			"start it on a console or in a terminal, or choose: --backend=display takes "
			"this machine's display, and --backend=term needs a terminal (ssh -t)");
	}
	return NULL;
}
