#include "kmsnake/gfx/cell_painter.h"

#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/block_font.h"

struct cell_canvas {
	struct grid *grid;
	struct grid_abilities abilities;
	struct rect clip;
};

/* With COLOUR_NONE for paper, a character takes the background that lies below it. */
static struct grid_style style_of(enum colour ink, enum colour paper, unsigned emphasis)
{
	return (struct grid_style){(uint8_t)ink, (uint8_t)paper, (uint8_t)emphasis};
}

static uint32_t showable(const struct cell_canvas *canvas, uint32_t character)
{
	static const uint32_t stand_ins[][2] = {
		{U'·', '-'},  {U'–', '-'}, {U'—', '-'}, {U'…', '.'}, {U'×', 'x'}, {U'•', '*'},
		{U'’', '\''}, {U'←', '<'}, {U'↑', '^'}, {U'→', '>'}, {U'↓', 'v'}, {U'°', 'o'},
	};
	if (utf8_is_control(character))
		return '?';
	if (character < 0x7f || !canvas->abilities.ascii_only)
		return character;
	for (int i = 0; i < COUNT_OF(stand_ins); i++)
		if (stand_ins[i][0] == character)
			return stand_ins[i][1];
	return '?';
}

/* Returns the columns that the character takes, whether or not it was clipped. */
static int put(const struct cell_canvas *canvas, struct point at, uint32_t character,
	       struct grid_style style)
{
	character = showable(canvas, character);
	int columns = utf8_character_columns(character);
	if (!rect_contains(canvas->clip, at) ||
	    !rect_contains(canvas->clip, point_moved(at, DIRECTION_RIGHT, columns - 1)))
		return columns;

	struct grid_cell *cell = &canvas->grid->cells[at.y * canvas->grid->size.x + at.x];
	if (style.paper == COLOUR_NONE) {
		style.paper = cell->style.paper;
		style.emphasis |= cell->style.emphasis & GRID_REVERSED;
	}
	if (canvas->abilities.depth == COLOUR_DEPTH_NONE)
		style.ink = style.paper = COLOUR_NONE;

	/* No terminal can show half of a wide character. */
	if (at.x > 0 && cell->character == GRID_SECOND_HALF)
		cell[-1].character = ' ';
	if (at.x + columns < canvas->grid->size.x && cell[columns].character == GRID_SECOND_HALF)
		cell[columns].character = ' ';
	cell[0] = (struct grid_cell){character, style};
	if (columns == 2)
		cell[1] = (struct grid_cell){GRID_SECOND_HALF, style};
	return columns;
}

static void put_text(const struct cell_canvas *canvas, struct point at, const char *text,
		     struct grid_style style)
{
	while (*text)
		at.x += put(canvas, at, utf8_next(&text), style);
}

static void fill(const struct cell_canvas *canvas, struct grid_style style)
{
	struct rect box = canvas->clip;
	for (int y = box.y; y < box.y + box.h; y++)
		for (int x = box.x; x < box.x + box.w; x++)
			put(canvas, (struct point){x, y}, ' ', style);
}

static int middle_row(struct rect box)
{
	return box.y + (box.h - 1) / 2;
}

/* The Linux console shows an underline as pale cyan, and bold black as grey. */
static struct grid_style text_style(const struct cell_canvas *canvas, const struct item *item)
{
	if (!(item->flags & ITEM_UNDERLINED))
		return style_of(item->colour, COLOUR_NONE, 0);
	if (canvas->abilities.depth == COLOUR_DEPTH_16)
		return style_of(COLOUR_EMPHASIS, COLOUR_NONE, 0);
	return style_of(item->colour, COLOUR_NONE, GRID_BOLD | GRID_UNDERLINED);
}

static void paint_text(const struct cell_canvas *canvas, const struct item *item)
{
	int spare = max_int(0, item->box.w - utf8_columns(item->text));
	int indents[] = {[ALIGN_CENTRE] = spare / 2, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = spare};
	put_text(canvas, (struct point){item->box.x + indents[item->align], middle_row(item->box)},
		 item->text, text_style(canvas, item));
}

static void paint_large_text(const struct cell_canvas *canvas, const struct item *item)
{
	for (struct point at = {0, 0}; at.y < BLOCK_FONT_ROWS; at.y++)
		for (at.x = 0; at.x < item->box.w; at.x++)
			put(canvas, (struct point){item->box.x + at.x, item->box.y + at.y},
			    block_font_cell(item->text, at),
			    style_of(item->colour, COLOUR_NONE, 0));
}

