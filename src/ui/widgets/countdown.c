#include "ui/widgets/countdown.h"

#include "ui/widgets/hints.h"
#include "ui/widgets/maze_hud.h"
#include "ui/widgets/rivals.h"

/* The heads, in the players' order; then the apple, and what has been drawn so far. */
struct taken {
	int count;
	struct rect boxes[2 * PLAYERS_MAX + 1];
};

static void take_cell(struct taken *taken, struct rect cells, const struct board *board,
		      struct point at)
{
	taken->boxes[taken->count++] =
		share_down(share_across(cells, at.x, board->width, 0), at.y, board->height, 0);
}

static bool is_clear(const struct taken *taken, struct rect box)
{
	for (int i = 0; i < taken->count; i++)
		if (rect_overlaps(taken->boxes[i], box))
			return false;
	return true;
}

/* On the board, and as near the head as is clear: `first`, opposite, or on the other two sides. */
static struct rect place_tag(const struct taken *taken, struct rect cells, struct rect head,
			     struct point size, enum direction first)
{
	static const unsigned quarter_turns[] = {0, 2, 1, 3};
	struct rect tag = rect_centred(head, size.x, size.y);
	struct point on_head = {tag.x, tag.y};
	for (int tries = 0; !is_clear(taken, tag) && tries < DIRECTION_COUNT * GAME_SIDE; tries++) {
		enum direction side =
			(first + quarter_turns[tries % DIRECTION_COUNT]) % DIRECTION_COUNT;
		int cells_away = 1 + tries / DIRECTION_COUNT;
		struct point at = point_moved(on_head, side,
					      direction_is_horizontal(side)
						      ? size.x / 2 + cells_away * head.w
						      : size.y / 2 + cells_away * head.h);
		tag.x = clamp_int(at.x, cells.x, cells.x + cells.w - tag.w);
		tag.y = clamp_int(at.y, cells.y, cells.y + cells.h - tag.h);
	}
	return tag;
}

static struct phrase tag_text(const struct layout *layout, const struct run *run, int player,
			      int width)
{
	if (run->seats[player].kind != SEAT_COMPUTER)
		return rivals_name(layout, run, player, width);
	struct phrase level = phrase_counting(layout->language, WORD_LEVEL, run->computer.level);
	struct phrase whole = phrase_join(phrase_of_word(layout->language, WORD_COMPUTER), level);
	if (text_width(layout, whole.text, TEXT_BODY) <= width)
		return whole;
	return phrase_join(phrase_of_word(layout->language, WORD_COMPUTER_SHORT), level);
}

static void draw_tag(const struct layout *layout, struct rect cells, const struct run *run,
		     int player, struct taken *taken)
{
	struct phrase name = tag_text(layout, run, player, cells.w / 2 - layout->gap.x);
	int width = text_width(layout, name.text, TEXT_BODY) + layout->gap.x;
	struct point size = {min_int(width, cells.w / 2), layout_line(layout, TEXT_BODY)};
	/* Off the snake's path. */
	enum direction first = direction_is_horizontal(run->game.snakes[player].heading)
				       ? DIRECTION_UP
				       : DIRECTION_RIGHT;
	struct rect tag = place_tag(taken, cells, taken->boxes[player], size,
				    player ? direction_opposite(first) : first);
	taken->boxes[taken->count++] = tag;
	draw_plate(layout, tag, rivals_colour(player), 0);
	draw_text(layout, tag, name.text, style_of(TEXT_BODY, COLOUR_ON_BUTTON));
}

