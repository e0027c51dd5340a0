#include "scanout.h"

#include <errno.h>
#include <xf86drm.h>

#include "objects.h"

/* A CRTC that is merely off answers EINVAL. */
static bool has_vblank(int fd, uint32_t crtc_id)
{
	uint64_t sequence = 0;
	uint64_t nanoseconds = 0;
	return drmCrtcGetSequence(fd, crtc_id, &sequence, &nanoseconds) == 0 || errno != EOPNOTSUPP;
}

/* Newer kernels give some of these a timer for a vertical blank. */
static bool keeps_own_copy(const struct scanout *scanout)
{
	uint32_t type = scanout->output->connector_type;
	return !scanout->has_vblank || type == DRM_MODE_CONNECTOR_SPI ||
	       type == DRM_MODE_CONNECTOR_USB || type == DRM_MODE_CONNECTOR_VIRTUAL;
}

/* A flip would send all of the picture to a display that keeps its own copy. That DIRTYFB works
 * is no sign of one: desktop GPUs take it too. On a buffer that is not on screen it does nothing.
 */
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

/* This also wakes the output, and trains a bad link again. */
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

/* The other buffer is two frames old, so it has damage of its own. */
static int flip(struct scanout *scanout, struct painter *painter, const struct scene *scene)
{
	struct buffer *back = &scanout->buffers[!scanout->newest];
	struct damage damage;
	buffer_damage(back, painter, scene, &damage);
	buffer_paint(back, painter, scene, &damage);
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

/* The time is on CLOCK_MONOTONIC, so it is right however late it is read. */
static void flipped(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *self)
{
	(void)fd;
	(void)sequence;
	struct scanout *scanout = self;
	scanout->flip_pending = false;
	scanout->flipped_at = seconds * SECOND_MS + microseconds / 1000;
}

void scanout_read_events(struct scanout *scanout)
{
	drmEventContext context = {.version = 2, .page_flip_handler = flipped};
	drmHandleEvent(scanout->fd, &context);
}
