/* KMS promises little in advance. A connector may list a mode that the driver then refuses, there
 * may be no memory for its buffers, and a card or a monitor can go at any moment. So this file
 * treats every failure as a reason to try the next thing, and having no display as a state to wait
 * in. docs/kms.md lists the states. */

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "kms.h"
#include "kmsnake/platform/log.h"
#include "objects.h"

/* The kernel sends no event when another program, such as a boot splash, stops being master, so a
 * held card is tried again soon. A plug usually comes with a udev event. The slower timer is for
 * ports that report none, and for a mode that failed. */
#define RETRY_SOON_MS SECOND_MS
#define RETRY_LATER_MS (5 * SECOND_MS)

#define FAILURES_TO_STOP_FLIPPING 2
#define FAILURES_TO_REST 4
#define FORMAT_COUNT 2

bool kms_has_display(const void *self)
{
	const struct kms *kms = self;
	return !kms->suspended && kms->found.status == KMS_FINE;
}

static bool output_is_missing(const struct kms *kms)
{
	const char *wanted = kms->options.preference.output;
	return wanted[0] && strcasecmp(wanted, kms->found.output.name) != 0;
}

void display_announce(struct kms *kms, int64_t now)
{
	struct display_facts facts = {
		.size = kms_mode_size(&kms->scanout.mode),
		.millimetres = kms->found.output.millimetres,
		.aspect = mode_aspect(&kms->scanout.mode, kms->found.output.connector_type),
		.outputs = kms->found.outputs,
		.rotation = kms->found.output.rotation,
		.slow = kms->pacer.slow,
		.output_is_missing = output_is_missing(kms),
	};
	kms->pacer.stale = true;
	kms->options.listener.changed(kms->options.listener.self,
				      kms_has_display(kms) ? &facts : NULL, now);
}

void display_close(struct kms *kms)
{
	if (kms->found.status != KMS_FINE)
		return;
	scanout_finish(&kms->scanout);
	spare_outputs_finish(&kms->spares);
	/* Closing gives up master. If no other program has the card open, the kernel puts its own
	 * console back on the screen. */
	close(kms->found.card.fd);
	kms->found.status = KMS_NO_CARD;
	kms->powered_down = false;
}

static void wait_for_display(struct kms *kms, int64_t now)
{
	struct diagnosis diagnosis = kms_diagnose(&kms->found, &kms->options.preference);
	kms->options.listener.diagnosed(kms->options.listener.self, &diagnosis, now);
	bool soon = kms->found.status == KMS_HELD || kms->found.status == KMS_NO_PERMISSION;
	kms->next_search = now + (soon ? RETRY_SOON_MS : RETRY_LATER_MS);
	display_announce(kms, now);
}

static void give_up(struct kms *kms, int error, int64_t now)
{
	display_close(kms);
	kms->found.status = KMS_NO_MODE_WORKS;
	kms->found.card.fd = error;
	wait_for_display(kms, now);
}

/* The driver says which depth it prefers. Most 16-bit panels take XRGB8888 too, but then the kernel
 * converts every frame. */
