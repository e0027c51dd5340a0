#include "kmsnake/gfx/painter.h"

#include <string.h>

#include "board_painter.h"
#include "canvas.h"
#include "placement.h"

/* A tile that is turned on its side leaves in rows as long as it is tall. Write-combined memory
 * wants them long, so such a tile is narrow. */
#define TURNED_TILE_WIDTH 200

void painter_init(struct painter *painter)
{
	masks_init(&painter->masks);
}

static void paint_page(const struct canvas *canvas, const struct scene *scene)
{
	struct rect tile = canvas->tile;
	canvas_fill(canvas, tile, scene->background);
	int pitch = place_length(&scene->view, scene->ruling).y;
	if (pitch < 2)
		return;
	for (int y = max_int(1, tile.y / pitch) * pitch; y < tile.y + tile.h; y += pitch)
		canvas_fill(canvas, (struct rect){tile.x, y, tile.w, 1 + pitch / 56}, COLOUR_LINE);
}

static void paint_text(const struct canvas *canvas, const struct view *view,
		       const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	struct point em = place_length(view, item->size);
	int width = font_text_advance(&canvas->masks->font, item->text) * em.x / FONT_EM;
	struct point pen = {box.x, 0};
	if (item->align != ALIGN_LEFT)
		pen.x += (box.w - width) / (item->align == ALIGN_CENTRE ? 2 : 1);
	/* Capitals, digits and Hangul all have their middle 0.36 em above the baseline. */
	pen.y = box.y + (box.h * 50 + em.y * 36 + 50) / 100;

	if (item->flags & ITEM_UNDERLINED) {
		int thickness = max_int(2, em.y / 13);
		pen.y -= em.y / 8;
		struct rect line = {pen.x - em.x / 10, pen.y + em.y * 29 / 100, width + em.x / 5,
				    thickness};
		canvas_rounded(canvas, rect_intersection(line, box),
			       (struct point){thickness, thickness}, item->colour);
	}
	canvas_text(canvas, pen, em, item->text, item->colour);
}

static void paint_panel(const struct canvas *canvas, const struct view *view,
			const struct item *item)
{
	struct rect box = view_layout_to_upright(view, item->box);
	struct point radius = place_length(view, item->size);
	struct point shadow = place_length(view, item->shadow);
	if (item->shadow)
		canvas_rounded(canvas,
			       (struct rect){box.x + shadow.x, box.y + shadow.y, box.w, box.h},
			       radius, COLOUR_SHADOW);
	canvas_rounded(canvas, box, radius, item->colour);
}

static void paint_item(const struct canvas *canvas, const struct scene *scene,
		       const struct item *item)
{
	switch (item->kind) {
	case ITEM_TEXT:
		paint_text(canvas, &scene->view, item);
		break;
	case ITEM_BUTTON:
	case ITEM_PANEL:
		if (item->colour != COLOUR_NONE)
			paint_panel(canvas, &scene->view, item);
		break;
	case ITEM_MARKER:
		canvas_marker(canvas, view_layout_to_upright(&scene->view, item->box), item->marker,
			      item->colour);
		break;
	case ITEM_BOARD:
		board_paint(canvas, scene, item);
		break;
	}
}

/* The board, if it hides the whole tile, as it does in most frames of play; else -1. */
static int item_hiding(const struct scene *scene, struct rect tile)
{
	for (int i = 0; i < scene->count; i++) {
		if (scene->items[i].kind != ITEM_BOARD)
			continue;
		struct rect hidden =
			rect_intersection(tile, board_opaque_box(scene, &scene->items[i]));
		return hidden.w == tile.w && hidden.h == tile.h ? i : -1;
	}
	return -1;
}

static void paint_tile(struct painter *painter, const struct scene *scene,
		       const struct rect places[], struct rect tile)
{
	struct canvas canvas = {painter->tile, tile, tile, &painter->masks};
	int first = item_hiding(scene, tile);
	if (first < 0)
		paint_page(&canvas, scene);
	for (int i = max_int(0, first); i < scene->count; i++) {
		struct canvas clipped = canvas_clipped(&canvas, places[i]);
		if (!rect_is_empty(clipped.clip))
			paint_item(&clipped, scene, &scene->items[i]);
	}
}

static void copy_row(void *restrict out, const uint32_t *restrict in, int count, int step,
		     enum pixel_format format)
{
	if (format == PIXEL_RGB565) {
		for (int x = 0; x < count; x++) {
			uint32_t rgb = in[x * step];
			((uint16_t *)out)[x] = (uint16_t)((rgb >> 8 & 0xf800) | (rgb >> 5 & 0x7e0) |
							  (rgb >> 3 & 0x1f));
		}
	} else if (step == 1) {
		memcpy(out, in, (size_t)count * sizeof *in);
	} else {
		for (int x = 0; x < count; x++)
			((uint32_t *)out)[x] = in[x * step];
	}
}

static int tile_index(const struct view *view, struct rect tile, int panel_x, int panel_y)
{
	struct rect pixel = view_panel_to_upright(view, (struct rect){panel_x, panel_y, 1, 1});
	return (pixel.y - tile.y) * tile.w + pixel.x - tile.x;
}

static void copy_out(const uint32_t *pixels, struct rect tile, const struct view *view,
		     const struct surface *surface)
{
	struct rect to = view_upright_to_panel(view, tile);
	int first = tile_index(view, tile, to.x, to.y);
	int across = tile_index(view, tile, to.x + 1, to.y) - first;
	int down = tile_index(view, tile, to.x, to.y + 1) - first;
	size_t pixel_size = surface->format == PIXEL_RGB565 ? 2 : 4;
	char *out =
		(char *)surface->pixels + (size_t)to.y * surface->pitch + (size_t)to.x * pixel_size;
	for (int y = 0; y < to.h; y++)
		copy_row(out + (size_t)y * surface->pitch, pixels + first + y * down, to.w, across,
			 surface->format);
}

void painter_paint(struct painter *painter, const struct scene *scene, const struct damage *damage,
		   const struct surface *surface)
{
	struct rect places[SCENE_ITEMS_MAX];
	for (int i = 0; i < scene->count; i++)
		places[i] = place_item(scene, &scene->items[i]);

	for (int i = 0; i < damage->count; i++) {
		struct rect area = view_panel_to_upright(&scene->view, damage->rects[i]);
		int width = min_int(area.w, scene->view.rotation % 180 ? TURNED_TILE_WIDTH
								       : PAINTER_TILE_PIXELS);
		int height = PAINTER_TILE_PIXELS / width;
		for (int y = area.y; y < area.y + area.h; y += height) {
			for (int x = area.x; x < area.x + area.w; x += width) {
				struct rect tile =
					rect_intersection((struct rect){x, y, width, height}, area);
				paint_tile(painter, scene, places, tile);
				copy_out(painter->tile, tile, &scene->view, surface);
			}
		}
	}
}
