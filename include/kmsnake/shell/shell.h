#ifndef KMSNAKE_SHELL_SHELL_H
#define KMSNAKE_SHELL_SHELL_H

/* Joins the core to the system, for a game. */

#include "kmsnake/base/exit_status.h"
#include "kmsnake/platform/startup.h"

struct backend;

/* As --backend names it, or NULL. */
const struct backend *backend_named(const char *name);

/* Runs the game until it is told to end. With no `backend`, it takes the first that works here. */
enum exit_status shell_play(struct startup *startup, const struct backend *backend);

#endif
