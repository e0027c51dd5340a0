#include "kmsnake/store/config.h"

#include <assert.h>
#include <string.h>

#include "fuzz/checks.h"
#include "kmsnake/platform/devices.h"

static void check_message(void *context, int line, const char *message)
{
	(void)context;
	assert(line >= 0 && *message);
	for (; *message; message++)
		assert((unsigned char)*message >= ' ');
}

static void count_fault(void *context, int line, const char *message)
{
	check_message(context, line, message);
	++*(int *)context;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct state state;
	int reported = 0;
	struct config_reader reader = {&devices_evdev_names, count_fault, &reported,
				       .warning = check_message};
	memset(&state.settings, 0, sizeof(state.settings));
	int faults = config_parse(&state.settings, (const char *)data, size, &reader);
	assert(faults == reported);
	check_survives_saving(&state);
	return 0;
}
