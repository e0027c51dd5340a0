#include "kmsnake/gfx/masks.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* The largest mask must fit in the cache by itself. */
#define MASK_SIDE_MAX 900

enum mask_kind {
	MASK_GLYPH = 1,
	MASK_MARKER,
	MASK_CORNER,
};

/* Round-ended lines in a square of 100. */
static const struct drawing {
	int radius;
	int count;
	struct segment {
		int x0, y0, x1, y1;
	} segments[4];
	/* Outlines of ellipses about the middle, by their radii. */
	struct point rings[2];
	bool is_crown; /* the filled shape below, with a border of `radius` */
} drawings[MARKER_COUNT] = {
	[MARKER_UP] = {9, 2, .segments = {{15, 66, 50, 31}, {50, 31, 85, 66}}},
	[MARKER_RIGHT] = {9, 2, .segments = {{34, 15, 69, 50}, {69, 50, 34, 85}}},
	[MARKER_DOWN] = {9, 2, .segments = {{15, 34, 50, 69}, {50, 69, 85, 34}}},
	[MARKER_LEFT] = {9, 2, .segments = {{66, 15, 31, 50}, {31, 50, 66, 85}}},
	[MARKER_CROSS] = {11, 2, .segments = {{18, 18, 82, 82}, {82, 18, 18, 82}}},
	[MARKER_PLUS] = {5, 2, .segments = {{50, 6, 50, 94}, {6, 50, 94, 50}}},
	[MARKER_DOT] = {46, 1, .segments = {{50, 50, 50, 50}}},
	[MARKER_PAUSE] = {12, 2, .segments = {{28, 16, 28, 84}, {72, 16, 72, 84}}},
	[MARKER_STEM] = {17, 1, .segments = {{30, 80, 66, 22}}},
	[MARKER_CURSOR] = {10, 3,
			   .segments = {{11, 11, 11, 62}, {11, 11, 62, 11}, {11, 11, 85, 85}}},
	[MARKER_GLOBE] = {4, 1, .segments = {{6, 50, 94, 50}}, .rings = {{45, 45}, {20, 45}}},
	[MARKER_TICK] = {11, 2, .segments = {{13, 54, 38, 79}, {38, 79, 87, 23}}},
	[MARKER_CROWN] = {1, .is_crown = true},
	[MARKER_CROWN_RIM] = {7, .is_crown = true},
};

static void forget_all(struct masks *masks)
{
	masks->slots_used = 0;
	masks->bytes_used = 0;
	memset(masks->slots, 0, sizeof masks->slots);
}

void masks_init(struct masks *masks)
{
	font_init(&masks->font);
	forget_all(masks);
}

static uint64_t key_of(enum mask_kind kind, uint32_t which, struct point size)
{
	return (uint64_t)kind << 56 | (uint64_t)which << 32 | (uint64_t)size.x << 16 |
	       (uint64_t)size.y;
}

/* The slot that has the key, or the empty one where it belongs. */
static struct mask_slot *slot_for(struct masks *masks, uint64_t key)
{
	unsigned i = (unsigned)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40);
	while (masks->slots[i % MASKS_SLOTS].key && masks->slots[i % MASKS_SLOTS].key != key)
		i++;
	return &masks->slots[i % MASKS_SLOTS];
}

/* A full cache starts again: one screen's masks are soon made anew. */
static uint8_t *store(struct masks *masks, uint64_t key, struct rect box, size_t size)
{
	size_t alignment = _Alignof(struct corner_row);
	size = (size + alignment - 1) / alignment * alignment;
	assert(size <= MASKS_BYTES);
	if (masks->slots_used >= MASKS_SLOTS * 3 / 4 || size > MASKS_BYTES - masks->bytes_used)
		forget_all(masks);
	uint8_t *bytes = masks->bytes + masks->bytes_used;
	masks->bytes_used += size;
	masks->slots_used++;
	*slot_for(masks, key) = (struct mask_slot){key, {box, bytes}};
	return bytes;
}

static struct point limited(struct point size)
{
	return (struct point){clamp_int(size.x, 1, MASK_SIDE_MAX),
			      clamp_int(size.y, 1, MASK_SIDE_MAX)};
}

struct mask masks_glyph(struct masks *masks, enum face face, uint32_t character, struct point em)
{
	em = limited(em);
	uint64_t key = key_of(MASK_GLYPH, character * FACE_COUNT + face, em);
	const struct mask_slot *slot = slot_for(masks, key);
	if (slot->key)
		return slot->mask;
	struct rect box = font_glyph_box(&masks->font, face, character, em);
	uint8_t *coverage = store(masks, key, box, (size_t)box.w * (size_t)box.h);
	font_draw_glyph(&masks->font, face, character, em, coverage);
	return (struct mask){box, coverage};
}

/* Of a pixel whose centre is `depth` pixels inside an edge. */
static uint8_t coverage_at(float depth)
{
	if (depth <= -0.5F)
		return 0;
	return (uint8_t)(depth >= 0.5F ? 255 : 255 * (depth + 0.5F));
}

static float distance_to(const struct segment *segment, float x, float y)
{
	float dx = (float)(segment->x1 - segment->x0);
	float dy = (float)(segment->y1 - segment->y0);
	x -= (float)segment->x0;
	y -= (float)segment->y0;
	float along = fminf(1, fmaxf(0, (x * dx + y * dy) / fmaxf(1, dx * dx + dy * dy)));
	x -= along * dx;
	y -= along * dy;
	return sqrtf(x * x + y * y);
}

