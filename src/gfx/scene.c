#include "kmsnake/gfx/scene.h"

#include <assert.h>
#include <string.h>

uint32_t colour_rgb(enum colour colour)
{
	static const uint32_t palette[COLOUR_COUNT] = {
		[COLOUR_PAGE] = 0xf5efd8,   [COLOUR_PLATE] = 0xe8dfbd, [COLOUR_LINE] = 0xe9e3ca,
		[COLOUR_SHADOW] = 0xd3ceb8, [COLOUR_FAINT] = 0x77836f, [COLOUR_INK] = 0x2f4a3c,
		[COLOUR_DARK] = 0x1c2f22,   [COLOUR_BODY] = 0x345c40,  [COLOUR_ACCENT] = 0xa5402d,
		[COLOUR_RIVAL] = 0x36588c,  [COLOUR_BLACK] = 0x000000, [COLOUR_GREY] = 0x808080,
		[COLOUR_WHITE] = 0xffffff,  [COLOUR_RED] = 0xff0000,   [COLOUR_GREEN] = 0x00ff00,
		[COLOUR_BLUE] = 0x0000ff,
	};
	return palette[colour];
}

void scene_clear(struct scene *scene, const struct view *view)
{
	scene->view = *view;
	scene->background = COLOUR_PAGE;
	scene->ruling = 0;
	scene->moving = false;
	scene->count = 0;
}

struct item *scene_add(struct scene *scene, enum item_kind kind, struct rect box,
		       enum colour colour)
{
	assert(scene->count < SCENE_ITEMS_MAX);
	struct item *item = &scene->items[scene->count++];
	*item = (struct item){.kind = kind, .box = box, .colour = colour};
	return item;
}

void scene_copy(struct scene *to, const struct scene *from)
{
	memcpy(to, from, offsetof(struct scene, items) + (size_t)from->count * sizeof(struct item));
}

int scene_target_at(const struct scene *scene, struct point at)
{
	for (int i = scene->count - 1; i >= 0; i--)
		if (scene->items[i].kind == ITEM_BUTTON && rect_contains(scene->items[i].box, at))
			return scene->items[i].target;
	return 0;
}
