/* KMS as a struct display_driver. Only one open file of a card, the master, may change what is
 * shown, and the kernel does not move that role when the user switches consoles. So the driver
 * gives it up in `suspend`, and opens the card afresh in `resume`. */

#include <stdlib.h>
#include <xf86drm.h>

#include "kms.h"

static const char *connector(const void *self)
{
	const struct kms *kms = self;
	return kms_has_display(kms) && kms->scanout.lit ? kms->found.output.name : NULL;
}

/* Without drmDropMaster, a desktop on the next console could not set its mode. Power comes back
 * first, because that needs master. The buffers stay until we are back: removing the one on screen
 * would blank the monitor, and on some drivers stop its signal. */
static void suspend(void *self, int64_t now)
{
	struct kms *kms = self;
	kms_set_power(kms, true, now);
	if (kms_has_display(kms))
		drmDropMaster(kms->found.card.fd);
	spare_outputs_drop_master(&kms->spares);
	kms->suspended = true;
	kms->next_search = TIME_NEVER;
	display_announce(kms, now);
}

/* Another master may have changed any mode or property meanwhile, and monitors may have come or
 * gone. Closing the card and searching again handles all that as the first start does. */
static void resume(void *self, int64_t now)
{
	struct kms *kms = self;
	display_close(kms);
	kms->suspended = false;
	kms->failures = 0;
	display_search(kms, now);
}

struct kms *kms_create(const struct kms_options *options)
{
	struct kms *kms = calloc(1, sizeof(*kms));
	if (!kms)
		return NULL;
	kms->options = *options;
	kms->suspended = true;
	kms->next_search = TIME_NEVER;
	painter_init(&kms->painter);
	return kms;
}

static void update(void *self, const struct settings *settings, bool powered_down, int64_t now)
{
	struct kms_preference preference = kms_preference_of(settings);
	kms_prefer(self, &preference, now);
	kms_set_power(self, !powered_down, now);
}

static void allow_fallback(void *self, bool allowed, int64_t now)
{
	struct kms *kms = self;
	if (kms->allows_fallback != allowed)
		kms_rescan(kms, now);
	kms->allows_fallback = allowed;
}

static void *create(const struct settings *settings, struct display_listener listener)
{
	return kms_create(&(struct kms_options){.preference = kms_preference_of(settings),
						.clock = clock_now,
						.listener = listener});
}

static void destroy(void *self)
{
	display_close(self);
	free(self);
}

/* udev reports a card that comes or goes, and a "change" on the card when one of its connectors
 * does. Any event counts, since not every change says HOTPLUG=1. */
static void card_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	kms_rescan(self, now);
}

static void join(void *self, struct loop *loop, struct hotplug *hotplug)
{
	loop_add(loop, kms_source(self));
	hotplug_listen(hotplug, (struct hotplug_listener){
					.subsystem = "drm", .self = self, .changed = card_changed});
}

const struct display_driver kms_driver = {
	.create = create,
	.destroy = destroy,
	.join = join,
	.resume = resume,
	.suspend = suspend,
	.has_display = kms_has_display,
	.connector = connector,
	.wants_scene = kms_wants_scene,
	.present = kms_present,
	.update = update,
	.allow_fallback = allow_fallback,
};
