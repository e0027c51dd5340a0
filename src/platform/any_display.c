/* KMS where a card has a display, and a framebuffer for as long as none has. */

#include "kmsnake/platform/display.h"

#include <stdlib.h>

#include "kmsnake/platform/fbdev_search.h"
#include "kmsnake/platform/kms_search.h"

/* A card's driver removes the firmware's framebuffer a moment before it makes its card. */
#define HAND_OVER_MS (3 * SECOND_MS)

struct member {
	const struct display_driver *driver;
	void *self;
	bool running; /* resumed */
	bool may_fall_back;
	struct diagnosis fault; /* the last one */
};

struct any_display {
	struct display_listener listener;
	const char *output; /* the setting */
	bool fbdev_only;    /* it named a framebuffer, at the last resume */
	struct member kms, fbdev;
	struct member *showing; /* whose facts were passed on last, or NULL */
	bool shows_fallback;    /* as those facts said */
	bool kms_has_none;      /* as KMS last said, with no event since */
	int64_t quiet_until;    /* a fault that outlasts it is diagnosed again */
};

static void run(struct member *member, bool running, int64_t now)
{
	if (member->running == running)
		return;
	member->running = running;
	(running ? member->driver->resume : member->driver->suspend)(member->self, now);
}

static void allow(struct member *member, bool may_fall_back, int64_t now)
{
	if (member->may_fall_back != may_fall_back)
		member->driver->allow_fallback(member->self, may_fall_back, now);
	member->may_fall_back = may_fall_back;
}

/* Between two displays there is a moment with none, which pauses a game. */
static void pass_facts(struct any_display *any, struct member *member,
		       const struct display_facts *facts, int64_t now)
{
	if (any->showing && any->showing != member) {
		if (!facts)
			return;
		any->listener.changed(any->listener.self, NULL, now);
	}
	any->showing = facts ? member : NULL;
	any->shows_fallback = facts && facts->output_is_missing;
	any->listener.changed(any->listener.self, facts, now);
}

static void kms_changed(void *self, const struct display_facts *facts, int64_t now)
{
	struct any_display *any = self;
	/* The framebuffer that was named has come, so the card that stood in is about to let go. */
	if (any->fbdev_only && any->showing == &any->fbdev && !any->shows_fallback)
		return;
	if (facts) {
		any->kms_has_none = false;
		/* While a card stands in for a framebuffer, the search for that one goes on. */
		if (any->fbdev_only)
			allow(&any->fbdev, false, now);
		run(&any->fbdev, any->fbdev_only, now);
	}
	pass_facts(any, &any->kms, facts, now);
}

static void fbdev_changed(void *self, const struct display_facts *facts, int64_t now)
{
	struct any_display *any = self;
	if (!facts && any->showing == &any->fbdev && !any->fbdev_only)
		any->quiet_until = now + HAND_OVER_MS;
	pass_facts(any, &any->fbdev, facts, now);
}

static void pass_fault(struct any_display *any, int64_t now)
{
	if (any->showing == &any->fbdev || now < any->quiet_until)
		return;
	bool of_fbdev = fbdev_replaces_kms(any->fbdev.fault.status, any->output, any->kms_has_none);
	any->listener.diagnosed(any->listener.self, &(of_fbdev ? &any->fbdev : &any->kms)->fault,
				now);
}

static void kms_diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	struct any_display *any = self;
	if (!diagnosis) {
		any->listener.diagnosed(any->listener.self, NULL, now);
		return;
	}
	any->kms.fault = *diagnosis;
	any->kms_has_none = kms_found_no_display(diagnosis->status);
	if (any->fbdev_only)
		allow(&any->fbdev, any->kms.may_fall_back && any->kms_has_none, now);
	run(&any->fbdev, any->fbdev_only || any->kms_has_none || any->showing == &any->fbdev, now);
	pass_fault(any, now);
}

static void look_at_cards(struct any_display *any, int64_t now)
{
	if (!any->fbdev_only || any->kms.may_fall_back)
		run(&any->kms, true, now);
}

static void fbdev_diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	struct any_display *any = self;
	if (!diagnosis) {
		any->listener.diagnosed(any->listener.self, NULL, now);
		return;
	}
	any->fbdev.fault = *diagnosis;
	look_at_cards(any, now);
	if (any->fbdev.running && any->showing != &any->kms)
		pass_fault(any, now);
}

