#include "kmsnake/platform/exits.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct exits exits_find(void)
{
	/* The game has no privilege. The unit that acts on its exit status says so with this. */
	const char *power = getenv("KMSNAKE_POWER_MENU");
	return (struct exits){
		.power = power && strcmp(power, "on") == 0,
		.login = access("/bin/login", F_OK) == 0, /* what a getty runs */
	};
}
