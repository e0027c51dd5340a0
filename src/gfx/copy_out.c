#include "copy_out.h"

#include <stddef.h>

#include "quad.h"

typedef uint16_t quad_565 __attribute__((vector_size(QUAD * sizeof(uint16_t))));

#define TO_565(rgb) (((rgb) >> 8 & 0xf800) | ((rgb) >> 5 & 0x7e0) | ((rgb) >> 3 & 0x1f))

static void write_row(void *out, const uint32_t *row, int count, enum pixel_format format)
{
	if (format == PIXEL_XRGB8888) {
		memcpy(out, row, (size_t)count * sizeof *row);
		return;
	}
	uint16_t *pixels = out;
	int x = 0;
	for (; x + QUAD <= count; x += QUAD) {
		quad_565 four = __builtin_convertvector(TO_565(quad_load(row + x)), quad_565);
		memcpy(pixels + x, &four, sizeof four);
	}
	for (; x < count; x++)
		pixels[x] = (uint16_t)TO_565(row[x]);
}

/* Takes every `across`th pixel. */
static void gather(uint32_t *row, const uint32_t *from, ptrdiff_t across, int count)
{
	int x = 0;
	for (; across == -1 && x + QUAD <= count; x += QUAD) {
		quad four = quad_load(from - x - (QUAD - 1));
		quad_store(row + x, QUAD_PICK(four, four, 3, 2, 1, 0));
	}
	for (; x < count; x++)
		row[x] = from[x * across];
}

/* The same for four columns side by side, a square of four by four at a time. */
static void gather_four(uint32_t rows[QUAD][COPY_OUT_ROW_MAX], const uint32_t *from,
			ptrdiff_t across, int count)
{
	int x = 0;
	for (; x + QUAD <= count; x += QUAD) {
		const uint32_t *square = from + x * across;
		quad a = quad_load(square);
		quad b = quad_load(square + across);
		quad c = quad_load(square + 2 * across);
		quad d = quad_load(square + 3 * across);
		quad ab_left = QUAD_PICK(a, b, 0, 4, 1, 5);
		quad cd_left = QUAD_PICK(c, d, 0, 4, 1, 5);
		quad ab_right = QUAD_PICK(a, b, 2, 6, 3, 7);
		quad cd_right = QUAD_PICK(c, d, 2, 6, 3, 7);
		quad_store(rows[0] + x, QUAD_PICK(ab_left, cd_left, 0, 1, 4, 5));
		quad_store(rows[1] + x, QUAD_PICK(ab_left, cd_left, 2, 3, 6, 7));
		quad_store(rows[2] + x, QUAD_PICK(ab_right, cd_right, 0, 1, 4, 5));
		quad_store(rows[3] + x, QUAD_PICK(ab_right, cd_right, 2, 3, 6, 7));
	}
	for (; x < count; x++)
		for (int i = 0; i < QUAD; i++)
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
	size_t pixel_size = surface->format == PIXEL_RGB565 ? 2 : 4;
	char *out = (char *)surface->pixels + (size_t)to.y * pitch + (size_t)to.x * pixel_size;
	if (view->rotation == 0) {
		for (int y = 0; y < to.h; y++, out += pitch)
			write_row(out, pixels + y * tile.w, to.w, surface->format);
		return;
	}

	ptrdiff_t first = tile_index(view, tile, to.x, to.y);
	ptrdiff_t across = tile_index(view, tile, to.x + 1, to.y) - first;
	ptrdiff_t down = tile_index(view, tile, to.x, to.y + 1) - first;
	uint32_t rows[QUAD][COPY_OUT_ROW_MAX];
	int y = 0;
	for (; view->rotation != 180 && y + QUAD <= to.h; y += QUAD) {
		int leftmost = down > 0 ? y : y + QUAD - 1;
		gather_four(rows, pixels + first + leftmost * down, across, to.w);
		for (int i = 0; i < QUAD; i++, out += pitch)
			write_row(out, rows[down > 0 ? i : QUAD - 1 - i], to.w, surface->format);
	}
	for (; y < to.h; y++, out += pitch) {
		gather(rows[0], pixels + first + y * down, across, to.w);
		write_row(out, rows[0], to.w, surface->format);
	}
}
