#include "copy_out.h"

#include <stddef.h>

#include "simd.h"

typedef uint16_t simd_565 __attribute__((vector_size(SIMD_LANES * sizeof(uint16_t))));

#define TO_565(rgb) (((rgb) >> 8 & 0xf800) | ((rgb) >> 5 & 0x7e0) | ((rgb) >> 3 & 0x1f))

/* A channel of over 8 bits repeats them, so that white stays white. */
static simd_pixels place(simd_pixels levels, struct pixel_channel channel)
{
	levels &= 0xff;
	return (levels << 8 | levels) >> (PIXEL_CHANNEL_BITS_MAX - channel.length)
						 << channel.offset;
}

static simd_pixels pack(simd_pixels rgb, const struct pixel_packing *packing)
{
	uint32_t opaque = ((1U << packing->alpha.length) - 1) << packing->alpha.offset;
	return place(rgb >> 16, packing->red) | place(rgb >> 8, packing->green) |
	       place(rgb, packing->blue) | opaque;
}

static void write_packed(uint8_t *out, const uint32_t *row, int count, struct pixel_packing packing)
{
	int x = 0;
	for (; x + SIMD_LANES <= count; x += SIMD_LANES, out += SIMD_LANES * packing.bytes) {
		simd_pixels four = pack(simd_load(row + x), &packing);
		if (packing.bytes == 4) {
			memcpy(out, &four, sizeof four);
		} else if (packing.bytes == 3) {
			uint32_t words[] = {four[0] | four[1] << 24, four[1] >> 8 | four[2] << 16,
					    four[2] >> 16 | four[3] << 8};
			memcpy(out, words, sizeof words);
		} else {
			simd_565 halves = __builtin_convertvector(four, simd_565);
			memcpy(out, &halves, sizeof halves);
		}
	}
	for (; x < count; x++) {
		uint32_t pixel = pack((simd_pixels){row[x]}, &packing)[0];
		for (uint32_t i = 0; i < packing.bytes; i++)
			*out++ = (uint8_t)(pixel >> 8 * i);
	}
}

static void write_565(uint16_t *pixels, const uint32_t *row, int count)
{
	int x = 0;
	for (; x + SIMD_LANES <= count; x += SIMD_LANES) {
		simd_565 four = __builtin_convertvector(TO_565(simd_load(row + x)), simd_565);
		memcpy(pixels + x, &four, sizeof four);
	}
	for (; x < count; x++)
		pixels[x] = (uint16_t)TO_565(row[x]);
}

static inline void write_row(void *out, const uint32_t *row, int count,
			     const struct surface *surface)
{
	if (surface->format == PIXEL_XRGB8888)
		memcpy(out, row, (size_t)count * sizeof *row);
	else if (surface->format == PIXEL_RGB565)
		write_565(out, row, count);
	else
		write_packed(out, row, count, surface->packing);
}

/* Takes every `across`th pixel. */
static void gather(uint32_t *row, const uint32_t *from, ptrdiff_t across, int count)
{
	int x = 0;
	for (; across == -1 && x + SIMD_LANES <= count; x += SIMD_LANES) {
		simd_pixels four = simd_load(from - x - (SIMD_LANES - 1));
		simd_store(row + x, SIMD_PICK(four, four, 3, 2, 1, 0));
	}
	for (; x < count; x++)
		row[x] = from[x * across];
}

/* The same for four columns side by side, a square of four by four at a time. */
static void gather_four(uint32_t rows[SIMD_LANES][COPY_OUT_ROW_MAX], const uint32_t *from,
			ptrdiff_t across, int count)
{
	int x = 0;
	for (; x + SIMD_LANES <= count; x += SIMD_LANES) {
		const uint32_t *square = from + x * across;
		simd_pixels a = simd_load(square);
		simd_pixels b = simd_load(square + across);
		simd_pixels c = simd_load(square + 2 * across);
		simd_pixels d = simd_load(square + 3 * across);
		simd_pixels ab_left = SIMD_PICK(a, b, 0, 4, 1, 5);
		simd_pixels cd_left = SIMD_PICK(c, d, 0, 4, 1, 5);
		simd_pixels ab_right = SIMD_PICK(a, b, 2, 6, 3, 7);
		simd_pixels cd_right = SIMD_PICK(c, d, 2, 6, 3, 7);
		simd_store(rows[0] + x, SIMD_PICK(ab_left, cd_left, 0, 1, 4, 5));
		simd_store(rows[1] + x, SIMD_PICK(ab_left, cd_left, 2, 3, 6, 7));
		simd_store(rows[2] + x, SIMD_PICK(ab_right, cd_right, 0, 1, 4, 5));
		simd_store(rows[3] + x, SIMD_PICK(ab_right, cd_right, 2, 3, 6, 7));
	}
	for (; x < count; x++)
		for (int i = 0; i < SIMD_LANES; i++)
			rows[i][x] = from[x * across + i];
}

static ptrdiff_t tile_index(const struct view *view, struct rect tile, int panel_x, int panel_y)
{
	struct rect pixel = view_panel_to_upright(view, (struct rect){panel_x, panel_y, 1, 1});
	return (pixel.y - tile.y) * tile.w + pixel.x - tile.x;
}

void copy_out(const uint32_t *pixels, struct rect tile, const struct view *view,
	      const struct surface *surface)
{
	struct rect to = view_upright_to_panel(view, tile);
	size_t pitch = surface->pitch;
	size_t pixel_size = surface_pixel_bytes(surface);
	char *out = (char *)surface->pixels + (size_t)to.y * pitch + (size_t)to.x * pixel_size;
	if (view->rotation == 0) {
		/* A copy, which the stores below cannot change, and so need not be read again. */
		const struct surface format = *surface;
		for (int y = 0; y < to.h; y++, out += pitch, pixels += tile.w)
			write_row(out, pixels, to.w, &format);
		return;
	}

	ptrdiff_t first = tile_index(view, tile, to.x, to.y);
	ptrdiff_t across = tile_index(view, tile, to.x + 1, to.y) - first;
	ptrdiff_t down = tile_index(view, tile, to.x, to.y + 1) - first;
	uint32_t rows[SIMD_LANES][COPY_OUT_ROW_MAX];
	int y = 0;
	for (; view->rotation != 180 && y + SIMD_LANES <= to.h; y += SIMD_LANES) {
		int leftmost = down > 0 ? y : y + SIMD_LANES - 1;
		gather_four(rows, pixels + first + leftmost * down, across, to.w);
		for (int i = 0; i < SIMD_LANES; i++, out += pitch)
			write_row(out, rows[down > 0 ? i : SIMD_LANES - 1 - i], to.w, surface);
	}
	for (; y < to.h; y++, out += pitch) {
		gather(rows[0], pixels + first + y * down, across, to.w);
		write_row(out, rows[0], to.w, surface);
	}
}
