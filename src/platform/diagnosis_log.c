#include "kmsnake/platform/diagnosis_log.h"

#include <string.h>

#include "kmsnake/base/numbers.h"

#define LOOK_MS 250
/* A driver may finish probing after udev has done with it. */
#define QUIET_MS (2 * SECOND_MS)
/* As long as "udevadm settle" waits. */
#define HOLD_MAX_MS (120 * SECOND_MS)

void diagnosis_log_add(struct diagnosis_log *diagnoses, const struct diagnosis *diagnosis)
{
	if (diagnoses->udev_is_busy) {
		diagnoses->held = diagnosis ? *diagnosis : (struct diagnosis){0};
	} else if (!diagnosis) {
		diagnoses->told[0] = '\0';
	} else if (strcmp(diagnosis->cause, diagnoses->told) != 0) {
		log_diagnosis(diagnosis);
		memcpy(diagnoses->told, diagnosis->cause, sizeof(diagnoses->told));
	}
}

static int64_t deadline(const void *self)
{
	const struct diagnosis_log *diagnoses = self;
	return diagnoses->udev_is_busy ? diagnoses->next_look : TIME_NEVER;
}

static void look(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready;
	(void)count;
	struct diagnosis_log *diagnoses = self;
	diagnoses->next_look = now + LOOK_MS;
	if (diagnoses->udev_is_busy())
		diagnoses->quiet_since = now;
	if (now - diagnoses->quiet_since < QUIET_MS && now - diagnoses->held_since < HOLD_MAX_MS)
		return;
	diagnoses->udev_is_busy = NULL;
	diagnosis_log_add(diagnoses, &diagnoses->held);
}

void diagnosis_log_hold(struct diagnosis_log *diagnoses, struct loop *loop,
			bool (*udev_is_busy)(void), int64_t now)
{
	*diagnoses = (struct diagnosis_log){
		.udev_is_busy = udev_is_busy,
		.next_look = now,
		.quiet_since = now,
		.held_since = now,
	};
	loop_add(loop,
		 (struct loop_source){.self = diagnoses, .deadline = deadline, .dispatch = look});
}
