#include "kmsnake/game/params.h"

const struct rule_set rule_sets[RULES_COUNT] = {
#define RULES(id, ...) {__VA_ARGS__},
#include "kmsnake/game/rule_list.h"
#undef RULES
};

#define RULES(id, key, side, ...)                                                                  \
	_Static_assert((side) <= GAME_SIDE, "the screens have room for the board of " key);
#include "kmsnake/game/rule_list.h"
#undef RULES

struct game_params game_params_of(enum rules rules, bool wrap, int players)
{
	int side = players > 1 ? GAME_SIDE : rule_sets[rules].side;
	bool has_mazes = rules == RULES_MAZE && players == 1;
	return (struct game_params){
		rules, wrap, {side, side}, players, has_mazes ? &built_in_mazes : NULL};
}
