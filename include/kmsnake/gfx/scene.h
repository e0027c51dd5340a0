#ifndef KMSNAKE_GFX_SCENE_H
#define KMSNAKE_GFX_SCENE_H

/* What is on screen, as a list of meaningful items from back to front. Boxes are in layout units:
 * square pixels for the pixel painter, columns and rows for the cell painter. */

#include <stdbool.h>
#include <stdint.h>

#include "kmsnake/base/view.h"
#include "kmsnake/gfx/font.h"
#include "kmsnake/gfx/picture.h"
#include "kmsnake/gfx/scene_board.h"

#define SCENE_ITEMS_MAX 160
#define ITEM_TEXT_SIZE 160

enum item_kind {
	ITEM_TEXT,   /* one line, centred vertically, over whatever lies below */
	ITEM_BUTTON, /* a plate with a target; its label is a text item */
	ITEM_PLATE,
	ITEM_MARKER,
	ITEM_PIPS,    /* a row of `size` of them */
	ITEM_BAR,     /* `size` is the whole */
	ITEM_BOARD,   /* scene.board; in cells, two columns a cell, and the frame one cell thick */
	ITEM_PICTURE, /* scene.picture; never in cells */
};

enum align {
	ALIGN_CENTRE,
	ALIGN_LEFT,
	ALIGN_RIGHT,
};

/* The first four are chevrons, and equal their enum direction. */
enum marker {
	MARKER_UP,
	MARKER_RIGHT,
	MARKER_DOWN,
	MARKER_LEFT,
	MARKER_CROSS,
	MARKER_PLUS,
	MARKER_DOT,
	MARKER_PAUSE,
	MARKER_STEM,
	MARKER_CURSOR,
	MARKER_GLOBE,
	MARKER_TICK,
	MARKER_CROWN,
	MARKER_CROWN_RIM,
	MARKER_JAWS, /* a disc with an open mouth; plus the direction that it faces */
	MARKER_COUNT = MARKER_JAWS + DIRECTION_COUNT,
};

enum item_flags {
	ITEM_SELECTED = 1,   /* a button that has the focus */
	ITEM_UNDERLINED = 2, /* a heading */
	ITEM_FRAMED = 4,     /* a board with its field and frame, which lie inside the box */
	ITEM_ACCENTED = 128, /* a text in FACE_ACCENTED */
};

/* Items are compared byte by byte, so there is no padding, and `text` is zero after its end. */
struct item {
	enum item_kind kind;
	struct rect box;
	enum colour colour;
	unsigned flags;
	int size;   /* a text's em or rows, a plate's corner radius, a frame's thickness */
	int shadow; /* how far it falls, down and to the right of the box */
	enum align align;
	enum marker marker;
	int filled; /* of the pips, or the bar */
	int target;
	char text[ITEM_TEXT_SIZE];
};

static inline enum face item_face(const struct item *item)
{
	return item->flags & ITEM_ACCENTED ? FACE_ACCENTED : FACE_PLAIN;
}

struct scene {
	struct view view;
	const struct theme *theme;
	const struct picture *picture; /* there is only one, and it never changes */
	enum colour background;
	int ruling;  /* between the page's lines; 0 for none */
	bool moving; /* a scene made a moment later would differ */
	int dropped; /* texts that were given no room at all */
	int count;
	struct scene_board board;
	struct item items[SCENE_ITEMS_MAX];
};

void scene_clear(struct scene *scene, const struct view *view);

/* A new item on top, zero but for these. */
struct item *scene_add(struct scene *scene, enum item_kind kind, struct rect box,
		       enum colour colour);

/* Cheaper than assignment: it leaves out the unused items, cells and pieces. */
void scene_copy(struct scene *to, const struct scene *from);

/* The target of the topmost button there, or 0. */
int scene_target_at(const struct scene *scene, struct point at);

/* The cell of the board that is there, if any. */
bool scene_cell_at(const struct scene *scene, struct point at, struct point *cell);

#endif
