/* fbdev is the kernel's older interface to a display. A /dev/fbN is one piece of memory to map, in
 * a mode that the firmware or the driver has set. It has no master, so nothing keeps two programs
 * from drawing at once, and we use no flips. This file is the struct display_driver that paints
 * each frame's damage straight into that memory. */

#include "kmsnake/platform/display.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "kmsnake/platform/fbdev_search.h"
#include "platform/pacer.h"

/* udev tells of a device that comes, but not of a mode that is set. */
#define RETRY_MS (5 * SECOND_MS)

struct fbdev {
	struct fbdev_preference preference;
	char output[SETTING_TEXT_SIZE]; /* the setting, at the last search */
	struct display_listener listener;
	bool suspended, allows_fallback;
	int64_t next_search;

	struct framebuffer found; /* FBDEV_FINE while it is open and mapped */
	void *mapping;
	int rotation;
	struct pacer pacer;
	bool painted, powered_down;
	struct scene held;
	struct painter painter;
};

static bool has_display(const void *self)
{
	const struct fbdev *fbdev = self;
	return fbdev->found.status == FBDEV_FINE;
}

/* It needs no first frame as proof, which the console's text could still spoil. */
static const char *connector(const void *self)
{
	const struct fbdev *fbdev = self;
	return has_display(fbdev) ? fbdev->found.name : NULL;
}

static void announce(struct fbdev *fbdev, int64_t now)
{
	const struct framebuffer *found = &fbdev->found;
	struct display_facts facts = {
		.size = found->layout.size,
		/* Unknown is 0, or all ones. */
		.millimetres = {max_int(0, (int)found->mode.width),
				max_int(0, (int)found->mode.height)},
		.rotation = fbdev->rotation,
		/* fbtft sends about 20 frames a second from a worker, unseen by the pacer. */
		.slow = fbdev->pacer.slow || fbdev_is_fbtft(found),
		.output_is_missing = found->is_fallback,
	};
	fbdev->pacer.stale = true;
	fbdev->listener.changed(fbdev->listener.self, has_display(fbdev) ? &facts : NULL, now);
}

/* A mapping outlives its device, and udev is slow to say so. The memory may be a real driver's by
 * now, or touching it may raise SIGBUS. But any ioctl fails at once. */
static bool is_as_found(const struct fbdev *fbdev)
{
	struct fb_var_screeninfo mode;
	return ioctl(fbdev->found.fd, FBIOGET_VSCREENINFO, &mode) == 0 &&
	       memcmp(&mode, &fbdev->found.mode, sizeof(mode)) == 0;
}

static void map(struct fbdev *fbdev)
{
	struct framebuffer *found = &fbdev->found;
	struct fbdev_layout *layout = &found->layout;
	fbdev->mapping = mmap(NULL, layout->end, PROT_READ | PROT_WRITE, MAP_SHARED, found->fd, 0);
	if (fbdev->mapping == MAP_FAILED) {
		int error = -errno;
		close(found->fd);
		found->fd = error;
		found->status = FBDEV_CANNOT_OPEN;
		return;
	}
	/* A mapping holds the device open, so the child process that guards the console must not
	 * inherit it. */
	madvise(fbdev->mapping, layout->end, MADV_DONTFORK);
	layout->surface.pixels = (char *)fbdev->mapping + layout->start;
	pacer_init(&fbdev->pacer, 0, false);
	/* Not sooner, since most machines never draw on a framebuffer. */
	painter_init(&fbdev->painter);
}

/* The kernel's console repaints only its own framebuffer. Any other would show a frozen game. */
static void wipe(const struct fbdev_layout *layout)
{
	const struct surface *surface = &layout->surface;
	for (int y = 0; y < layout->size.y; y++)
		memset((char *)surface->pixels + (size_t)y * surface->pitch, 0,
		       (size_t)layout->size.x * surface_pixel_bytes(surface));
}

/* FBIOBLANK is fbdev's DPMS. Many drivers lack it, but the picture is black by now in any case. */
static void set_power(struct fbdev *fbdev, bool on)
{
	if (ioctl(fbdev->found.fd, FBIOBLANK, on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN) < 0 &&
	    !on)
		log_problem("cannot power %s down (%s): it stays black", fbdev->found.name,
			    strerror(errno));
	fbdev->powered_down = !on;
}

static void close_device(struct fbdev *fbdev)
{
	if (!has_display(fbdev))
		return;
	if (fbdev->painted && is_as_found(fbdev))
		wipe(&fbdev->found.layout);
	if (fbdev->powered_down)
		set_power(fbdev, true);
	munmap(fbdev->mapping, fbdev->found.layout.end);
	close(fbdev->found.fd);
	fbdev->found.status = FBDEV_NONE;
	fbdev->painted = false;
}

