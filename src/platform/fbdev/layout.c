/* Few fbdev drivers name their pixel format. They describe the memory in two structs:
 * fb_var_screeninfo has the visible size and the bits of each colour, and fb_fix_screeninfo has the
 * length of a row and of the whole. This file turns those into a surface for the painter. It checks
 * every number first, because a wrong one would make the painter write outside the mapping. */

#include "kmsnake/platform/fbdev_search.h"

#include <string.h>
#include <unistd.h>

#define SIDE_MAX 16384

static const struct pixel_packing xrgb8888 = {4, {16, 8}, {8, 8}, {0, 8}, {0, 0}};
static const struct pixel_packing rgb565 = {2, {11, 5}, {5, 6}, {0, 5}, {0, 0}};

static bool read_channel(struct pixel_channel *channel, struct fb_bitfield field, uint32_t bits)
{
	*channel = (struct pixel_channel){field.length ? field.offset : 0, field.length};
	return !field.msb_right && channel->length <= PIXEL_CHANNEL_BITS_MAX &&
	       channel->offset <= bits - channel->length;
}

/* `nonstd` is not asked: fbtft sets it, and has plain RGB565. */
static const char *read_format(struct surface *surface, const struct fb_fix_screeninfo *fixed,
			       const struct fb_var_screeninfo *mode)
{
	uint32_t bits = mode->bits_per_pixel;
	if (fixed->visual == FB_VISUAL_PSEUDOCOLOR || fixed->visual == FB_VISUAL_DIRECTCOLOR ||
	    fixed->visual == FB_VISUAL_STATIC_PSEUDOCOLOR)
		return "its colours come from a palette";
	if (bits != 16 && bits != 24 && bits != 32)
		return "its pixels are not of 16, 24 or 32 bits";

	struct pixel_packing *packing = &surface->packing;
	packing->bytes = bits / 8;
	if (fixed->type != FB_TYPE_PACKED_PIXELS || fixed->visual != FB_VISUAL_TRUECOLOR ||
	    mode->grayscale || !mode->red.length || !mode->green.length || !mode->blue.length ||
	    !read_channel(&packing->red, mode->red, bits) ||
	    !read_channel(&packing->green, mode->green, bits) ||
	    !read_channel(&packing->blue, mode->blue, bits) ||
	    !read_channel(&packing->alpha, mode->transp, bits))
		return "its pixels are not plain red, green and blue";

	if (memcmp(packing, &xrgb8888, sizeof(*packing)) == 0)
		surface->format = PIXEL_XRGB8888;
	else if (memcmp(packing, &rgb565, sizeof(*packing)) == 0)
		surface->format = PIXEL_RGB565;
	else
		surface->format = PIXEL_PACKED;
	return NULL;
}

const char *fbdev_read_layout(struct fbdev_layout *layout, const struct fb_fix_screeninfo *fixed,
			      const struct fb_var_screeninfo *mode)
{
	*layout = (struct fbdev_layout){0};
	const char *unusable = read_format(&layout->surface, fixed, mode);
	if (unusable)
		return unusable;
	if (!mode->xres || !mode->yres || mode->xres > SIDE_MAX || mode->yres > SIDE_MAX)
		return "it has no believable size";

	/* The screen is a window on a larger picture, which the console may have scrolled. Rows may
	 * be padded too, so the pitch is `line_length` and never the width. */
	uint64_t bytes = layout->surface.packing.bytes;
	uint64_t pitch = fixed->line_length;
	uint64_t left = mode->xoffset * bytes;
	uint64_t right = left + mode->xres * bytes;
	uint64_t last_row = (uint64_t)mode->yoffset + mode->yres - 1;
	if (right > pitch || last_row > fixed->smem_len ||
	    last_row * pitch + right > fixed->smem_len)
		return "its picture does not fit in its memory";

	/* The kernel maps whole pages, from the one in which the memory starts. If the memory
	 * starts in the middle of that page, so does the picture. */
	size_t lead = fixed->smem_start % (size_t)sysconf(_SC_PAGESIZE);
	layout->size = (struct point){(int)mode->xres, (int)mode->yres};
	layout->start = lead + (size_t)(mode->yoffset * pitch + left);
	layout->end = lead + (size_t)(last_row * pitch + right);
	layout->surface.pitch = (size_t)pitch;
	return NULL;
}
