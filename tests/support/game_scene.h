#ifndef KMSNAKE_TESTS_GAME_SCENE_H
#define KMSNAKE_TESTS_GAME_SCENE_H

#include "kmsnake/gfx/scene.h"
#include "ui/widgets/pose.h"

#define GAME_SCENE_FRAME 4

/* Adds a framed board. */
struct item *game_scene_add(struct scene *scene, struct rect box, const struct game *game,
			    struct pose pose);

#endif
