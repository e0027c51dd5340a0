#ifndef KMSNAKE_PLATFORM_KMS_STATE_H
#define KMSNAKE_PLATFORM_KMS_STATE_H

/* Shared by display.c, which brings a display up, and frames.c, which feeds it. */

#include "kmsnake/platform/kms.h"
#include "pacer.h"
#include "scanout.h"

struct kms {
	struct kms_setup setup;
	bool suspended;
	int64_t next_search;
	char told[DIAGNOSIS_TEXT_SIZE]; /* the fault that was logged last */

	struct kms_search_result found; /* KMS_FINE while its card is open */
	int attempt;                    /* which way of driving it comes next */
	int failures;                   /* frames that went wrong, with no good one since */

	struct pacer pacer;
	bool stale;         /* the picture may have changed since the last scene */
	bool moving;        /* the last scene was */
	bool awaiting_flip; /* as against reading its event when the next frame is due */
	int64_t frame_began;

	struct scanout scanout;
	struct painter painter;
};

void display_search(struct kms *kms, int64_t now);

/* Passes the facts on. */
void display_announce(struct kms *kms, int64_t now);

/* Setting the mode, or a later frame, went wrong: tries whatever is left to try. */
void display_failed(struct kms *kms, int error, int64_t now);

#endif
