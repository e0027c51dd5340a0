/* A dumb buffer is memory that the kernel allocates for scan-out and that the CPU can write, with
 * no GPU driver in user space. It takes three steps to make one usable: allocate it, which gives a
 * handle; describe its size and format, which gives the framebuffer id that a CRTC accepts; and map
 * it. Each buffer here also remembers the scene that is painted in it.
 *
 * On many cards the mapping is fast to write in order but slow to read, so the painter only
 * writes. */

#include "buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

static const struct {
	/* Allocation wants only the bits per pixel. The framebuffer wants the order of the colours
	 * too, as a four-character code. */
	uint32_t fourcc, bits;
} formats[] = {
	[PIXEL_XRGB8888] = {DRM_FORMAT_XRGB8888, 32},
	[PIXEL_RGB565] = {DRM_FORMAT_RGB565, 16},
};

static int map(struct buffer *buffer, int fd)
{
	/* The buffer has no descriptor of its own. The kernel makes up an offset, which means this
	 * buffer when the card's descriptor is mapped. */
	uint64_t offset = 0;
	int error = drmModeMapDumbBuffer(fd, buffer->handle, &offset);
	if (error < 0)
		return error;
	void *pixels =
		mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);
	if (pixels == MAP_FAILED)
		return -errno;
	/* A mapping holds the card open just as a descriptor does. A child that inherited one would
	 * keep us master after we had closed the card, so nobody else could set a mode. */
	madvise(pixels, buffer->size, MADV_DONTFORK);
	buffer->surface.pixels = pixels;
	return 0;
}

int buffer_init(struct buffer *buffer, int fd, struct point size, enum pixel_format format)
{
	uint32_t width = (uint32_t)size.x;
	uint32_t height = (uint32_t)size.y;
	/* A framebuffer may have up to four planes of memory, as YUV video does. RGB uses the
	 * first. */
	uint32_t handles[4] = {0};
	uint32_t pitches[4] = {0};
	const uint32_t offsets[4] = {0};
	uint64_t bytes = 0;
	int error = drmModeCreateDumbBuffer(fd, width, height, formats[format].bits, 0, &handles[0],
					    &pitches[0], &bytes);
	if (error < 0)
		return error;

	/* The pitch is the number of bytes from one row to the next. Drivers pad rows, so a painter
	 * that used width times bytes per pixel would draw a slanted picture on some displays. */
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

/* The mapping, the framebuffer and the handle each hold the memory, so all three must go. Removing
 * a framebuffer that is on screen disables its plane. If the driver cannot run a CRTC without that
 * plane, the CRTC goes off too. */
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

/* A card with video memory of its own may hand out a buffer that still holds an old picture. */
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