static void search(struct fbdev *fbdev, int64_t now)
{
	struct framebuffer found;
	fbdev->preference.takes_another = fbdev->allows_fallback;
	fbdev_search(&found, &fbdev->preference, NULL);
	snprintf(fbdev->output, sizeof(fbdev->output), "%s", fbdev->preference.output);
	int rotation = fbcon_rotation(FBCON_ROTATE_PATH);
	fbdev->next_search = TIME_NEVER;
	if (has_display(fbdev)) {
		if (found.status == FBDEV_FINE && strcmp(found.name, fbdev->found.name) == 0 &&
		    rotation == fbdev->rotation && is_as_found(fbdev)) {
			close(found.fd);
			return;
		}
		close_device(fbdev);
		announce(fbdev, now);
	}
	fbdev->found = found;
	fbdev->rotation = rotation;
	if (has_display(fbdev))
		map(fbdev);
	announce(fbdev, now);
	if (has_display(fbdev))
		return;
	fbdev->next_search = now + RETRY_MS;
	struct diagnosis diagnosis = fbdev_diagnose(&fbdev->found, &fbdev->preference);
	fbdev->listener.diagnosed(fbdev->listener.self, &diagnosis, now);
}

static bool wants_scene(void *self, int64_t now)
{
	struct fbdev *fbdev = self;
	return !fbdev->powered_down && pacer_ask(&fbdev->pacer, now) && has_display(fbdev);
}

static void light(struct fbdev *fbdev, int64_t now)
{
	const struct framebuffer *found = &fbdev->found;
	/* The kernel's console may have blanked it. */
	set_power(fbdev, true);
	fbdev->painted = true;
	if (found->is_fallback)
		log_problem("no display on output %s: using %s", fbdev->output, found->name);
	log_fact("first frame: %s %dx%d", found->name, found->layout.size.x, found->layout.size.y);
	fbdev->listener.diagnosed(fbdev->listener.self, NULL, now);
}

static void present(void *self, const struct scene *scene, int64_t now)
{
	struct fbdev *fbdev = self;
	pacer_begin_frame(&fbdev->pacer, scene->moving, now);
	struct damage damage;
	damage_between(&damage, &fbdev->painter.masks.font, fbdev->painted ? &fbdev->held : NULL,
		       scene);
	if (damage.count == 0)
		return;
	if (!is_as_found(fbdev)) {
		search(fbdev, now);
		return;
	}
	painter_paint(&fbdev->painter, scene, &damage, &fbdev->found.layout.surface);
	scene_copy(&fbdev->held, scene);
	if (!fbdev->painted)
		light(fbdev, now);
	else if (pacer_end_frame(&fbdev->pacer, clock_now() - now))
		announce(fbdev, now);
}

static void update(void *self, const struct settings *settings, bool powered_down, int64_t now)
{
	struct fbdev *fbdev = self;
	fbdev->preference = fbdev_preference_of(settings);
	if (!fbdev->suspended && strcmp(fbdev->output, fbdev->preference.output) != 0)
		fbdev->next_search = now;
	if (fbdev->powered_down && !powered_down) {
		set_power(fbdev, true);
		fbdev->pacer.stale = true;
	} else if (powered_down && !fbdev->powered_down && fbdev->painted && !fbdev->pacer.stale) {
		set_power(fbdev, false);
	}
}

static void allow_fallback(void *self, bool allowed, int64_t now)
{
	struct fbdev *fbdev = self;
	if (fbdev->allows_fallback != allowed && !fbdev->suspended)
		fbdev->next_search = now;
	fbdev->allows_fallback = allowed;
}

/* Nothing but our own restraint keeps us from drawing over another console. */
static void suspend(void *self, int64_t now)
{
	struct fbdev *fbdev = self;
	close_device(fbdev);
	fbdev->suspended = true;
	fbdev->next_search = TIME_NEVER;
	announce(fbdev, now);
}

static void resume(void *self, int64_t now)
{
	struct fbdev *fbdev = self;
	fbdev->suspended = false;
	search(fbdev, now);
}

static void *create(const struct settings *settings, struct display_listener listener)
{
	struct fbdev *fbdev = calloc(1, sizeof(*fbdev));
	if (!fbdev)
		return NULL;
	fbdev->preference = fbdev_preference_of(settings);
	fbdev->listener = listener;
	fbdev->suspended = true;
	fbdev->next_search = TIME_NEVER;
	return fbdev;
}

static void destroy(void *self)
{
	close_device(self);
	free(self);
}

static int64_t deadline(const void *self)
{
	const struct fbdev *fbdev = self;
	bool draws = has_display(fbdev) && !fbdev->powered_down;
	return time_earlier(fbdev->next_search, draws ? pacer_deadline(&fbdev->pacer) : TIME_NEVER);
}

static void dispatch(void *self, const struct pollfd *ready, int count, int64_t now)
{
	(void)ready, (void)count;
	struct fbdev *fbdev = self;
	if (now >= fbdev->next_search)
		search(fbdev, now);
}

static void device_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)device;
	struct fbdev *fbdev = self;
	if (!fbdev->suspended)
		fbdev->next_search = now;
}

static void join(void *self, struct loop *loop, struct hotplug *hotplug)
{
	loop_add(loop,
		 (struct loop_source){.self = self, .deadline = deadline, .dispatch = dispatch});
	hotplug_listen(hotplug, (struct hotplug_listener){.subsystem = "graphics",
							  .self = self,
							  .changed = device_changed});
}

const struct display_driver fbdev_driver = {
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
