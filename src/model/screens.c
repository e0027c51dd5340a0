#include "kmsnake/model/screens.h"

const struct screen_facts screen_facts[SCREEN_COUNT] = {
#define SCREEN(id, screen, name, traits, idle) [SCREEN_##id] = {name, traits, idle},
#include "kmsnake/model/screen_list.h"
};
