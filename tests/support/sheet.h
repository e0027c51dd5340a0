#ifndef KMSNAKE_TESTS_SHEET_H
#define KMSNAKE_TESTS_SHEET_H

/* A display's buffer in ordinary memory, with padded rows, and the scene that it holds. */

#include "kmsnake/gfx/painter.h"

struct sheet {
	struct surface surface;
	struct point size;
	bool painted;
	struct scene held;
};

struct sheet *sheet_create(struct point size, enum pixel_format format);
struct sheet *sheet_create_like(struct point size, const struct surface *model); /* in format */
void sheet_destroy(struct sheet *sheet);

/* Paints what differs from the scene that it holds, and returns how many pixels that was. */
int sheet_update(struct sheet *sheet, const struct scene *scene);

/* 0xRRGGBB; the bits that the format has lost are zero. */
uint32_t surface_pixel(const struct surface *surface, struct point at);

/* Whether the surface shows just what a full redraw of the scene would. If not, `at` is the first
 * pixel that differs. */
bool surface_shows(const struct surface *surface, const struct scene *scene, struct point *at);

bool sheet_padding_is_untouched(const struct sheet *sheet);

#endif
