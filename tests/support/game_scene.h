#ifndef KMSNAKE_TESTS_GAME_SCENE_H
#define KMSNAKE_TESTS_GAME_SCENE_H

#include "kmsnake/game/game.h"
#include "kmsnake/gfx/scene.h"

#define GAME_SCENE_FRAME 4

/* Adds a framed board, part of the way through the game's last step. */
struct item *game_scene_add(struct scene *scene, struct rect box, const struct game *game,
			    int slide);

#endif
