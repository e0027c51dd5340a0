#ifndef KMSNAKE_GFX_MASKS_H
#define KMSNAKE_GFX_MASKS_H

/* Everything anti-aliased is a coverage mask, made once and cached: glyphs, markers, and the
 * corners of rounded shapes. A mask lasts until the next call. */

#include <stddef.h>
#include <stdint.h>

#include "kmsnake/gfx/font.h"
#include "kmsnake/gfx/scene.h"

#define MASKS_SLOTS 512
#define MASKS_BYTES (1 << 20)

struct mask {
	struct rect box; /* a glyph's is relative to the pen; the others start at 0, 0 */
	const uint8_t *coverage;
};

/* One row of the top left quarter of an ellipse: nothing, then an edge, then solid. */
struct corner_row {
	uint16_t blank, edge;
	uint32_t coverage; /* where the edge's bytes are, from the start of the rows */
};

struct masks {
	struct font font;
	int slots_used;
	size_t bytes_used;
	struct mask_slot {
		uint64_t key;
		struct mask mask;
	} slots[MASKS_SLOTS];
	_Alignas(struct corner_row) uint8_t bytes[MASKS_BYTES];
};

void masks_init(struct masks *masks);
struct mask masks_glyph(struct masks *masks, enum face face, uint32_t character, struct point em);
struct mask masks_marker(struct masks *masks, enum marker marker, struct point size);

/* radius.y rows, from the top. */
const struct corner_row *masks_corner(struct masks *masks, struct point radius);

#endif
