#include "kmsnake/platform/advice.h"

#include <string.h>

#include "kmsnake/base/numbers.h"

#define LOOK_MS 250
/* A driver may finish probing after udev has done with it. */
#define QUIET_MS (2 * SECOND_MS)
/* As long as "udevadm settle" waits. */
#define HOLD_MAX_MS (120 * SECOND_MS)

void advice_give(struct advice *advice, const struct diagnosis *diagnosis)
{
	if (advice->udev_is_busy) {
		advice->held = diagnosis ? *diagnosis : (struct diagnosis){0};
	} else if (!diagnosis) {
		advice->told[0] = '\0';
	} else if (strcmp(diagnosis->cause, advice->told) != 0) {
		log_diagnosis(diagnosis);
		memcpy(advice->told, diagnosis->cause, sizeof(advice->told));
	}
}

static int64_t deadline(const void *self)
{
	const struct advice *advice = self;
	return advice->udev_is_busy ? advice->next_look : TIME_NEVER;
}

static void look(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready;
	(void)count;
	struct advice *advice = self;
	advice->next_look = now + LOOK_MS;
	if (advice->udev_is_busy())
		advice->quiet_since = now;
	if (now - advice->quiet_since < QUIET_MS && now - advice->held_since < HOLD_MAX_MS)
		return;
	advice->udev_is_busy = NULL;
	advice_give(advice, &advice->held);
}

void advice_hold(struct advice *advice, struct loop *loop, bool (*udev_is_busy)(void), int64_t now)
{
	*advice = (struct advice){
		.udev_is_busy = udev_is_busy,
		.next_look = now,
		.quiet_since = now,
		.held_since = now,
	};
	loop_add(loop,
		 (struct loop_source){.self = advice, .deadline = deadline, .dispatch = look});
}
