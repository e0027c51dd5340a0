#include "buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

static const struct {
	uint32_t fourcc, bits;
} formats[] = {
	[PIXEL_XRGB8888] = {DRM_FORMAT_XRGB8888, 32},
	[PIXEL_RGB565] = {DRM_FORMAT_RGB565, 16},
};

static int map(struct buffer *buffer, int fd)
{
	uint64_t offset = 0;
	int error = drmModeMapDumbBuffer(fd, buffer->handle, &offset);
	if (error < 0)
		return error;
	void *pixels =
		mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
	if (pixels == MAP_FAILED)
		return -errno;
	/* A mapping keeps the card open, and master, so no child process may inherit one. */
	madvise(pixels, buffer->size, MADV_DONTFORK);
	buffer->surface.pixels = pixels;
	return 0;
}

int buffer_init(struct buffer *buffer, int fd, struct point size, enum pixel_format format)
{
	uint32_t width = (uint32_t)size.x;
	uint32_t height = (uint32_t)size.y;
	uint32_t handles[4] = {0};
	uint32_t pitches[4] = {0};
	const uint32_t offsets[4] = {0};
	uint64_t bytes = 0;
	int error = drmModeCreateDumbBuffer(fd, width, height, formats[format].bits, 0, &handles[0],
					    &pitches[0], &bytes);
	if (error < 0)
		return error;

	/* Drivers pad rows: the pitch is often more than the width asks for. */
	buffer->surface = (struct surface){.pitch = pitches[0], .format = format};
	buffer->handle = handles[0];
	buffer->size = (size_t)bytes;
	buffer->painted = false;
	error = drmModeAddFB2(fd, width, height, formats[format].fourcc, handles, pitches, offsets,
			      &buffer->framebuffer_id, 0);
	if (error == 0)
		error = map(buffer, fd);
	if (error < 0)
		buffer_finish(buffer, fd);
	return error;
}

void buffer_finish(struct buffer *buffer, int fd)
{
	if (buffer->surface.pixels)
		munmap(buffer->surface.pixels, buffer->size);
	if (buffer->framebuffer_id)
		drmModeRmFB(fd, buffer->framebuffer_id);
	if (buffer->handle)
		drmModeDestroyDumbBuffer(fd, buffer->handle);
	buffer->surface.pixels = NULL;
	buffer->framebuffer_id = 0;
	buffer->handle = 0;
}

/* A card with memory of its own does not clear it. */
void buffer_leave_black(struct buffer *buffer)
{
	memset(buffer->surface.pixels, 0, buffer->size);
	munmap(buffer->surface.pixels, buffer->size);
	buffer->surface.pixels = NULL;
}

void buffer_damage(const struct buffer *buffer, const struct painter *painter,
		   const struct scene *scene, struct damage *damage)
{
	damage_between(damage, &painter->masks.font, buffer->painted ? &buffer->held : NULL, scene);
}

void buffer_paint(struct buffer *buffer, struct painter *painter, const struct scene *scene,
		  const struct damage *damage)
{
	painter_paint(painter, scene, damage, &buffer->surface);
	scene_copy(&buffer->held, scene);
	buffer->painted = true;
}