static enum pixel_format format_to_try(int fd, bool second_choice)
{
	uint64_t depth = 0;
	drmGetCap(fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
	return (depth == 16) != second_choice ? PIXEL_RGB565 : PIXEL_XRGB8888;
}

/* Tries each mode in both formats, and then all of them again with one buffer, which needs half the
 * memory. Success here means only that the buffers exist: the first frame sets the mode, and comes
 * back through display_failed if the driver refuses it. */
static void try_next_mode(struct kms *kms, int error, int64_t now)
{
	const struct kms_output *output = &kms->found.output;
	int fd = kms->found.card.fd;
	int ways = output->mode_count * FORMAT_COUNT;
	while (kms->attempt < 2 * ways) {
		int attempt = kms->attempt++;
		if (attempt == 1)
			kms->refusal = error;
		const drmModeModeInfo *mode = &output->modes[attempt % ways / FORMAT_COUNT];
		bool may_flip = attempt < ways && kms->failures < FAILURES_TO_STOP_FLIPPING;
		error = scanout_init(&kms->scanout, fd, output, mode,
				     format_to_try(fd, attempt % FORMAT_COUNT), may_flip);
		if (error == 0) {
			pacer_init(&kms->pacer, mode->vrefresh, kms->scanout.has_vblank);
			display_announce(kms, now);
			return;
		}
	}
	give_up(kms, error, now);
}

/* A udev event need not say what has changed, and often nothing has for us. Starting afresh would
 * blank the screen, since it removes the buffers, so the results of the two searches are compared.
 * A link that the kernel has marked bad always needs a new mode set. */
static bool is_unchanged(const struct kms_search_result *old, const struct kms_search_result *fresh)
{
	const struct kms_output *was = &old->output;
	const struct kms_output *is = &fresh->output;
	return old->card.fd == fresh->card.fd && was->connector_id == is->connector_id &&
	       !is->link_bad && is->rotation == was->rotation &&
	       point_equal(was->millimetres, is->millimetres) &&
	       memcmp(&was->modes[0], &is->modes[0], sizeof(is->modes[0])) == 0;
}

/* We reset the plane's rotation before we set a mode, so only the first search can see what the
 * kernel's console had left there. Later searches take it from this list. */
static void recall_rotation(struct output_names *upside_down, struct kms_output *output)
{
	for (int i = 0; i < upside_down->count; i++) {
		if (strcmp(upside_down->names[i], output->name) == 0) {
			output->rotation = 180;
			return;
		}
	}
	if (output->rotation_source == KMS_ROTATION_OF_PLANE && upside_down->count < OUTPUTS_MAX)
		memcpy(upside_down->names[upside_down->count++], output->name, OUTPUT_NAME_SIZE);
}

static void look(struct kms *kms, struct kms_search_result *found)
{
	struct kms_preference preference = kms->options.preference;
	preference.takes_another |= kms->allows_fallback;
	/* The output in use wins a tie, so a trial would else never be undone. */
	if (kms->returns_to_auto) {
		memcpy(preference.output, kms->chosen_by_auto, OUTPUT_NAME_SIZE);
		preference.takes_another = true;
	}
	kms->returns_to_auto = false;
	search_again(found, &preference, kms->found.status == KMS_FINE ? &kms->found : NULL,
		     &kms->spares, NULL);
	if (found->status == KMS_FINE)
		recall_rotation(&kms->upside_down, &found->output);
}

static void keep_display(struct kms *kms, const struct output_names *outputs, int64_t now)
{
	kms->found.outputs = *outputs;
	if (kms->scanout.lit)
		spare_outputs_update(&kms->spares, &kms->found, kms->options.preference.directory);
	display_announce(kms, now);
}

void display_search(struct kms *kms, int64_t now)
{
	const struct kms_preference *preference = &kms->options.preference;
	bool in_use = kms->found.status == KMS_FINE;
	struct kms_search_result found;
	look(kms, &found);
	kms->next_search = TIME_NEVER;
	if (in_use && found.status == KMS_FINE && is_unchanged(&kms->found, &found)) {
		keep_display(kms, &found.outputs, now);
		return;
	}

	if (in_use && found.status == KMS_FINE && found.card.fd == kms->found.card.fd) {
		/* Removal waits for any flip, whose event must not pass for a later one. */
		scanout_finish(&kms->scanout);
		scanout_read_events(&kms->scanout);
		spare_outputs_finish(&kms->spares);
	} else {
		display_close(kms);
	}
	/* A monitor takes seconds to show a new mode, so a game must pause. */
	if (in_use)
		kms->options.listener.changed(kms->options.listener.self, NULL, now);
	kms->found = found;
	if (found.status != KMS_FINE) {
		wait_for_display(kms, now);
		return;
	}
	if (output_is_missing(kms) && kms->failures == 0)
		log_problem("no display on output %s%s: using %s", preference->output,
			    preference->takes_another ? ", which was chosen in the menu" : "",
			    found.output.name);
	if (!kms_offers_mode(&found.output, preference) && kms->failures == 0)
		log_problem("%s has no mode %dx%d; kmsnake doctor lists those that it has",
			    found.output.name, preference->size.x, preference->size.y);
	margins_reset(found.card.fd, &found.output, preference->command_line);
	kms->attempt = 0;
	try_next_mode(kms, 0, now);
}

void display_failed(struct kms *kms, int error, int64_t now)
{
	/* ENODEV means that the card has been removed, and EACCES that we are no longer master. No
	 * other mode would fare better on this descriptor. */
	bool card_lost = error == -ENODEV || error == -EACCES;
	if (!kms->scanout.lit && !card_lost) {
		scanout_finish(&kms->scanout);
		try_next_mode(kms, error, now);
		return;
	}
	if (++kms->failures >= FAILURES_TO_REST) {
		kms->failures = FAILURES_TO_REST;
		give_up(kms, error, now);
		return;
	}
	if (!card_lost)
		log_problem("a frame did not reach %s (%s): setting the mode again%s",
			    kms->found.output.name, strerror(-error),
			    kms->failures == FAILURES_TO_STOP_FLIPPING ? ", without page flips"
								       : "");
	display_close(kms);
	display_announce(kms, now);
	display_search(kms, now);
}

void kms_rescan(struct kms *kms, int64_t now)
{
	kms->failures = 0;
	/* A sleeping panel is left alone, unless its card has gone. The descriptor of a removed
	 * card stays open, but its ioctls fail, and so drmIsKMS says no. */
	if (kms->powered_down && !drmIsKMS(kms->found.card.fd)) {
		display_close(kms);
		display_announce(kms, now);
	}
	if (!kms->suspended)
		kms->next_search = now;
}

void kms_prefer(struct kms *kms, const struct kms_preference *preference, int64_t now)
{
	const char *was = kms->options.preference.output;
	if (strcmp(was, preference->output) == 0)
		return;
	if (!was[0])
		memcpy(kms->chosen_by_auto, kms->found.output.name, OUTPUT_NAME_SIZE);
	kms->returns_to_auto = !preference->output[0];
	kms->options.preference = *preference;
	kms_rescan(kms, now);
}
