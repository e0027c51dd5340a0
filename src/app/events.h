#ifndef KMSNAKE_APP_EVENTS_H
#define KMSNAKE_APP_EVENTS_H

/* What has happened that a player should hear. One table gives each event its sound. */

#include "kmsnake/sound/cue.h"

enum event {
	EVENT_PRESSED,
	EVENT_COIN,
	EVENT_SOUND_TEST,
	EVENT_COUNTED,
	EVENT_GO,
	EVENT_ATE, /* plus the apple's place among the five of a speed, from 0 */
	EVENT_SPED_UP = EVENT_ATE + EAT_PITCHES,
	EVENT_PASSED_BEST,
	EVENT_CRASHED,
	EVENT_CLEARED_MAZE,
	EVENT_WON, /* a game or a match */
	EVENT_WON_ROUND,
	EVENT_LOST_ROUND,
	EVENT_TIME_UP,
};

static inline enum cue event_cue(enum event event)
{
	static const enum cue cues[] = {
		[EVENT_PRESSED] = CUE_SELECT,
		[EVENT_COIN] = CUE_COIN,
		[EVENT_SOUND_TEST] = CUE_TEST_TONE,
		[EVENT_COUNTED] = CUE_COUNT_DOWN,
		[EVENT_GO] = CUE_GO,
		[EVENT_ATE] = CUE_EAT,
		[EVENT_ATE + 1] = CUE_EAT + 1,
		[EVENT_ATE + 2] = CUE_EAT + 2,
		[EVENT_ATE + 3] = CUE_EAT + 3,
		[EVENT_ATE + 4] = CUE_EAT + 4,
		[EVENT_SPED_UP] = CUE_SPEED_UP,
		[EVENT_PASSED_BEST] = CUE_NEW_BEST,
		[EVENT_CRASHED] = CUE_DIE,
		[EVENT_CLEARED_MAZE] = CUE_WIN,
		[EVENT_WON] = CUE_WIN,
		[EVENT_WON_ROUND] = CUE_ROUND_WON,
		[EVENT_LOST_ROUND] = CUE_DIE,
		[EVENT_TIME_UP] = CUE_BELL,
	};
	return cues[event];
}

#endif
