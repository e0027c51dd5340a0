/* A panel on SPI or USB, or a virtual display, does not scan our memory. It keeps its own copy of
 * the picture, and what we paint shows only after DIRTYFB has told the driver which rectangles to
 * send. The link may be slow: a whole frame of 480x320 takes 77 ms over SPI at 32 MHz. This file
 * chooses the rectangles that cost least. */

#include "scanout.h"

/* A call costs about as much as sending this many pixels: a commit, and the commands that set
 * the panel's window. */
#define CALL_PIXELS 256

/* The ili9486 driver mistakes any write of 32 bytes or fewer for a command's parameters, and pads
 * each byte to 16 bits. That would garble a rectangle of up to 16 pixels. */
#define PIXELS_MIN 17

static struct rect large_enough(struct rect rect, struct point panel)
{
	int width = min_int(max_int(rect.w, (PIXELS_MIN + rect.h - 1) / rect.h), panel.x);
	return (struct rect){min_int(rect.x, panel.x - width), rect.y, width, rect.h};
}

/* The place of a rectangle that is cheaper to send together with this one, or -1. */
static int neighbour_of(const struct damage *boxes, struct rect rect)
{
	for (int i = 0; i < boxes->count; i++)
		if (rect_area(rect_union(rect, boxes->rects[i])) <=
		    rect_area(rect) + rect_area(boxes->rects[i]) + CALL_PIXELS)
			return i;
	return -1;
}

static void add_box(struct damage *boxes, struct rect rect)
{
	for (int i; (i = neighbour_of(boxes, rect)) >= 0;) {
		rect = rect_union(rect, boxes->rects[i]);
		boxes->rects[i] = boxes->rects[--boxes->count];
	}
	boxes->rects[boxes->count++] = rect;
}

/* Most drivers send the bounding box of one call's rectangles, and between the two ends of a
 * snake that is much of the board. So each gets a call of its own, unless there is a vertical
 * blank, which every call would wait for. */
int upload_damage(const struct scanout *scanout, const struct damage *damage)
{
	struct damage boxes = {0};
	for (int i = 0; i < damage->count; i++)
		add_box(&boxes, large_enough(damage->rects[i], kms_mode_size(&scanout->mode)));

	drmModeClip clips[DAMAGE_RECTS_MAX];
	for (int i = 0; i < boxes.count; i++) {
		struct rect rect = boxes.rects[i];
		/* A clip is two corners, and the second lies just outside it. */
		clips[i] = (drmModeClip){(uint16_t)rect.x, (uint16_t)rect.y,
					 (uint16_t)(rect.x + rect.w), (uint16_t)(rect.y + rect.h)};
	}
	int at_once = scanout->has_vblank ? boxes.count : 1;
	int error = 0;
	for (int i = 0; i < boxes.count && error == 0; i += at_once)
		error = drmModeDirtyFB(scanout->fd, scanout->buffers[0].framebuffer_id, &clips[i],
				       (uint32_t)at_once);
	return error;
}
