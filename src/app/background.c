#include "background.h"

#define REST_MS 2

/* RULES_COUNT if there is none. */
static enum rules first_unchecked(const struct model *model)
{
	enum rules rules = 0;
	while (rules < RULES_COUNT && !record_replay_has_work(&model->replays[rules]))
		rules++;
	return rules;
}

int64_t background_due(const struct background *background, const struct model *model)
{
	bool has_work = model->current.way_out.result == SEARCH_GOES_ON ||
			first_unchecked(model) < RULES_COUNT;
	return has_work ? time_later(background->rests_until, model->now) : TIME_NEVER;
}

void background_work(struct background *background, struct model *model)
{
	struct current_game *current = &model->current;
	enum rules rules = first_unchecked(model);
	if (current->way_out.result == SEARCH_GOES_ON)
		way_out_search(&current->way_out, &current->run.history);
	else
		record_replay_work(&model->replays[rules], &model->records.tables[rules]);
	background->rests_until = time_later(model->now, model->woke_at) + REST_MS;
}
