#ifndef KMSNAKE_SOUND_CUE_H
#define KMSNAKE_SOUND_CUE_H

#define EAT_PITCHES 5

enum cue {
	CUE_SELECT,
	CUE_COUNT_DOWN,
	CUE_GO,
	CUE_EAT, /* the first of EAT_PITCHES, which rise */
	CUE_SPEED_UP = CUE_EAT + EAT_PITCHES,
	CUE_DIE,
	CUE_WIN,
	CUE_COIN,
	CUE_TEST_TONE,
	CUE_NEW_BEST,
	CUE_BELL,
	CUE_ROUND_WON,
	CUE_COUNT,
};

#define CUE_BIT(cue) (1U << (cue))

#endif
