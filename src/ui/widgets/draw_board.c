#include <assert.h>

#include "ui/widgets/draw.h"

#define PREVIEW_SIDE_LEAST 84 /* pixels */

static const struct pose at_rest;

static struct rect draw_game(const struct layout *layout, struct rect room, const struct game *game,
			     const struct pose *pose, bool framed)
{
	pose_board(&layout->scene->board, game, pose);
	struct point cells = {game->board.width, game->board.height};
	struct item *item = scene_add(layout->scene, ITEM_BOARD,
				      layout_board(layout, room, cells, framed), COLOUR_FRAME);
	if (framed) {
		item->flags = ITEM_FRAMED;
		item->size = layout_frame(layout);
		item->shadow = game->params.wrap ? 0 : layout_shadow(layout);
	}
	return item->box;
}

struct rect draw_posed(const struct layout *layout, struct rect room, const struct game *game,
		       const struct pose *pose)
{
	return draw_game(layout, room, game, pose, true);
}

struct rect draw_run(const struct layout *layout, struct rect room, const struct model *model,
		     const struct run *run)
{
	struct pose pose = pose_of_run(model, run, &layout->scene->moving);
	return draw_posed(layout, room, &run->game, &pose);
}

bool preview_fits(const struct layout *layout, struct rect room, const struct model *model)
{
	if (model->preview.phase == PHASE_NONE)
		return false;
	struct rect box = layout_board(layout, room, model->preview.game.params.size, true);
	return rect_holds(room, box) &&
	       (layout->cells || min_int(room.w, room.h) >= PREVIEW_SIDE_LEAST);
}

struct rect draw_score_board(const struct layout *layout, struct rect room,
			     const struct score *score)
{
	struct game game = game_from_board(&score->board, score->params, 0);
	game.snakes[0].fate = score->fate;
	return draw_posed(layout, room, &game, &at_rest);
}

struct rect draw_sketch(const struct layout *layout, struct rect room, const char *rows,
			enum sketch_frame frame)
{
	struct board board;
	const char *fault = board_parse(&board, rows, '/');
	assert(!fault);
	(void)fault;
	struct game game =
		game_from_board(&board, game_params_of(RULES_CLASSIC, frame == SKETCH_WRAP, 1), 0);
	return draw_game(layout, room, &game, &at_rest, frame != SKETCH_BARE);
}