static void paint_button(const struct cell_canvas *canvas, const struct item *item)
{
	bool colourless = canvas->abilities.depth == COLOUR_DEPTH_NONE;
	bool selected = item->flags & ITEM_SELECTED;
	struct grid_style style =
		style_of(selected ? COLOUR_ON_BUTTON : COLOUR_BUTTON_TEXT, item->colour,
			 selected && colourless ? GRID_REVERSED : 0);
	fill(canvas, style);
	if (item->box.w < 3 || !(colourless || (selected && item->box.h == 1)))
		return;
	const char *ends = selected ? "><" : "[]";
	struct point left = {item->box.x, middle_row(item->box)};
	put(canvas, left, (uint32_t)ends[0], style);
	if (colourless)
		put(canvas, point_moved(left, DIRECTION_RIGHT, item->box.w - 1), (uint32_t)ends[1],
		    style);
}

static void paint_marker(const struct cell_canvas *canvas, const struct item *item)
{
	static const uint32_t characters[MARKER_COUNT] = {
		[MARKER_UP] = '^',     [MARKER_RIGHT] = '>', [MARKER_DOWN] = 'v',
		[MARKER_LEFT] = '<',   [MARKER_CROSS] = 'x', [MARKER_PLUS] = '+',
		[MARKER_DOT] = U'•',   [MARKER_PAUSE] = '=', [MARKER_STEM] = '\'',
		[MARKER_CURSOR] = '+', [MARKER_GLOBE] = '@',
	};
	struct point at = {item->box.x + (item->box.w - 1) / 2, middle_row(item->box)};
	put(canvas, at, characters[item->marker], style_of(item->colour, COLOUR_NONE, GRID_BOLD));
}

/* Half blocks make a wall as thick above as at the sides. A wall that wraps is dotted. */
static void paint_frame(const struct cell_canvas *canvas, struct rect box, bool wrap)
{
	static const struct wall {
		uint32_t top, side, bottom;
	} blocks = {U'▄', U'█', U'▀'}, ascii = {'#', '#', '#'}, dotted = {'.', ':', '\''};
	struct wall wall = wrap ? dotted : canvas->abilities.ascii_only ? ascii : blocks;
	struct grid_style style = style_of(COLOUR_FRAME, COLOUR_NONE, 0);
	for (int y = box.y; y < box.y + box.h; y++) {
		put(canvas, (struct point){box.x, y}, wall.side, style);
		put(canvas, (struct point){box.x + box.w - 1, y}, wall.side, style);
	}
	for (int x = box.x; x < box.x + box.w; x++) {
		put(canvas, (struct point){x, box.y}, wall.top, style);
		put(canvas, (struct point){x, box.y + box.h - 1}, wall.bottom, style);
	}
}

static struct point place_of(struct point origin, struct point cell)
{
	return (struct point){origin.x + 2 * cell.x, origin.y + cell.y};
}

static unsigned solid(const struct cell_canvas *canvas)
{
	return canvas->abilities.depth == COLOUR_DEPTH_NONE ? GRID_REVERSED : 0;
}

/* The board is ASCII: a Korean terminal may draw other symbols two columns wide. A body shows
 * which way it runs, or a coiled snake would be one blot. */
static void paint_cell(const struct cell_canvas *canvas, struct point at,
		       const struct scene_board *board, int index)
{
	static const char *const bodies[PLAYERS_MAX][3] = {{"||", "==", "oo"}, {"HH", "%%", "@@"}};
	uint8_t cell = board->grid.cells[index];
	struct skin skin = board->skin[index];
	int pattern = skin.shape & SKIN_BULGE ? 2 : direction_is_horizontal(cell_direction(cell));
	if (skin.trail)
		put_text(canvas, at, "**", style_of(COLOUR_TRAIL, COLOUR_NONE, GRID_BOLD));
	else if (cell & CELL_SNAKE && skin.colour)
		put_text(canvas, at, bodies[cell_player(cell)][pattern],
			 style_of(COLOUR_ON_BUTTON, skin.colour, solid(canvas)));
	else if (cell & CELL_WALL)
		put_text(canvas, at, "##", style_of(COLOUR_ON_BUTTON, COLOUR_WALL, 0));
}

