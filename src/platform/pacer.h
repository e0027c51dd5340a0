#ifndef KMSNAKE_PLATFORM_PACER_H
#define KMSNAKE_PLATFORM_PACER_H

/* When the next frame is due, and whether the display keeps up. The clock sets the pace, never the
 * flips alone: some displays complete thousands of them a second. */

#include <stdbool.h>
#include <stdint.h>

struct pacer {
	int64_t period_us, due_us;
	int evidence; /* against the present value of `slow` */
	bool slow;
	bool stale;  /* the picture may have changed since the last scene */
	bool moving; /* the last scene was */
};

/* `hertz` is the mode's word for it, which means nothing without a vertical blank. */
void pacer_init(struct pacer *pacer, uint32_t hertz, bool has_vblank);

/* Whether a frame may begin now. If none does, `pacer_deadline` is the time to ask again. */
bool pacer_ask(struct pacer *pacer, int64_t now);
int64_t pacer_deadline(const struct pacer *pacer);
void pacer_begin_frame(struct pacer *pacer, bool moving, int64_t now);

/* `took` is from the start of painting until the display had the frame.
 * Returns whether `slow` changed. */
bool pacer_end_frame(struct pacer *pacer, int64_t took);

#endif
