#ifndef KMSNAKE_PLATFORM_KMS_KMS_H
#define KMSNAKE_PLATFORM_KMS_KMS_H

/* The inside of kms_driver: display.c brings a display up, frames.c feeds it, and power.c puts it
 * to sleep. Calls go one way: driver > power, frames > display. */

#include "kmsnake/platform/display.h"
#include "platform/pacer.h"
#include "scanout.h"
#include "spare_outputs.h"

struct kms_options {
	struct kms_preference preference;
	int64_t (*clock)(void);
	struct display_listener listener;
};

struct kms {
	struct kms_options options;
	bool suspended;
	bool powered_down; /* no frames, and no search until it is up again */
	bool allows_fallback;
	int64_t next_search;

	struct kms_search_result found; /* KMS_FINE while its card is open */
	int attempt;                    /* which way of driving it comes next */
	int refusal;                    /* why the first way failed */
	int failures;                   /* frames that went wrong, with no good one since */

	char chosen_by_auto[OUTPUT_NAME_SIZE]; /* until `output` was changed */
	bool returns_to_auto;                  /* at the next search */
	struct output_names upside_down;       /* by their planes, which we have since reset */

	struct pacer pacer;
	bool awaiting_flip; /* as against reading its event when the next frame is due */
	int64_t frame_began;

	struct scanout scanout;
	struct spare_outputs spares;
	struct painter painter;
};

struct kms *kms_create(const struct kms_options *options);
struct loop_source kms_source(struct kms *kms);

/* A card or a monitor may have come or gone: it looks on the next iteration. */
void kms_rescan(struct kms *kms, int64_t now);

/* As in struct display_driver. */
bool kms_has_display(const void *self);
bool kms_wants_scene(void *self, int64_t now);
void kms_present(void *self, const struct scene *scene, int64_t now);

/* The two halves of its `update`. */
void kms_prefer(struct kms *kms, const struct kms_preference *preference, int64_t now);
void kms_set_power(struct kms *kms, bool on, int64_t now);

void display_search(struct kms *kms, int64_t now);
void display_close(struct kms *kms);

/* Passes the facts on. */
void display_announce(struct kms *kms, int64_t now);

/* Setting the mode, or a later frame, went wrong: tries whatever is left to try. */
void display_failed(struct kms *kms, int error, int64_t now);

#endif