static const char *head_text(const struct piece *head)
{
	static const char *const looks[PLAYERS_MAX][DIRECTION_COUNT] = {{"/\\", ":>", "\\/", "<:"},
									{"^^", "8>", "vv", "<8"}};
	if (head->eyes != EYES_CALM)
		return head->eyes == EYES_CROSSED ? "xx" : "OO";
	return looks[head->colour == COLOUR_RIVAL_HEAD][head->look];
}

/* Limbs and discs only smooth what the cells already show, and a crown would hide a cell. */
static void paint_piece(const struct cell_canvas *canvas, struct point at,
			const struct piece *piece)
{
	static const char *const arrows[DIRECTION_COUNT] = {"^ ", "->", "v ", "<-"};
	struct grid_style marked = style_of(COLOUR_ON_BUTTON, piece->colour, GRID_BOLD);
	if (piece->kind == PIECE_HEAD)
		put_text(canvas, at, head_text(piece),
			 style_of(COLOUR_EYE, piece->colour, GRID_BOLD | solid(canvas)));
	else if (piece->kind == PIECE_APPLE)
		put_text(canvas, at, "()", marked);
	else if (piece->kind == PIECE_ARROW)
		put_text(canvas, at, arrows[piece->way], marked);
	else if (piece->kind == PIECE_TICK)
		put_text(canvas, at, "OK", marked);
	else if (piece->kind == PIECE_CRASH || piece->kind == PIECE_CROSS)
		put_text(canvas, at, "XX", marked);
}

static void paint_board(const struct cell_canvas *canvas, const struct item *item,
			const struct scene_board *board)
{
	bool framed = item->flags & ITEM_FRAMED;
	struct point origin = {item->box.x + framed, item->box.y + framed};
	if (framed)
		paint_frame(canvas, item->box, board->wrap);
	for (struct point cell = {0, 0}; cell.y < board->grid.height; cell.y++)
		for (cell.x = 0; cell.x < board->grid.width; cell.x++) {
			struct point at = place_of(origin, cell);
			if (framed)
				put_text(canvas, at, ". ", style_of(COLOUR_TRACE, COLOUR_NONE, 0));
			paint_cell(canvas, at, board, board_index(&board->grid, cell));
		}
	for (int i = 0; i < board->piece_count; i++)
		paint_piece(canvas, place_of(origin, board->pieces[i].cell), &board->pieces[i]);
}

static void paint_gauge(const struct cell_canvas *canvas, const struct item *item)
{
	bool is_bar = item->kind == ITEM_BAR;
	int places = is_bar ? item->box.w : item->size;
	int filled = (places * item->filled + item->size - 1) / item->size;
	for (int i = 0; i < places; i++) {
		struct point at = {item->box.x + i * (item->box.w / places), item->box.y};
		if (i < filled)
			put(canvas, at, is_bar ? '=' : '*',
			    style_of(item->colour, COLOUR_NONE, GRID_BOLD));
		else
			put(canvas, at, '.', style_of(COLOUR_TEXT_FAINT, COLOUR_NONE, 0));
	}
}

static void paint_item(const struct cell_canvas *canvas, const struct scene *scene,
		       const struct item *item)
{
	if (item->kind == ITEM_BOARD)
		paint_board(canvas, item, &scene->board);
	else if (item->colour == COLOUR_NONE)
		return;
	else if (item->kind == ITEM_TEXT && item->size == BLOCK_FONT_ROWS)
		paint_large_text(canvas, item);
	else if (item->kind == ITEM_TEXT)
		paint_text(canvas, item);
	else if (item->kind == ITEM_BUTTON)
		paint_button(canvas, item);
	else if (item->kind == ITEM_MARKER)
		paint_marker(canvas, item);
	else if (item->kind == ITEM_PIPS || item->kind == ITEM_BAR)
		paint_gauge(canvas, item);
	else
		fill(canvas, style_of(COLOUR_TEXT_SOFT, item->colour, 0));
}

void cell_painter_paint(struct grid *grid, const struct scene *scene,
			struct grid_abilities abilities)
{
	struct rect whole = {0, 0, grid->size.x, grid->size.y};
	struct cell_canvas canvas = {grid, abilities, whole};
	grid->theme = scene->theme;
	fill(&canvas, style_of(COLOUR_TEXT_SOFT, scene->background, 0));
	for (int i = 0; i < scene->count; i++) {
		canvas.clip = rect_intersection(whole, scene->items[i].box);
		paint_item(&canvas, scene, &scene->items[i]);
	}
}
