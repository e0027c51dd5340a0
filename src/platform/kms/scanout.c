/* A CRTC reads its framebuffer over and over, row by row, so a change that is made during a scan
 * shows as a tear. KMS offers two ways to show a new frame. A page flip swaps in another
 * framebuffer at the vertical blank, between two scans. DIRTYFB names the changed parts of the same
 * framebuffer, for a display that keeps its own copy of the picture. This file chooses between the
 * two, sets the mode, and submits frames. */

#include "scanout.h"

#include <errno.h>
#include <xf86drm.h>

#include "objects.h"

/* Only the error matters. A driver with no vertical blank answers EOPNOTSUPP, whereas a CRTC that
 * is merely off answers EINVAL. */
static bool has_vblank(int fd, uint32_t crtc_id)
{
	uint64_t sequence = 0;
	uint64_t nanoseconds = 0;
	return drmCrtcGetSequence(fd, crtc_id, &sequence, &nanoseconds) == 0 || errno != EOPNOTSUPP;
}

/* The type of the connector counts too, because newer kernels give some of these displays a timer
 * in place of a vertical blank. */
static bool keeps_own_copy(const struct scanout *scanout)
{
	uint32_t type = scanout->output->connector_type;
	return !scanout->has_vblank || type == DRM_MODE_CONNECTOR_SPI ||
	       type == DRM_MODE_CONNECTOR_USB || type == DRM_MODE_CONNECTOR_VIRTUAL;
}

/* A flip would send all of the picture to a display that keeps its own copy. That DIRTYFB works is
 * no sign of such a display, since desktop GPUs take it too. Trying it is harmless, because the
 * buffer is not on screen yet. */
static enum scanout_method choose_method(const struct scanout *scanout, bool may_flip)
{
	if (may_flip && !keeps_own_copy(scanout))
		return SCANOUT_FLIP;
	if (drmModeDirtyFB(scanout->fd, scanout->buffers[0].framebuffer_id, NULL, 0) == 0)
		return SCANOUT_UPLOAD;
	return may_flip ? SCANOUT_FLIP : SCANOUT_DIRECT;
}

int scanout_init(struct scanout *scanout, int fd, const struct kms_output *output,
		 const drmModeModeInfo *mode, enum pixel_format format, bool may_flip)
{
	scanout->fd = fd;
	scanout->output = output;
	scanout->mode = *mode;
	scanout->has_vblank = has_vblank(fd, output->crtc_id);
	scanout->newest = 0;
	int error = buffer_init(&scanout->buffers[0], fd, kms_mode_size(mode), format);
	if (error < 0)
		return error;
	scanout->method = choose_method(scanout, may_flip);
	if (scanout->method == SCANOUT_FLIP)
		/* The kernel refuses a legacy flip that would change the format. */
		error = buffer_init(&scanout->buffers[1], fd, kms_mode_size(mode), format);
	if (error < 0)
		scanout_finish(scanout);
	return error;
}

void scanout_finish(struct scanout *scanout)
{
	for (int i = 0; i < COUNT_OF(scanout->buffers); i++)
		buffer_finish(&scanout->buffers[i], scanout->fd);
	scanout->lit = false;
	scanout->flip_pending = false;
}

/* Joins a framebuffer, a CRTC, a connector and a mode, and blocks until the picture is up. The
 * first frame is painted beforehand, so an empty buffer is never shown. This also wakes the output,
 * and trains a bad link again. */
static int set_mode(struct scanout *scanout)
{
	uint32_t connector_id = scanout->output->connector_id;
	planes_reset(scanout->fd, scanout->output);
	int error = drmModeSetCrtc(scanout->fd, scanout->output->crtc_id,
				   scanout->buffers[0].framebuffer_id, 0, 0, &connector_id, 1,
				   &scanout->mode);
	scanout->lit = error == 0;
	return error;
}

/* The back buffer holds the frame before last, so its damage is worked out against that frame. With
 * the front buffer's damage, every second frame would keep stale pixels. */
static int flip(struct scanout *scanout, struct painter *painter, const struct scene *scene)
{
	struct buffer *back = &scanout->buffers[!scanout->newest];
	struct damage damage;
	buffer_damage(back, painter, scene, &damage);
	buffer_paint(back, painter, scene, &damage);
	/* This only queues the flip, and painting the old buffer now would tear. The flag asks for
	 * an event once that buffer is free. The event hands `scanout` to `flipped`. */
	int error = drmModePageFlip(scanout->fd, scanout->output->crtc_id, back->framebuffer_id,
				    DRM_MODE_PAGE_FLIP_EVENT, scanout);
	if (error == 0) {
		scanout->newest = !scanout->newest;
		scanout->flip_pending = true;
	}
	return error;
}

static bool flips(const struct scanout *scanout)
{
	return scanout->lit && scanout->method == SCANOUT_FLIP;
}

static int submit(struct scanout *scanout, struct painter *painter, const struct scene *scene,
		  const struct damage *damage)
{
	if (flips(scanout))
		return flip(scanout, painter, scene);
	buffer_paint(&scanout->buffers[0], painter, scene, damage);
	if (!scanout->lit)
		return set_mode(scanout);
	return scanout->method == SCANOUT_UPLOAD ? upload_damage(scanout, damage) : 0;
}

int scanout_present(struct scanout *scanout, struct painter *painter, const struct scene *scene)
{
	struct damage damage;
	/* A flip needs only to know that something has changed, and a moving scene says so. */
	if (!(flips(scanout) && scene->moving)) {
		buffer_damage(&scanout->buffers[scanout->newest], painter, scene, &damage);
		if (damage.count == 0)
			return 0;
	}
	int error = submit(scanout, painter, scene, &damage);
	return error < 0 ? error : 1;
}

/* The new buffer is on screen, so the old one is ours again. The kernel stamps the event on
 * CLOCK_MONOTONIC, so the time is right however late we read it. */
static void flipped(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *self)
{
	(void)fd;
	(void)sequence;
	struct scanout *scanout = self;
	scanout->flip_pending = false;
	scanout->flipped_at = seconds * SECOND_MS + microseconds / 1000;
}

/* drmHandleEvent is one read() of the card, and then a call for each event. It would block with
 * none queued, but the card was opened with O_NONBLOCK. `version` tells libdrm which handlers the
 * struct has. */
void scanout_read_events(struct scanout *scanout)
{
	drmEventContext context = {.version = 2, .page_flip_handler = flipped};
	drmHandleEvent(scanout->fd, &context);
}