/* Beside the board there is seldom room for the name. It lies along the bottom, or else the top. */
static void draw_maze_title(const struct layout *layout, struct rect cells, const struct game *game,
			    struct taken *taken)
{
	struct layout verbatim = layout_verbatim(layout);
	struct phrase title = maze_title(layout->language, game->params.mazes, game->maze);
	int width = min_int(text_width(layout, title.text, TEXT_BODY), cells.w - 2 * layout->gap.x);
	int height = paragraph_height(&verbatim, width, title.text, TEXT_BODY);
	struct rect plate = rect_centred(cells, width + layout->gap.x, height);
	plate.y = cells.y + cells.h - height;
	if (!is_clear(taken, plate))
		plate.y = cells.y;
	taken->boxes[taken->count++] = plate;
	draw_plate(layout, plate, COLOUR_PLATE, 0);
	draw_paragraph(&verbatim, rect_centred(plate, width, height), title.text,
		       style_of(TEXT_BODY, COLOUR_TEXT));
}

/* Two snakes start on either side of the middle, so the number tries the ninths of the board from
 * there. A lone one starts in the middle, and the number has the half that it is not in. */
static struct rect place_number(const struct layout *layout, struct rect cells, int width,
				const struct game *game, const struct taken *taken)
{
	bool is_alone = game->params.players == 1;
	int rows = is_alone ? 2 : 3;
	int first_row = !is_alone || game->snakes[0].head.y < game->board.height / 2;
	struct rect part = {0};
	for (int i = 0; i < 3 * rows; i++) {
		part = share_down(share_across(cells, (i + 1) % 3, 3, 0),
				  (first_row + i / 3) % rows, rows, 0);
		if (is_clear(taken, disc_box(layout, part, width)))
			break;
	}
	return part;
}

void countdown_draw(const struct layout *layout, struct rect board, const struct model *model)
{
	const struct run *run = &model->current.run;
	const struct game *game = &run->game;
	struct rect cells = rect_inset(board, layout_frame(layout), layout_frame(layout));
	struct taken taken = {0};
	for (int player = 0; player < game->params.players; player++)
		take_cell(&taken, cells, &game->board, game->snakes[player].head);
	struct point food;
	if (board_find(&game->board, CELL_FOOD, &food))
		take_cell(&taken, cells, &game->board, food);

	for (int player = 0; model_is_match(model) && player < PLAYERS_MAX; player++)
		draw_tag(layout, cells, run, player, &taken);
	if (game->maze && history_reach(&run->history) < 0)
		draw_maze_title(layout, cells, game, &taken);
	int width = board.w / 4;
	draw_disc(layout, place_number(layout, cells, width, game, &taken), width, COLOUR_EMPHASIS,
		  phrase_of_number(run->count).text);
}

void countdown_draw_prompt(const struct layout *layout, struct rect board,
			   const struct model *model)
{
	const struct game *game = &model->current.run.game;
	struct rect cells = rect_inset(board, layout_frame(layout), layout_frame(layout));
	struct taken taken = {0};
	struct point food;
	take_cell(&taken, cells, &game->board, game->snakes[0].head);
	taken.boxes[0] = rect_inset(taken.boxes[0], 0, -2 * taken.boxes[0].h); /* the arrows */
	if (board_find(&game->board, CELL_FOOD, &food))
		take_cell(&taken, cells, &game->board, food);

	const char *text = layout_word(layout, hint_controls(model)->go);
	int width = min_int(text_width(layout, text, TEXT_LARGE), cells.w - 2 * layout->gap.x);
	enum text_size size = text_width(layout, text, TEXT_LARGE) > width ? TEXT_BODY : TEXT_LARGE;
	int height = paragraph_height(layout, width, text, size);
	struct rect plate = rect_centred(cells, width + layout->gap.x, height);
	/* Hundredths of the way down, in the order of preference. */
	static const int places[] = {82, 18, 100, 0};
	for (int i = 0; i < COUNT_OF(places) && (i == 0 || !is_clear(&taken, plate)); i++)
		plate.y = cells.y + (cells.h - height) * places[i] / 100;
	draw_plate(layout, plate, COLOUR_PAGE, 0);
	draw_paragraph(layout, rect_centred(plate, width, height), text,
		       style_of(size, COLOUR_TEXT));
}
