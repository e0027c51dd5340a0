/* A page flip returns at once, and the kernel queues an event on the card's descriptor when it has
 * happened. Until then both buffers are the kernel's. This file puts that descriptor in the loop,
 * takes a scene only when there is a buffer to paint it in, and recovers if the event never comes.
 *
 * The events do not set the pace, since a driver with no vertical blank sends each as soon as it
 * can. pacer.c does, by the clock. */

#include <errno.h>
#include <string.h>

#include "kms.h"
#include "kmsnake/platform/log.h"

/* A driver can fail to finish a flip, as a Pi's has done when the monitor was switched off and on.
 * A card that is removed does not wake poll() either. */
#define FLIP_LIMIT_MS SECOND_MS

static bool flip_is_pending(const struct kms *kms)
{
	return kms_has_display(kms) && kms->scanout.flip_pending;
}

static void end_frame(struct kms *kms, int64_t shown_at, int64_t now)
{
	kms->failures = 0;
	kms->options.listener.diagnosed(kms->options.listener.self, NULL, now);
	if (pacer_end_frame(&kms->pacer, shown_at - kms->frame_began))
		display_announce(kms, now);
}

static void end_first_frame(struct kms *kms, int64_t now)
{
	const struct scanout *scanout = &kms->scanout;
	const struct kms_output *output = &kms->found.output;
	if (memcmp(&scanout->mode, &output->modes[0], sizeof(scanout->mode)) != 0 &&
	    kms->failures == 0) {
		struct diagnosis diagnosis =
			kms_diagnose_refusal(output, &scanout->mode, kms->refusal);
		log_diagnosis(&diagnosis);
	}
	log_fact("first frame: %s %dx%d", kms->found.output.name, scanout->mode.hdisplay,
		 scanout->mode.vdisplay);
	if (kms->failures == 0)
		kms->options.listener.diagnosed(kms->options.listener.self, NULL, now);
	spare_outputs_update(&kms->spares, &kms->found, kms->options.preference.directory);
	/* QEMU's standard VGA clears the start of its memory as the mode is set. Our buffer lies
	 * there unless the kernel's console was shown first, so it is painted again. */
	if (strcmp(kms->found.card.driver, "bochs-drm") == 0) {
		kms->scanout.buffers[0].painted = false;
		kms->pacer.stale = true;
	}
}

bool kms_wants_scene(void *self, int64_t now)
{
	struct kms *kms = self;
	/* A CRTC that is off refuses a flip. */
	if (kms->powered_down)
		return false;
	/* The kernel queues one flip for each CRTC, and answers a second with EBUSY. */
	return pacer_ask(&kms->pacer, now) && kms_has_display(kms) && !kms->scanout.flip_pending;
}

void kms_present(void *self, const struct scene *scene, int64_t now)
{
	struct kms *kms = self;
	struct scanout *scanout = &kms->scanout;
	bool was_lit = scanout->lit;
	pacer_begin_frame(&kms->pacer, scene->moving, now);

	int result = scanout_present(scanout, &kms->painter, scene);
	if (result == 0)
		return;
	kms->frame_began = now;
	if (result < 0) {
		display_failed(kms, result, now);
	} else if (!was_lit) {
		end_first_frame(kms, now);
	} else if (scanout->flip_pending) {
		/* With no blank to wait for, the flip is over long before the next frame is due.
		 * Reading its event then halves the wake-ups. */
		kms->awaiting_flip = scanout->has_vblank || !scene->moving;
	} else {
		end_frame(kms, kms->options.clock(), now);
	}
}

/* The card is readable for as long as an event is unread. It is left out of poll() while we have
 * chosen to read that event later, or the loop would wake for it anyway. */
static int descriptors(void *self, struct pollfd *out, int room)
{
	const struct kms *kms = self;
	if (!flip_is_pending(kms) || !kms->awaiting_flip || room < 1)
		return 0;
	*out = (struct pollfd){.fd = kms->scanout.fd, .events = POLLIN};
	return 1;
}

static int64_t frame_deadline(const struct kms *kms)
{
	if (flip_is_pending(kms) && kms->awaiting_flip)
		return kms->frame_began + FLIP_LIMIT_MS;
	return kms_has_display(kms) ? pacer_deadline(&kms->pacer) : TIME_NEVER;
}

static int64_t deadline(const void *self)
{
	const struct kms *kms = self;
	return kms->powered_down ? TIME_NEVER : time_earlier(kms->next_search, frame_deadline(kms));
}

/* The event is read before the time limit is judged. If it was this process that stalled, the flip
 * is long done, and the display is not to blame. */
static void check_flip(struct kms *kms, int64_t now)
{
	scanout_read_events(&kms->scanout);
	if (!kms->scanout.flip_pending)
		end_frame(kms, kms->scanout.flipped_at, now);
	else if (kms->awaiting_flip && now >= kms->frame_began + FLIP_LIMIT_MS)
		display_failed(kms, -ETIMEDOUT, now);
	else
		kms->awaiting_flip = true;
}

static void dispatch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready, (void)count;
	struct kms *kms = self;
	if (flip_is_pending(kms))
		check_flip(kms, now);
	/* Many monitors seem unplugged for a moment as they go to standby. Setting the mode for
	 * their return would wake them, over and over. */
	if (now >= kms->next_search && !kms->powered_down)
		display_search(kms, now);
}

struct loop_source kms_source(struct kms *kms)
{
	return (struct loop_source){.self = kms,
				    .descriptors = descriptors,
				    .deadline = deadline,
				    .dispatch = dispatch};
}
