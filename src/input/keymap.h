#ifndef KMSNAKE_INPUT_KEYMAP_H
#define KMSNAKE_INPUT_KEYMAP_H

/* What a control means: the built-in tables, with the bind.* settings laid over them. */

#include "kmsnake/input/binding.h"
#include "kmsnake/input/controls_state.h"

struct meaning keymap_meaning(const struct keymap *keymap, const struct plugged_device *device,
			      uint16_t control);

bool keymap_binds(const struct keymap *keymap, const struct plugged_device *device,
		  uint16_t control);

/* For both, see struct input. */
unsigned keymap_keypad_directions(const struct keymap *keymap, const struct plugged_device *device,
				  uint16_t control);
uint32_t key_character(uint16_t control);

#endif