/* Near enough, the ellipse's implicit function over its gradient. */
static float distance_to_ring(struct point radius, float x, float y)
{
	x = (x - 50) / (float)radius.x;
	y = (y - 50) / (float)radius.y;
	float reach = hypotf(x, y);
	float slope = hypotf(x / (float)radius.x, y / (float)radius.y);
	return slope > 0 ? fabsf(1 - reach) * reach / slope : INFINITY;
}

/* Negative inside it. */
static float distance_to_crown(float x, float y)
{
	static const struct point corners[] = {{17, 88}, {9, 28},  {33, 56}, {50, 14},
					       {67, 56}, {91, 28}, {83, 88}};
	float nearest = INFINITY;
	bool is_inside = false;
	for (int i = 0; i < COUNT_OF(corners); i++) {
		struct point a = corners[i];
		struct point b = corners[(i + 1) % COUNT_OF(corners)];
		nearest = fminf(nearest, distance_to(&(struct segment){a.x, a.y, b.x, b.y}, x, y));
		if (((float)a.y > y) != ((float)b.y > y))
			is_inside ^= x < (float)a.x + (y - (float)a.y) * (float)(b.x - a.x) /
							      (float)(b.y - a.y);
	}
	return is_inside ? -nearest : nearest;
}

/* Likewise, of a disc from which a wedge of about 70 degrees is cut. */
static float distance_to_jaws(enum direction way, float x, float y)
{
	struct point unit = point_moved((struct point){0, 0}, way, 1);
	float ahead = (x - 50) * (float)unit.x + (y - 50) * (float)unit.y;
	float aside = fabsf((x - 50) * (float)unit.y + (y - 50) * (float)unit.x);
	return fmaxf(sqrtf(ahead * ahead + aside * aside) - 50,
		     0.57F * (ahead - 3) - 0.82F * aside);
}

struct mask masks_marker(struct masks *masks, enum marker marker, struct point size)
{
	size = limited(size);
	uint64_t key = key_of(MASK_MARKER, marker, size);
	const struct mask_slot *slot = slot_for(masks, key);
	if (slot->key)
		return slot->mask;
	const struct drawing *drawing = &drawings[marker];
	struct rect box = {0, 0, size.x, size.y};
	uint8_t *coverage = store(masks, key, box, (size_t)size.x * (size_t)size.y);
	float pixels_per_unit = (float)min_int(size.x, size.y) / 100;
	for (int i = 0; i < size.x * size.y; i++) {
		int row = i / size.x;
		float x = ((float)(i % size.x) + 0.5F) * 100 / (float)size.x;
		float y = ((float)row + 0.5F) * 100 / (float)size.y;
		float nearest = drawing->is_crown ? distance_to_crown(x, y) : INFINITY;
		if (marker >= MARKER_JAWS)
			nearest = distance_to_jaws((enum direction)(marker - MARKER_JAWS), x, y);
		for (int s = 0; s < drawing->count; s++)
			nearest = fminf(nearest, distance_to(&drawing->segments[s], x, y));
		for (int r = 0; r < COUNT_OF(drawing->rings) && drawing->rings[r].x; r++)
			nearest = fminf(nearest, distance_to_ring(drawing->rings[r], x, y));
		coverage[i] = coverage_at(((float)drawing->radius - nearest) * pixels_per_unit);
	}
	return (struct mask){box, coverage};
}

static uint8_t corner_coverage(struct point radius, int column, int row)
{
	float x = 1 - ((float)column + 0.5F) / (float)radius.x;
	float y = 1 - ((float)row + 0.5F) / (float)radius.y;
	float reach = sqrtf(x * x + y * y);
	/* The distance to an ellipse is near enough its implicit function over the gradient. */
	float gx = x / (float)radius.x;
	float gy = y / (float)radius.y;
	return coverage_at((1 - reach) * reach / sqrtf(gx * gx + gy * gy));
}

const struct corner_row *masks_corner(struct masks *masks, struct point radius)
{
	assert(radius.x > 0 && radius.y > 0);
	uint64_t key = key_of(MASK_CORNER, 0, radius);
	const struct mask_slot *slot = slot_for(masks, key);
	if (slot->key)
		return (const struct corner_row *)slot->mask.coverage;

	/* The edge is one pixel thick, so it has fewer pixels than twice the two radii. */
	size_t used = (size_t)radius.y * sizeof(struct corner_row);
	size_t size = used + 2 * (size_t)(radius.x + radius.y);
	uint8_t *bytes = store(masks, key, (struct rect){0}, size);
	struct corner_row *rows = (struct corner_row *)bytes;
	int blank = radius.x;
	for (int y = 0; y < radius.y; y++) {
		while (blank > 0 && corner_coverage(radius, blank - 1, y) > 0)
			blank--;
		rows[y] = (struct corner_row){.blank = (uint16_t)blank, .coverage = (uint32_t)used};
		for (int x = blank; x < radius.x && used < size; x++, rows[y].edge++) {
			bytes[used] = corner_coverage(radius, x, y);
			if (bytes[used] == 255)
				break;
			used++;
		}
	}
	return rows;
}
