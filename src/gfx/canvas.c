#include "canvas.h"

#include <string.h>

#include "kmsnake/base/utf8.h"

static uint32_t *pixel_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (y - canvas->tile.y) * canvas->tile.w + (x - canvas->tile.x);
}

/* Blocks become vector stores at -O2; the last one overlaps rather than leave a remainder. */
static inline void fill_span(uint32_t *pixels, int count, uint32_t rgb)
{
	const uint32_t block[8] = {rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb};
	if (count < COUNT_OF(block)) {
		for (int i = 0; i < count; i++)
			pixels[i] = rgb;
		return;
	}
	uint32_t *last = pixels + count - COUNT_OF(block);
	for (; pixels < last; pixels += COUNT_OF(block))
		memcpy(pixels, block, sizeof block);
	memcpy(last, block, sizeof block);
}

static inline void blend(uint32_t *pixel, uint32_t rgb, uint32_t coverage)
{
	uint32_t over = coverage + (coverage >> 7);
	uint32_t under = 256 - over;
	uint32_t red_blue = ((rgb & 0xff00ff) * over + (*pixel & 0xff00ff) * under) & 0xff00ff00;
	uint32_t green = ((rgb & 0xff00) * over + (*pixel & 0xff00) * under) & 0xff0000;
	*pixel = (red_blue | green) >> 8;
}

void canvas_fill(const struct canvas *canvas, struct rect box, enum colour colour)
{
	box = rect_intersection(box, canvas->clip);
	if (rect_is_empty(box))
		return;
	uint32_t rgb = colour_rgb(colour);
	uint32_t *pixels = pixel_at(canvas, box.x, box.y);
	int stride = canvas->tile.w;
	if (box.w == stride) {
		fill_span(pixels, box.w * box.h, rgb);
	} else if (box.w == 1) {
		for (int y = 0; y < box.h; y++)
			pixels[y * stride] = rgb;
	} else {
		for (int y = 0; y < box.h; y++)
			fill_span(pixels + y * stride, box.w, rgb);
	}
}

/* The shape runs from `left` up to `right`; the row has `width` pixels, from 0. */
static inline void corner_span(uint32_t *pixels, int width, int left, int right,
			       const uint8_t *coverage, int edge, uint32_t rgb)
{
	for (int i = 0; i < edge; i++, left++) {
		if ((unsigned)left < (unsigned)width)
			blend(&pixels[left], rgb, coverage[i]);
		if ((unsigned)--right < (unsigned)width)
			blend(&pixels[right], rgb, coverage[i]);
	}
	left = max_int(left, 0);
	right = min_int(right, width);
	if (left < right)
		fill_span(pixels + left, right - left, rgb);
}

void canvas_rounded(const struct canvas *canvas, struct rect box, struct point radius,
		    enum colour colour)
{
	struct rect seen = rect_intersection(box, canvas->clip);
	if (rect_is_empty(seen))
		return;
	radius = (struct point){min_int(radius.x, box.w / 2), min_int(radius.y, box.h / 2)};
	if (radius.x <= 0 || radius.y <= 0) {
		canvas_fill(canvas, box, colour);
		return;
	}
	canvas_fill(canvas, rect_inset(box, 0, radius.y), colour);

	const struct corner_row *rows = masks_corner(canvas->masks, radius);
	uint32_t rgb = colour_rgb(colour);
	uint32_t *pixels = pixel_at(canvas, seen.x, seen.y);
	int stride = canvas->tile.w;
	int left = box.x - seen.x;
	for (int y = 0; y < seen.h; y++) {
		int from_top = seen.y - box.y + y;
		int from_end = min_int(from_top, box.h - 1 - from_top);
		if (from_end >= radius.y)
			continue;
		struct corner_row row = rows[from_end];
		corner_span(pixels + y * stride, seen.w, left + row.blank, left + box.w - row.blank,
			    (const uint8_t *)rows + row.coverage, row.edge, rgb);
	}
}

void canvas_disc(const struct canvas *canvas, struct rect box, enum colour colour)
{
	canvas_rounded(canvas, box, (struct point){box.w, box.h}, colour);
}

static void stamp(const struct canvas *canvas, struct mask mask, struct point at, uint32_t rgb)
{
	struct rect box = {at.x + mask.box.x, at.y + mask.box.y, mask.box.w, mask.box.h};
	struct rect seen = rect_intersection(box, canvas->clip);
	if (rect_is_empty(seen))
		return;
	for (int y = seen.y; y < seen.y + seen.h; y++) {
		const uint8_t *coverage = mask.coverage + (y - box.y) * box.w + (seen.x - box.x);
		uint32_t *pixels = pixel_at(canvas, seen.x, y);
		for (int x = 0; x < seen.w; x++)
			if (coverage[x])
				blend(&pixels[x], rgb, coverage[x]);
	}
}

void canvas_marker(const struct canvas *canvas, struct rect box, enum marker marker,
		   enum colour colour)
{
	if (rect_overlaps(box, canvas->clip))
		stamp(canvas, masks_marker(canvas->masks, marker, (struct point){box.w, box.h}),
		      (struct point){box.x, box.y}, colour_rgb(colour));
}

void canvas_text(const struct canvas *canvas, struct point pen, struct point em, const char *text,
		 enum colour colour)
{
	for (int advance = 0; *text;) {
		uint32_t character = utf8_next(&text);
		struct point at = {pen.x + (advance * em.x + FONT_EM / 2) / FONT_EM, pen.y};
		stamp(canvas, masks_glyph(canvas->masks, character, em), at, colour_rgb(colour));
		advance += font_advance(&canvas->masks->font, character);
	}
}
