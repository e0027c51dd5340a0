#include "fuzz/checks.h"

#include <assert.h>
#include <string.h>

#include "kmsnake/platform/devices.h"

void check_survives_saving(const struct state *state)
{
	static char first[STATE_SIZE_MAX];
	static char second[STATE_SIZE_MAX];
	static struct state loaded;
	size_t size = state_format(state, &devices_evdev_names, first);
	assert(size < STATE_SIZE_MAX);
	enum state_verdict verdict = state_parse(&loaded, first, size, &devices_evdev_names);
	assert(verdict == STATE_WHOLE);
	state_format(&loaded, &devices_evdev_names, second);
	assert(strcmp(first, second) == 0);
}