static void resume(void *self, int64_t now)
{
	struct any_display *any = self;
	any->fbdev_only = fbdev_is_named(any->output);
	if (any->fbdev_only)
		allow(&any->fbdev, false, now);
	run(any->fbdev_only ? &any->fbdev : &any->kms, true, now);
}

static void suspend(void *self, int64_t now)
{
	struct any_display *any = self;
	run(&any->fbdev, false, now);
	run(&any->kms, false, now);
}

static bool has_display(const void *self)
{
	const struct any_display *any = self;
	return any->showing != NULL;
}

static const char *connector(const void *self)
{
	const struct member *showing = ((const struct any_display *)self)->showing;
	return showing ? showing->driver->connector(showing->self) : NULL;
}

static bool wants_scene(void *self, int64_t now)
{
	struct any_display *any = self;
	return any->showing && any->showing->driver->wants_scene(any->showing->self, now);
}

static void present(void *self, const struct scene *scene, int64_t now)
{
	struct member *showing = ((struct any_display *)self)->showing;
	showing->driver->present(showing->self, scene, now);
}

static void update(void *self, const struct settings *settings, bool powered_down, int64_t now)
{
	struct any_display *any = self;
	any->output = fbdev_preference_of(settings).output;
	any->kms.driver->update(any->kms.self, settings, powered_down, now);
	any->fbdev.driver->update(any->fbdev.self, settings, powered_down, now);
	/* KMS would go on probing its ports by a timer, which holds up a game. udev will do. */
	if (any->showing == &any->fbdev && any->kms_has_none)
		run(&any->kms, false, now);
	if ((any->kms.running || any->fbdev.running) &&
	    any->fbdev_only != fbdev_is_named(any->output)) {
		suspend(any, now);
		resume(any, now);
	}
}

/* A card comes first as a stand-in too, so for a framebuffer the cards are asked first. */
static void allow_fallback(void *self, bool allowed, int64_t now)
{
	struct any_display *any = self;
	if (any->kms.may_fall_back == allowed)
		return;
	allow(&any->kms, allowed, now);
	allow(&any->fbdev, allowed && !any->fbdev_only, now);
	if (allowed && any->fbdev.running)
		look_at_cards(any, now);
}

static void destroy(void *self)
{
	struct any_display *any = self;
	if (any->fbdev.self)
		any->fbdev.driver->destroy(any->fbdev.self);
	if (any->kms.self)
		any->kms.driver->destroy(any->kms.self);
	free(any);
}

void *any_display_create(const struct display_driver *kms, const struct display_driver *fbdev,
			 const struct settings *settings, struct display_listener listener)
{
	struct any_display *any = calloc(1, sizeof(*any));
	if (!any)
		return NULL;
	any->listener = listener;
	any->output = fbdev_preference_of(settings).output;
	any->kms.driver = kms;
	any->kms.self = kms->create(
		settings, (struct display_listener){
				  .self = any, .changed = kms_changed, .diagnosed = kms_diagnosed});
	any->fbdev.driver = fbdev;
	any->fbdev.self =
		fbdev->create(settings, (struct display_listener){.self = any,
								  .changed = fbdev_changed,
								  .diagnosed = fbdev_diagnosed});
	if (any->kms.self && any->fbdev.self)
		return any;
	destroy(any);
	return NULL;
}

static void *create(const struct settings *settings, struct display_listener listener)
{
	return any_display_create(&kms_driver, &fbdev_driver, settings, listener);
}

static void card_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	struct any_display *any = self;
	if (any->showing != &any->fbdev)
		return;
	any->kms_has_none = false;
	look_at_cards(any, now);
}

static void join(void *self, struct loop *loop, struct hotplug *hotplug)
{
	struct any_display *any = self;
	any->kms.driver->join(any->kms.self, loop, hotplug);
	any->fbdev.driver->join(any->fbdev.self, loop, hotplug);
	hotplug_listen(hotplug, (struct hotplug_listener){
					.subsystem = "drm", .self = any, .changed = card_changed});
}

const struct display_driver any_display_driver = {
	.create = create,
	.destroy = destroy,
	.join = join,
	.resume = resume,
	.suspend = suspend,
	.has_display = has_display,
	.connector = connector,
	.wants_scene = wants_scene,
	.present = present,
	.update = update,
	.allow_fallback = allow_fallback,
};
