#include "pacer.h"

#include "kmsnake/base/numbers.h"

#define USUAL_HERTZ 60
#define BELIEVABLE_HERTZ_MIN 20
#define BELIEVABLE_HERTZ_MAX 250

/* Beyond one period, which a flip may spend waiting for the blank. The gap between the two, and the
 * counts, keep a busy moment or a borderline display from changing the motion back and forth. */
#define LATE_BY_MS 20
#define PROMPT_WITHIN_MS 4
#define LATE_FRAMES_TO_SLOW 12
#define PROMPT_FRAMES_TO_RECOVER 40

void pacer_init(struct pacer *pacer, uint32_t hertz, bool has_vblank)
{
	bool believable =
		has_vblank && hertz >= BELIEVABLE_HERTZ_MIN && hertz <= BELIEVABLE_HERTZ_MAX;
	/* A little ahead of a real display, the clock ends up waiting for each flip, and so in step
	 * with it. At the same rate the two would drift through each other and drop frames. */
	*pacer = (struct pacer){.period_us = 1000000 / (believable ? hertz + 1 : USUAL_HERTZ)};
}

bool pacer_ask(struct pacer *pacer, int64_t now)
{
	pacer->stale = true;
	return now >= pacer_deadline(pacer);
}

int64_t pacer_deadline(const struct pacer *pacer)
{
	return pacer->stale || pacer->moving ? pacer->due_us / 1000 : TIME_NEVER;
}

void pacer_begin_frame(struct pacer *pacer, bool moving, int64_t now)
{
	pacer->stale = false;
	pacer->moving = moving;
	pacer->due_us =
		time_later(pacer->due_us + pacer->period_us, now * 1000 + pacer->period_us / 2);
}

bool pacer_end_frame(struct pacer *pacer, int64_t took)
{
	int64_t over = took - pacer->period_us / 1000;
	if (pacer->slow)
		pacer->evidence = over <= PROMPT_WITHIN_MS ? pacer->evidence + 1 : 0;
	else if (pacer->moving)
		pacer->evidence = max_int(0, pacer->evidence + (over > LATE_BY_MS ? 1 : -1));
	if (pacer->evidence < (pacer->slow ? PROMPT_FRAMES_TO_RECOVER : LATE_FRAMES_TO_SLOW))
		return false;
	pacer->slow = !pacer->slow;
	pacer->evidence = 0;
	return true;
}
