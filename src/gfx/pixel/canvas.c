#include "canvas.h"

#include <stddef.h>

#include "kmsnake/base/utf8.h"
#include "simd.h"

static uint32_t *pixel_at(const struct canvas *canvas, int x, int y)
{
	return canvas->pixels + (y - canvas->tile.y) * canvas->tile.w + (x - canvas->tile.x);
}

static inline void fill_block(uint32_t *pixels, int stores, simd_pixels four)
{
#pragma GCC unroll 8
	for (int i = 0; i < stores; i++)
		simd_store(pixels + i * SIMD_LANES, four);
}

/* The last block overlaps, rather than leave a remainder. */
static inline void fill_span(uint32_t *pixels, int count, uint32_t rgb)
{
	const simd_pixels four = {rgb, rgb, rgb, rgb};
	uint32_t *end = pixels + count;
	if (count >= 8 * SIMD_LANES) {
		uint32_t *last = end - 8 * SIMD_LANES;
		do
			fill_block(pixels, 8, four);
		while ((pixels += 8 * SIMD_LANES) < last);
		fill_block(last, 8, four);
	} else if (count >= 4 * SIMD_LANES) {
		fill_block(pixels, 4, four);
		fill_block(end - 4 * SIMD_LANES, 4, four);
	} else if (count >= 2 * SIMD_LANES) {
		fill_block(pixels, 2, four);
		fill_block(end - 2 * SIMD_LANES, 2, four);
	} else if (count >= SIMD_LANES) {
		fill_block(pixels, 1, four);
		fill_block(end - SIMD_LANES, 1, four);
	} else if (count > 0) {
		pixels[0] = pixels[count / 2] = end[-1] = rgb;
	}
}

/* With the three channels 16 bits apart, one multiplication scales them all. */
static inline uint64_t spread(uint32_t rgb)
{
	return (rgb | (uint64_t)rgb << 24) & UINT64_C(0xff00ff00ff);
}

static inline uint32_t blended(uint32_t pixel, uint64_t colour, uint32_t coverage)
{
	uint64_t under = spread(pixel);
	uint64_t mixed = (under + ((colour - under) * (coverage + (coverage >> 7)) >> 8)) &
			 UINT64_C(0xff00ff00ff);
	return (uint32_t)(mixed | mixed >> 24);
}

static inline void blend(uint32_t *pixel, uint64_t colour, uint32_t coverage)
{
	*pixel = blended(*pixel, colour, coverage);
}

