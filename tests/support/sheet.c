#include "sheet.h"

#include <stdlib.h>
#include <string.h>

#define PADDING 12
#define UNTOUCHED 0xa5

static struct painter *shared_painter(void)
{
	static struct painter painter;
	static bool ready;
	if (!ready)
		painter_init(&painter);
	ready = true;
	return &painter;
}

static size_t row_bytes(int width, const struct surface *surface)
{
	return (size_t)width * surface_pixel_bytes(surface);
}

static const uint8_t *row_of(const struct surface *surface, int y)
{
	return (const uint8_t *)surface->pixels + (size_t)y * surface->pitch;
}

struct sheet *sheet_create_like(struct point size, const struct surface *model)
{
	size_t pitch = row_bytes(size.x, model) + PADDING;
	struct sheet *sheet = calloc(1, sizeof(*sheet));
	void *pixels = malloc(pitch * (size_t)size.y);
	if (!sheet || !pixels)
		abort();
	memset(pixels, UNTOUCHED, pitch * (size_t)size.y);
	sheet->surface = (struct surface){pixels, pitch, model->format, model->packing};
	sheet->size = size;
	return sheet;
}

struct sheet *sheet_create(struct point size, enum pixel_format format)
{
	return sheet_create_like(size, &(struct surface){.format = format});
}

void sheet_destroy(struct sheet *sheet)
{
	free(sheet->surface.pixels);
	free(sheet);
}

int sheet_update(struct sheet *sheet, const struct scene *scene)
{
	struct damage damage;
	damage_between(&damage, &shared_painter()->masks.font, sheet->painted ? &sheet->held : NULL,
		       scene);
	painter_paint(shared_painter(), scene, &damage, &sheet->surface);
	scene_copy(&sheet->held, scene);
	sheet->painted = true;
	int area = 0;
	for (int i = 0; i < damage.count; i++)
		area += damage.rects[i].w * damage.rects[i].h;
	return area;
}

static uint32_t level_of(uint32_t pixel, struct pixel_channel channel)
{
	return (pixel >> channel.offset & ((1U << channel.length) - 1)) << 8 >> channel.length;
}

uint32_t surface_pixel(const struct surface *surface, struct point at)
{
	const void *row = row_of(surface, at.y);
	if (surface->format == PIXEL_PACKED) {
		const struct pixel_packing *packing = &surface->packing;
		uint32_t pixel = 0;
		memcpy(&pixel, (const uint8_t *)row + row_bytes(at.x, surface), packing->bytes);
		return level_of(pixel, packing->red) << 16 | level_of(pixel, packing->green) << 8 |
		       level_of(pixel, packing->blue);
	}
	if (surface->format == PIXEL_XRGB8888)
		return ((const uint32_t *)row)[at.x] & 0xffffff;
	uint32_t pixel = ((const uint16_t *)row)[at.x];
	return (pixel & 0xf800) << 8 | (pixel & 0x7e0) << 5 | (pixel & 0x1f) << 3;
}

/* Kept between calls, since large allocations are slow under the sanitizer. */
static struct sheet *blank_sheet(struct point size, const struct surface *model)
{
	static struct sheet *sheet;
	if (sheet &&
	    (!point_equal(sheet->size, size) || sheet->surface.format != model->format ||
	     memcmp(&sheet->surface.packing, &model->packing, sizeof(model->packing)) != 0)) {
		sheet_destroy(sheet);
		sheet = NULL;
	}
	if (!sheet)
		sheet = sheet_create_like(size, model);
	memset(sheet->surface.pixels, 0, sheet->surface.pitch * (size_t)size.y);
	sheet->painted = false;
	return sheet;
}

bool surface_shows(const struct surface *surface, const struct scene *scene, struct point *at)
{
	struct point size = scene->view.panel;
	struct sheet *whole = blank_sheet(size, surface);
	sheet_update(whole, scene);
	*at = (struct point){0, 0};
	while (at->y < size.y && memcmp(row_of(surface, at->y), row_of(&whole->surface, at->y),
					row_bytes(size.x, surface)) == 0)
		at->y++;
	bool same = at->y == size.y;
	while (!same && at->x < size.x - 1 &&
	       surface_pixel(surface, *at) == surface_pixel(&whole->surface, *at))
		at->x++;
	return same;
}

bool sheet_padding_is_untouched(const struct sheet *sheet)
{
	for (int y = 0; y < sheet->size.y; y++)
		for (int i = 1; i <= PADDING; i++)
			if (row_of(&sheet->surface, y + 1)[-i] != UNTOUCHED)
				return false;
	return true;
}
