#ifndef KMSNAKE_PLATFORM_KMS_H
#define KMSNAKE_PLATFORM_KMS_H

/* The KMS back end: it keeps the best display there is lit, and waits when there is none.
 * On every turn of the loop:
 *
 *   if (kms_wants_scene(kms, now))
 *           kms_show(kms, scene, now);
 */

#include "kmsnake/base/display_facts.h"
#include "kmsnake/gfx/scene.h"
#include "kmsnake/platform/kms_search.h"
#include "kmsnake/platform/loop.h"

struct kms_setup {
	struct kms_preference preference;
	int64_t (*clock)(void);
	void *self;
	/* Scenes from now on must be made for these facts. NULL: there is no display. */
	void (*display_changed)(void *self, const struct display_facts *facts, int64_t now);
};

struct kms;

/* It starts suspended. Returns NULL only if there is no memory. */
struct kms *kms_create(const struct kms_setup *setup);
void kms_destroy(struct kms *kms);

struct loop_source kms_source(struct kms *kms);

/* Looks for a display at once, and logs the cause and the cure if there is none. */
void kms_resume(struct kms *kms, int64_t now);

/* Leaves the display to another console. */
void kms_suspend(struct kms *kms, int64_t now);

/* A card or a monitor may have come or gone: it looks on the next turn. */
void kms_rescan(struct kms *kms, int64_t now);

/* There is a display; its picture may not be up yet. */
bool kms_has_display(const struct kms *kms);

/* The connector that shows the picture, or NULL. */
const char *kms_connector(const struct kms *kms);

/* True at most once a frame. After a "no" it wakes the loop for the next frame. */
bool kms_wants_scene(struct kms *kms, int64_t now);

/* Submits a frame, unless the screen shows this picture already. */
void kms_show(struct kms *kms, const struct scene *scene, int64_t now);

#endif