void canvas_picture(const struct canvas *canvas, struct rect box, const struct picture *picture)
{
	struct rect part = rect_intersection(box, canvas->clip);
	for (int y = part.y; y < part.y + part.h; y++) {
		for (int x = part.x; x < part.x + part.w; x++) {
			struct picture_pixel pixel =
				picture_sample(picture, (struct point){box.w, box.h},
					       (struct point){x - box.x, y - box.y});
			uint32_t rgb = (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
			blend(pixel_at(canvas, x, y), spread(rgb), pixel.alpha);
		}
	}
}

void canvas_fill(const struct canvas *canvas, struct rect box, enum colour colour)
{
	box = rect_intersection(box, canvas->clip);
	if (rect_is_empty(box))
		return;
	uint32_t rgb = canvas->palette[colour].rgb;
	uint32_t *pixels = pixel_at(canvas, box.x, box.y);
	int stride = canvas->tile.w;
	if (box.w == stride) {
		fill_span(pixels, box.w * box.h, rgb);
	} else if (box.w == 1) {
		for (int rows = box.h; rows > 0; rows--, pixels += stride)
			*pixels = rgb;
	} else {
		for (int rows = box.h; rows > 0; rows--, pixels += stride)
			fill_span(pixels, box.w, rgb);
	}
}

/* The shape runs from `left` up to `right`; the row has `width` pixels, from 0. */
static inline void corner_span(uint32_t *pixels, int width, int left, int right,
			       const uint8_t *coverage, int edge, uint32_t rgb)
{
	for (int i = 0; i < edge; i++, left++) {
		if ((unsigned)left < (unsigned)width)
			blend(&pixels[left], spread(rgb), coverage[i]);
		if ((unsigned)--right < (unsigned)width)
			blend(&pixels[right], spread(rgb), coverage[i]);
	}
	left = max_int(left, 0);
	right = min_int(right, width);
	if (left < right)
		fill_span(pixels + left, right - left, rgb);
}

/* All four corners of a shape that is wholly in sight. They mostly lie on the same ground, and
 * then one blend does for the four. */
static void paint_corners(uint32_t *top, int stride, struct rect box, const struct corner_row *rows,
			  int count, uint32_t rgb)
{
	uint32_t *bottom = top + (box.h - 1) * stride;
	for (const struct corner_row *row = rows; row < rows + count;
	     row++, top += stride, bottom -= stride) {
		const uint8_t *coverage = (const uint8_t *)rows + row->coverage;
		const uint8_t *end = coverage + row->edge;
		ptrdiff_t left = row->blank;
		ptrdiff_t right = box.w - 1 - left;
		for (; coverage < end; coverage++, left++, right--) {
			uint32_t ground = top[left];
			uint32_t mixed = top[left] = blended(ground, spread(rgb), *coverage);
			top[right] = top[right] == ground
					     ? mixed
					     : blended(top[right], spread(rgb), *coverage);
			bottom[left] = bottom[left] == ground
					       ? mixed
					       : blended(bottom[left], spread(rgb), *coverage);
			bottom[right] = bottom[right] == ground
						? mixed
						: blended(bottom[right], spread(rgb), *coverage);
		}
		fill_span(top + left, (int)(right + 1 - left), rgb);
		fill_span(bottom + left, (int)(right + 1 - left), rgb);
	}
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
	uint32_t rgb = canvas->palette[colour].rgb;
	uint32_t *pixels = pixel_at(canvas, seen.x, seen.y);
	int stride = canvas->tile.w;
	if (seen.w == box.w && seen.h == box.h) {
		paint_corners(pixels, stride, box, rows, radius.y, rgb);
		return;
	}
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

/* A wedge is painted in lanes along its length, each a pixel wide: nothing, a ramp, then solid. */
struct lane {
	int origin, step; /* of its pixels in the tile; the first may be off it */
	int first, end;   /* the part that the canvas shows */
	int ramp, solid;  /* where these begin */
};

static void paint_lane(uint32_t *pixels, struct lane lane, uint32_t rgb)
{
	int at = max_int(lane.first, lane.ramp);
	int rise = 0xffff / (lane.solid - lane.ramp + 1);
	for (; at < min_int(lane.solid, lane.end); at++)
		blend(&pixels[lane.origin + at * lane.step], spread(rgb),
		      (uint32_t)((at - lane.ramp + 1) * rise >> 8));
	if (at < lane.end && (lane.step == 1 || lane.step == -1))
		fill_span(&pixels[lane.origin + (lane.step > 0 ? at : 1 - lane.end)], lane.end - at,
			  rgb);
	else
		for (; at < lane.end; at++)
			pixels[lane.origin + at * lane.step] = rgb;
}

void canvas_wedge(const struct canvas *canvas, struct rect box, enum direction way, int from,
		  int to, enum colour colour)
{
	bool is_level = direction_is_horizontal(way);
	canvas_fill(canvas, is_level ? rect_inset(box, 0, from) : rect_inset(box, from, 0), colour);
	struct rect seen = rect_intersection(box, canvas->clip);
	if (from <= to || rect_is_empty(seen))
		return;

	/* From here on x runs along the wedge, and y across it. */
	struct point steps = {1, canvas->tile.w};
	int corner = (box.y - canvas->tile.y) * steps.y + box.x - canvas->tile.x;
	seen = rect_shifted(seen, (struct point){-box.x, -box.y});
	if (!is_level) {
		box = rect_transposed(box);
		seen = rect_transposed(seen);
		steps = (struct point){steps.y, 1};
	}
	if (way == DIRECTION_LEFT || way == DIRECTION_UP) {
		corner += (box.w - 1) * steps.x;
		steps.x = -steps.x;
		seen.x = box.w - seen.x - seen.w;
	}
	for (int y = seen.y; y < seen.y + seen.h; y++) {
		int inset = min_int(y, box.h - 1 - y);
		if (inset >= to && inset < from)
			paint_lane(canvas->pixels,
				   (struct lane){corner + y * steps.y, steps.x, seen.x,
						 seen.x + seen.w,
						 box.w * (from - 1 - inset) / (from - to),
						 box.w * (from - inset) / (from - to)},
				   canvas->palette[colour].rgb);
	}
}

/* As blended(), to the bit, with two channels in each pixel's two halves. */
static inline void blend_four(uint32_t *pixels, uint32_t rgb, const uint8_t *coverage)
{
	simd_bytes bytes;
	memcpy(&bytes, coverage, sizeof bytes);
	simd_pixels cover = __builtin_convertvector(bytes, simd_pixels);
	simd_halves weight = (simd_halves)(cover | cover << 16);
	weight += weight >> 7;
	simd_halves under = (simd_halves)simd_load(pixels);
	simd_halves over = (simd_halves)(simd_pixels){rgb, rgb, rgb, rgb};
	simd_halves red_and_blue = (under << 8) + ((over & 0xff) - (under & 0xff)) * weight;
	simd_halves green = (under & 0xff00) + ((over >> 8) - (under >> 8)) * weight;
	simd_store(pixels, (simd_pixels)(red_and_blue >> 8 | (green & 0xff00)));
}

/* Most of a glyph is empty or solid, and goes four pixels at a time. */
static inline void stamp_row(uint32_t *pixels, const uint8_t *coverage, int count, uint32_t rgb)
{
	const uint8_t *end = coverage + count;
	for (; end - coverage >= SIMD_LANES; coverage += SIMD_LANES, pixels += SIMD_LANES) {
		uint32_t four;
		memcpy(&four, coverage, sizeof four);
		if (!four)
			continue;
		if (four == UINT32_MAX)
			simd_store(pixels, (simd_pixels){rgb, rgb, rgb, rgb});
		else
			blend_four(pixels, rgb, coverage);
	}
	for (; coverage < end; coverage++, pixels++)
		if (*coverage)
			blend(pixels, spread(rgb), *coverage);
}

static void stamp(const struct canvas *canvas, struct mask mask, struct point at, uint32_t rgb)
{
	struct rect box = {at.x + mask.box.x, at.y + mask.box.y, mask.box.w, mask.box.h};
	struct rect seen = rect_intersection(box, canvas->clip);
	if (rect_is_empty(seen))
		return;
	for (int y = seen.y; y < seen.y + seen.h; y++) {
		const uint8_t *coverage = mask.coverage + (y - box.y) * box.w + (seen.x - box.x);
		stamp_row(pixel_at(canvas, seen.x, y), coverage, seen.w, rgb);
	}
}

void canvas_marker(const struct canvas *canvas, struct rect box, enum marker marker,
		   enum colour colour)
{
	if (rect_overlaps(box, canvas->clip))
		stamp(canvas, masks_marker(canvas->masks, marker, (struct point){box.w, box.h}),
		      (struct point){box.x, box.y}, canvas->palette[colour].rgb);
}

void canvas_text(const struct canvas *canvas, struct point pen, struct point em, enum face face,
		 const char *text, enum colour colour)
{
	for (int advance = 0; *text;) {
		uint32_t character = utf8_next(&text);
		struct point at = {pen.x + (advance * em.x + FONT_EM / 2) / FONT_EM, pen.y};
		stamp(canvas, masks_glyph(canvas->masks, face, character, em), at,
		      canvas->palette[colour].rgb);
		advance += font_advance(&canvas->masks->font, face, character);
	}
}
